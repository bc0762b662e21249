"""Telling a roll's words from its dice. Words that might be dice are refused, never skipped."""

import re

from bot.parsing.dice.grammar import Unrollable
from bot.parsing.dice.spelling import DIE, EDGE, plain_characters
from rules.base.names import quoted

_DICE = re.compile(
    rf"\d+{DIE}\d+|\b\d*d(?:\d+|%|f\b)|\bw\d+|\b\d+\s*d\s*\d+|\b\d+d\b|^{DIE}\s*\d+|\bd\s+\d+"
)
_LIKE_DICE = re.compile(
    "|".join(
        (
            _DICE.pattern,
            # Arithmetic, but not "1-2 hours" or "3/4 cover".
            r"(?:[+*<>=≥≤^]|(?<!\d)[-/]|\bx|\b(?:plus|minus|times)\b)[\s(]*\d+",
            r"\b(?:[kd][hl]|r[roa]|min?|max?|c[sf]|xo|[kre])[<>=hl]*\d+",
            r"\b(?:kh|kl|dh|dl)\b",
            r"^(?:r[roa]|mi|ma|c[sf]|xo|ea|s[adf]|[defkprstwx])(?:\s*\d+\b|$)",
            r"\b(?:keep|drop)\s+(?:the\s+)?(?:\d+|(?:high|low)(?:est|er)?\b|best|worst)",
            r"\bre-?roll\s+(?:\d+|ones)|^explod(?:e|es|ing)(?:$|\s+(?:on|dice|\d))",
        )
    )
)
_EDGE = re.compile(rf"\b{EDGE}\b")
_ADVANTAGE_IN_PROSE = re.compile(
    r"\b(?:the|an?|my|his|her|our|their|no|takes?|taking|gains?)\s+(?:dis)?advantage|\bdis-"
)
_MENTION = re.compile(r"<(?:[@#][!&]?|a?:\w+:)\d+>|https?://\S+")


def check_words(words: str) -> None:
    """Refuse a note or a label that holds something which may have been meant to count."""
    text = _ADVANTAGE_IN_PROSE.sub("…", _MENTION.sub("…", plain_characters(words)))
    if found := _LIKE_DICE.search(text) or _EDGE.search(text):
        raise Unrollable(
            "{typed} looks like part of the roll, but cannot be read where it is. Join dice"
            " with + or -, as in 1d8 cut + 2d6 burn, or put # before a note.",
            typed=quoted(found[0]),
        )
    if re.fullmatch(r"[\W\d]*\d[\W\d]*", text) and "…" not in text:
        raise Unrollable("{typed} needs a sign before it, such as + or *.", typed=quoted(words))


def check_label(label: str, *, attached: bool) -> None:
    """Square brackets say that it is a label, so it may hold a number, as in `[+1 sword]`."""
    text = plain_characters(label).lstrip("+- ")
    if attached and not _DICE.fullmatch(text):
        return
    if not re.search(r"[^\W\d]{2}", text) or _DICE.search(text) or _LIKE_DICE.fullmatch(text):
        check_words(label)
