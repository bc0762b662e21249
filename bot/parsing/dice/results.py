"""A roll once it is made: the parts of its expression, with their values and every face."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import TypeAlias

from bot.parsing.dice.grammar import Expression

Value: TypeAlias = int | Fraction
"""Exact, so that only the total is rounded."""


@dataclass(slots=True)
class Face:
    numbers: list[int]
    """As it fell, and then as each minimum or maximum changed it."""
    exploded: bool = False


@dataclass(eq=False, slots=True)
class Die:
    value: int
    faces: list[Face]
    """All but the last were rerolled."""
    kept: bool = True
    success: bool = False


@dataclass(eq=False, slots=True)
class Result:
    expression: Expression
    value: Value
    parts: list["Result"] = field(default_factory=list)
    dice: list[Die] = field(default_factory=list)
    kept: bool = True


Member: TypeAlias = Die | Result
"""What can be kept or dropped."""
