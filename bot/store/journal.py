"""Reading the undo journal, which records how each change altered each row."""

from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterable, Iterator, Sequence
from datetime import datetime
from typing import Any, NamedTuple

import msgspec
from aiosqlite import Connection
from msgspec import Struct

from bot.model.letters import SENDING
from bot.store.errors import StoreError
from bot.store.rows import placeholders
from bot.workers import run_slow
from rules.base.event import EVERYONE, GMS, Event
from rules.world import TABLES, Interlude, Row, Turn, World

_KINDS = {name: kind for kind, name in TABLES.items()}
COMPUTER = "computer"
"""The purpose of the computer gods' turns."""
_UNDOABLE = (
    "id > 1 AND undone_by IS NULL AND NOT is_undo "
    f"AND purpose NOT IN ('privacy forget', '{COMPUTER}', '{SENDING}') "
    "AND EXISTS (SELECT 1 FROM journal WHERE change = changes.id)"
)
"""Which changes `/gm undo` may take back.

An undo is skipped, so that repeating the command goes further back. So is the first change, which
made the world. A computer's turn is undone only with the change that led to it, or the computer
would just play it again.
"""
_KNOWN_TO = (
    f"(SELECT coalesce(max(audience IN ({EVERYONE}, {GMS})"
    " OR ? IN (SELECT audience UNION ALL SELECT value FROM json_each(witnesses))), TRUE)"
    " FROM events WHERE change = changes.id)"
)
"""Which changes a GM who plays this god may know of. A secret stays one after an undo."""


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
    interlude: Interlude | None = None

    @property
    def turn(self) -> Turn:
        return Turn(self.week, self.interlude)


class Line(Struct, frozen=True):
    """What one change did to one row. None stands for no row."""

    change: int
    table: str
    row: int
    before: dict[str, Any] | None
    after: dict[str, Any] | None

    @property
    def thing(self) -> int | None:
        """The id of the game object that the row is. A seat has none, since its id is a member's
        key.
        """
        return None if self.table == "seats" else self.row


class Step(NamedTuple):
    """A change, with the world on either side of it."""

    record: Record
    lines: Sequence[Line]
    before: World
    after: World


