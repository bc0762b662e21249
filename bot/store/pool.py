"""Each server's connection and cached game, with a bound on how many are open."""

import asyncio
import sqlite3
from collections import OrderedDict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from weakref import WeakValueDictionary

from aiosqlite import Connection

from bot.model.game import Game
from bot.store.errors import NoCampaign, StoreError, disk_fault, disk_faults
from bot.store.schema import connect

_DAMAGED = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


@dataclass
class Session:
    db: Connection
    game: Game | None = None
    """The game as last committed, if it has been read."""
    busy: bool = False


class Pool:
    def __init__(self, folder: Path, size: int) -> None:
        self._folder = folder
        self._size = size
        self._room = asyncio.Semaphore(size)
        self._sessions: OrderedDict[int, Session] = OrderedDict()
        self._opening = 0
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._closed = False

    def path(self, guild: int) -> Path:
        return self._folder / f"{guild}.sqlite3"

    def guilds(self) -> list[int]:
        return sorted(int(p.stem) for p in self._folder.glob("*.sqlite3") if p.stem.isdecimal())

    def cached(self, guild: int) -> Game | None:
        if not (session := self._sessions.get(guild)):
            return None
        self._sessions.move_to_end(guild)
        return session.game

    @asynccontextmanager
    async def session(self, guild: int, *, create: bool = False) -> AsyncIterator[Session]:
        """Sole use of a server's connection. One task's commit would commit another's work."""
        async with self._locks.setdefault(guild, asyncio.Lock()), self._room:
            if self._closed:
                raise StoreError("The bot is restarting. Try again in a minute.")
            try:
                session = self._sessions.get(guild) or await self._open(guild, create=create)
                self._sessions.move_to_end(guild)
                session.busy = True
                try:
                    yield session
                finally:
                    session.busy = False
            except (sqlite3.IntegrityError, sqlite3.ProgrammingError):
                raise  # Our own mistakes, which say nothing about the file.
            except sqlite3.DatabaseError as error:
                await self._forget(guild)
                raise _explained(error, guild) from error

    @asynccontextmanager
    async def closed(self, guild: int) -> AsyncIterator[Path]:
        """Sole use of a server's file, with nothing open on it, to move or replace it."""
        async with self._locks.setdefault(guild, asyncio.Lock()):
            await self._forget(guild)
            with disk_faults():
                yield self.path(guild)

    async def _open(self, guild: int, *, create: bool) -> Session:
        if not create and not self.path(guild).exists():
            raise NoCampaign
        self._opening += 1
        try:
            if len(self._sessions) + self._opening > self._size:
                idlest = next(other for other, held in self._sessions.items() if not held.busy)
                await self._forget(idlest)
            session = self._sessions[guild] = Session(await connect(self.path(guild)))
        except OSError as error:
            raise disk_fault(error) from error
        finally:
            self._opening -= 1
        return session

    async def _forget(self, guild: int) -> None:
        if session := self._sessions.pop(guild, None):
            await session.db.close()

    async def close(self) -> None:
        """Let work in progress finish, then close everything."""
        self._closed = True
        for guild in {*self._locks, *self._sessions}:
            async with self._locks.setdefault(guild, asyncio.Lock()):
                await self._forget(guild)


def _explained(error: sqlite3.DatabaseError, guild: int) -> StoreError:
    if getattr(error, "sqlite_errorcode", 0) & 0xFF in _DAMAGED:
        return StoreError(
            "This server's game file, {guild}.sqlite3, is damaged. The host must stop the "
            "bot and run `divineweek restore {guild}`.",
            guild=str(guild),
        )
    return disk_fault(error)
