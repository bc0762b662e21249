"""What every part of the ruleset is made of."""

from typing import Annotated, Literal, TypeAlias, get_args

from msgspec import Meta, Struct

from rules.dice import Dice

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
