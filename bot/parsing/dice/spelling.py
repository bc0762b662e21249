"""The pieces of a roll as people type them, respelt as the grammar has them."""

import re
import unicodedata

from bot.parsing.dice.grammar import Unrollable

_SIGNS = str.maketrans(
    dict.fromkeys("−–—‐‑‒﹣➖", "-")
    | dict.fromkeys("×✕✖∗⋅", "*")
    | dict.fromkeys("÷➗∕", "/")
    | {"➕": "+"}
)
_FULL_WIDTH = range(0xFF01, 0xFF5F)

DIE = r"[dwдк]"
"""As English, German and Russian players write it."""
_TEST = r"(?:[<>]=?|[=≥≤])"
_PICK = rf"(?:{_TEST}|[hl])?\s*\d+"
OPERATION = (
    rf"(?:r[roa]?|[kpe]|min?|max?|cs)\s*{_PICK}|[kdp][hl](?:\s*\d+)?|x\s*{_TEST}\s*\d+|!(?!=[^=])"
)
EDGE = r"(?:with\s+)?(?:(?:dis)?adv(?:antage)?|dis)"

_OPERATIONS = (
    (r"≥", ">="),
    (r"≤", "<="),
    (r"(?<![<>])=", ""),
    (r"^k$", "kh"),
    (r"^d(?=\d)", "dl"),
    (r"^d", "p"),
    (r"^k(?=\d)", "kh"),
    (r"(?<=[hl])$", "1"),
    (r"^r(?![roa])", "rr"),
    (r"^x", "e"),
    (r"^min", "mi"),
    (r"^max", "ma"),
)
_SYMBOLS = {"x": "*", "х": "*", "=": "==", "≥": ">=", "≤": "<=", "≠": "!="}


def without_invisibles(text: str) -> str:
    """But for the joiner and the selector that hold an emoji together."""
    seen = "".join(c for c in text if c == "\u200d" or unicodedata.category(c) != "Cf")
    return re.sub(r"(?<=[ -~✖➕➖➗])[\u200d\ufe0f]+", "", seen).strip()


def plain_characters(text: str) -> str:
    """In lower case and with ASCII digits and signs, each in the place that it had."""
    return "".join(map(_plain_character, text)).translate(_SIGNS)


def _plain_character(character: str) -> str:
    if character.isdecimal():
        return str(int(character))
    if ord(character) in _FULL_WIDTH:
        character = unicodedata.normalize("NFKC", character)
    return character.lower()[0]


def standard_symbol(typed: str) -> str:
    symbol = "".join(typed.split())
    return _SYMBOLS.get(symbol, symbol)


def standard_operation(typed: str, sides: str | None) -> str:
    """`sides` is None after brackets."""
    operation = "".join(typed.split())
    if operation in ("!", "x", "e"):
        if sides is None:
            raise Unrollable("Only dice explode, so put the “!” straight after them.")
        return "e1" if sides == "f" else f"e{sides}"
    for spelling, meaning in _OPERATIONS:
        operation = re.sub(spelling, meaning, operation)
    return operation
