"""Dice expressions for `/roll`. They never touch the game, so they need no seed.

Typed text goes through `spelling`, `grammar`, `evaluation` and `wording`, in that order.
"""

from typing import NamedTuple

from lark import UnexpectedInput

from bot.parsing.dice.evaluation import evaluate
from bot.parsing.dice.grammar import parse
from bot.parsing.dice.pools import Unrollable
from bot.parsing.dice.spelling import split_note, standard_spelling
from bot.parsing.dice.wording import working
from rules.names import quoted
from rules.refusal import Refusal

LONGEST = 200


class Rolled(NamedTuple):
    working: str
    """Markdown, with each die's face."""
    total: int
    note: str


def roll(text: str) -> Rolled:
    if len(text) > LONGEST:
        raise Refusal(f"That is {len(text)} characters, and a roll may have {LONGEST}.")
    dice, note = split_note(text)
    try:
        result = evaluate(parse(standard_spelling(dice)))
    except UnexpectedInput:
        raise Refusal(
            f"{quoted(dice)} is not a roll. Try 2d6+3, or see `/help topic:roll` for more."
        ) from None
    except Unrollable as reason:
        raise Refusal(f"{quoted(dice)} cannot be rolled. {reason}") from None
    return Rolled(working(result), int(result.value), note)
