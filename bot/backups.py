"""Copies of each server's file: making them, letting them age out, and putting one back."""

import shutil
from datetime import UTC, datetime, timedelta
from pathlib import Path

from bot.clock import Clock
from bot.settings import Settings
from bot.store import Change, Store
from bot.store.schema import copy_file, fault_in
from bot.timekeeping import open_week
from bot.undoing import WeekReopened
from rules.events import EVERYONE
from rules.refusal import Refusal

_STAMP = "%Y-%m-%dT%H%M%SZ"
_POSTS_SINCE = 10_000
"""More than can have gone out since a backup, so that no post's mark is used twice."""


class Backups:
    def __init__(self, settings: Settings, clock: Clock) -> None:
        self._settings = settings
        self._clock = clock

    def folder(self, guild: int) -> Path:
        return (self._settings.backups or self._settings.data / "backups") / str(guild)

    def of(self, guild: int) -> dict[datetime, Path]:
        """Oldest first."""
        found = sorted(self.folder(guild).glob("????-??-??T??????Z.sqlite3"))
        return {datetime.strptime(path.stem, _STAMP).replace(tzinfo=UTC): path for path in found}

    async def make(self, guild: int) -> Path:
        """Old copies go only once a new one has proved sound, so a damaged file never costs the last good one."""
        now = self._clock.now()
        live = self._live(guild)
        if fault := await fault_in(live):
            raise Refusal(
                f"{live.name} was not backed up: {fault}. Run `divineweek restore {guild}`."
            )
        self.folder(guild).mkdir(mode=0o700, parents=True, exist_ok=True)
        path = self.folder(guild) / f"{now:{_STAMP}}.sqlite3"
        await copy_file(live, path)
        self._drop_older(guild, now - timedelta(days=self._settings.backup_days))
        return path

    def _live(self, guild: int) -> Path:
        return self._settings.data / f"{guild}.sqlite3"

    def _drop_older(self, guild: int, oldest: datetime) -> None:
        """The two newest backups stay, whatever their age."""
        for made, path in list(self.of(guild).items())[:-2]:
            if made < oldest:
                path.unlink()
        for path in self._left_aside(guild):
            if path.stat().st_mtime < oldest.timestamp():
                path.unlink()

    def _set_aside(self, guild: int) -> None:
        """Under one name, by which SQLite finds a file's write-ahead log."""
        live = self._live(guild)
        aside = f"{live.name}.before-{self._clock.now():{_STAMP}}"
        for ending in ("", "-wal", "-shm"):
            part = live.with_name(live.name + ending)
            if part.exists():
                part.replace(live.with_name(aside + ending))

    def _left_aside(self, guild: int) -> list[Path]:
        """The copies that a migration or a restore has left beside the file."""
        return list(self._settings.data.glob(f"{guild}.sqlite3.before-*"))

    def erase(self, guild: int) -> None:
        shutil.rmtree(self.folder(guild), ignore_errors=True)
        for path in self._left_aside(guild):
            path.unlink()

    async def restore(self, guild: int, backup: Path | None) -> tuple[Path, int]:
        """The backup used, and its week. That week's seed may be public by now, so it gets new dice."""
        backup = backup or max(self.of(guild).values(), default=None)
        if not backup:
            raise Refusal(f"There is no backup in {self.folder(guild)}.")
        if fault := await fault_in(backup):
            raise Refusal(f"{backup} cannot be used: {fault}. Name an older backup.")
        self._set_aside(guild)
        await copy_file(backup, self._live(guild))
        store = Store(self._settings.data, self._clock)
        try:
            async with store.change(guild, "restore") as change:
                _reopen(change)
        finally:
            await store.close()
        return backup, change.week


def _reopen(change: Change) -> None:
    for post in change.game.posts:
        change.drop_post(post)
    change.set_venue(last_post=change.game.venue.last_post + _POSTS_SINCE)
    open_week(change)
    change.tell(EVERYONE, WeekReopened(change.week, forwards=False))
    change.set_timetable(paused=True)
    change.post("notice", change.number)
