"""Reading what has happened. Every query names its audiences, so nothing is public by default."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

import msgspec
from aiosqlite import Connection
from msgspec import Struct

from bot.model.events import EVENT_KINDS
from bot.model.prose import Prose, ProseKind
from bot.model.seeds import Seeds
from bot.store.journal import Journal
from bot.store.rows import mapper, placeholders, to_json
from rules.ethos.spread import Proselytized
from rules.events import Audience, E, Event
from rules.survey import Survey

_STANDS = "(SELECT undone_by FROM changes WHERE changes.id = change) IS NULL"
_BULKY = (Survey.__name__, Proselytized.__name__)


class Entry(Struct, frozen=True):
    """A stored event."""

    change: int
    week: int
    audience: Audience
    event: Event
    cause: int | None = None


class Story(NamedTuple):
    prose: Prose
    entries: Sequence[Entry]


class History:
    def __init__(self, db: Connection) -> None:
        self._db = db
        self.journal = Journal(db)

    async def entries(
        self,
        audiences: Collection[Audience] | None,
        *,
        week: int | None = None,
        change: int | None = None,
        kind: type[Event] | None = None,
        thing: int | None = None,
        bulky: bool = True,
    ) -> list[Entry]:
        """The events that match every filter given, oldest first, but for those that were undone.

        None is every audience, for a GM or the host.
        The `bulky` ones are the week's survey and its proselytizing rolls.
        """
        filters = {
            "week = ?": week,
            "change = ?": change,
            "kind = ?": kind.__name__ if kind else None,
            "id IN (SELECT event FROM subjects WHERE thing = ?)": thing,
        }
        given = {clause: value for clause, value in filters.items() if value is not None}
        clauses = [_STANDS, *given]
        values: list[object] = [*given.values()]
        if audiences is not None:
            clauses.append(f"audience IN ({placeholders(audiences)})")
            values += audiences
        if not bulky:
            clauses.append(f"kind NOT IN ({placeholders(_BULKY)})")
            values += _BULKY
        rows = await self._db.execute_fetchall(
            "SELECT change, week, audience, kind, data, cause FROM events"
            f" WHERE {' AND '.join(clauses)} ORDER BY id",
            values,
        )
        return [
            Entry(number, when, audience, msgspec.json.decode(data, type=EVENT_KINDS[name]), cause)
            for number, when, audience, name, data, cause in rows
        ]

    async def events(
        self, audiences: Collection[Audience], kind: type[E], *, week: int | None = None
    ) -> list[E]:
        entries = await self.entries(audiences, kind=kind, week=week)
        return [entry.event for entry in entries if isinstance(entry.event, kind)]

    async def stories(self, entries: Iterable[Entry]) -> list[Story]:
        """The writing that goes with these events, so whoever may read them may read it."""
        pegs: dict[tuple[str, int], list[Entry]] = {}
        for entry in entries:
            peg = ("order", entry.cause) if entry.cause else ("change", entry.change)
            pegs.setdefault(peg, []).append(entry)
        wanted = "SELECT json_extract(value, '$[0]'), json_extract(value, '$[1]') FROM json_each(?)"
        clause = f"WHERE (kind, subject) IN ({wanted}) ORDER BY id"
        found = await mapper(Prose).fetch(self._db, clause, to_json(list(pegs)))
        return [Story(prose, pegs[prose.kind, prose.subject]) for prose in found]

    async def prose(self, kind: ProseKind, subject: int) -> Prose | None:
        return await mapper(Prose).first(self._db, "WHERE kind = ? AND subject = ?", kind, subject)

    async def prose_numbered(self, number: int) -> Prose | None:
        return await mapper(Prose).first(self._db, "WHERE id = ?", number)

    async def prose_by(self, author: int) -> list[Prose]:
        return await mapper(Prose).fetch(self._db, "WHERE author = ? ORDER BY id", author)

    async def descriptions(self) -> Mapping[int, Prose]:
        found = await mapper(Prose).fetch(self._db, "WHERE kind = 'description'")
        return {prose.subject: prose for prose in found}

    async def maker_of(self, change: int) -> int | None:
        rows = await self._db.execute_fetchall("SELECT member FROM changes WHERE id = ?", (change,))
        return next((member for (member,) in rows), None)

    async def seeds(self, public: str) -> Seeds | None:
        return await mapper(Seeds).first(self._db, "WHERE public = ?", public)
