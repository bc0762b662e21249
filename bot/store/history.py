"""Reading what has happened. Every query names its audiences, so nothing is public by default."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

import msgspec
from aiosqlite import Connection
from msgspec import Struct
from msgspec.structs import replace

from bot.model.events import EVENT_KINDS
from bot.model.prose import Prose, ProseKind
from bot.model.quotes import quoted_in, with_writing
from bot.model.seeds import Seeds
from bot.store.amending import news_of
from bot.store.journal import Journal
from bot.store.mail import Mail
from bot.store.rows import fetch, mapper, placeholders, to_json
from bot.workers import run_slow
from rules.base.event import EVERYONE, WITNESSES, Audience, E, Event
from rules.base.phrases import Phrase
from rules.ethos.spread import Proselytized
from rules.interludes import InterludeClosed
from rules.survey import Survey
from rules.witnesses import FogLifted
from rules.world import Interlude, Turn, World

STANDS = "(SELECT undone_by FROM changes WHERE changes.id = change) IS NULL"
_INTERLUDE = "(SELECT interlude FROM changes WHERE changes.id = change)"
_IS_UNVEILED = (
    "change <= (SELECT ifnull(max(change), 0) FROM events"
    f" WHERE kind = '{FogLifted.__name__}' AND {STANDS})"
)
"""No row is rewritten when the fog lifts, so undoing that change hides its secrets again."""
_AUDIENCE_NOW = f"iif(audience = {WITNESSES} AND {_IS_UNVEILED}, {EVERYONE}, audience)"
BULKY = (Survey.__name__, Proselytized.__name__)
_UNDER = """id IN (
    SELECT id FROM events WHERE change IN (SELECT value FROM json_each(?)) AND cause IS NULL
    UNION SELECT id FROM events WHERE cause IN (SELECT value FROM json_each(?))
)"""


class Entry(Struct, frozen=True, gc=False):
    """A stored event."""

    change: int
    week: int
    audience: Audience
    event: Event
    cause: int | None = None
    interlude: Interlude | None = None
    witnesses: tuple[int, ...] | None = None
    """Those who saw it, if fog ever hid it or it is hearsay."""

    @property
    def is_news(self) -> bool:
        """Whether it is a public event, even if fog hides it from some gods for now."""
        return self.audience in (EVERYONE, WITNESSES)

    @property
    def turn(self) -> Turn:
        return Turn(self.week, self.interlude)


class Story(NamedTuple):
    prose: Prose
    entries: Sequence[Entry]


class History:
    def __init__(self, db: Connection) -> None:
        self._db = db
        self.journal = Journal(db)
        self.mail = Mail(db)

    async def news_of_amendment(self, number: int) -> list[Phrase]:
        return await news_of(self._db, number)

    async def entries(
        self,
        audiences: Collection[Audience] | None,
        *,
        week: int | Turn | None = None,
        weeks: range | None = None,
        change: int | None = None,
        kind: type[Event] | None = None,
        thing: int | None = None,
        under: Sequence[Prose] | None = None,
        bulky: bool = True,
        as_stored: bool = False,
    ) -> list[Entry]:
        """The events that match every filter given, oldest first, but for those that were undone.

        None is every audience, for a GM or the host.
        A `week` that is a number leaves out the interlude before it.
        `under` keeps those that these stories hang on.
        The `bulky` ones are the week's survey and its proselytizing rolls.
        Each has the writing that it quotes and its audience of today, unless it is wanted `as_stored`.
        """
        turn = Turn(week) if isinstance(week, int) else week
        filters = {
            "week = ?": turn and turn.week,
            f"ifnull({_INTERLUDE}, '') = ?": turn and (turn.interlude or ""),
            "week >= ?": None if weeks is None else weeks.start,
            "week < ?": None if weeks is None else weeks.stop,
            "change = ?": change,
            "kind = ?": kind.__name__ if kind else None,
            "id IN (SELECT event FROM subjects WHERE thing = ?)": thing,
        }
        given = {clause: value for clause, value in filters.items() if value is not None}
        clauses = [STANDS, *given]
        values: list[object] = [*given.values()]
        if audiences is not None:
            readable, readers = readable_by(audiences)
            clauses.append(readable)
            values += readers
        if under is not None:
            clauses.append(_UNDER)
            for peg in ("change", "order"):
                values.append(to_json([prose.subject for prose in under if prose.kind == peg]))
        if not bulky:
            clauses.append(f"kind NOT IN ({placeholders(BULKY)})")
            values += BULKY
        audience = "audience" if as_stored else _AUDIENCE_NOW
        found = await fetch(
            self._db,
            f"SELECT change, week, {audience}, kind, data, cause, {_INTERLUDE}, witnesses FROM events"
            f" WHERE {' AND '.join(clauses)} ORDER BY id",
            values,
            _read_entry,
        )
        if as_stored or not (written := await self.written_for(each.event for each in found)):
            return found
        return [replace(each, event=with_writing(each.event, written)) for each in found]

    async def written_for(self, events: Iterable[Event]) -> Mapping[int, str]:
        """The descriptions that these events quote, by subject."""
        subjects = {thing.id for event in events if (thing := quoted_in(event))}
        found = await self.descriptions_of(subjects) if subjects else []
        return {prose.subject: prose.text for prose in found}

    async def check(self) -> None:
        """Raise what reading any event would, and keep none of them."""

        def read(row: Sequence[str]) -> None:
            read_event(*row)

        await fetch(self._db, "SELECT kind, data FROM events", (), read)

    async def events(
        self,
        audiences: Collection[Audience] | None,
        kind: type[E],
        *,
        week: int | Turn | None = None,
    ) -> list[E]:
        entries = await self.entries(audiences, kind=kind, week=week)
        return [entry.event for entry in entries if isinstance(entry.event, kind)]

    async def turn_before(self, turn: Turn) -> Turn:
        """The one whose close opened this turn."""
        if not turn.interlude:
            weeks = range(turn.week, turn.week + 1)
            for entry in await self.entries([EVERYONE], kind=InterludeClosed, weeks=weeks):
                return entry.turn
        return Turn(turn.week - 1)

    async def stories(self, entries: Iterable[Entry]) -> list[Story]:
        """The writing that goes with these events, so whoever may read them may read it."""
        pegs = await run_slow(_by_peg, entries)
        wanted = "SELECT json_extract(value, '$[0]'), json_extract(value, '$[1]') FROM json_each(?)"
        clause = f"WHERE (kind, subject) IN ({wanted}) ORDER BY id"
        found = await mapper(Prose).fetch(self._db, clause, to_json(list(pegs)))
        return [Story(prose, pegs[prose.kind, prose.subject]) for prose in found]

    async def prose(self, kind: ProseKind, subject: int) -> Prose | None:
        return await mapper(Prose).first(self._db, "WHERE kind = ? AND subject = ?", kind, subject)

    async def prose_numbered(self, number: int) -> Prose | None:
        return await mapper(Prose).first(self._db, "WHERE id = ?", number)

    async def all_prose(self) -> list[Prose]:
        return await mapper(Prose).fetch(self._db, "ORDER BY id")

    async def prose_by(self, author: int) -> list[Prose]:
        return await mapper(Prose).fetch(self._db, "WHERE author = ? ORDER BY id", author)

    async def prose_in_the_name_of(self, god: int) -> list[Prose]:
        clause = "WHERE voice = ? AND kind != 'post' ORDER BY id"
        return await mapper(Prose).fetch(self._db, clause, god)

    async def descriptions_of(self, things: Iterable[int]) -> list[Prose]:
        clause = "WHERE kind = 'description' AND subject IN (SELECT value FROM json_each(?))"
        return await mapper(Prose).fetch(self._db, clause, to_json(list(things)))

    async def posts_among(self, messages: Iterable[int]) -> list[Prose]:
        clause = "WHERE kind = 'post' AND subject IN (SELECT value FROM json_each(?))"
        return await mapper(Prose).fetch(self._db, clause, to_json(list(messages)))

    async def prose_shown_in(self, message: int) -> Prose | None:
        """A post, or the piece of which the message is a whole copy."""
        clause = """WHERE (kind = 'post' AND subject = ?) OR EXISTS (
            SELECT 1 FROM json_each(copies)
            WHERE json_extract(value, '$[1]') = ? AND json_extract(value, '$[2]') IS NULL
        )"""
        return await mapper(Prose).first(self._db, clause, message, message)

    async def descriptions(self) -> Mapping[int, Prose]:
        found = await mapper(Prose).fetch(self._db, "WHERE kind = 'description'")
        return {prose.subject: prose for prose in found}

    async def posts(self) -> list[Prose]:
        return await mapper(Prose).fetch(self._db, "WHERE kind = 'post' ORDER BY id")

    async def channels_posted_in(self) -> list[int]:
        """The latest first."""
        rows = await self._db.execute_fetchall(
            "SELECT channel FROM prose WHERE kind = 'post' GROUP BY channel ORDER BY max(id) DESC"
        )
        return [channel for (channel,) in rows if channel]

    async def maker_of(self, change: int) -> int | None:
        rows = await self._db.execute_fetchall("SELECT member FROM changes WHERE id = ?", (change,))
        return next((member for (member,) in rows), None)

    async def seats_at(self, change: int, now: World) -> dict[int, int]:
        """The god that each member played just after a change, by the member's key."""
        rows = await self._db.execute_fetchall(
            "SELECT row_id, json_extract(before, '$.god') AS god FROM journal"
            " WHERE change > ? AND table_name = 'seats' AND (before IS NULL OR god IS NOT NULL)"
            " ORDER BY change DESC",
            (change,),
        )
        seats = {seat.id: seat.god for seat in now.seats}
        for key, god in rows:
            seats[key] = god
        return {key: god for key, god in seats.items() if god}

    async def seeds(self, public: str) -> Seeds | None:
        return await mapper(Seeds).first(self._db, "WHERE public = ?", public)


