"""Routine events, which a busy week has by the dozen, summed up in a line for each kind."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from bot.present.text import key_name, name
from bot.present.wording import words
from rules.ethos.conversion import Converted, FaithDrifted
from rules.events import Event
from rules.nations.army import Raised
from rules.nations.building import WorkFinished
from rules.nations.research import Researched
from rules.relics.missions import LeaderMoved
from rules.relics.operations import Searched

_FEW = 3

# Each gives the line that an event belongs on, and its entry there.
_ROUTINE: Mapping[type[Event], Callable[[Any], tuple[str, str]]] = {
    Converted: lambda e: (
        f"Turned to {name(e.ethos) if e.ethos else 'no creed'}",
        name(e.region) + f" (−{e.faith_lost} Faith)" * bool(e.faith_lost),
    ),
    FaithDrifted: lambda e: (
        "Gained 1 Faith by keeping their patron's ethos"
        if e.change > 0
        else "Lost 1 Faith by straying",
        f"{name(e.region)} (rolled {e.roll})",
    ),
    WorkFinished: lambda e: (f"{key_name(e.work)} finished", name(e.region)),
    Researched: lambda e: ("Tech gained", f"{name(e.nation)} {e.tech}"),
    Raised: lambda e: ("Military raised", f"{name(e.region)} {e.units}"),
    LeaderMoved: lambda e: ("Travelled", f"{name(e.leader)} to {name(e.destination)}"),
    Searched: lambda e: ("Searched in vain", f"{name(e.leader)} in {name(e.region)}"),
}


def digest(events: Sequence[Event]) -> Iterator[str]:
    """A bullet for each event, and then the routine ones."""
    kinds, summed = [type(event) for event in events], dict[str, list[str]]()
    many = {kind for kind in _ROUTINE if kinds.count(kind) > _FEW}
    for event in events:
        if type(event) in many:
            line, entry = _ROUTINE[type(event)](event)
            summed.setdefault(line, []).append(entry)
        else:
            yield f"- {words(event)}"
    yield from (f"- **{line}**: {', '.join(entries)}" for line, entries in summed.items())
