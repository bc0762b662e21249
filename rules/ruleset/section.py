"""What every part of the ruleset is made of."""

from bisect import bisect_left
from collections.abc import Mapping
from itertools import accumulate
from typing import Annotated, Literal, TypeAlias, TypeVar, get_args

from msgspec import Meta, Struct

from rules.base.dice import Dice

T = TypeVar("T")

Count: TypeAlias = Annotated[int, Meta(ge=0, le=10_000)]
Positive: TypeAlias = Annotated[int, Meta(ge=1, le=10_000)]
Modifier: TypeAlias = Annotated[int, Meta(ge=-1_000, le=1_000)]
Percent: TypeAlias = Annotated[int, Meta(ge=0, le=100)]
Sides: TypeAlias = Annotated[int, Meta(ge=2, le=100)]

Stat: TypeAlias = Literal["population", "production", "culture", "faith", "offense", "defense"]
STATS: tuple[Stat, ...] = get_args(Stat)


class Section(Struct, frozen=True, forbid_unknown_fields=True):
    """A TOML table. A misspelt key is an error, not a silent default."""


class Throw(Section, frozen=True):
    """Dice to be summed."""

    dice: Annotated[int, Meta(ge=1, le=100)]
    sides: Sides
    plus: Count = 0

    def __str__(self) -> str:
        return f"{self.dice if self.dice > 1 else ''}d{self.sides}" + (
            f"+{self.plus}" if self.plus else ""
        )

    def roll(self, dice: Dice) -> int:
        return sum(dice.rolls(self.dice, self.sides)) + self.plus


def look_up(table: Mapping[T, int], roll: int) -> T:
    """A table gives each result the highest roll that reaches it."""
    return min((result for result in table if roll <= table[result]), key=table.__getitem__)


def roll_on(dice: Dice, table: Mapping[T, int]) -> tuple[int, T]:
    roll = dice.roll(max(table.values()))
    return roll, look_up(table, roll)


def draw_by_weight(dice: Dice, weights: Mapping[T, int]) -> T:
    """Some weight must be above 0."""
    highest_rolls = list(accumulate(weights.values()))
    return list(weights)[bisect_left(highest_rolls, dice.roll(highest_rolls[-1]))]
