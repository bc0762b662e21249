"""Routine events, which a busy week has by the dozen, summed up in a line for each kind."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from bot.cards.text import key_name, name
from bot.locales import tr
from bot.present.wording import words
from bot.store import Entry
from rules.base.event import Event
from rules.core.sanctuary import SanctuaryGranted
from rules.ethos.conversion import Converted, FaithDrifted
from rules.events.blows import PerilMoved
from rules.events.missions import MissionSent
from rules.events.perils import PerilForetold
from rules.events.unrest import UnrestGrew
from rules.gods.ending import GameEnded
from rules.gods.favours import Blessed, RealmBlessed
from rules.nations.building import WorkFinished
from rules.nations.research import Researched
from rules.relics.custody import RelicMoved
from rules.relics.missions import LeaderMoved
from rules.relics.operations import Searched
from rules.war.army import Raised
from rules.war.marching import Marched
from rules.week import WeekClosed

_FEW = 3
_AHEAD = (Blessed, RealmBlessed, PerilForetold, PerilMoved, SanctuaryGranted, MissionSent)


def _converted(event: Converted) -> tuple[str, str]:
    line = (
        tr("Turned to {ethos}", ethos=name(event.ethos))
        if event.ethos
        else tr("Turned to no creed")
    )
    if event.faith_lost:
        return line, tr(
            "{region} (−{faith_lost} Faith)", region=name(event.region), faith_lost=event.faith_lost
        )
    return line, name(event.region)


def _faith_drifted(event: FaithDrifted) -> tuple[str, str]:
    entry = tr("{region} (rolled {roll})", region=name(event.region), roll=event.roll)
    if event.change > 0:
        return tr("Gained 1 Faith by keeping their patron's ethos"), entry
    return tr("Lost 1 Faith by straying"), entry


def _blessed(event: Blessed) -> tuple[str, str]:
    line, region = (
        tr("{god} blessed the {boon} of", god=name(event.god), boon=key_name(event.boon)),
        name(event.region),
    )
    if not event.roll:
        return line, region
    if event.gained:
        return line, tr(
            "{region} (rolled {roll} against {faith}, +{gained} Faith)",
            region=region,
            roll=event.roll,
            faith=event.faith,
            gained=event.gained,
        )
    return line, tr(
        "{region} (rolled {roll} against {faith})",
        region=region,
        roll=event.roll,
        faith=event.faith,
    )


# Each gives the line that an event belongs on, and its entry there.
_ROUTINE: Mapping[type[Event], Callable[[Any], tuple[str, str]]] = {
    Converted: _converted,
    FaithDrifted: _faith_drifted,
    Blessed: _blessed,
    RealmBlessed: lambda e: (tr("Blessed with {boon}", boon=key_name(e.boon)), name(e.nation)),
    WorkFinished: lambda e: (tr("{work} finished", work=key_name(e.work)), name(e.region)),
    Researched: lambda e: (tr("Tech gained"), f"{name(e.nation)} {e.tech}"),
    Raised: lambda e: (tr("Military raised"), f"{name(e.region)} {e.units}"),
    Marched: lambda e: (
        tr("Marched"),
        tr("{units} from {source} to {to}", units=e.units, source=name(e.source), to=name(e.to)),
    ),
    UnrestGrew: lambda e: (tr("Alienation rose"), f"{name(e.region)} {e.alienation}"),
    MissionSent: lambda e: (
        tr("Preachers gathered"),
        tr("{ethos} in {region}", ethos=name(e.ethos), region=name(e.region)),
    ),
    LeaderMoved: lambda e: (
        tr("Travelled"),
        tr("{leader} to {destination}", leader=name(e.leader), destination=name(e.destination)),
    ),
    Searched: lambda e: (
        tr("Searched in vain"),
        tr("{leader} in {region}", leader=name(e.leader), region=name(e.region)),
    ),
}


def as_they_ended(events: Sequence[Event]) -> list[Event]:
    """For telling out of order: a region keeps only its last conversion, from where it began."""
    first: dict[int, Converted] = {}
    last: dict[int, Converted] = {}
    lost = Counter[int]()
    for event in events:
        if isinstance(event, Converted):
            first.setdefault(event.region.id, event)
            last[event.region.id] = event
            lost[event.region.id] += event.faith_lost
    ended: list[Event] = []
    for event in events:
        if not isinstance(event, Converted):
            ended.append(event)
        elif event is last[event.region.id]:
            began = first[event.region.id].former
            former = event.former if began == event.ethos else began
            ended.append(replace(event, former=former, faith_lost=lost[event.region.id]))
    return ended


def without_a_next_week(entries: Sequence[Entry]) -> Sequence[Entry]:
    """In the last week of a game or before a Turning, less what only tells of the week to come."""
    if not has_no_next_week(entry.event for entry in entries):
        return entries
    return [entry for entry in entries if not _looks_ahead(entry.event)]


def has_no_next_week(events: Iterable[Event]) -> bool:
    return any(
        isinstance(event, GameEnded) or (isinstance(event, WeekClosed) and event.interlude)
        for event in events
    )


def _looks_ahead(event: Event) -> bool:
    return isinstance(event, _AHEAD) or (isinstance(event, RelicMoved) and event.how == "offered")


def is_routine(event: Event) -> bool:
    return type(event) in _ROUTINE


def digest(events: Sequence[Event], tell: Callable[[Event], str] = words) -> Iterator[str]:
    """A bullet for each event, and then the routine ones."""
    counts = Counter(map(type, events))
    summed: dict[str, list[str]] = {}
    if counts[Converted] > _FEW:
        events = as_they_ended(events)
    for event in events:
        kind = type(event)
        if kind in _ROUTINE and counts[kind] > _FEW:
            line, entry = _ROUTINE[kind](event)
            summed.setdefault(line, []).append(entry)
        else:
            yield f"- {tell(event)}"
    for line, entries in summed.items():
        yield f"- **{line}**: {', '.join(entries)}"
