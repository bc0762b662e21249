"""What came of each order that a god sealed in a week."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from bot.present.wording import Weight, weight_of
from bot.store import Entry
from rules.base.event import Event, Sealed
from rules.catalogue import intent_of
from rules.core.orders import OrderCancelled, OrderFailed, OrderFiled
from rules.domains.miracles import MiracleWorked
from rules.domains.omens import Backing, Foretold
from rules.domains.prayers import AnswerPrayer, PrayerJudged
from rules.domains.working import WorkMiracle
from rules.relics.auction import AuctionWon, Bid, Outbid
from rules.relics.operations import Preached


class Result(NamedTuple):
    intent: Event
    events: Sequence[Event]


def results_of(entries: Sequence[Entry]) -> list[Result]:
    """Of a closed week's orders, less those that were cancelled. Those that failed come first."""
    caused: dict[int | None, list[Event]] = {}
    failures: dict[Sealed, list[Event]] = {}
    cancelled = Counter[Sealed]()
    for entry in entries:
        if isinstance(entry.event, OrderFailed):
            failures.setdefault(entry.event.intent, []).append(entry.event)
        elif isinstance(entry.event, OrderCancelled):
            cancelled[entry.event.intent] += 1
        elif weight_of(entry.event) > Weight.LOG:
            caused.setdefault(entry.cause, []).append(entry.event)
    failed, done = [], []
    for filed in (entry.event for entry in entries if isinstance(entry.event, OrderFiled)):
        intent, events = intent_of(filed.intent), caused.get(filed.order, [])
        if not events and cancelled[filed.intent]:
            cancelled[filed.intent] -= 1
        elif not events and failures.get(filed.intent):
            failed.append(Result(intent, [failures[filed.intent].pop()]))
        else:
            answers = [event for event in caused.get(None, ()) if _answers(event, intent)]
            # A sermon is told after the conversion that it brought about.
            events = sorted(events, key=lambda event: not isinstance(event, Preached))
            done.append(Result(intent, [*events, *answers]))
    return failed + done


def _answers(event: Event, intent: Event) -> bool:
    """Some results are told with no cause, since the cause would give an order away."""
    match event:
        case MiracleWorked(great=True) if isinstance(intent, Backing):
            return (event.miracle, event.target.id) == (intent.miracle, intent.target.id)
        case MiracleWorked(great=False) | Foretold() if isinstance(intent, WorkMiracle):
            is_alike = (event.miracle, event.target.id) == (intent.miracle, intent.target.id)
            return is_alike and bool(intent.unsigned) and event.cast.god is None
        case PrayerJudged() if isinstance(intent, AnswerPrayer):
            return event.place.id == intent.place.id
        case AuctionWon() | Outbid() if isinstance(intent, Bid):
            return event.relic.id == intent.relic.id
    return False
