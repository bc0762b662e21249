"""What a god's players do with their mailbox: read, edit, withdraw, refuse and report."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.model.letters import Ban, Complaint, Delivery, Held
from bot.model.prose import Prose, checked_text
from bot.store import Change, History
from bot.store.calling import keep_calls
from rules.base.event import Ref
from rules.base.phrases import phrase
from rules.base.refusal import Refusal
from rules.world import God

_WITHDRAWN = phrase("That letter has been withdrawn.")


async def delivery_of(history: History, god: God, number: int) -> Delivery:
    """An old button may be pressed by somebody who has since left that seat."""
    if not (delivery := await history.mail.delivery(god.id, number)):
        raise Refusal("That letter is not in your mailbox.")
    return delivery


async def held_by(history: History, god: God, number: int) -> Held:
    (held,) = await history.mail.held([await delivery_of(history, god, number)])
    return held


async def mark_read(change: Change, god: God, deliveries: Sequence[Delivery]) -> None:
    """Once all is read, nobody needs calling to it."""
    read = {each.id: replace(each, state="read") for each in deliveries if each.state == "unread"}
    change.mail += read.values()
    if all(each.id in read for each in await change.history.mail.unread(god.id)):
        rows = change.game.calls.where("god", god.id)
        kept = (
            replace(row, reasons=tuple(each for each in row.reasons if each != "letter"))
            for row in rows
        )
        keep_calls(change, kept)


async def _words_of(history: History, delivery: Delivery) -> Prose:
    if not (prose := await history.prose("letter", delivery.letter)):
        raise Refusal(_WITHDRAWN)
    return prose


async def edit(change: Change, god: God, number: int, text: str) -> None:
    history = change.history
    delivery = await delivery_of(history, god, number)
    prose = await _words_of(history, delivery)
    if not (await held_by(history, god, number)).may_be_edited(change.member, change.now):
        raise Refusal("Only its author can edit a letter, and only in its first hour.")
    change.revise(prose, replace(prose, text=checked_text(text)))
    change.mail.append(replace(await history.mail.letter(delivery.letter), edited=True))


async def withdraw(change: Change, god: God, number: int) -> None:
    delivery = await delivery_of(change.history, god, number)
    if delivery.state != "sent":
        raise Refusal("Only the god who sent a letter can withdraw it.")
    change.revise(await _words_of(change.history, delivery), None)


async def refuse_god(change: Change, other: God) -> None:
    """Block a god's new letters.

    Those already delivered stay. If they vanished, the reader could tell which unsigned ones that
    god wrote.
    """
    assert change.member
    bans = await change.history.mail.bans([change.member])
    if not any(ban.god.id == other.id and ban.unsigned_in is None for ban in bans):
        await _ban(change, other.ref, None)


async def refuse_unsigned(change: Change, god: God, number: int) -> None:
    """Each makes a refusal of its own, or the list would show which letters share a writer."""
    delivery = await delivery_of(change.history, god, number)
    letter = await change.history.mail.letter(delivery.letter)
    await _ban(change, letter.writer, letter.week)


async def _ban(change: Change, god: Ref, unsigned_in: int | None) -> None:
    assert change.member
    players = tuple(seat.id for seat in change.world.seats.where("god", god.id))
    number = await change.history.mail.next_id(Ban)
    change.mail.append(Ban(number, change.member, god, players, unsigned_in))


async def lift(change: Change, number: int) -> None:
    assert change.member
    bans = await change.history.mail.bans([change.member])
    change.mail += [replace(ban, lifted=True) for ban in bans if ban.id == number]


async def report(change: Change, god: God, number: int) -> None:
    """The GMs get the words as they stand, whatever the writer does next."""
    history = change.history
    delivery = await delivery_of(history, god, number)
    if await history.mail.is_reported(delivery.letter, god.id):
        raise Refusal("You have reported that letter already.")
    prose = await _words_of(history, delivery)
    complaint = Complaint(await history.mail.next_id(Complaint), delivery.letter, god.ref)
    change.mail.append(complaint)
    change.set_server(last_prose=change.game.server.last_prose + 1)
    # It keeps its author, so that forgetting them removes it too.
    kept = replace(prose, id=change.game.server.last_prose, kind="reported", subject=complaint.id)
    change.revise(None, kept)
