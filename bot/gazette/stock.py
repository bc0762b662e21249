"""Keeping the ruleset's stock lines from being repeated.

Each line is used for one event in an age, and later events get a plain sentence. So a line appears
twice at most: on a front page, and in that week's detail.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence

from msgspec.structs import replace

from bot.store import Entry
from rules.ages.great_changes import WorldChanged
from rules.base.event import Event
from rules.base.names import called
from rules.base.phrases import Phrase, Text, phrase
from rules.core.lines import Line
from rules.domains.miracles import MiracleWorked
from rules.domains.omens import Foretold
from rules.domains.prayers import PrayerAnswered
from rules.events.blows import PerilStruck
from rules.events.deck import CardPlayed
from rules.events.perils import PerilEnded, PerilForetold
from rules.events.remedies import PerilMet
from rules.relics.ruins import RuinEntered

TOLD_FROM_STOCK: Mapping[type[Event], str] = {
    CardPlayed: "told",
    Foretold: "omen",
    MiracleWorked: "told",
    PerilEnded: "told",
    PerilForetold: "omen",
    PerilMet: "told",
    PerilStruck: "told",
    PrayerAnswered: "told",
    RuinEntered: "tale",
    WorldChanged: "told",
}
"""Where each kind of event keeps its stock lines."""

_MIRACLE = phrase("{god} worked {miracle} upon {place}.")
_RITE = phrase("{god} worked {it} upon {place}.")
_LUCK = phrase("Good luck came to {place}: {card}.")
_ILL_LUCK = phrase("Bad luck came to {place}: {card}.")
_PLAINLY: Mapping[type[Event], Phrase] = {
    Foretold: phrase("An omen hung over {place}."),
    PerilForetold: phrase("{place} had warning of {it}."),
    PerilMet: phrase("{place} found an answer to {it}."),
    PerilStruck: phrase("{it} struck {place}."),
    PrayerAnswered: phrase("{god} answered the prayer of {place}."),
}


class _Plain(Line, frozen=True, kw_only=True):
    wording: Phrase

    @property
    def text(self) -> Text:
        return self.wording


def stock_lines(event: Event) -> tuple[Line, ...]:
    """Those with which it is told. A failure has none, nor has what a god has put in its own words."""
    if type(event) not in TOLD_FROM_STOCK or not getattr(event, "came", True):
        return ()
    if isinstance(event, MiracleWorked) and event.written:
        return ()
    held = getattr(event, TOLD_FROM_STOCK[type(event)])
    return (held,) if isinstance(held, Line) else held or ()


def without_worn_lines(entries: Sequence[Entry], worn: Collection[Line]) -> list[Entry]:
    return list(_freshened(entries, set(worn)))


def _freshened(entries: Sequence[Entry], worn: set[Line]) -> Iterator[Entry]:
    for entry in entries:
        lines = stock_lines(entry.event)
        if worn.isdisjoint(lines):
            yield entry
        else:
            plainly = {TOLD_FROM_STOCK[type(entry.event)]: _in_place_of_lines(entry.event)}
            yield replace(entry, event=replace(entry.event, **plainly))
        worn.update(lines)


def _in_place_of_lines(event: Event) -> Line | tuple[()] | None:
    match event:
        case RuinEntered():
            return ()
        case PerilEnded() | WorldChanged():
            return None
        case MiracleWorked() if event.rite:
            return _Plain((), wording=_RITE)
        case MiracleWorked():
            miracle = called(event.miracle)
            return _Plain((), wording=_MIRACLE.filled(miracle=miracle))
        case CardPlayed():
            luck = _LUCK if event.lucky else _ILL_LUCK
            return _Plain((), wording=luck.filled(card=called(event.card)))
    return _Plain((), wording=_PLAINLY[type(event)])
