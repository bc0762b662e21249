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
from rules.base.phrases import Text, joined, phrase
from rules.base.refusal import Refusal

LONGEST = 200
_ADVICE = phrase("Try 2d6+3, or see `/help topic:roll` for more.")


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
        raise Refusal(
            "That is {length} characters, and a roll may have {most}.",
            length=len(text),
            most=LONGEST,
        )
    try:
        expression, note = read(text)
        result = evaluate(parse(expression))
    except NotARoll as rest:
        cause = "" if str(rest) == text.strip() else stuck_at(str(rest))
        raise _not_a_roll(text, cause) from None
    except UnexpectedInput:
        raise _not_a_roll(text) from None
    except Unrollable as reason:
        raise Refusal(
            "{typed} cannot be rolled. {reason}", typed=quoted(text), reason=reason.text
        ) from None
    return Rolled(working(result), int(result.value), note, verdict(result))


def _not_a_roll(text: str, cause: Text = "") -> Refusal:
    opening = phrase("{typed} is not a roll.", typed=quoted(text))
    return Refusal(joined([opening, cause, _ADVICE], "sentences"))
