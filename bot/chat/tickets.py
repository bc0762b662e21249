"""A short-lived store for what a button will need when it is pressed, found by a ticket number.

An entry is lost on a restart, when it expires, or when the store is full.
"""

import asyncio
import secrets
from datetime import timedelta
from typing import Generic, TypeVar

from cachetools import TTLCache

from bot.clock import Clock
from rules.base.phrases import Phrase
from rules.base.refusal import Refusal

T = TypeVar("T")


class Tickets(Generic[T]):
    def __init__(self, clock: Clock, size: int, age: timedelta, when_gone: Phrase) -> None:
        self._things: TTLCache[int, T] = TTLCache(
            size, age.total_seconds(), timer=lambda: clock.now().timestamp()
        )
        self._when_gone = when_gone
        self._latest: dict[int, int] = {}
        self._sweep: asyncio.TimerHandle | None = None

    def put(self, thing: T, *, one_for: int | None = None) -> int:
        """Something big is put `one_for` a server, and takes the place of that server's last."""
        ticket = secrets.randbits(60)
        if one_for is not None:
            self.drop_for(one_for)
            self._latest[one_for] = ticket
        self._things[ticket] = thing
        self._plan_sweep()
        return ticket

    def _plan_sweep(self) -> None:
        """The cache frees what has expired only when it is written to, which may be never."""
        if self._sweep:
            self._sweep.cancel()
        loop = asyncio.get_running_loop()
        self._sweep = loop.call_later(self._things.ttl + 1, self._things.expire)

    def find_for(self, guild: int) -> T | None:
        return self.find(self._latest[guild]) if guild in self._latest else None

    def drop_for(self, guild: int) -> None:
        if guild in self._latest:
            self._things.pop(self._latest.pop(guild), None)

    def find(self, ticket: int) -> T | None:
        return self._things.get(ticket)

    def get(self, ticket: int) -> T:
        if (thing := self.find(ticket)) is None:
            raise Refusal(self._when_gone)
        return thing

    def take(self, ticket: int) -> T:
        thing = self.get(ticket)
        del self._things[ticket]
        return thing
