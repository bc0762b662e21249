"""Dice expressions for `/roll`. They never touch the game, so they need no seed.

Typed text goes through `reading`, `grammar`, `evaluation` and `wording`, in that order.
"""

from typing import NamedTuple

from lark import UnexpectedInput

from bot.parsing.dice.evaluation import evaluate
from bot.parsing.dice.grammar import Unrollable, parse
from bot.parsing.dice.reading import NotARoll, read, stuck_at
from bot.parsing.dice.wording import verdict, working
from rules.base.names import quoted
from rules.base.refusal import Refusal

LONGEST = 200
_ADVICE = "Try 2d6+3, or see `/help topic:roll` for more."


class Rolled(NamedTuple):
    working: str
    """Markdown, with each die's face."""
    total: int
    note: str
    verdict: str
    """Such as "3 successes" or "Failure with 9". Empty where the total says it all."""

    @property
    def line(self) -> str:
        if not self.verdict:
            return f"{self.working} = **{self.total}**"
        return f"{self.working}\n→ **{self.verdict}**"


def roll(text: str) -> Rolled:
    if len(text) > LONGEST:
        raise Refusal(f"That is {len(text)} characters, and a roll may have {LONGEST}.")
    try:
        expression, note = read(text)
        result = evaluate(parse(expression))
    except NotARoll as rest:
        cause = "" if str(rest) == text.strip() else f" {stuck_at(str(rest))}"
        raise Refusal(f"{quoted(text)} is not a roll.{cause} {_ADVICE}") from None
    except UnexpectedInput:
        raise Refusal(f"{quoted(text)} is not a roll. {_ADVICE}") from None
    except Unrollable as reason:
        raise Refusal(f"{quoted(text)} cannot be rolled. {reason}") from None
    return Rolled(working(result), int(result.value), note, verdict(result))
