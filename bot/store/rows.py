"""The one row mapper: a struct's fields are its table's columns. Composite values are JSON."""

import sqlite3
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence, Sized
from contextlib import closing
from dataclasses import dataclass
from functools import cache
from typing import Any, Concatenate, Generic, ParamSpec, TypeAlias, TypeVar

import msgspec
from aiosqlite import Connection
from msgspec import inspect

from bot.model.calls import Call
from bot.model.game import Member, Post, Scene, ServerSettings, Timetable
from bot.model.letters import Ban, Complaint, Delivery, Letter
from bot.model.prose import Prose, StaleCopy
from bot.model.quotes import Quotation
from bot.model.scenes import Cast
from bot.model.seeds import Seeds
from rules.world import TABLES
from rules.world.table import R

P = ParamSpec("P")
T = TypeVar("T")

Statement: TypeAlias = tuple[str, Sequence[object]]

TABLE_NAMES: Mapping[type[Any], str] = {
    **TABLES,
    ServerSettings: "venue",
    Timetable: "timetable",
    Seeds: "seeds",
    Member: "members",
    Post: "posts",
    Call: "calls",
    Prose: "prose",
    Scene: "scenes",
    Cast: "casts",
    StaleCopy: "stale_copies",
    Quotation: "quotations",
    Letter: "letters",
    Delivery: "deliveries",
    Ban: "bans",
    Complaint: "complaints",
}
_SCALARS = (
    inspect.IntType,
    inspect.StrType,
    inspect.BoolType,
    inspect.NoneType,
    inspect.LiteralType,
    inspect.EnumType,
    inspect.DateTimeType,
    inspect.BytesType,
)


@dataclass(frozen=True)
class Mapper(Generic[R]):
    kind: type[R]
    table: str
    columns: tuple[str, ...]
    json_columns: tuple[str, ...]
    select: str
    upsert: str

    def put(self, row: R) -> Statement:
        values = msgspec.to_builtins(row, builtin_types=(bytes,))
        for column in self.json_columns:
            if values[column] is not None:
                values[column] = to_json(values[column])
        return self.upsert, tuple(values.values())

    def delete(self, row: R) -> Statement:
        return f"DELETE FROM {self.table} WHERE id = ?", (row.id,)

    def read(self, stored: Iterable[object]) -> R:
        values: dict[str, Any] = dict(zip(self.columns, stored, strict=True))
        for column in self.json_columns:
            if values[column] is not None:
                values[column] = msgspec.json.decode(values[column])
        # Lax, because SQLite has no booleans.
        return msgspec.convert(values, self.kind, strict=False)

    async def fetch(self, db: Connection, clause: str = "ORDER BY id", *values: object) -> list[R]:
        return await fetch(db, f"{self.select} {clause}", values, self.read)

    async def first(self, db: Connection, clause: str, *values: object) -> R | None:
        rows = await self.fetch(db, f"{clause} LIMIT 1", *values)
        return rows[0] if rows else None


async def on_its_thread(
    db: Connection,
    work: Callable[Concatenate[sqlite3.Connection, P], T],
    /,
    *args: P.args,
    **kwargs: P.kwargs,
) -> T:
    """All of the work in one trip to the connection's thread, where aiosqlite makes one for each call.

    A trip costs more than a short statement does. aiosqlite has no public way to do this.
    """
    queue: Callable[..., Awaitable[T]] = db._execute
    return await queue(work, db._conn, *args, **kwargs)


async def fetch(
    db: Connection, sql: str, values: Sequence[object], read: Callable[[Any], T]
) -> list[T]:
    """`read` runs on the connection's own thread, so that no number of rows holds the event loop."""

    def read_rows(connection: sqlite3.Connection) -> list[T]:
        with closing(connection.execute(sql, values)) as cursor:
            return [read(row) for row in cursor]

    return await on_its_thread(db, read_rows)


def mapper(kind: type[R]) -> Mapper[R]:
    return _mappers()[kind]


@cache
def _mappers() -> Mapping[type[Any], Mapper[Any]]:
    return {kind: _build(kind, table) for kind, table in TABLE_NAMES.items()}


def _build(kind: type[R], table: str) -> Mapper[R]:
    info = inspect.type_info(kind)
    assert isinstance(info, inspect.StructType)
    columns = tuple(field.name for field in info.fields)
    names = ", ".join(f'"{column}"' for column in columns)
    updates = ", ".join(f'"{column}" = excluded."{column}"' for column in columns[1:])
    json_columns = tuple(field.name for field in info.fields if not _is_scalar(field.type))
    select = f"SELECT {names} FROM {table}"
    upsert = (
        f"INSERT INTO {table} ({names}) VALUES ({placeholders(columns)})"
        f" ON CONFLICT (id) DO UPDATE SET {updates}"
    )
    return Mapper(kind, table, columns, json_columns, select, upsert)


def _is_scalar(info: inspect.Type) -> bool:
    options = info.types if isinstance(info, inspect.UnionType) else (info,)
    return all(isinstance(option, _SCALARS) for option in options)


def placeholders(values: Sized) -> str:
    return ", ".join("?" * len(values))


def to_json(value: object) -> str:
    return msgspec.json.encode(value).decode()
