"""Reading what has happened. Every query names its audiences, so nothing is public by default."""

from collections.abc import Collection

import msgspec
from aiosqlite import Connection
from msgspec import Struct

from rules.events import Audience, E, Event, event_kinds


class Entry(Struct, frozen=True):
    """A stored event."""

    change: int
    week: int
    audience: Audience
    event: Event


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
        kinds = event_kinds()
        return [
            Entry(number, when, audience, msgspec.json.decode(data, type=kinds[name]))
            for number, when, audience, name, data in rows
        ]

    async def events(
        self, audiences: Collection[Audience], kind: type[E], *, week: int | None = None
    ) -> list[E]:
        entries = await self.entries(audiences, kind=kind, week=week)
        return [entry.event for entry in entries if isinstance(entry.event, kind)]
