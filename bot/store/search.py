"""The search index. It holds every audience's lines, and each query names those that it may read."""

from collections.abc import AsyncIterator, Callable, Collection, Iterable, Sequence
from typing import NamedTuple

from aiosqlite import Connection

from bot.model.prose import Prose
from bot.model.quotes import with_writing
from bot.store.history import BULKY, STANDS, History, Story, read_event, readable_by
from bot.store.rows import Statement, fetch, mapper, placeholders, to_json
from bot.store.saving import batched, commit
from bot.workers import run_slow
from rules.base.event import Audience, Event
from rules.base.names import fold

_GRAM = 3
_EVENTS_AT_ONCE = 1_000
_STORIES_AT_ONCE = 50
_EVERY_STORY_WAITS = "INSERT OR IGNORE INTO search_waiting SELECT id FROM prose"


class Wording(NamedTuple):
    """How events are put into words, which the store does not know."""

    mark: str
    """It changes when the words or their folding may have, and all is then indexed again."""
    line_of: Callable[[Event], str | None]
    """None for an event that no search shows."""
    text_of: Callable[[str], str]
    """What may be found of a piece of writing."""


class Query(NamedTuple):
    words: Sequence[str]
    """Folded. Each must appear, if only as part of a longer word."""
    audiences: Collection[Audience]
    week: int | None = None


class FoundLine(NamedTuple):
    week: int
    event: Event


class SearchIndex:
    def __init__(self, db: Connection) -> None:
        self._db = db

    async def extend(self, wording: Wording) -> bool:
        """Index some of what is new. False if there was nothing."""
        return await self._add_events(wording) or await self._add_stories(wording)

    async def _add_events(self, wording: Wording) -> bool:
        ((mark, last),) = await self._db.execute_fetchall(
            "SELECT wording, last_event FROM search_progress"
        )
        if mark != wording.mark:
            await commit(self._db, batched(_start_again(wording)))
            return True
        rows = await self._db.execute_fetchall(
            f"SELECT id, kind, data FROM events WHERE id > ? AND kind NOT IN ({placeholders(BULKY)})"
            " ORDER BY id LIMIT ?",
            (last, *BULKY, _EVENTS_AT_ONCE),
        )
        if rows:
            await commit(self._db, batched(await run_slow(_event_writes, rows, wording)))
        return bool(rows)

    async def _add_stories(self, wording: Wording) -> bool:
        waiting = await mapper(Prose).fetch(
            self._db, "WHERE id IN (SELECT id FROM search_waiting LIMIT ?)", _STORIES_AT_ONCE
        )
        if waiting:
            await commit(self._db, batched(await run_slow(_story_writes, waiting, wording)))
        return bool(waiting)

    async def purge(self) -> None:
        """FTS5 only marks a removed story's grams as gone, until its index is made again."""
        await self._db.execute("INSERT INTO search_stories (search_stories) VALUES ('rebuild')")

    async def lines(self, query: Query, most: int) -> list[FoundLine]:
        """Newest first, but for those that were undone."""
        matching, words = _matching("search_events", query)
        readable, readers = _readable(query)
        first, last = await self._events_of(query.week)
        found = await fetch(
            self._db,
            "SELECT week, kind, data FROM search_events"
            " CROSS JOIN search_lines ON search_lines.id = search_events.rowid"
            " CROSS JOIN events ON events.id = search_events.rowid"
            f" WHERE {matching} AND {readable} AND search_events.rowid BETWEEN ? AND ?"
            " ORDER BY search_events.rowid DESC LIMIT ?",
            (*words, *readers, first, last, most),
            lambda row: FoundLine(row[0], read_event(row[1], row[2])),
        )
        written = await History(self._db).written_for(line.event for line in found)
        return [FoundLine(week, with_writing(event, written)) for week, event in found]

    async def _events_of(self, week: int | None) -> Sequence[int | None]:
        """The first and last ids that a week's events can have."""
        if week is None:
            return 0, 2**62
        ((first, last),) = await self._db.execute_fetchall(
            "SELECT (SELECT min(id) FROM events WHERE week = ?),"
            " (SELECT max(id) FROM events WHERE week = ?)",
            (week, week),
        )
        return first or 0, last or 0

    async def stories(self, query: Query, at_once: int) -> AsyncIterator[list[Story]]:
        """Matching stories, newest first, each with those of its events that the reader may see."""
        matching, words = _matching("search_stories", query)
        before = 2**62
        while found := await mapper(Prose).fetch(
            self._db,
            f"WHERE id IN (SELECT rowid FROM search_stories WHERE {matching} AND rowid < ?"
            " ORDER BY rowid DESC LIMIT ?) ORDER BY id DESC",
            *words,
            before,
            at_once,
        ):
            before = found[-1].id
            history = History(self._db)
            entries = await history.entries(
                query.audiences, week=query.week, under=found, bulky=False
            )
            wanted = {prose.id for prose in found}
            stories = reversed(await history.stories(entries))
            yield [story for story in stories if story.prose.id in wanted]

    async def channels_of_posts(self, query: Query) -> list[int]:
        """Where the posts that match were made."""
        matching, words = _matching_asides(query)
        rows = await self._db.execute_fetchall(
            f"SELECT DISTINCT channel FROM prose WHERE {matching} AND kind = 'post'", words
        )
        return [channel for (channel,) in rows if channel]

    async def asides(self, query: Query, channels: Collection[int], most: int) -> list[Prose]:
        """Matching descriptions, and `/say` posts in these channels, newest first.

        Unlike stories, these are not attached to any event.
        """
        matching, words = _matching_asides(query)
        return await mapper(Prose).fetch(
            self._db,
            f"WHERE {matching} AND (kind = 'description'"
            " OR channel IN (SELECT value FROM json_each(?))) ORDER BY id DESC LIMIT ?",
            *words,
            to_json(list(channels)),
            most,
        )


