"""Errands: updates that Discord still needs after a change, such as editing an old message."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable
from typing import ClassVar, Generic
from weakref import WeakValueDictionary

import discord

from bot.chat.failures import FAILURES, explain, is_refusal
from bot.clock import Clock
from bot.jobs.loop import AT_ONCE, JobLoop, TryLater
from bot.jobs.pacing import Pacer
from bot.model.game import Game
from bot.store import Store
from rules.base.phrases import Text
from rules.base.refusal import Refusal
from rules.world.table import R

_SERVERS_AT_ONCE = 4


class Errands(ABC, Generic[R]):
    """An errand waits in the game's file until it is done, so it outlives a restart.

    One that Discord refuses is tried again only when somebody asks, or after a restart.
    """

    _locks: ClassVar[WeakValueDictionary[int, asyncio.Lock]] = WeakValueDictionary()
    """Shared by every kind of errand, since two may edit the same message."""

    def __init__(self, client: discord.Client, store: Store, clock: Clock, pacer: Pacer) -> None:
        self._client = client
        self._store = store
        self._pacer = pacer
        self._refused: set[tuple[int, R]] = set()
        self.loop = JobLoop(type(self).__name__.lower(), clock, self._serve, _SERVERS_AT_ONCE)
        store.watchers.append(self._plan)

    @abstractmethod
    def _waiting(self, game: Game) -> Iterable[R]: ...

    @abstractmethod
    async def _run(self, game: Game, errand: R) -> None:
        """Do it, and then record that it is done."""

    async def run_now(self, guild: int, ids: Collection[int]) -> dict[R, Text]:
        """For a member who waits to hear. Returns those that are left, each with the cause."""
        left = {}
        for errand in list(self._waiting(await self._store.game(guild))):
            if errand.id in ids and (cause := await self._try(guild, errand)):
                left[errand] = cause
        return left

    def _untried(self, game: Game) -> list[R]:
        return [each for each in self._waiting(game) if (game.guild, each) not in self._refused]

    def _plan(self, game: Game) -> None:
        self.loop.plan(game.guild, AT_ONCE if self._untried(game) else None)

    async def _serve(self, guild: int) -> None:
        game = await self._store.find(guild)
        for errand in self._untried(game) if game else ():
            cause = await self._try(guild, errand)
            if cause and (guild, errand) not in self._refused:
                raise TryLater(cause)

    async def _try(self, guild: int, errand: R) -> Text | None:
        async with self._locks.setdefault(guild, asyncio.Lock()):
            game = await self._store.game(guild)
            latest = next((each for each in self._waiting(game) if each.id == errand.id), None)
            if latest is None:
                return None
            self._refused.discard((guild, latest))
            try:
                await self._run(game, latest)
            except (Refusal, *FAILURES) as error:
                if isinstance(error, Refusal) or is_refusal(error):
                    self._refused.add((guild, latest))
                return error.text if isinstance(error, Refusal) else explain(error)
        return None
