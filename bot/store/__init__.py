"""All of the bot's SQL. Each server has one SQLite file.

Every change to a game goes through `Store.change`, which locks the server and commits all or
nothing. Other modules call this "the door".
"""

import asyncio
import shutil
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import TypeVar
from weakref import WeakValueDictionary

from bot.clock import Clock
from bot.model.game import Game, PostKind
from bot.model.prose import Revision
from bot.model.seating import reseated, seats_may_differ
from bot.store.calling import call_back
from bot.store.change import Change, User
from bot.store.delivering import write_for_computers
from bot.store.dump import Dump, read_all, write_all
from bot.store.errors import NoCampaign, StoreError
from bot.store.history import Entry, History, Story
from bot.store.pool import Pool, Session
from bot.store.saving import load, save, try_saving
from bot.store.schema import copy_file, empty_log, overwrite
from bot.store.search import SearchIndex
from bot.workers import run_apart
from rules.base.phrases import plural_phrase
from rules.base.refusal import Refusal
from rules.witnesses import FogLifted

__all__ = ["Change", "Dump", "Entry", "History", "NoCampaign", "Store", "StoreError", "Story"]

T = TypeVar("T")


class Store:
    def __init__(self, folder: Path, clock: Clock, open_servers: int = 64) -> None:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        self.folder = folder
        self._pool = Pool(folder, open_servers)
        self._clock = clock
        self._readers: WeakValueDictionary[Path, asyncio.Lock] = WeakValueDictionary()
        self.watchers: list[Callable[[Game], None]] = []
        """Each is called with the game after every commit."""
        self.prose_watchers: list[Callable[[int, Sequence[Revision]], None]] = []
        """Each is called with the server, just before a change to its writing is committed."""

    def guilds(self) -> list[int]:
        return self._pool.guilds()

    def has(self, guild: int) -> bool:
        return self._pool.path(guild).exists()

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
    async def search_index(self, guild: int) -> AsyncIterator[SearchIndex]:
        async with self._pool.session(guild) as session:
            yield SearchIndex(session.db)

    @asynccontextmanager
    async def lend(self, guild: int) -> AsyncIterator[Path]:
        """Yield the file for a long read on another connection.

        The game can still change meanwhile, but the file is not moved or replaced.
        """
        async with self._reading(guild):
            await self.game(guild)  # Which brings its schema up to date.
            yield self._pool.path(guild)

    async def freeze(self, guild: int) -> None:
        """From now on, see the file as it is at the next read. For a store that only reads."""
        async with self._pool.session(guild) as session:
            await session.db.execute("BEGIN")

    def _reading(self, guild: int) -> asyncio.Lock:
        """The lock that keeps a server's file in place while another connection reads it."""
        return self._readers.setdefault(self._pool.path(guild), asyncio.Lock())

    @asynccontextmanager
    async def change(
        self, guild: int, purpose: str, by: User | None = None, *, start: Game | None = None
    ) -> AsyncIterator[Change]:
        """Lock the server and yield a change, which is committed whole when the block ends.

        If the block raises, nothing is saved. `start` is the game to begin from if the server has
        none. Never await Discord inside the block, since every other change would wait too.
        """
        async with self._pool.session(guild, create=start is not None) as session:
            before = await _read(session, guild)
            if not (game := before or start):
                raise NoCampaign
            change = Change(game, purpose, self._clock.now(), by, History(session.db))
            yield change
            if seats_may_differ(game, change.game):
                change.game = reseated(change.game)
            if change.world is not game.world:
                call_back(change, game.world)
            await write_for_computers(change, game.world)
            if any(isinstance(report.event, FogLifted) for report in change.reports):
                change.post(PostKind.UNVEILING, change.number)
            if before is None or before.status != change.game.status:
                change.renew_status()
            if change.prose:
                for prose_watcher in self.prose_watchers:
                    prose_watcher(guild, change.prose)
            try:
                session.game = change.game = await save(session.db, before, change)
            except BaseException:
                # An interrupted commit may have landed, so trust only the file.
                session.game = None
                raise
            for watcher in self.watchers:
                watcher(change.game)

    @asynccontextmanager
    async def trial(self, guild: int) -> AsyncIterator[Change]:
        """Try a change with throwaway dice. It fails where a real one would, and saves nothing."""
        async with self._pool.session(guild) as session:
            if not (game := await _read(session, guild)):
                raise NoCampaign
            change = Change(game, "trial", self._clock.now(), None, History(session.db))
            change.draw_seeds()
            yield change
            await try_saving(session.db, game, change)

    async def dump(self, guild: int, write: Callable[[Dump], T], archive: int | None = None) -> T:
        """What `write` makes of the whole file, in another process."""
        if archive is None:
            async with self.lend(guild) as path:
                return await run_apart(read_all, path, write)
        numbers = self.archived(guild)
        if archive not in numbers:
            raise Refusal(
                plural_phrase(
                    "There is no archive {number}. This server has {count} earlier campaign.",
                    "There is no archive {number}. This server has {count} earlier campaigns.",
                    len(numbers),
                    number=str(archive),
                )
            )
        async with self.archives(guild) as archives:
            return await archives.dump(archive, write)

    async def build(self, guild: int, dump: Dump) -> None:
        """Create the file of a server that has none yet, from a dump."""
        await run_apart(write_all, self._pool.path(guild), dump)

    def archive_folder(self, guild: int) -> Path:
        return self.folder / "archives" / str(guild)

    def maps_folder(self, guild: int) -> Path:
        return self.folder / "maps" / str(guild)

    def archived(self, guild: int) -> list[int]:
        return Pool(self.archive_folder(guild), 1).guilds()

    @asynccontextmanager
    async def archives(self, guild: int) -> AsyncIterator["Store"]:
        """A server's earlier campaigns, as a store in which each has its number."""
        store = Store(self.archive_folder(guild), self._clock, 1)
        store._readers = self._readers
        try:
            yield store
        finally:
            await store.close()

    async def replace(self, guild: int, scratch: "Store") -> None:
        """Archive the server's campaign, and put server 0 of another store in its place."""
        async with (
            self._reading(guild),
            scratch._pool.closed(0) as source,
            self._pool.closed(guild) as path,
        ):
            if path.exists():
                self.archive_folder(guild).mkdir(parents=True, exist_ok=True)
                number = max(self.archived(guild), default=0) + 1
                await copy_file(path, self.archive_folder(guild) / f"{number}.sqlite3")
                await overwrite(source, path)
            else:
                await copy_file(source, path)
        async with self.change(guild, "wake the watchers"):
            pass

    async def scrub(self, guild: int) -> bool:
        """Deleted rows are zeroed in the file, and this empties the write-ahead log that still has them."""
        async with self._reading(guild), self._pool.session(guild) as session:
            await SearchIndex(session.db).purge()
            return await empty_log(session.db)

    async def erase(self, guild: int) -> None:
        async with self._reading(guild), self._pool.closed(guild) as path:
            for ending in ("", "-wal", "-shm", ".partial"):
                path.with_name(path.name + ending).unlink(missing_ok=True)
            for folder in (self.archive_folder(guild), self.maps_folder(guild)):
                shutil.rmtree(folder, ignore_errors=True)

    async def close(self) -> None:
        await self._pool.close()


async def _read(session: Session, guild: int) -> Game | None:
    session.game = session.game or await load(session.db, guild)
    return session.game
