from datetime import UTC, datetime, timedelta
from itertools import count

from bot.backups import Backups
from bot.clock import Clock
from bot.game import Game, Venue
from bot.settings import Settings
from bot.store import Store
from rules.world import World


class Ticking(Clock):
    """A second passes between any two looks."""

    def __init__(self):
        self._seconds = count()

    def now(self):
        return datetime(2026, 1, 1, tzinfo=UTC) + timedelta(seconds=next(self._seconds))


async def test_a_restore_keeps_the_old_file_and_its_log_under_one_name(tmp_path):
    store = Store(tmp_path, Clock())
    async with store.change(1, "setup", start=Game.new(1, World.blank(), Venue(0, 5))):
        pass
    await store.close()
    backups = Backups(Settings(data=tmp_path, _env_file=None), Ticking())
    await backups.make(1)
    (tmp_path / "1.sqlite3-wal").write_bytes(b"left by a crash")

    await backups.restore(1, None)

    file, log = sorted(path.name for path in tmp_path.glob("1.sqlite3.before-*"))
    assert log == f"{file}-wal"
