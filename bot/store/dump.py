"""A server's whole file as plain data, and back. An older dump goes through the same migrations."""

import sqlite3
from base64 import b64decode
from contextlib import closing
from pathlib import Path
from typing import Any

from aiosqlite import Connection
from msgspec import Struct

from bot.store.schema import migrations, schema_version
from rules.refusal import Refusal

_TABLES = "SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY name"
_LOCAL = ("posts", "scenes")
"""These mean nothing in another server."""


class Dump(Struct):
    schema: int
    tables: dict[str, list[dict[str, Any]]]


async def read_all(db: Connection) -> Dump:
    tables = {}
    for (table,) in await db.execute_fetchall(_TABLES):
        if table not in _LOCAL:
            async with db.execute(f"SELECT * FROM {table}") as cursor:
                columns = [column[0] for column in cursor.description]
                tables[table] = [
                    dict(zip(columns, row, strict=True)) for row in await cursor.fetchall()
                ]
    return Dump(await schema_version(db), tables)


def write_all(path: Path, dump: Dump) -> None:
    """Names reach SQL only from our own schema, never from the dump."""
    if not 1 <= dump.schema <= len(migrations()):
        raise Refusal("That export is from a newer Divine Week. The host must upgrade the bot.")
    with closing(sqlite3.connect(path)) as db:
        for script in migrations()[: dump.schema]:
            db.executescript(script)
        for table in {name for (name,) in db.execute(_TABLES)} - set(_LOCAL):
            blobs = [
                (column[1], column[2] == "BLOB")
                for column in db.execute(f"PRAGMA table_info({table})")
            ]
            try:
                rows = (
                    [_value(row[name], blob=blob) for name, blob in blobs]
                    for row in dump.tables[table]
                )
                db.executemany(f"INSERT INTO {table} VALUES ({', '.join('?' * len(blobs))})", rows)
            except KeyError as error:
                raise Refusal(f"That export is damaged: {error} is missing, in {table}.") from None
            except (
                sqlite3.IntegrityError,
                sqlite3.ProgrammingError,
                ValueError,
                TypeError,
                OverflowError,
            ) as error:
                raise Refusal(f"That export is damaged, in {table}: {error}.") from None
        if broken := db.execute("PRAGMA foreign_key_check").fetchone():
            raise Refusal(
                f"That export is damaged: a row of {broken[0]} points at nothing in {broken[2]}."
            )
        db.commit()


def _value(value: Any, *, blob: bool) -> Any:
    return b64decode(value) if blob and isinstance(value, str) else value
