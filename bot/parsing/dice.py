"""Dice expressions for `/roll`. They never touch the game, so they need no seed."""

import re
from typing import NamedTuple

import d20

from rules.names import quoted
from rules.refusal import Refusal

MOST_DICE = 1_000
LONGEST = 200
_DEEPEST = 20

# The usual spellings, as d20 spells them.
_SPELLINGS = (
    (r"(?<![a-z])w(?=\d)", "d"),
    (r"[x×]", "*"),
    (r"[−–]", "-"),
    (r"÷", "/"),
    (r"d%", "d100"),
    (r"(d(\d+))!", r"\1e\2"),
    (r"(d\d+)d([hl])(?!\d)", r"\1d\g<2>1"),
    (r"(d\d+)d(?=\d)", r"\1dl"),
    (r"(?<=\d)d([hl])", r"p\1"),
    (r"(?<=\d)k(?=\d)", "kh"),
    (r"(k[hl])(?!\d)", r"\g<1>1"),
    (r"(?<=\d)r(?=[\d<>])", "rr"),
)
# A note is set off by a space, and starts with something that is not dice or arithmetic.
_NOTE = re.compile(
    r"\s+(?:#\s*|(?![dwx]\s*[\d%(]|[kd][hl]?\d)(?=[^\W\d]|[\[\"“<@]))", re.IGNORECASE
)


class Rolled(NamedTuple):
    working: str
    """Markdown, with each die's face."""
    total: int
    note: str


def roll(text: str) -> Rolled:
    if len(text) > LONGEST:
        raise Refusal(f"That is {len(text)} characters, and a roll may have {LONGEST}.")
    dice, *note = _NOTE.split(text.strip(), maxsplit=1)
    expression = " ".join(dice.lower().split())
    # Closing these gaps would make "2d6 3" a d63, and "d20 d4" drop four dice.
    if not re.search(r"\d [dw]? ?\d", expression):
        expression = expression.replace(" ", "")
    for spelling, meaning in _SPELLINGS:
        expression = re.sub(spelling, meaning, expression)
    if expression.count("(") > _DEEPEST or re.search(r"\d{10}|[+-]{3}", expression):
        raise Refusal("That roll has too many brackets or signs, or too long a number.")
    try:
        result = d20.Roller(d20.RollContext(MOST_DICE)).roll(expression, _Working())
        return Rolled(str(result), result.total, "".join(note))
    except d20.TooManyRolls:
        raise Refusal(f"One roll may use at most {MOST_DICE:,} dice, rerolls included.") from None
    except d20.RollValueError as error:
        raise Refusal(f"{quoted(dice)} cannot be rolled. {error}") from None
    except (d20.RollError, RecursionError, OverflowError):
        raise Refusal(
            f"{quoted(dice)} is not a roll. Try 2d6+3, or see `/help topic:roll` for more."
        ) from None


class _Working(d20.MarkdownStringifier):  # type: ignore[misc]
    def _str_expression(self, node: d20.Expression) -> str:
        return str(self._stringify(node.roll)).replace(" * ", " × ")

    def _stringify(self, node: d20.Number) -> str:
        node.annotation = None  # Users' text, which d20 would pass through as markdown.
        return str(super()._stringify(node))
