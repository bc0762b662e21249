"""Reading the undo journal, and running a world back through it."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any

import msgspec
from aiosqlite import Connection
from msgspec import Struct

from bot.store.errors import StoreError
from rules.world import TABLES, Row, World

_KINDS = {name: kind for kind, name in TABLES.items()}


class Record(Struct, frozen=True, array_like=True):
    """One row of `changes`."""

    id: int
    week: int
    at: datetime
    purpose: str
    member: int | None
    as_god: int | None
    is_undo: bool
    undone_by: int | None


class Line(Struct, frozen=True):
    """What one change did to one row. None stands for no row."""

    change: int
    table: str
    row: int
    before: dict[str, Any] | None
    after: dict[str, Any] | None


class Journal:
    def __init__(self, db: Connection) -> None:
        self._db = db

    async def _records(self, clause: str, *values: object) -> list[Record]:
        rows = await self._db.execute_fetchall(f"SELECT * FROM changes WHERE {clause}", values)
        return msgspec.convert(list(rows), list[Record], strict=False)

    async def last_undoable(self) -> Record | None:
        """Undos are passed over, so that each one goes further back. The first change made the world."""
        changed = "EXISTS (SELECT 1 FROM journal WHERE change = id)"
        found = await self._records(
            f"id > 1 AND undone_by IS NULL AND NOT is_undo AND purpose != 'privacy forget' "
            f"AND {changed} ORDER BY id DESC LIMIT 1"
        )
        return next(iter(found), None)

    async def standing_since(self, first: int) -> list[Record]:
        return await self._records("id >= ? AND undone_by IS NULL ORDER BY id", first)

    async def latest(
        self, most: int, member: int | None, thing: int | None, week: int | None
    ) -> list[Record]:
        filters = {
            "member = ?": member,
            "week = ?": week,
            "id IN (SELECT change FROM journal WHERE row_id = ? AND table_name != 'seats')": thing,
        }
        given = {clause: value for clause, value in filters.items() if value is not None}
        where = " AND ".join(given) or "TRUE"
        return await self._records(f"{where} ORDER BY id DESC LIMIT ?", *given.values(), most)

    async def lines(self, first: int, last: int = 2**62) -> list[Line]:
        """Newest first."""
        rows = await self._db.execute_fetchall(
            "SELECT * FROM journal WHERE change BETWEEN ? AND ? ORDER BY change DESC", (first, last)
        )
        return [
            Line(change, table, row, _decoded(before), _decoded(after))
            for change, table, row, before, after in rows
        ]


def _decoded(columns: str | None) -> Any:
    return None if columns is None else msgspec.json.decode(columns)


def reverted(world: World, lines: Iterable[Line]) -> World:
    """The world before these lines, which come newest first."""
    rows: dict[tuple[str, int], dict[str, Any] | None] = {}
    for line in lines:
        _check_known(line)
        key = (line.table, line.row)
        if line.before is None or line.after is None:
            rows[key] = line.before
        else:
            # An edit's line holds only the columns that it altered.
            later = rows.get(key) or msgspec.to_builtins(getattr(world, line.table)[line.row])
            rows[key] = later | line.before
    gone: list[Row] = []
    back: list[Row] = []
    for (table, row_id), columns in rows.items():
        if columns:
            back.append(msgspec.convert(columns, _KINDS[table]))
        elif columns is None and (row := getattr(world, table).get(row_id)):
            gone.append(row)
    return world.without(*gone).put(*back)


def _check_known(line: Line) -> None:
    """A migration that renames or drops a column must rewrite the journal too."""
    columns = _KINDS[line.table].__struct_fields__
    if unknown := sorted((line.before or {}).keys() - columns):
        raise StoreError(
            f"Change {line.change} cannot be taken back: this version has no "
            f"{line.table}.{unknown[0]}. The host should report that as a fault."
        )
