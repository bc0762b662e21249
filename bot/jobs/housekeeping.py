"""Each server's regular backup, and the deletion of its data some time after it removes the bot."""

import logging
from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path

from bot.campaign.backups import Backups
from bot.campaign.maps import base_of
from bot.campaign.studio import STUDIO
from bot.clock import Clock
from bot.jobs.loop import JobLoop
from bot.settings import Settings
from bot.store import Store
from bot.store.errors import StoreError
from rules.base.phrases import Text
from rules.base.refusal import Refusal

log = logging.getLogger(__name__)

GRACE = timedelta(days=30)
_OVERDUE = timedelta(days=2)


class Housekeeping:
    def __init__(self, settings: Settings, store: Store, clock: Clock) -> None:
        self._store = store
        self._clock = clock
        self._backups = Backups(settings, clock)
        self._every = timedelta(hours=settings.backup_hours)
        self.loop = JobLoop("housekeeping", clock, self._serve, 1)
        self.last_backups: dict[int, datetime | None] = {}
        self.refused: dict[int, Text] = {}
        """Why a server's file could not be backed up when it was last due."""

    def _marker(self, guild: int) -> Path:
        """Outside the server's file, which may be damaged."""
        return self._store.folder / f"{guild}.departed"

    def welcome(self, guild: int) -> None:
        self._marker(guild).unlink(missing_ok=True)
        # A first backup comes at a time of its own, so that a restart does not start them all at once.
        stagger = self._every * ((guild >> 22) % 97 + 3) / 100
        last, now = max(self._backups.of(guild), default=None), self._clock.now()
        self.last_backups[guild] = last
        if last is None:
            self.loop.plan(guild, now + stagger)
        else:
            # A backup from the future means that the clock has gone back.
            self.loop.plan(guild, last + self._every if last <= now else now)

    def bid_farewell(self, guild: int) -> None:
        self.refused.pop(guild, None)
        if not self._marker(guild).exists():
            self._marker(guild).write_text(self._clock.now().isoformat())
            log.info(
                "server %d: it has removed the bot, and its data will go in %d days",
                guild,
                GRACE.days,
            )
        self.loop.plan(guild, self._clock.now())

    async def _serve(self, guild: int) -> None:
        if self._marker(guild).exists():
            await self._erase_after_grace(guild)
        else:
            await self._back_up(guild)
            await self._prepare_map(guild)

    async def _prepare_map(self, guild: int) -> None:
        """So that the next deadline finds its base painted."""
        with suppress(Refusal, StoreError):
            game = await self._store.game(guild)
            if painting := STUDIO.prepare(await base_of(self._store, game)):
                await painting

    async def _back_up(self, guild: int) -> None:
        started = self._clock.now()
        if self._store.has(guild):
            try:
                self.last_backups[guild] = started if await self._backups.make(guild) else None
                self.refused.pop(guild, None)
            except Refusal as refusal:
                self.refused[guild] = refusal.text
                log.error("server %d: %s", guild, refusal)
            except OSError as error:
                raise StoreError("The backup failed: {cause}", cause=str(error)) from error
        self.loop.plan(guild, started + self._every)

    async def _erase_after_grace(self, guild: int) -> None:
        now = self._clock.now()
        noted = self._marker(guild).read_text()
        departed = datetime.fromisoformat(noted) if noted else now
        if departed > now:  # The clock has gone back, so count from today.
            departed = now
            self._marker(guild).write_text(now.isoformat())
        if now < departed + GRACE:
            self.loop.plan(guild, departed + GRACE)
            return
        if now > departed + GRACE + _OVERDUE:
            # The clock may have jumped, and nothing brings the data back. Look again in a while.
            log.warning("server %d: its data is overdue, and will go in %s", guild, _OVERDUE)
            self._marker(guild).write_text((now - GRACE + _OVERDUE).isoformat())
            self.loop.plan(guild, now + _OVERDUE)
            return
        await self._store.erase(guild)
        self._backups.erase(guild)
        self._marker(guild).unlink()
        log.info("server %d: its data has been deleted", guild)
