"""A roll's working, in markdown. It is built from the tree, so it holds none of a member's text."""

from collections.abc import Iterable
from typing import assert_never

from bot.parsing.dice.grammar import Arithmetic, Brackets, Dice, Group, Number, Operation, Signed
from bot.parsing.dice.results import Die, Face, Result


def working(result: Result, *, struck: bool = False) -> str:
    """`struck` is true inside something struck out, where a second `~~` would end the first."""
    if not result.kept and not struck:
        return f"~~{working(result, struck=True)}~~"
    parts = [working(part, struck=struck) for part in result.parts]
    match result.expression:
        case Number(digits):
            return str(int(digits) if digits.isdigit() else float(digits))
        case Dice(count, sides, operations):
            dice = ", ".join(_die(die, sides, struck) for die in result.dice)
            return f"{count}d{sides}{_spelt(operations)} ({dice})"
        case Brackets(_, operations):
            return f"({parts[0]}){_spelt(operations)}"
        case Group(_, operations):
            lone_comma = "," if len(parts) == 1 else ""
            return f"({', '.join(parts)}{lone_comma}){_spelt(operations)}"
        case Signed(sign):
            return f"{sign}{parts[0]}"
        case Arithmetic(_, symbol):
            return f"{parts[0]} {symbol.replace('*', '×')} {parts[1]}"
        case _:
            assert_never(result.expression)


def _spelt(operations: Iterable[Operation]) -> str:
    return "".join(
        f"{verb}{test}{number}" for verb, selectors in operations for test, number in selectors
    )


def _die(die: Die, sides: int, struck: bool) -> str:
    if not die.kept and not struck:
        return f"~~{_die(die, sides, struck=True)}~~"
    text = ""
    for rerolled in die.faces[:-1]:
        text += f"{_face(rerolled, sides, strike=not struck)}, "
    return text + _face(die.faces[-1], sides, strike=False)


def _face(face: Face, sides: int, *, strike: bool) -> str:
    """The lowest and the highest are bold."""
    text = " -> ".join(map(str, face.numbers))
    if face.exploded:
        text += "!"
    if strike:
        text = f"~~{text}~~"
    return f"**{text}**" if face.numbers[-1] in (1, sides) else text