class Journal:
    def __init__(self, db: Connection) -> None:
        self._db = db

    async def _records(self, clause: str, *values: object) -> list[Record]:
        rows = await self._db.execute_fetchall(f"SELECT * FROM changes WHERE {clause}", values)
        return msgspec.convert(list(rows), list[Record], strict=False)

    async def _newest(self, most: int, filters: dict[str, object], *always: str) -> list[Record]:
        given = {clause: value for clause, value in filters.items() if value is not None}
        where = " AND ".join([*always, *given]) or "TRUE"
        return await self._records(f"{where} ORDER BY id DESC LIMIT ?", *given.values(), most)

    async def record(self, change: int) -> Record:
        (found,) = await self._records("id = ?", change)
        return found

    async def undone_tellers(self, *kinds: type[Event]) -> list[Record]:
        """The changes that told an event of these kinds, and were taken back."""
        told = f"SELECT change FROM events WHERE kind IN ({placeholders(kinds)})"
        names = (kind.__name__ for kind in kinds)
        return await self._records(f"undone_by IS NOT NULL AND id IN ({told})", *names)

    async def last_undoable(self) -> Record | None:
        return next(iter(await self.undoable(1)), None)

    async def undoable(
        self,
        most: int,
        *,
        number: int | None = None,
        purposes: Collection[str] | None = None,
        known_to: int | None = None,
    ) -> list[Record]:
        """Newest first. `known_to` is the god of a GM who plays, and leaves out others' secrets."""
        wanted = None if purposes is None else msgspec.json.encode(list(purposes)).decode()
        filters: dict[str, object] = {
            "id = ?": number,
            "purpose IN (SELECT value FROM json_each(?))": wanted,
            _KNOWN_TO: known_to,
        }
        return await self._newest(most, filters, _UNDOABLE)

    async def is_secret(self, change: int, god: int | None) -> bool:
        """From a GM who plays this god. Even that it happened is a secret."""
        return not await self._newest(1, {"id = ?": change, _KNOWN_TO: god})

    async def is_overtaken(self, change: int, member: int | None, turn: Turn) -> bool:
        """Whether, since that change, this member has made another or a turn has closed."""
        return bool(
            await self._records(
                "id > ? AND (member = ? OR week != ? OR interlude IS NOT ?) LIMIT 1",
                change,
                member,
                turn.week,
                turn.interlude,
            )
        )

    async def standing_since(self, first: int) -> list[Record]:
        return await self._records("id >= ? AND undone_by IS NULL ORDER BY id", first)

    async def latest(
        self,
        most: int,
        member: int | None,
        thing: int | None,
        week: int | None,
        known_to: int | None = None,
    ) -> list[Record]:
        filters: dict[str, object] = {
            "member = ?": member,
            "week = ?": week,
            "id IN (SELECT change FROM journal WHERE row_id = ? AND table_name != 'seats')": thing,
            _KNOWN_TO: known_to,
        }
        # The time and the maker of a letter would be enough to unmask an unsigned one.
        return await self._newest(most, filters, f"purpose != '{SENDING}'")

    async def made_by(self, member: int) -> list[Record]:
        return await self._records("member = ? ORDER BY id DESC", member)

    async def subjects_since(self, first: int) -> dict[int, set[int]]:
        """The things that each change's events name."""
        rows = await self._db.execute_fetchall(
            "SELECT DISTINCT change, thing FROM subjects JOIN events ON events.id = event"
            " WHERE change >= ?",
            (first,),
        )
        subjects: dict[int, set[int]] = {}
        for change, thing in rows:
            subjects.setdefault(change, set()).add(thing)
        return subjects

    async def first_thing(self, change: int) -> int | None:
        """What a change was chiefly about: a region, or else whatever else it wrote."""
        rows = await self._db.execute_fetchall(
            "SELECT row_id FROM journal WHERE change = ? AND table_name NOT IN"
            " ('campaigns', 'seats') ORDER BY table_name NOT IN ('regions', 'groups') LIMIT 1",
            (change,),
        )
        return next((thing for (thing,) in rows), None)

    async def lines(
        self, first: int, last: int = 2**62, tables: Collection[str] = tuple(_KINDS)
    ) -> list[Line]:
        """Newest first."""
        rows = await self._db.execute_fetchall(
            "SELECT * FROM journal WHERE change BETWEEN ? AND ?"
            f" AND table_name IN ({placeholders(tables)}) ORDER BY change DESC",
            (first, last, *tables),
        )
        return await run_slow(_lines, rows)


def _lines(rows: Iterable[Any]) -> list[Line]:
    return [
        Line(change, table, row, _decoded(before), _decoded(after))
        for change, table, row, before, after in rows
    ]


def _decoded(columns: str | None) -> Any:
    return None if columns is None else msgspec.json.decode(columns)


def steps_back(world: World, lines: Sequence[Line], records: Iterable[Record]) -> Iterator[Step]:
    """Both come newest first, and the lines are all of those from the oldest record to `world`."""
    done = 0
    for record in records:
        start = bisect_left(lines, -record.id, key=lambda line: -line.change)
        end = bisect_right(lines, -record.id, key=lambda line: -line.change)
        after = reverted(world, lines[done:start])
        world, done = reverted(after, lines[start:end]), end
        yield Step(record, lines[start:end], world, after)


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
            # Lax, because JSON has made text of any number that was a key.
            back.append(msgspec.convert(columns, _KINDS[table], strict=False))
        elif columns is None and (row := getattr(world, table).get(row_id)):
            gone.append(row)
    return world.without(*gone).put(*back)


def _check_known(line: Line) -> None:
    """A migration that renames or drops a column must rewrite the journal too."""
    columns = _KINDS[line.table].__struct_fields__
    if unknown := sorted((line.before or {}).keys() - columns):
        column = f"{line.table}.{unknown[0]}"
        raise StoreError(
            "Change {change} cannot be taken back: this version has no {column}. The host "
            "should report that as a fault.",
            change=str(line.change),
            column=column,
        )
