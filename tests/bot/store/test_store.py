import asyncio
import sqlite3
from contextlib import closing

import pytest

from bot.clock import Clock
from bot.model.game import Game, PostKind, ServerSettings
from bot.store import Store, StoreError, schema
from bot.store.journal import Line, reverted
from bot.store.rows import TABLE_NAMES
from rules.base.refusal import Refusal
from rules.gm.gods import add_god, edit_god
from rules.gods.land import raise_monolith
from rules.start import build_sample
from rules.world import World


@pytest.fixture
async def store(tmp_path):
    store = Store(tmp_path, Clock(), open_servers=2)
    await begin(store, 1)
    yield store
    await store.close()


async def begin(store, guild):
    async with store.change(
        guild, "setup", start=Game.new(guild, World.blank(), ServerSettings(0, 5))
    ) as change:
        change.play(build_sample)


async def reopened(folder):
    store = Store(folder, Clock())
    try:
        return await store.game(1)
    finally:
        await store.close()


def query(folder, sql):
    with closing(sqlite3.connect(folder / "1.sqlite3")) as db:
        return db.execute(sql).fetchall()


async def test_each_row_has_its_tables_columns(store, tmp_path):
    for kind, table in TABLE_NAMES.items():
        columns = {column[1] for column in query(tmp_path, f"PRAGMA table_info({table})")}
        assert columns == set(kind.__struct_fields__), table


async def test_a_saved_game_loads_the_same(store, tmp_path):
    async with store.change(1, "test") as change:
        for name in ("null", "123", "true", "x'); DROP TABLE gods; --", "Ζεύς 🌩"):
            change.play(add_god, name, None, name, {})
    assert await reopened(tmp_path) == await store.game(1)


async def test_the_journal_holds_what_was_altered(store, tmp_path):
    async with store.change(1, "test") as change:
        change.play(edit_god, change.world.gods.named("Aurel"), {"belief": 7})
    journal = query(tmp_path, "SELECT table_name, before, after FROM journal WHERE change = 2")
    assert journal == [("gods", '{"belief":50}', '{"belief":7}')]


async def test_a_change_that_cannot_be_saved_leaves_nothing(store, tmp_path):
    before = await store.game(1)

    async def break_a_constraint():
        async with store.change(1, "test") as change:
            change.post(PostKind.WELCOME)
            change.play(lambda draft: draft.update(draft.world.gods.named("Aurel"), belief=-1))

    with pytest.raises(sqlite3.IntegrityError):
        await break_a_constraint()
    assert await store.game(1) == before == await reopened(tmp_path)


async def test_a_change_that_fails_at_its_commit_does_not_hold_up_the_next(store, tmp_path):
    aurel = (await store.game(1)).world.gods.named("Aurel")

    async def edit(**fields):
        async with store.change(1, "test") as change:
            change.play(lambda draft: draft.update(aurel, **fields))

    with pytest.raises(sqlite3.IntegrityError, match="FOREIGN KEY"):
        await edit(pantheon=999_999)
    await edit(belief=7)
    saved = (await reopened(tmp_path)).world.current(aurel)
    assert (saved.pantheon, saved.belief) == (aurel.pantheon, 7)


async def test_the_same_points_are_spent_once(store):
    world = (await store.game(1)).world

    async def spend():
        async with store.change(1, "test") as change:
            change.play(
                raise_monolith, world.gods.named("Aurel"), world.regions.named("Barleyholt")
            )

    results = await asyncio.gather(*(spend() for _ in range(20)), return_exceptions=True)
    assert sum(isinstance(result, Refusal) for result in results) == 19
    assert (await store.game(1)).world.gods.named("Aurel").ap == 10


async def test_only_so_many_files_stay_open(store, tmp_path):
    await asyncio.gather(*(begin(store, guild) for guild in range(2, 10)))
    assert len(list(tmp_path.glob("*-wal"))) == 2
    assert all([(await store.game(guild)).world.gods for guild in range(1, 10)])


async def test_a_newer_file_is_refused(store, tmp_path):
    await store.close()
    query(tmp_path, "PRAGMA user_version = 999")
    with pytest.raises(StoreError, match="newer"):
        await reopened(tmp_path)


async def test_a_file_is_copied_before_it_is_migrated(store, tmp_path, monkeypatch):
    before = await store.game(1)
    await store.close()
    version = len(schema.migrations()) + 1
    more = (
        *schema.migrations(),
        f"BEGIN; CREATE TABLE x (y); PRAGMA user_version = {version}; COMMIT;",
    )
    monkeypatch.setattr(schema, "migrations", lambda: more)
    assert await reopened(tmp_path) == before
    assert query(tmp_path, "PRAGMA user_version") == [(version,)]
    (tmp_path / f"1.sqlite3.before-version-{version}").replace(tmp_path / "1.sqlite3")
    assert query(tmp_path, "PRAGMA user_version") == [(version - 1,)]
    assert await reopened(tmp_path) == before


def test_undo_refuses_a_column_that_a_migration_left_behind_in_the_journal(board):
    god = board.god("Sol", belief=9)
    assert (
        reverted(board.world, [Line(2, "gods", god.id, {"belief": 4}, {"belief": 9})])
        .gods[god.id]
        .belief
        == 4
    )
    with pytest.raises(StoreError, match=r"gods\.worship"):
        reverted(board.world, [Line(2, "gods", god.id, {"worship": 4}, {"worship": 9})])
