"""The only SQL: one SQLite file for each server, and the one door through which a game changes."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path

from bot.clock import Clock
from bot.game import Game
from bot.store.change import Change, User
from bot.store.errors import NoCampaign, StoreError
from bot.store.history import Entry, History, Story
from bot.store.pool import Pool, Session
from bot.store.saving import load, save

__all__ = ["Change", "Entry", "History", "NoCampaign", "Store", "StoreError", "Story"]


class Store:
    def __init__(self, folder: Path, clock: Clock, open_servers: int = 64) -> None:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._pool = Pool(folder, open_servers)
        self._clock = clock
        self.watchers: list[Callable[[Game], None]] = []
        """Each is called with the game after every commit."""

    def guilds(self) -> list[int]:
        return self._pool.guilds()

    async def find(self, guild: int) -> Game | None:
        try:
            return await self.game(guild)
        except NoCampaign:
            return None

    async def game(self, guild: int) -> Game:
        """The game as last committed."""
        if game := self._pool.cached(guild):
            return game
        async with self._pool.session(guild) as session:
            if game := await _read(session, guild):
                return game
        raise NoCampaign

    @asynccontextmanager
    async def history(self, guild: int) -> AsyncIterator[History]:
        async with self._pool.session(guild) as session:
            yield History(session.db)

    @asynccontextmanager
    async def change(
        self, guild: int, purpose: str, by: User | None = None, *, start: Game | None = None
    ) -> AsyncIterator[Change]:
        """The door. What the block does is committed whole when it ends, or not at all.

        `start` is the game to begin from if the server has none. Never await Discord inside.
        """
        async with self._pool.session(guild, create=start is not None) as session:
            before = await _read(session, guild)
            if not (game := before or start):
                raise NoCampaign
            change = Change(game, purpose, self._clock.now(), by, History(session.db))
            yield change
            if before is None or before.status != change.game.status:
                change.renew_status()
            try:
                session.game = change.game = await save(session.db, before, change)
            except BaseException:
                # An interrupted commit may have landed, so trust only the file.
                session.game = None
                raise
            for watcher in self.watchers:
                watcher(change.game)

    async def close(self) -> None:
        await self._pool.close()


async def _read(session: Session, guild: int) -> Game | None:
    session.game = session.game or await load(session.db, guild)
    return session.game
