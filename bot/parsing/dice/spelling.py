"""Rolls as people type them, respelt as the grammar has them."""

import re

from rules.refusal import Refusal

_MOST_BRACKETS = 20

_SPELLINGS = (
    (r"[x×]", "*"),
    (r"(?<![a-z])w(?=\d)", "d"),
    (r"[−–]", "-"),
    (r"÷", "/"),
    (r"d%(?!\d)", "d100"),
    (r"(d(\d+))!(?!=[^=])", r"\1e\2"),  # But "d6 != 1" is a comparison.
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
# Other gaps stay, for the grammar to refuse: closed, "2d6 3" is a d63 and "d20 d4" drops four dice.
_IDLE_SPACE = re.compile(r"(?<!\d) | (?![dw]? ?\d)")


def split_note(text: str) -> tuple[str, str]:
    """The dice, and any words after them."""
    dice, *note = _NOTE.split(text.strip(), maxsplit=1)
    return dice, "".join(note)


def standard_spelling(dice: str) -> str:
    expression = _IDLE_SPACE.sub("", " ".join(dice.lower().split()))
    for spelling, meaning in _SPELLINGS:
        expression = re.sub(spelling, meaning, expression)
    if expression.count("(") > _MOST_BRACKETS or re.search(r"\d{10}|[+-]{3}", expression):
        raise Refusal("That roll has too many brackets or signs, or too long a number.")
    return expression