def _matching_asides(query: Query) -> tuple[str, list[object]]:
    """A description is of no week."""
    matching, words = _matching("search_stories", query)
    clause = f"id IN (SELECT rowid FROM search_stories WHERE {matching})"
    if query.week is None:
        return clause, words
    return f"{clause} AND week = ?", [*words, query.week]


def _matching(table: str, query: Query) -> tuple[str, list[object]]:
    """The grams narrow it down, and the words themselves decide."""
    grams = {gram for word in query.words for gram in _grams(word, min(len(word), _GRAM))}
    clauses = [f"{table} MATCH ?", *("instr(words, ?)" for _ in query.words)]
    return " AND ".join(clauses), [" ".join(grams), *query.words]


def _readable(query: Query) -> tuple[str, list[object]]:
    readable, readers = readable_by(query.audiences)
    clause = f"{STANDS} AND {readable}"
    if query.week is None:
        return clause, readers
    return f"{clause} AND week = ?", [*readers, query.week]


def _start_again(wording: Wording) -> list[Statement]:
    return [
        ("DELETE FROM search_lines", ()),
        ("INSERT INTO search_events (search_events) VALUES ('delete-all')", ()),
        ("DELETE FROM search_stories", ()),
        (_EVERY_STORY_WAITS, ()),
        ("UPDATE search_progress SET wording = ?, last_event = 0", (wording.mark,)),
    ]


def _event_writes(rows: Iterable[Sequence[object]], wording: Wording) -> list[Statement]:
    writes: list[Statement] = []
    for number, kind, data in rows:
        if line := wording.line_of(read_event(str(kind), str(data))):
            words = _folded(line)
            grams = _every_gram(words)
            writes += [
                ("INSERT INTO search_lines VALUES (?, ?)", (number, words)),
                ("INSERT INTO search_events (rowid, grams) VALUES (?, ?)", (number, grams)),
            ]
    return [*writes, ("UPDATE search_progress SET last_event = ?", (number,))]


def _story_writes(waiting: Iterable[Prose], wording: Wording) -> list[Statement]:
    writes: list[Statement] = []
    for prose in waiting:
        words = _folded(f"{prose.title} {wording.text_of(prose.text)}")
        row = (prose.id, _every_gram(words), words)
        writes += [
            ("INSERT INTO search_stories (rowid, grams, words) VALUES (?, ?, ?)", row),
            ("DELETE FROM search_waiting WHERE id = ?", (prose.id,)),
        ]
    return writes


def _folded(text: str) -> str:
    # Past the cache, which is for names and would keep whole stories.
    return fold.__wrapped__(text.replace("\\", ""))


def _every_gram(words: str) -> str:
    """FTS5's own trigram tokenizer cannot find one or two letters, such as a name in Chinese."""
    sizes = range(1, _GRAM + 1)
    return " ".join({gram for word in words.split() for n in sizes for gram in _grams(word, n)})


def _grams(word: str, size: int) -> list[str]:
    """In hex, so that no character splits a token or means something in a query."""
    return [word[start : start + size].encode().hex() for start in range(len(word) - size + 1)]
