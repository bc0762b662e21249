"""Opening a server's file and bringing it up to date."""

import errno
import os
import sqlite3
from contextlib import closing
from functools import cache
from importlib.resources import files
from pathlib import Path

import aiosqlite

from bot.store.amending import apply_amendments
from bot.store.errors import StoreError

NO_GAME = "it holds no game"

_OLDEST_SQLITE = (3, 37)  # For STRICT tables.
_HAS_SEARCH = "SELECT 1 FROM pragma_module_list WHERE name = 'fts5'"
_PRAGMAS = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = FULL;
PRAGMA foreign_keys = ON;
PRAGMA secure_delete = ON;
"""


@cache
def migrations() -> tuple[str, ...]:
    """Each script holds its own BEGIN, `user_version` and COMMIT, so it applies whole or not."""
    scripts = sorted(files("migrations").iterdir(), key=lambda script: script.name)
    return tuple(script.read_text("utf-8") for script in scripts if script.name.endswith(".sql"))


def require_sqlite() -> str:
    """Returns its version."""
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        needed = ".".join(map(str, _OLDEST_SQLITE))
        raise StoreError(
            "This Python has SQLite {version}, and Divine Week needs {needed} or later. Use"
            " a newer system, a Python from uv or conda, or the Dockerfile.",
            version=sqlite3.sqlite_version,
            needed=needed,
        )
    with closing(sqlite3.connect(":memory:")) as db:
        if not db.execute(_HAS_SEARCH).fetchone():
            raise StoreError(
                "This Python's SQLite was built without FTS5, which the search needs. "
                "Use a Python from uv or conda, or the Dockerfile."
            )
    return sqlite3.sqlite_version


async def connect(path: Path) -> aiosqlite.Connection:
    db = await aiosqlite.connect(path, isolation_level=None)
    try:
        version = await schema_version(db)
        if version > len(migrations()):
            raise StoreError(
                "This server's game was saved by a newer Divine Week. "
                "The host must upgrade the bot."
            )
        await db.executescript(_PRAGMAS)
        if 0 < version < len(migrations()):
            await copy_to(db, path.with_name(f"{path.name}.before-version-{version + 1}"))
        for script in migrations()[version:]:
            await db.executescript(script)
        await apply_amendments(db)
    except BaseException:
        await db.close()
        raise
    return db


async def schema_version(db: aiosqlite.Connection) -> int:
    ((version,),) = await db.execute_fetchall("PRAGMA user_version")
    return int(version)


async def copy_to(db: aiosqlite.Connection, path: Path) -> None:
    """Write a whole copy of the database. It appears under its name only when complete."""
    partial = path.with_name(f"{path.name}.partial")
    partial.unlink(missing_ok=True)
    try:
        await db.execute("VACUUM INTO ?", (str(partial),))
        with partial.open("rb+") as written:
            os.fsync(written.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


async def empty_log(db: aiosqlite.Connection) -> bool:
    """Empty the write-ahead log. False if another program is still reading from it."""
    ((busy, _, _),) = await db.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
    return not busy


async def copy_file(source: Path, path: Path) -> None:
    """Safe while another process writes to the source."""
    try:
        async with aiosqlite.connect(source) as db:
            await copy_to(db, path)
    except aiosqlite.OperationalError as error:
        raise OSError(errno.EIO, str(error), str(path)) from error


async def overwrite(source: Path, path: Path) -> None:
    """Give a database the contents of another, in one transaction.

    Renaming a file over it would not do. While any other connection is open, such as a backup's,
    its write-ahead log stays, and SQLite would lay the old game's pages over the new file.
    """
    try:
        async with aiosqlite.connect(source) as new, aiosqlite.connect(path) as old:
            await new.backup(old)
    except aiosqlite.OperationalError as error:
        raise OSError(errno.EIO, str(error), str(path)) from error


async def fault_in(path: Path) -> str | None:
    """What is wrong with a server's file or a backup, if anything. It changes nothing."""
    try:
        async with aiosqlite.connect(path) as db:
            if await schema_version(db) > len(migrations()):
                return "it is from a newer Divine Week"
            (verdict,), *_ = await db.execute_fetchall("PRAGMA integrity_check")
            if verdict != "ok":
                return "it is damaged"
            has_venue = await db.execute_fetchall(
                "SELECT 1 FROM sqlite_schema WHERE name = 'venue'"
            )
            return (
                None if has_venue and await db.execute_fetchall("SELECT 1 FROM venue") else NO_GAME
            )
    except aiosqlite.DatabaseError as error:
        return f"it is damaged ({error})"
