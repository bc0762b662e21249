"""Reading what has happened. Every query names its audiences, so nothing is public by default."""

from collections.abc import Collection, Iterator, Mapping
from functools import cache
from typing import TypeVar

import msgspec
from aiosqlite import Connection
from msgspec import Struct

from rules.events import Audience, Event

E = TypeVar("E", bound=Event)


class Entry(Struct, frozen=True):
    """A stored event."""

    change: int
    week: int
    audience: Audience
    event: Event


@cache
def event_kinds() -> Mapping[str, type[Event]]:
    def descendants(kind: type[Event]) -> Iterator[type[Event]]:
        for child in kind.__subclasses__():
            yield child
            yield from descendants(child)

    return {kind.__name__: kind for kind in descendants(Event)}


class History:
    def __init__(self, db: Connection) -> None:
        self._db = db

    async def entries(
        self,
        audiences: Collection[Audience],
        *,
        week: int | None = None,
        change: int | None = None,
        kind: type[Event] | None = None,
        thing: int | None = None,
    ) -> list[Entry]:
        """The events that match every filter given, oldest first."""
        filters = {
            "week = ?": week,
            "change = ?": change,
            "kind = ?": kind.__name__ if kind else None,
            "id IN (SELECT event FROM subjects WHERE thing = ?)": thing,
        }
        given = {clause: value for clause, value in filters.items() if value is not None}
        clauses = [f"audience IN ({', '.join('?' * len(audiences))})", *given]
        rows = await self._db.execute_fetchall(
            "SELECT change, week, audience, kind, data FROM events"
            f" WHERE {' AND '.join(clauses)} ORDER BY id",
            (*audiences, *given.values()),
        )
        return [
            Entry(number, when, audience, msgspec.json.decode(data, type=event_kinds()[name]))
            for number, when, audience, name, data in rows
        ]

    async def events(
        self, audiences: Collection[Audience], kind: type[E], *, week: int | None = None
    ) -> list[E]:
        entries = await self.entries(audiences, kind=kind, week=week)
        return [entry.event for entry in entries if isinstance(entry.event, kind)]
