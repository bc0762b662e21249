"""Sending a letter, and putting it in each mailbox."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from bot.model.letters import MOST_IN, Delivery, Letter, Mask, State
from bot.model.prose import checked_text
from bot.play.moves import make_move
from bot.store import Change
from bot.store.calling import call
from rules.actions.action import Move
from rules.actions.askers import Asker
from rules.base.event import Ref
from rules.base.phrases import plural_phrase
from rules.base.refusal import Refusal
from rules.letters.sending import LetterSent


class _Place(NamedTuple):
    """Where one copy of a letter goes."""

    god: int
    thread: str
    others: tuple[Ref, ...]
    mask: Mask


async def send(change: Change, asker: Asker, move: Move[LetterSent], text: str) -> Delivery:
    """Returns the writer's own copy."""
    text = checked_text(text)
    sent = make_move(change, asker, move)
    await check_rate(change, sent.writer)
    own = await deliver(change, sent)
    await change.write("letter", own.letter, "", text)
    return own


async def check_rate(change: Change, god: int) -> None:
    """A letter that was withdrawn still counts."""
    latest = await change.history.mail.sent_by(god, max(MOST_IN.values()))
    waits = [
        latest[most - 1].sent_at + span - change.now
        for span, most in MOST_IN.items()
        if len(latest) >= most and latest[most - 1].sent_at <= change.now
    ]
    minutes = max((ceil(wait.total_seconds() / 60) for wait in waits), default=0)
    if minutes > 0:
        raise Refusal(
            plural_phrase(
                "You have sent many letters lately. The next can go in {count} minute.",
                "You have sent many letters lately. The next can go in {count} minutes.",
                minutes,
            )
        )


async def deliver(change: Change, sent: LetterSent) -> Delivery:
    """A refused copy is stored like any other, so that nothing the writer sees can differ."""
    mail, gods = change.history.mail, change.world.gods
    letter = Letter(
        await mail.next_id(Letter),
        gods[sent.writer].ref,
        change.member,
        tuple(gods[each].ref for each in sent.to),
        sent.unsigned,
        change.now,
        change.turn.week,
        change.turn.interlude,
        sent.offer,
        sent.words,
        by_gm=change.as_god is not None,
    )
    answered = await mail.delivery(sent.writer, sent.answers) if sent.answers else None
    if answered and answered.mask != "none":
        places = list(_under_a_mask(letter.writer, answered))
    elif not letter.to:
        raise Refusal("That letter is not in your mailbox.")
    else:
        places = list(_unsigned(letter) if letter.unsigned else _signed(letter))
    deliveries = []
    for number, place in enumerate(places, await mail.next_id(Delivery)):
        state = await _arrive(change, letter, place.god)
        deliveries.append(Delivery(number, letter.id, *place, state))
    change.mail += [letter, *deliveries]
    return next(each for each in deliveries if each.state == "sent")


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
    bans = await mail.bans(seat.id for seat in change.world.seats.where("god", god))
    if any(ban.stops(letter) for ban in bans):
        return "refused"
    last = await mail.held((await mail.unread(god))[-1:])
    if all(each.turn != letter.turn for each in last):
        call(change, god, "letter")
    return "unread"