def readable_by(audiences: Collection[Audience]) -> tuple[str, list[object]]:
    """A clause and its values. A reader gets a hidden event or the hearsay of it, and never both."""
    among = f"IN ({placeholders(audiences)})"
    if EVERYONE not in audiences:
        return f"audience {among}", [*audiences]
    knows = f"{_IS_UNVEILED} OR EXISTS (SELECT 1 FROM json_each(witnesses) WHERE value {among})"
    clause = f"iif(witnesses IS NULL, audience {among}, (audience = {WITNESSES}) = ({knows}))"
    return clause, [*audiences, *audiences]


def read_event(kind: str, data: str) -> Event:
    return msgspec.json.decode(data, type=EVENT_KINDS[kind])


def _read_entry(row: Sequence[Any]) -> Entry:
    change, week, audience, kind, data, cause, interlude, seen_by = row
    witnesses = msgspec.json.decode(seen_by, type=tuple[int, ...]) if seen_by else None
    return Entry(change, week, audience, read_event(kind, data), cause, interlude, witnesses)


def _by_peg(entries: Iterable[Entry]) -> dict[tuple[str, int], list[Entry]]:
    pegs: dict[tuple[str, int], list[Entry]] = {}
    for entry in entries:
        peg = ("order", entry.cause) if entry.cause else ("change", entry.change)
        pegs.setdefault(peg, []).append(entry)
    return pegs
