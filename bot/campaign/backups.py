"""Copies of each server's file: making them, letting them age out, and putting one back."""

import logging
import os
import shutil
from datetime import UTC, datetime, timedelta
from itertools import pairwise
from pathlib import Path

from msgspec.structs import replace

from bot.campaign.importing import scratch_store
from bot.campaign.privacy import forget
from bot.campaign.undoing import reopen_week
from bot.campaign.wishes import Wishes
from bot.clock import Clock
from bot.model.game import PostKind
from bot.model.prose import Prose
from bot.settings import Settings
from bot.store import Change, Store
from bot.store.calling import keep_calls
from bot.store.schema import NO_GAME, copy_file, fault_in
from rules.base.refusal import Refusal
from rules.world import Turn

log = logging.getLogger(__name__)

_STAMP = "%Y-%m-%dT%H%M%SZ"
_SECOND = timedelta(seconds=1)
_ABANDONED = timedelta(hours=1)
_POSTS_SINCE = 10_000
"""More than can have gone out since a backup, so that no post's mark is used twice."""


class Backups:
    def __init__(self, settings: Settings, clock: Clock) -> None:
        self._settings = settings
        self._clock = clock
        self._wishes = Wishes(settings, clock)

    def folder(self, guild: int) -> Path:
        return self._settings.backup_folder / str(guild)

    def of(self, guild: int) -> dict[datetime, Path]:
        """Oldest first."""
        found = sorted(self.folder(guild).glob("????-??-??T??????Z.sqlite3"))
        return {_stamp_of(path): path for path in found}

    async def fault(self, guild: int) -> str | None:
        fault = await fault_in(self._live(guild))
        return None if self._never_began(guild, fault) else fault

    def _never_began(self, guild: int, fault: str | None) -> bool:
        """An unfinished setup leaves a file with no game. With backups behind it, it has lost one."""
        return fault == NO_GAME and not self.of(guild)

    async def make(self, guild: int) -> Path | None:
        """Old copies go only once a new one has proved sound, so a damaged file never costs the last good one."""
        now = self._clock.now()
        live = self._live(guild)
        self._wishes.back_up(guild)
        await self._copy_archives(guild)
        if fault := await fault_in(live):
            if self._never_began(guild, fault):
                return None
            raise Refusal(
                "{file} was not backed up: {fault}. Run `divineweek restore {server}`.",
                file=live.name,
                fault=fault,
                server=str(guild),
            )
        self.folder(guild).mkdir(mode=0o700, parents=True, exist_ok=True)
        self._drop_unfinished(guild, now)
        self._redate(guild, now)
        path = self._path(guild, now)
        await copy_file(live, path)
        if expired := self._newest_expired(guild):
            self._drop_through(guild, expired)
        return path

    async def _copy_archives(self, guild: int) -> None:
        """An archive changes only to forget a member, so each has one copy, made again after that."""
        for archive in self._archives(guild).glob("*.sqlite3"):
            copy = self.folder(guild) / "archives" / archive.name
            if copy.exists() and copy.stat().st_mtime > archive.stat().st_mtime:
                continue
            if fault := await fault_in(archive):
                log.error("server %d: archive %s was not backed up: %s", guild, archive.stem, fault)
                continue
            self.folder(guild).mkdir(mode=0o700, parents=True, exist_ok=True)
            copy.parent.mkdir(exist_ok=True)
            await copy_file(archive, copy)

    def _archives(self, guild: int) -> Path:
        return self._settings.data / "archives" / str(guild)

    def _path(self, guild: int, made: datetime) -> Path:
        return self.folder(guild) / f"{made:{_STAMP}}.sqlite3"

    def _drop_unfinished(self, guild: int, now: datetime) -> None:
        """A killed process leaves one behind. A recent one may be another's work in progress."""
        for path in self.folder(guild).glob("????-??-??T??????Z.sqlite3.partial*"):
            if abs(now - _stamp_of(path)) > _ABANDONED:
                path.unlink(missing_ok=True)

    def _redate(self, guild: int, now: datetime) -> None:
        """Correct backups dated in the future by a wrong clock, which would pass for the newest."""
        backups = self.of(guild)
        moment = now.replace(microsecond=0)
        for made in reversed(backups):
            if made <= now:
                return
            moment -= _SECOND
            while moment in backups:
                moment -= _SECOND
            path = backups[made].rename(self._path(guild, moment))
            log.warning("server %d: a backup dated %s is now %s", guild, made, path.name)

    def _newest_expired(self, guild: int) -> datetime | None:
        """The newest backup that is too old to keep.

        A gap between backups counts as one interval at most, so that downtime or a jump of the
        clock does not expire them all.
        """
        interval = timedelta(hours=self._settings.backup_hours)
        age = timedelta()
        for later, made in pairwise(reversed(self.of(guild))):
            age += min(later - made, interval)
            if age > timedelta(days=self._settings.backup_days):
                return made
        return None

    def _live(self, guild: int) -> Path:
        return self._settings.data / f"{guild}.sqlite3"

    def _drop_through(self, guild: int, expired: datetime) -> None:
        """The two newest backups stay, whatever their age."""
        for made, path in list(self.of(guild).items())[:-2]:
            if made <= expired:
                path.unlink()
        for path in self._left_aside(guild):
            # A migration may be writing this now, and clears up after its own last try.
            if ".partial" not in path.name and path.stat().st_mtime <= expired.timestamp():
                path.unlink()

    def _set_aside(self, live: Path) -> None:
        """Under one name, by which SQLite finds a file's write-ahead log. Its age counts from now."""
        now = self._clock.now()
        for ending in ("", "-wal", "-shm"):
            part = live.with_name(live.name + ending)
            if part.exists():
                aside = part.replace(live.with_name(f"{live.name}.before-{now:{_STAMP}}{ending}"))
                os.utime(aside, (now.timestamp(), now.timestamp()))

    def _left_aside(self, guild: int) -> list[Path]:
        """The copies that a migration or a restore has left beside the file, or beside an archive."""
        data = self._settings.data
        return [*data.glob(f"{guild}.sqlite3.before-*"), *data.glob(f"archives/{guild}/*.before-*")]

    def erase(self, guild: int) -> None:
        self._wishes.erase(guild)
        shutil.rmtree(self.folder(guild), ignore_errors=True)
        for path in self._left_aside(guild):
            path.unlink()

    async def restore(self, guild: int, backup: Path | None) -> tuple[Path, Turn]:
        """The backup used, and its week. The server's file is touched only once the backup has opened."""
        backup = self._chosen(guild, backup)
        if fault := await fault_in(backup):
            raise Refusal(
                "{file} cannot be used: {fault}. Name an older backup.",
                file=str(backup),
                fault=fault,
            )
        async with scratch_store(self._clock, inside=self._settings.data) as scratch:
            copy = scratch.folder / "0.sqlite3"
            await copy_file(backup, copy)
            await self._forget_again(guild, scratch)
            await self._revise_again(guild, scratch)
            await self._restore_archives(guild)
            async with scratch.change(0, "restore") as change:
                _reopen(change)
            await scratch.close()
            self._set_aside(self._live(guild))
            copy.replace(self._live(guild))
        return backup, change.turn

    async def _restore_archives(self, guild: int) -> None:
        """Those that are missing or damaged."""
        for kept in self.folder(guild).glob("archives/*.sqlite3"):
            archive = self._archives(guild) / kept.name
            if archive.exists() and not await fault_in(archive):
                continue
            if fault := await fault_in(kept):
                log.error("server %d: archive %s was not restored: %s", guild, kept.stem, fault)
                continue
            async with scratch_store(self._clock, inside=self._settings.data) as scratch:
                copy = scratch.folder / "0.sqlite3"
                await copy_file(kept, copy)
                await self._forget_again(guild, scratch)
                await scratch.close()
                archive.parent.mkdir(parents=True, exist_ok=True)
                self._set_aside(archive)
                copy.replace(archive)

    async def _forget_again(self, guild: int, scratch: Store) -> None:
        """Forget again any member who asked to be forgotten after this backup's last change."""
        async with scratch.history(0) as history:
            (last,) = await history.journal.latest(1, None, None, None)
        for member in (await scratch.game(0)).members:
            if not member.discord_id:
                continue
            asked = self._wishes.forgotten_at(guild, member.discord_id)
            if asked and asked >= last.at:
                await forget(scratch, 0, member.discord_id)

    async def _revise_again(self, guild: int, scratch: Store) -> None:
        """Keep writing that was edited or removed since the backup from coming back.

        It gets its later wording if the server's file can still be read.
        """
        async with scratch.history(0) as history:
            withdrawn = self._wishes.withdrawn_among(guild, await history.all_prose())
        if not withdrawn:
            return
        present = await self._present_prose(guild)
        async with scratch.change(0, "restore") as change:
            for old in withdrawn:
                new = present.get((old.kind, old.subject))
                if new and (new.id, new.author) == (old.id, old.author):
                    edited = replace(old, title=new.title, text=new.text, picture=new.picture)
                    change.revise(old, edited)
                else:
                    change.revise(old, None)
        await scratch.scrub(0)

    async def _present_prose(self, guild: int) -> dict[tuple[str, int], Prose]:
        if not self._live(guild).exists() or await fault_in(self._live(guild)):
            return {}
        async with scratch_store(self._clock, inside=self._settings.data) as scratch:
            await copy_file(self._live(guild), scratch.folder / "0.sqlite3")
            async with scratch.history(0) as history:
                return {(each.kind, each.subject): each for each in await history.all_prose()}

    def _chosen(self, guild: int, named: Path | None) -> Path:
        if not (backup := named or max(self.of(guild).values(), default=None)):
            raise Refusal("There is no backup in {folder}.", folder=str(self.folder(guild)))
        if backup.resolve() == self._live(guild).resolve():
            raise Refusal(
                "That is the server's own file. Its backups are in {folder}.",
                folder=str(self.folder(guild)),
            )
        owner = backup.resolve().parent.name
        if owner.isdecimal() and int(owner) != guild:
            raise Refusal(
                "That is a backup of server {owner}. To use it for {server}, copy it out of that folder.",
                owner=owner,
                server=str(guild),
            )
        return backup


def _stamp_of(path: Path) -> datetime:
    return datetime.strptime(path.name.partition(".")[0], _STAMP).replace(tzinfo=UTC)


def _reopen(change: Change) -> None:
    change.set_server(last_post=change.game.server.last_post + _POSTS_SINCE)
    # They may have been sent since the backup was made.
    keep_calls(change, (), [row.id for row in change.game.calls])
    reopen_week(change, list(change.game.posts))
    change.post(PostKind.NOTICE, change.number)
