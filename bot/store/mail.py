"""Reading letters. A mailbox is read through its god, and gives only what that god may know."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from aiosqlite import Connection

from bot.model.letters import Ban, Complaint, Conversation, Delivery, Held, Letter
from bot.model.prose import Prose
from bot.store.rows import mapper, to_json

MailRow: TypeAlias = Letter | Delivery | Ban | Complaint

_AMONG = "IN (SELECT value FROM json_each(?))"
_KEPT = "god = ? AND state != 'refused'"
_HAS_WORDS = """(
    EXISTS (SELECT 1 FROM prose WHERE kind = 'letter' AND subject = deliveries.letter)
    OR (SELECT words FROM letters WHERE letters.id = deliveries.letter) IS NOT NULL
)"""
_UNREAD = f"state = 'unread' AND {_HAS_WORDS}"


class Mail:
    def __init__(self, db: Connection) -> None:
        self._db = db

    async def next_id(self, kind: type[MailRow]) -> int:
        """No row is ever deleted, so an old button never finds a new one."""
        table = mapper(kind).table
        ((last,),) = await self._db.execute_fetchall(f"SELECT ifnull(max(id), 0) FROM {table}")
        return int(last) + 1

    async def letter(self, number: int) -> Letter:
        (found,) = await mapper(Letter).fetch(self._db, "WHERE id = ?", number)
        return found

    async def delivery(self, god: int, number: int) -> Delivery | None:
        return await mapper(Delivery).first(self._db, f"WHERE {_KEPT} AND id = ?", god, number)

    async def thread(self, god: int, thread: str) -> list[Delivery]:
        clause = f"WHERE {_KEPT} AND thread = ? ORDER BY id"
        return await mapper(Delivery).fetch(self._db, clause, god, thread)

    async def unread(self, god: int) -> list[Delivery]:
        """A letter that was withdrawn no longer waits to be read."""
        clause = f"WHERE god = ? AND {_UNREAD} ORDER BY id"
        return await mapper(Delivery).fetch(self._db, clause, god)

    async def held(self, deliveries: Sequence[Delivery]) -> list[Held]:
        numbers = [each.letter for each in deliveries]
        found = await mapper(Letter).fetch(self._db, f"WHERE id {_AMONG}", to_json(numbers))
        letters, words = {each.id: each for each in found}, await self._words(numbers)
        return [Held.of(each, letters[each.letter], words.get(each.letter)) for each in deliveries]

    async def _words(self, letters: Iterable[int]) -> dict[int, Prose]:
        clause = f"WHERE kind = 'letter' AND subject {_AMONG}"
        found = await mapper(Prose).fetch(self._db, clause, to_json(list(letters)))
        return {prose.subject: prose for prose in found}

    async def conversations(self, god: int, skip: int, most: int) -> list[Conversation]:
        """Those with unread letters first, and then the latest."""
        rows = await self._db.execute_fetchall(
            f"SELECT max(id) AS latest, sum({_UNREAD}) AS unread FROM deliveries WHERE {_KEPT}"
            " GROUP BY thread ORDER BY unread = 0, latest DESC LIMIT ? OFFSET ?",
            (god, most, skip),
        )
        unread = {row[0]: row[1] for row in rows}
        found = await mapper(Delivery).fetch(self._db, f"WHERE id {_AMONG}", to_json(list(unread)))
        latest = {each.id: each for each in await self.held(found)}
        return [Conversation(latest[number], count) for number, count in unread.items()]

    async def sent_by(self, god: int, most: int) -> list[Letter]:
        """The newest first."""
        clause = """WHERE id IN (SELECT letter FROM deliveries WHERE god = ? AND state = 'sent')
            ORDER BY id DESC LIMIT ?"""
        return await mapper(Letter).fetch(self._db, clause, god, most)

    async def from_computers(self, god: int, since: int) -> list[Letter]:
        """Those that have reached this god, from that week on."""
        clause = f"""WHERE words IS NOT NULL AND week >= ?
            AND id IN (SELECT letter FROM deliveries WHERE {_KEPT} AND state != 'sent')"""
        return await mapper(Letter).fetch(self._db, clause, since, god)

    async def has_written(self, member: int | None) -> bool:
        return await mapper(Letter).first(self._db, "WHERE author = ?", member) is not None

    async def written_by(self, member: int | None) -> list[Letter]:
        """The letters that a member wrote, except those that were withdrawn."""
        clause = "WHERE id IN (SELECT subject FROM prose WHERE kind = 'letter' AND author = ?)"
        return await mapper(Letter).fetch(self._db, f"{clause} ORDER BY id", member)

    async def given(self) -> list[tuple[Letter, Prose]]:
        """Those that their writers have made public."""
        letters = await mapper(Letter).fetch(self._db, "WHERE given ORDER BY id")
        words = await self._words(each.id for each in letters)
        return [(each, words[each.id]) for each in letters if each.id in words]

    async def bans(self, members: Iterable[int]) -> list[Ban]:
        clause = f"WHERE NOT lifted AND member {_AMONG} ORDER BY id"
        return await mapper(Ban).fetch(self._db, clause, to_json(list(members)))

    async def complaints(self) -> list[Complaint]:
        """Those that wait for a GM."""
        return await mapper(Complaint).fetch(self._db, "WHERE NOT closed ORDER BY id")

    async def is_reported(self, letter: int, god: int) -> bool:
        clause = "WHERE letter = ? AND json_extract(god, '$[0]') = ?"
        return await mapper(Complaint).first(self._db, clause, letter, god) is not None
