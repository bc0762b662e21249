"""A roll's working, in markdown. Of a member's text it holds only labels, without any markup."""

import re
from collections.abc import Iterable
from typing import assert_never

from bot.locales import tr, tr_plural
from bot.parsing.dice.grammar import (
    Arithmetic,
    Brackets,
    DiceSet,
    DiceTerm,
    Labelled,
    Number,
    Operation,
    Signed,
)
from bot.parsing.dice.pools import Die, Face, Result

_COMPARISONS = ("<", "<=", ">", ">=", "==", "!=")
_FATE = {-1: "−", 0: "0", 1: "+"}
_MARKUP = re.compile(r"[!-&(-*./:-@\[-`{-~]")


def verdict(result: Result) -> str:
    """What a pool or a comparison came to. Empty for a plain total."""
    match result.expression:
        case Labelled() | Brackets(operations=()):
            return verdict(result.parts[0])
        case DiceTerm(target=target) if target:
            return tr_plural("{count} success", "{count} successes", int(result.value))
        case Arithmetic(_, symbol) if symbol in _COMPARISONS:
            total = result.parts[0].value
            if total != int(total):
                return tr("Success") if result.value else tr("Failure")
            if result.value:
                return tr("Success with {total}", total=str(total))
            return tr("Failure with {total}", total=str(total))
    return ""


def working(result: Result, *, struck: bool = False) -> str:
    """`struck` is true inside something struck out, where a second `~~` would end the first."""
    if not result.kept and not struck:
        return f"~~{working(result, struck=True)}~~"
    parts = [working(part, struck=struck) for part in result.parts]
    match result.expression:
        case Number(digits):
            return str(int(digits) if digits.isdigit() else float(digits))
        case DiceTerm() as dice:
            faces = ", ".join(_die(die, dice, struck) for die in result.dice)
            return f"{_named(dice)} ({faces})"
        case Labelled(_, label):
            words = " ".join(_MARKUP.sub(" ", label).split())
            return f"{parts[0]} *{words}*" if words else parts[0]
        case Brackets(_, operations):
            return f"({parts[0]}){_spelt(operations)}"
        case DiceSet(_, operations):
            lone_comma = "," if len(parts) == 1 else ""
            return f"({', '.join(parts)}{lone_comma}){_spelt(operations)}"
        case Signed(sign):
            return f"{sign}{parts[0]}"
        case Arithmetic(_, symbol):
            return f"{parts[0]} {symbol.replace('*', '×')} {parts[1]}"
        case _:
            assert_never(result.expression)


def _named(dice: DiceTerm) -> str:
    name = f"{dice.count}d{'F' if dice.fate else dice.sides}{_spelt(dice.operations)}"
    if dice.target:
        name += f" {dice.target.test or '='} {dice.target.number}"
    return name


def _spelt(operations: Iterable[Operation]) -> str:
    return "".join(
        f"{verb}{test}{number}" for verb, selectors in operations for test, number in selectors
    )


def _die(die: Die, dice: DiceTerm, struck: bool) -> str:
    if not die.kept and not struck:
        return f"~~{_die(die, dice, struck=True)}~~"
    text = ""
    for rerolled in die.faces[:-1]:
        text += f"{_face(rerolled, dice, strike=not struck)}, "
    last = _face(die.faces[-1], dice, strike=False)
    return text + (f"**{last}✓**" if die.success else last)


def _face(face: Face, dice: DiceTerm, *, strike: bool) -> str:
    """The lowest and the highest are bold, but in a pool, where the successes are."""
    text = " -> ".join(_FATE.get(n, str(n)) if dice.fate else str(n) for n in face.numbers)
    if face.exploded:
        text += "!"
    if strike:
        text = f"~~{text}~~"
    if dice.fate or dice.target:
        return text
    return f"**{text}**" if face.numbers[-1] in (1, dice.sides) else text
