"""Reading a game from its file, and writing what a change did to it."""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from typing import Any, TypeAlias

from aiosqlite import Connection
from msgspec.structs import astuple, replace

from bot.model.calls import Call
from bot.model.game import Game, Member, Post, Scene, ServerSettings, Timetable
from bot.model.prose import StaleCopy
from bot.model.quotes import Quotation
from bot.model.scenes import Cast
from bot.model.seeds import Seeds
from bot.store.change import Change
from bot.store.rows import Statement, mapper, on_its_thread, to_json
from rules.base.event import things_named
from rules.world import TABLES, Row, Table, World

Edit: TypeAlias = tuple[Row | None, Row | None]
"""A row before and after. None stands for no row."""

Batches: TypeAlias = dict[str, list[Any]]
"""For each statement, the values of every row that it writes."""

_LAST_IDS = "SELECT (SELECT max(id) FROM changes), (SELECT max(id) FROM events)"
_CHANGE = "INSERT INTO changes VALUES (?, ?, ?, ?, ?, ?, ?, NULL, ?)"
_UNDONE = "UPDATE changes SET undone_by = ? WHERE id = ?"
_REDONE = "UPDATE changes SET undone_by = NULL WHERE undone_by = ?"
_JOURNAL = "INSERT INTO journal VALUES (?, ?, ?, ?, ?)"
_EVENT = "INSERT INTO events VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
_SUBJECT = "INSERT INTO subjects VALUES (?, ?)"


async def load(db: Connection, guild: int) -> Game | None:
    if not (servers := await mapper(ServerSettings).fetch(db)):
        return None
    tables = {name: Table(kind, await mapper(kind).fetch(db)) for kind, name in TABLES.items()}
    ((last_change, last_event),) = await db.execute_fetchall(_LAST_IDS)
    return Game(
        guild,
        World(**tables),
        servers[0],
        (await mapper(Timetable).fetch(db))[0],
        (await mapper(Seeds).fetch(db, "ORDER BY id DESC LIMIT 1"))[0],
        Table(Member, await mapper(Member).fetch(db)),
        Table(Post, await mapper(Post).fetch(db)),
        Table(Scene, await mapper(Scene).fetch(db)),
        last_change or 0,
        last_event or 0,
        calls=Table(Call, await mapper(Call).fetch(db)),
        casts=Table(Cast, await mapper(Cast).fetch(db)),
        stale_copies=Table(StaleCopy, await mapper(StaleCopy).fetch(db)),
        quotations=Table(Quotation, await mapper(Quotation).fetch(db)),
    )


async def save(db: Connection, before: Game | None, change: Change) -> Game:
    """Write the changed rows, their journal, the events and the posts in one transaction."""
    return await on_its_thread(db, _save, before, change)


def _save(db: sqlite3.Connection, before: Game | None, change: Change) -> Game:
    game = change.game
    edits = list(game.world.changes_since(before.world if before else World.empty()))
    if batches := _batches(before, change, edits):
        _commit(db, batches)
    if edits or change.reports:
        last_event = game.last_event + len(change.reports)
        return replace(game, last_change=change.number, last_event=last_event)
    return game


def _batches(before: Game | None, change: Change, edits: Sequence[Edit]) -> Batches:
    statements = [
        *_row_writes(edits),
        *_row_writes(_surroundings(before, change.game)),
        *_row_writes(change.prose),
        *_row_writes((None, row) for row in change.mail),
    ]
    if edits or change.reports:
        statements += _record(change, edits)
    return batched(statements)


def batched(statements: Iterable[Statement]) -> Batches:
    batches: Batches = {}
    for sql, values in statements:
        batches.setdefault(sql, []).append(values)
    return batches


async def commit(db: Connection, batches: Batches) -> None:
    await on_its_thread(db, _commit, batches)


def _commit(db: sqlite3.Connection, batches: Batches) -> None:
    with db:
        _write(db, batches)


async def try_saving(db: Connection, before: Game, change: Change) -> None:
    """Raise whatever saving would, and leave the file as it was."""
    await on_its_thread(db, _try_saving, before, change)


def _try_saving(db: sqlite3.Connection, before: Game, change: Change) -> None:
    batches = _batches(before, change, list(change.world.changes_since(before.world)))
    try:
        _write(db, batches)
        # The keys are deferred to a commit that never comes.
        if db.execute("PRAGMA foreign_key_check").fetchall():
            raise sqlite3.IntegrityError("FOREIGN KEY constraint failed")
    finally:
        db.rollback()


def _write(db: sqlite3.Connection, batches: Batches) -> None:
    # Until its cursor is closed, a statement keeps the file open even after the connection closes.
    with closing(db.cursor()) as cursor:
        cursor.execute("BEGIN IMMEDIATE")
        # Deletions first: a new row may take a unique value from an old one.
        for sql in sorted(batches, key=lambda sql: not sql.startswith("DELETE")):
            cursor.executemany(sql, batches[sql])


def _surroundings(before: Game | None, game: Game) -> Iterator[Edit]:
    for field in ("server", "timetable", "seeds"):
        if before is None or getattr(before, field) != getattr(game, field):
            yield None, getattr(game, field)
    yield from game.members.changes_since(before.members if before else Table(Member))
    yield from game.posts.changes_since(before.posts if before else Table(Post))
    yield from game.calls.changes_since(before.calls if before else Table(Call))
    yield from game.scenes.changes_since(before.scenes if before else Table(Scene))
    yield from game.casts.changes_since(before.casts if before else Table(Cast))
    yield from game.stale_copies.changes_since(before.stale_copies if before else Table(StaleCopy))
    yield from game.quotations.changes_since(before.quotations if before else Table(Quotation))


def _row_writes(edits: Iterable[Edit]) -> Iterator[Statement]:
    for old, new in edits:
        if new:
            yield mapper(type(new)).put(new)
        elif old:
            yield mapper(type(old)).delete(old)


def _record(change: Change, edits: Iterable[Edit]) -> Iterator[Statement]:
    number, week = change.number, change.week
    at = change.now.isoformat(timespec="seconds")
    made = (change.purpose, change.member, change.as_god, change.is_undo)
    yield _CHANGE, (number, week, at, *made, change.turn.interlude)
    for undone in change.undoes:
        yield _UNDONE, (number, undone)
        if change.is_undo:
            yield _REDONE, (undone,)
    for old, new in edits:
        row = new or old
        assert row
        yield _JOURNAL, (number, TABLES[type(row)], row.id, *_altered(old, new))
    for event_id, report in enumerate(change.reports, change.game.last_event + 1):
        kind, data = type(report.event).__name__, to_json(report.event)
        witnesses = None if report.witnesses is None else to_json(report.witnesses)
        yield _EVENT, (event_id, number, week, report.audience, kind, data, report.cause, witnesses)
        for thing in set(things_named(report.event)):
            yield _SUBJECT, (thing, event_id)


def _altered(old: Row | None, new: Row | None) -> tuple[str | None, str | None]:
    if not (old and new):
        return to_json(old) if old else None, to_json(new) if new else None
    columns = zip(old.__struct_fields__, astuple(old), astuple(new), strict=True)
    before, after = {}, {}
    for name, was, now in columns:
        if was != now:
            before[name] = was
            after[name] = now
    return to_json(before), to_json(after)
