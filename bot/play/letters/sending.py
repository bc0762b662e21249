"""Sending a letter."""

from math import ceil

from bot.model.letters import MOST_IN, Delivery
from bot.model.prose import checked_text
from bot.play.moves import make_move
from bot.store import Change
from bot.store.delivering import deliver
from rules.actions.action import Move
from rules.actions.askers import Asker
from rules.base.phrases import plural_phrase
from rules.base.refusal import Refusal
from rules.letters.sending import LetterSent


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
