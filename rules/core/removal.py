"""Taking things out of the world. Whatever points at them does as its `Link` declares."""

from collections.abc import Sequence
from functools import cache

from msgspec.structs import replace

from rules.draft import Draft
from rules.world import TABLES, Row
from rules.world.columns import CLEAR, DROP, Column, IfRemoved, links_of


def take_out(draft: Draft, *things: Row) -> None:
    """The things are all of one kind. Links that go `BY_RULE` must have been seen to already."""
    if not things:
        return
    kind, gone = type(things[0]), {thing.id for thing in things}
    draft.remove(*things)
    for holder, column in _links_to(kind, CLEAR):
        rows = _pointing_at(draft, holder, column, gone)
        draft.put(*(_cleared(row, column, gone) for row in rows))
    for holder, column in _links_to(kind, DROP):
        take_out(draft, *_pointing_at(draft, holder, column, gone))


@cache
def _links_to(kind: type[Row], if_removed: IfRemoved) -> Sequence[tuple[type[Row], Column]]:
    return [
        (holder, column)
        for holder in TABLES
        for column in links_of(holder).values()
        if column.link and kind in column.link.kinds and column.link.if_removed is if_removed
    ]


def _pointing_at(draft: Draft, holder: type[Row], column: Column, gone: set[int]) -> list[Row]:
    rows = draft.world.table(holder)
    return [row for row in rows if gone.intersection(column.ids_in(getattr(row, column.name)))]


def _cleared(row: Row, column: Column, gone: set[int]) -> Row:
    if column.holds is not tuple:
        return replace(row, **{column.name: None})
    kept = tuple(each for each in getattr(row, column.name) if each not in gone)
    return replace(row, **{column.name: kept})
