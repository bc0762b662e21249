"""Things that a button will want back soon. A restart loses them, as does age or a crowd."""

import secrets
from datetime import timedelta
from typing import Generic, TypeVar

from cachetools import TTLCache

from bot.clock import Clock
from rules.refusal import Refusal

T = TypeVar("T")


class Tickets(Generic[T]):
    def __init__(self, clock: Clock, size: int, age: timedelta, when_gone: str) -> None:
        self._things: TTLCache[int, T] = TTLCache(
            size, age.total_seconds(), timer=lambda: clock.now().timestamp()
        )
        self._when_gone = when_gone

    def put(self, thing: T) -> int:
        ticket = secrets.randbits(60)
        self._things[ticket] = thing
        return ticket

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
