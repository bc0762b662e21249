"""A server's whole file as plain data, and back. An older dump goes through the same migrations.

Rows pass in batches, so that a long game is never in memory at once.
"""

import sqlite3
from base64 import b64decode
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from bot.store.errors import StoreError
from bot.store.rows import placeholders
from bot.store.schema import migrations
from rules.base import limits
from rules.base.refusal import Refusal

T = TypeVar("T")

# Posts and scenes mean nothing in another server, and the search index is made again there.
_TABLES = """
SELECT name FROM sqlite_schema
WHERE type = 'table'
AND name NOT IN ('posts', 'calls', 'stale_copies', 'quotations', 'scenes', 'casts')
AND name NOT GLOB 'search_*' ORDER BY name
"""
_BATCH_SIZE = 2**18
"""In characters, roughly."""
_BAD_VALUE = (
    sqlite3.IntegrityError,
    sqlite3.ProgrammingError,
    ValueError,
    TypeError,
    OverflowError,
)


class Batch(NamedTuple):
    table: str
    rows: Iterable[dict[str, Any]]


class Dump(NamedTuple):
    schema: int
    batches: Callable[[], Iterator[Batch]]
    """Every table has at least one, even if it is empty."""


def read_all(path: Path, write: Callable[[Dump], T]) -> T:
    """`write` sees the file as it was at one moment, whatever is committed meanwhile."""
    try:
        with closing(sqlite3.connect(path)) as db:
            db.execute("BEGIN")
            (schema,) = db.execute("PRAGMA user_version").fetchone()
            return write(Dump(schema, partial(_batches, db)))
    except sqlite3.DatabaseError as error:
        raise StoreError(
            "The game file cannot be read ({error}). The host should run `divineweek check`.",
            error=str(error),
        ) from error


def _batches(db: sqlite3.Connection) -> Iterator[Batch]:
    for (table,) in db.execute(_TABLES).fetchall():
        cursor = db.execute(f"SELECT * FROM {table}")
        columns = [column[0] for column in cursor.description]
        rows: list[dict[str, Any]] = []
        size = 0
        for row in cursor:
            rows.append(dict(zip(columns, row, strict=True)))
            size += sum(len(value) if isinstance(value, str | bytes) else 8 for value in row)
            if size > _BATCH_SIZE:
                yield Batch(table, rows)
                rows, size = [], 0
        yield Batch(table, rows)


def write_all(path: Path, dump: Dump) -> None:
    if not 1 <= dump.schema <= len(migrations()):
        raise Refusal("That export is from a newer Divine Week. The host must upgrade the bot.")
    try:
        with closing(sqlite3.connect(path)) as db:
            for script in migrations()[: dump.schema]:
                db.executescript(script)
            _fill_tables(db, dump)
            if broken := db.execute("PRAGMA foreign_key_check").fetchone():
                child, _, parent, _ = broken
                raise Refusal(
                    "That export is damaged: a row of {child} points at nothing in {parent}.",
                    child=child,
                    parent=parent,
                )
            db.commit()
    except sqlite3.OperationalError as error:
        raise StoreError(
            "The import could not be written ({error}), so nothing changed. The host should"
            " check the disk.",
            error=str(error),
        ) from error


def check_count(table: str, rows: int) -> None:
    if rows > (most := limits.ROWS.get(table, rows)):
        raise Refusal(
            "That export has over {most} {table}, which is the limit.", most=most, table=table
        )


def _fill_tables(db: sqlite3.Connection, dump: Dump) -> None:
    """Names reach SQL only from our own schema, never from the dump."""
    tables = {name for (name,) in db.execute(_TABLES)}
    counts: Counter[str] = Counter()
    for table, rows in dump.batches():
        if table not in tables:
            continue
        try:
            counts[table] += _fill(db, table, rows)
        except KeyError as error:
            raise Refusal(
                "That export is damaged: {error} is missing, in {table}.",
                error=str(error),
                table=table,
            ) from None
        except _BAD_VALUE as error:
            raise Refusal(
                "That export is damaged, in {table}: {error}.", table=table, error=str(error)
            ) from None
        check_count(table, counts[table])
    if missing := tables - counts.keys():
        raise Refusal(
            "That export is damaged: its table of {table} is missing.", table=min(missing)
        )


def _fill(db: sqlite3.Connection, table: str, rows: Iterable[dict[str, Any]]) -> int:
    columns = {name: kind for _, name, kind, *_ in db.execute(f"PRAGMA table_info({table})")}
    values = ([_stored(row[name], kind) for name, kind in columns.items()] for row in rows)
    return db.executemany(f"INSERT INTO {table} VALUES ({placeholders(columns)})", values).rowcount


def _stored(value: Any, column_kind: str) -> Any:
    return b64decode(value) if column_kind == "BLOB" and isinstance(value, str) else value
