"""What a god lost and gained in a week.

Comparing its `Estate` before and after says what changed hands, and the events say how.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from typing import NamedTuple

from bot.cards import lines
from bot.cards.text import bold, names
from bot.locales import listed, worded
from bot.present.blows import WITH_EFFECTS, felt_in
from bot.present.wording import gist, headline
from bot.store import Entry
from rules.ages.exiles import RefugeRaised
from rules.ages.wonders import WonderBuilt
from rules.base.event import Event, Ref, things_named
from rules.base.phrases import Phrase, phrase
from rules.core.battles import BattleFought
from rules.dealings.offers import OfferSettled
from rules.domains.creations import Created
from rules.domains.persecution import Persecuted, Tolerated
from rules.effects.kinds.leaders import ConscienceTried
from rules.ethos.conversion import Converted
from rules.ethos.founding import EthosFounded
from rules.events.hosts import HostFought
from rules.gm.fields import Wrought
from rules.gods.estates import Estate, Holding
from rules.gods.peoples import PeopleCreated
from rules.nations.settling import Settled
from rules.relics.custody import RelicMoved
from rules.relics.fate import FateSuffered
from rules.relics.hunting import Hunted
from rules.relics.leaders import Dismissed, EscapeTried, Recruited, Released
from rules.relics.operations import OperationTried
from rules.relics.ruins import RuinEntered
from rules.war.conquest import RegionTaken

_DANGERS = (*WITH_EFFECTS, BattleFought, HostFought, OperationTried, Hunted, RuinEntered)
"""What can bring Leader Fate, or the loss of a relic, in its wake."""

_Moved = Callable[[Event, int | None], Sequence[Ref | None]]


class Turnover(NamedTuple):
    """Things that changed hands together."""

    things: Sequence[Ref]
    event: Event | None
    """None where the god may read nothing that explains it, as with a GM's edit."""
    danger: Event | None
    """What the event came of, where it does not say so itself."""


def losses(before: Estate, after: Estate, entries: Sequence[Entry]) -> list[Turnover]:
    return _turnovers(_only_in(before, after), entries, _taken, before.nation)


def gains(before: Estate, after: Estate, entries: Sequence[Entry]) -> list[Turnover]:
    return _turnovers(_only_in(after, before), entries, _given, after.nation)


def _only_in(estate: Estate, other: Estate) -> list[Holding]:
    kept = {holding.thing.id for holding in other.holdings}
    return [holding for holding in estate.holdings if holding.thing.id not in kept]


def _turnovers(
    holdings: Sequence[Holding], entries: Sequence[Entry], moved: _Moved, nation: int | None
) -> list[Turnover]:
    # Each thing is explained by the last entry that moved it.
    last = {
        thing.id: number
        for number, entry in enumerate(entries)
        for thing in moved(entry.event, nation)
        if thing
    }
    together: dict[int | None, list[Ref]] = {}
    for holding in holdings:
        thing = holding.thing
        borne = (each.thing.id for each in holdings if each.goes_with == thing.id)
        number = next((last[n] for n in (thing.id, holding.goes_with, *borne) if n in last), None)
        together.setdefault(number, []).append(thing)
    return [
        Turnover(things, None, None)
        if number is None
        else Turnover(things, entries[number].event, _danger_behind(entries, number))
        for number, things in together.items()
    ]


def _taken(event: Event, nation: int | None) -> Sequence[Ref | None]:
    """What this event may have taken from the nation or its god."""
    match event:
        case RegionTaken() if event.loser.id == nation:
            return [event.region]
        case RelicMoved() if event.loser and event.loser.id == nation:
            return [event.relic]
        case FateSuffered(fate="killed" | "captured") | Dismissed():
            return [event.leader]
        case Hunted() if event.trial.passed:
            return [event.creature]
        case Persecuted():
            return [event.order]
        case Converted():
            return [event.former]
    return _moved_either_way(event)


def _given(event: Event, nation: int | None) -> Sequence[Ref | None]:
    """What this event may have brought to the nation or its god."""
    match event:
        case RegionTaken() | PeopleCreated() if event.nation.id == nation:
            return [event.region]
        case Settled():
            return [event.target]
        case RefugeRaised():
            return [event.island]
        case RelicMoved() if event.gainer and event.gainer.id == nation and event.how != "forged":
            return [event.relic]
        case Recruited() | Released():
            return [event.leader]
        case EscapeTried() if event.trial.passed:
            return [event.trial.leader]
        case Created():
            return [event.creation]
        case WonderBuilt():
            return [event.wonder]
        case Tolerated():
            return [event.order]
        case Converted() | EthosFounded():
            return [event.ethos]
    return _moved_either_way(event)


def _moved_either_way(event: Event) -> Sequence[Ref]:
    match event:
        case OfferSettled(how="accepted"):
            sides = (event.deal.give, event.deal.want)
            return [thing for goods in sides for thing in (*goods.regions, *goods.captives)]
        case ConscienceTried() if not event.trial.passed:
            return [event.trial.leader]
        case Wrought():
            return [event.thing]
    return [felt.where for felt in felt_in(event) if felt.do in ("turn", "restore", "landmark")]


def _danger_behind(entries: Sequence[Entry], number: int) -> Event | None:
    entry = entries[number]
    match entry.event:
        case FateSuffered() | RelicMoved(how="lost" | "destroyed" | "captured"):
            for earlier in reversed(entries[:number]):
                is_related = (earlier.change, earlier.cause) == (entry.change, entry.cause)
                if is_related and isinstance(earlier.event, _DANGERS):
                    return earlier.event
    return None


def loss_lines(turnovers: Sequence[Turnover]) -> Iterator[str]:
    return _lines(
        turnovers, phrase("- No longer yours: {things}."), phrase("↳ Lost with it: {things}")
    )


def gain_lines(turnovers: Sequence[Turnover]) -> Iterator[str]:
    return _lines(turnovers, phrase("- Now yours: {things}."), phrase("↳ Gained with it: {things}"))


def _lines(turnovers: Sequence[Turnover], unexplained: Phrase, besides: Phrase) -> Iterator[str]:
    for things, event, danger in turnovers:
        if event is None:
            yield worded(unexplained.filled(things=listed(map(bold, _distinct(things)))))
            continue
        named = set(things_named(event))
        told = {thing.name for thing in things if thing.id in named}
        rest = _distinct(things, told)
        yield lines(
            f"- {gist(event)}",
            f"↳ {headline(danger)}" if danger else None,
            worded(besides.filled(things=names(rest))) if rest else None,
        )


def _distinct(things: Sequence[Ref], told: Collection[str] = ()) -> list[Ref]:
    """An artifact or an avatar has the same name as its relic or leader."""
    return list({thing.name: thing for thing in things if thing.name not in told}.values())
