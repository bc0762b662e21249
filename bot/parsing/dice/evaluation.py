"""Working an expression out, from left to right."""

import operator
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from typing import assert_never

from bot.parsing.dice.grammar import (
    Arithmetic,
    Brackets,
    DiceSet,
    DiceTerm,
    Expression,
    Labelled,
    Number,
    Signed,
    Unrollable,
)
from bot.parsing.dice.pools import Budget, Member, Result, Value, sift, throw

_ARITHMETIC: dict[str, Callable[[Value, Value], Value]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": Fraction,
    "//": operator.floordiv,
    "%": operator.mod,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
}


def evaluate(expression: Expression) -> Result:
    try:
        return _evaluate(expression, Budget())
    except ZeroDivisionError:
        raise Unrollable("Cannot divide by zero.") from None


def _evaluate(expression: Expression, budget: Budget) -> Result:
    match expression:
        case Number(digits):
            return Result(expression, int(digits) if digits.isdigit() else Fraction(digits))
        case DiceTerm():
            dice = throw(expression, budget)
            worth = sum(die.success for die in dice) if expression.target else _total(dice)
            return Result(expression, worth, dice=dice)
        case Labelled(inner):
            part = _evaluate(inner, budget)
            return Result(expression, part.value, [part])
        case Brackets(inner):
            return _sifted(expression, [_evaluate(inner, budget)], budget)
        case DiceSet(items):
            return _sifted(expression, [_evaluate(item, budget) for item in items], budget)
        case Signed(sign, inner):
            part = _evaluate(inner, budget)
            return Result(expression, _ARITHMETIC[sign](0, part.value), [part])
        case Arithmetic(left, symbol, right):
            first, second = _evaluate(left, budget), _evaluate(right, budget)
            value = _ARITHMETIC[symbol](first.value, second.value)
            return Result(expression, value, [first, second])
        case _:
            assert_never(expression)


def _sifted(expression: Brackets | DiceSet, parts: list[Result], budget: Budget) -> Result:
    result = Result(expression, 0, parts)
    members = _members(result)
    for operation in expression.operations:
        sift(members, operation, budget)
    result.value = _total(members)
    return result


def _members(result: Result) -> Sequence[Member]:
    """What an operation on it chooses among."""
    match result.expression:
        case DiceTerm(target=None):
            return result.dice
        case DiceSet():
            return result.parts
        case Brackets() | Labelled():
            return _members(result.parts[0])
        case _:
            return [result]


def _total(members: Iterable[Member]) -> Value:
    return sum(member.value for member in members if member.kept)
