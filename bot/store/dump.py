"""A server's whole file as plain data, and back. An older dump goes through the same migrations."""

import sqlite3
from base64 import b64decode
from contextlib import closing
from pathlib import Path
from typing import Any

from aiosqlite import Connection
from msgspec import Struct

from bot.store.rows import placeholders
from bot.store.schema import migrations, schema_version
from rules.refusal import Refusal

_TABLES = "SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY name"
_LOCAL = ("posts", "scenes")
"""These mean nothing in another server."""


_BAD_VALUE = (
    sqlite3.IntegrityError,
    sqlite3.ProgrammingError,
    ValueError,
    TypeError,
    OverflowError,
)


class Dump(Struct):
    schema: int
    tables: dict[str, list[dict[str, Any]]]


async def read_all(db: Connection) -> Dump:
    tables = {}
    for (table,) in await db.execute_fetchall(_TABLES):
        if table not in _LOCAL:
            async with db.execute(f"SELECT * FROM {table}") as cursor:
                columns = [column[0] for column in cursor.description]
                rows = await cursor.fetchall()
            tables[table] = [dict(zip(columns, row, strict=True)) for row in rows]
    return Dump(await schema_version(db), tables)


def write_all(path: Path, dump: Dump) -> None:
    """Names reach SQL only from our own schema, never from the dump."""
    if not 1 <= dump.schema <= len(migrations()):
        raise Refusal("That export is from a newer Divine Week. The host must upgrade the bot.")
    with closing(sqlite3.connect(path)) as db:
        for script in migrations()[: dump.schema]:
            db.executescript(script)
        for table in {name for (name,) in db.execute(_TABLES)} - set(_LOCAL):
            try:
                _fill(db, table, dump.tables[table])
            except KeyError as error:
                raise Refusal(f"That export is damaged: {error} is missing, in {table}.") from None
            except _BAD_VALUE as error:
                raise Refusal(f"That export is damaged, in {table}: {error}.") from None
        if broken := db.execute("PRAGMA foreign_key_check").fetchone():
            child, _, parent, _ = broken
            raise Refusal(
                f"That export is damaged: a row of {child} points at nothing in {parent}."
            )
        db.commit()


def _fill(db: sqlite3.Connection, table: str, rows: list[dict[str, Any]]) -> None:
    columns = {name: kind for _, name, kind, *_ in db.execute(f"PRAGMA table_info({table})")}
    values = ([_stored(row[name], kind) for name, kind in columns.items()] for row in rows)
    db.executemany(f"INSERT INTO {table} VALUES ({placeholders(columns)})", values)


def _stored(value: Any, column_kind: str) -> Any:
    return b64decode(value) if column_kind == "BLOB" and isinstance(value, str) else value
