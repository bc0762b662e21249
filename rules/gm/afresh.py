"""Before anyone has acted, a corrected file builds the game anew, as if it had come first."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from rules.ages.grants import granted
from rules.core.removal import take_out
from rules.draft import Draft
from rules.gm.readying import Lack
from rules.gm.removing import clear_map
from rules.world import TABLES, Border, Named, Row, World
from rules.world.columns import links_of

_NAMED = ("regions", "nations", "gods", "ethoi", "races", "ruins")


class Untouched(NamedTuple):
    """A game that is as its files left it, but for who sits where."""

    world: World
    """Without the turns that the computer has taken."""
    gods: frozenset[int]
    """Those that the files made."""
    columns: frozenset[str]
    """Those that the files filled in, and "shapes" if they drew the map."""
    made_up: frozenset[Lack]

    @property
    def has_made_up_borders(self) -> bool:
        """All of them, and so the shapes too."""
        given = self.columns & {"shapes", "neighbours", "sea_links"}
        return "borders" in self.made_up and not given


def clear_for_a_correction(draft: Draft, gods: frozenset[int]) -> None:
    with granted(draft):
        clear_map(draft)
    take_out(draft, *(god for god in draft.world.gods if god.id in gods))


def carry_over(draft: Draft, old: World) -> None:
    """What has the name of an old thing takes its id, and so its players, lore and buttons."""
    ids: dict[int, int] = {}
    for table in _NAMED:
        ids |= _matched(getattr(old, table), getattr(draft.world, table), _first_name)
    _renumber(draft, ids)
    ends = _matched(old.borders, draft.world.borders, lambda border: (border.low, border.high))
    _renumber(draft, ends | _matched(old.wilds, draft.world.wilds, lambda wild: wild.outlines))
    for ruin in draft.world.ruins:
        if ruin.id in old.ruins:
            draft.update(ruin, discoveries=old.ruins[ruin.id].discoveries)
    for god in old.gods:
        seats, computers = old.seats.where("god", god.id), old.computers.where("id", god.id)
        if god.id not in draft.world.gods and (seats or computers):
            # Nobody loses a seat. The god begins again, as one that has just joined.
            draft.put(replace(god, born=old.week, peoples_created=0))
        if god.id in draft.world.gods:
            draft.put(*seats, *computers)


def _first_name(row: Named) -> str:
    """A region is known by the name that its file gives, where another was made up for it."""
    return (*row.aliases, row.name)[0]


def _matched(old: Any, new: Any, key: Callable[[Any], Hashable]) -> dict[int, int]:
    known = {key(row): row.id for row in old if row.id not in new}
    return {row.id: known.pop(key(row)) for row in new if row.id not in old and key(row) in known}


def _renumber(draft: Draft, ids: Mapping[int, int]) -> None:
    # A seat's id is a member's key, which may happen to be some thing's number.
    rows: Sequence[Row] = [
        row for kind, table in TABLES.items() if table != "seats" for row in draft.world.table(kind)
    ]
    renumbered = [_renumbered(row, ids) for row in rows]
    draft.remove(*(row for row in rows if row.id in ids))
    draft.put(*(new for row, new in zip(rows, renumbered, strict=True) if new != row))


def _renumbered(row: Row, ids: Mapping[int, int]) -> Row:
    fields: dict[str, Any] = {"id": ids.get(row.id, row.id)}
    for name, column in links_of(type(row)).items():
        if linked := [ids.get(each, each) for each in column.ids_in(getattr(row, name))]:
            fields[name] = tuple(linked) if column.holds is tuple else linked[0]
    if isinstance(row, Border):
        fields["low"], fields["high"] = sorted((fields["low"], fields["high"]))
    return replace(row, **fields)
