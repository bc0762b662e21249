"""Putting a letter in each mailbox, be it a player's or a computer god's."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.model.letters import Ban, Delivery, Letter, Mask, State
from bot.store.calling import call
from bot.store.change import Change
from rules.base.event import Ref
from rules.base.refusal import Refusal
from rules.computers.letters import Received, letter_for, notes_on
from rules.letters.sending import LetterSent
from rules.world import World


class _Place(NamedTuple):
    """Where one copy of a letter goes."""

    god: int
    thread: str
    others: tuple[Ref, ...]
    mask: Mask


async def deliver(change: Change, sent: LetterSent) -> Delivery:
    """A refused copy is stored like any other, so that nothing the writer sees can differ."""
    mail, gods = change.history.mail, change.world.gods
    # A computer's letter is no member's, and belongs to the turn that the change has opened.
    by_hand = sent.words is None
    turn = change.turn if by_hand else change.world.turn
    letter = Letter(
        await _next_id(change, Letter),
        gods[sent.writer].ref,
        change.member if by_hand else None,
        tuple(gods[each].ref for each in sent.to),
        sent.unsigned,
        change.now,
        turn.week,
        turn.interlude,
        sent.offer,
        sent.words,
        by_gm=by_hand and change.as_god is not None,
    )
    answered = await mail.delivery(sent.writer, sent.answers) if sent.answers else None
    if answered and answered.mask != "none":
        places = list(_under_a_mask(letter.writer, answered))
    elif not letter.to:
        raise Refusal("That letter is not in your mailbox.")
    else:
        places = list(_unsigned(letter) if letter.unsigned else _signed(letter))
    deliveries = []
    for number, place in enumerate(places, await _next_id(change, Delivery)):
        state = await _arrive(change, letter, place.god)
        deliveries.append(Delivery(number, letter.id, *place, state))
    change.mail += [letter, *deliveries]
    return next(each for each in deliveries if each.state == "sent")


async def _next_id(change: Change, kind: type[Letter | Delivery]) -> int:
    """One change may send several letters."""
    unsaved = [row.id + 1 for row in change.mail if isinstance(row, kind)]
    return max([await change.history.mail.next_id(kind), *unsaved])


def _signed(letter: Letter) -> Iterator[_Place]:
    """The same gods always share one conversation."""
    circle: Sequence[Ref] = sorted((letter.writer, *letter.to), key=lambda god: god.id)
    thread = " ".join(str(god.id) for god in circle)
    for god in circle:
        yield _Place(god.id, thread, tuple(other for other in circle if other != god), "none")


def _unsigned(letter: Letter) -> Iterator[_Place]:
    """Each reader has it alone, since a list of readers would say who is left to have written it.

    It begins a conversation of its own, so that nothing ties it to another letter.
    """
    for reader in letter.to:
        thread = f"unsigned {letter.id} {reader.id}"
        yield _Place(letter.writer.id, thread, (reader,), "mine")
        yield _Place(reader.id, thread, (letter.writer,), "theirs")


def _under_a_mask(writer: Ref, answered: Delivery) -> Iterator[_Place]:
    (reader,) = answered.others
    yield _Place(writer.id, answered.thread, (reader,), answered.mask)
    mask: Mask = "mine" if answered.mask == "theirs" else "theirs"
    yield _Place(reader.id, answered.thread, (writer,), mask)


async def _arrive(change: Change, letter: Letter, god: int) -> State:
    """A god that has left this turn's letters unread is not called again."""
    if god == letter.writer.id:
        return "sent"
    mail = change.history.mail
    if any(ban.stops(letter) for ban in await _bans_of(change, god)):
        return "refused"
    last = await mail.held((await mail.unread(god))[-1:])
    if all(each.turn != letter.turn for each in last):
        call(change, god, "letter")
    return "unread"


async def _bans_of(change: Change, god: int) -> list[Ban]:
    """The refusals of all who play it."""
    return await change.history.mail.bans(seat.id for seat in change.world.seats.where("god", god))


async def write_for_computers(change: Change, before: World) -> None:
    """Whatever this change gave them cause to say. What they have said is read from the mail."""
    if change.undoes or not change.reports:
        return
    for note in notes_on(before, change.world, change.reports):
        # A god that has been refused leaves the week's letter to another.
        bans = await _bans_of(change, note.reader)
        if any(ban.god.id == note.writer and ban.unsigned_in is None for ban in bans):
            continue
        if sent := letter_for(change.world, note, await _received(change, note.reader)):
            await deliver(change, sent)


async def _received(change: Change, reader: int) -> list[Received]:
    """For as far back as an age is long, and with what this change has written."""
    since = change.world.week - change.world.rules.ages.weeks
    letters = await change.history.mail.from_computers(reader, since)
    fresh = (row for row in change.mail if isinstance(row, Letter))
    letters += [letter for letter in fresh if any(god.id == reader for god in letter.to)]
    return [Received(each.writer.id, each.week, each.words) for each in letters if each.words]
