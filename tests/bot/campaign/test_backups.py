import os
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta
from itertools import count

import pytest

from bot.campaign.backups import Backups
from bot.clock import Clock
from bot.model.game import Game, ServerSettings
from bot.settings import Settings
from bot.store import Store, StoreError
from rules.base.refusal import Refusal
from rules.world import World


class Ticking(Clock):
    """A second passes between any two looks."""

    def __init__(self):
        self._seconds = count()

    def now(self):
        return datetime(2026, 1, 1, tzinfo=UTC) + timedelta(seconds=next(self._seconds))


@pytest.fixture
async def backups(tmp_path):
    """Server 1 has a game, and one backup."""
    store = Store(tmp_path, Clock())
    async with store.change(1, "setup", start=Game.new(1, World.blank(), ServerSettings(0, 5))):
        pass
    await store.close()
    backups = Backups(Settings(data=tmp_path, _env_file=None), Ticking())
    await backups.make(1)
    return backups


def set_aside(folder):
    return sorted(path.name for path in folder.glob("1.sqlite3.before-*"))


async def test_a_restore_keeps_the_old_file_and_its_log_under_one_name(backups, tmp_path):
    (tmp_path / "1.sqlite3-wal").write_bytes(b"left by a crash")
    await backups.restore(1, None)
    file, log = set_aside(tmp_path)
    assert log == f"{file}-wal"


async def test_the_old_file_ages_from_the_restore(backups, tmp_path):
    os.utime(tmp_path / "1.sqlite3", (0, 0))
    await backups.restore(1, None)
    await backups.make(1)
    assert len(set_aside(tmp_path)) == 1


async def test_a_file_that_has_lost_its_game_pushes_out_no_backup(backups, tmp_path):
    store = Store(tmp_path, Clock())
    for guild in (1, 2):
        (tmp_path / f"{guild}.sqlite3").write_bytes(b"")
        assert await store.find(guild) is None
    await store.close()
    with pytest.raises(Refusal, match=r"holds no game.*restore 1"):
        await backups.make(1)
    assert (await backups.make(2), await backups.fault(2)) == (None, None)


async def test_a_restore_that_cannot_work_leaves_the_game_alone(backups, tmp_path):
    live, (backup,) = tmp_path / "1.sqlite3", backups.of(1).values()
    before = live.read_bytes()
    with closing(sqlite3.connect(unrelated := tmp_path / "notes.db")) as db:
        db.executescript("CREATE TABLE notes (text); PRAGMA user_version = 3")
    for guild, named, cause in (
        (1, live, "own file"),
        (1, unrelated, "no game"),
        (11, backup, "of server 1"),
    ):
        with pytest.raises(Refusal, match=cause):
            await backups.restore(guild, named)
    with closing(sqlite3.connect(backup)) as db:
        db.execute("DROP TABLE gods")
    with pytest.raises(StoreError):
        await backups.restore(1, None)
    assert (live.read_bytes(), set_aside(tmp_path)) == (before, [])


async def test_a_copy_that_a_migration_is_writing_does_not_expire(backups, tmp_path):
    for name in ("1.sqlite3.before-version-9", "1.sqlite3.before-version-10.partial"):
        (tmp_path / name).touch()
        os.utime(tmp_path / name, (0, 0))
    backups._drop_through(1, datetime(2026, 1, 1, tzinfo=UTC))
    assert set_aside(tmp_path) == ["1.sqlite3.before-version-10.partial"]


async def test_a_disk_fault_while_a_file_is_opened_is_explained(backups, tmp_path, monkeypatch):
    async def connect(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("bot.store.pool.connect", connect)
    with pytest.raises(StoreError, match="No space left"):
        await Store(tmp_path, Clock()).game(1)
