"""Throwing dice, and the operations on them. All the work is counted, so no roll is slow."""

import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from operator import attrgetter, eq, ge, gt, le, lt
from typing import TypeAlias, TypeVar

from bot.parsing.dice.grammar import DiceTerm, Expression, Operation, Selector, Unrollable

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

MOST_DICE = 1_000
MOST_CHECKS = 20_000
"""Each selector checks each die of its pool."""
_CHECKS_TO_START = 10
"""What a selector costs however small its pool, since an explosion may start it 1,000 times."""

M = TypeVar("M", bound=Member)

_RANKS = ("h", "l")
_TESTS = {"": eq, "<": lt, "<=": le, ">": gt, ">=": ge}


class Budget:
    """The work that one roll has done."""

    def __init__(self) -> None:
        self._dice = 0
        self._checks = 0

    def count_dice(self, count: int) -> None:
        self._dice += count
        if self._dice > MOST_DICE:
            raise Unrollable(
                "One roll may use at most {most} dice, rerolls included.", most=MOST_DICE
            )

    def count_checks(self, count: int) -> None:
        self._checks += count
        if self._checks > MOST_CHECKS:
            raise Unrollable(
                "Keeping, dropping and rerolling may check dice {most} times in one roll. Use "
                "fewer dice or fewer steps.",
                most=MOST_CHECKS,
            )


def sift(members: Sequence[Member], operation: Operation, budget: Budget) -> None:
    """Keep (`k`) or drop (`p`) what the operation selects."""
    selected = set(_select(members, operation, budget))
    keeping = operation.verb == "k"
    for member in members:
        if (member in selected) != keeping:
            member.kept = False


def throw(dice: DiceTerm, budget: Budget) -> list[Die]:
    """The dice, after all their operations."""
    pool = _Pool(dice.sides, -1 if dice.fate else 1, budget)
    pool.add(dice.count)
    for operation in dice.operations:
        pool.apply(operation)
    if dice.target:
        for die in _select(pool.dice, Operation("cs", (dice.target,)), budget):
            die.success = True
    return pool.dice


class _Pool:
    def __init__(self, sides: int, lowest: int, budget: Budget) -> None:
        self.dice: list[Die] = []
        self._sides = sides
        self._lowest = lowest
        self._budget = budget

    def add(self, count: int) -> list[Die]:
        added = [Die(number, [Face([number])]) for number in self._numbers(count)]
        self.dice += added
        return added

    def apply(self, operation: Operation) -> None:
        match operation.verb:
            case "k" | "p":
                sift(self.dice, operation, self._budget)
            case "ro":
                self._reroll(_select(self.dice, operation, self._budget))
            case "rr":
                self._reroll_until_none(operation)
            case "ra":
                self._explode(_select(self.dice, operation, self._budget)[:1])
            case "e":
                self._explode_until_none(operation)
            case "mi" | "ma":
                self._clamp(operation)

    def _numbers(self, count: int) -> list[int]:
        if count and not self._sides:
            raise Unrollable("A die needs at least one side.")
        self._budget.count_dice(count)
        return [random.randrange(self._sides) + self._lowest for _ in range(count)]

    def _reroll(self, dice: list[Die]) -> None:
        for die, number in zip(dice, self._numbers(len(dice)), strict=True):
            die.value = number
            die.faces.append(Face([number]))

    def _explode(self, dice: list[Die]) -> list[Die]:
        for die in dice:
            die.faces[-1].exploded = True
        return self.add(len(dice))

    def _reroll_until_none(self, operation: Operation) -> None:
        selected = _select(self.dice, operation, self._budget)
        while selected:
            self._reroll(selected)
            selected = self._select_again(selected, operation)

    def _explode_until_none(self, operation: Operation) -> None:
        spent: set[Die] = set()
        selected = _select(self.dice, operation, self._budget)
        while selected:
            spent.update(selected)
            added = self._explode(selected)
            selected = [die for die in self._select_again(added, operation) if die not in spent]

    def _select_again(self, fresh: list[Die], operation: Operation) -> list[Die]:
        """A die that was passed over needs no second check, unless its rank matters."""
        ranked = any(selector.test in _RANKS for selector in operation.selectors)
        return _select(self.dice if ranked else fresh, operation, self._budget)

    def _clamp(self, operation: Operation) -> None:
        beyond = "<" if operation.verb == "mi" else ">"
        for test, bound in operation.selectors:
            if test:
                raise Unrollable(
                    "`{operation}` takes a plain number, such as 2.", operation=operation.verb
                )
            outside = Operation(operation.verb, (Selector(beyond, bound),))
            for die in _select(self.dice, outside, self._budget):
                die.value = bound
                die.faces[-1].numbers.append(bound)


def _select(members: Sequence[M], operation: Operation, budget: Budget) -> list[M]:
    """Those still kept that any selector picks, once each."""
    selectors = dict.fromkeys(operation.selectors)
    budget.count_checks(len(members) * len(selectors) + _CHECKS_TO_START * len(operation.selectors))
    kept = [member for member in members if member.kept]
    selected: dict[M, None] = {}
    for selector in selectors:
        selected |= dict.fromkeys(_picked(kept, selector))
    return list(selected)


def _picked(members: Iterable[M], selector: Selector) -> list[M]:
    test, number = selector
    if test in _RANKS:
        return sorted(members, key=attrgetter("value"), reverse=test == "h")[:number]
    return [member for member in members if _TESTS[test](member.value, number)]
