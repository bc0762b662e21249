"""Spirit: the die that followers lend their god in a conflict."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from rules.base.names import quoted
from rules.base.refusal import Refusal
from rules.core.stats import stat
from rules.world import Group, World

_SPIRIT = re.compile(r"1?[dw](\d{1,3})([+-]\d{1,3})?")


class Spirit(Struct, frozen=True):
    sides: int
    bonus: int = 0

    @classmethod
    def parse(cls, text: str) -> "Spirit":
        match = _SPIRIT.fullmatch("".join(text.lower().replace("−", "-").split()))
        if not match or int(match[1]) < 2:
            raise Refusal(
                "{typed} is not a Spirit. Give one die and any bonus, such as d6 or d8+2.",
                typed=quoted(text),
            )
        return cls(int(match[1]), int(match[2] or 0))

    def __str__(self) -> str:
        return f"d{self.sides}{self.bonus:+}" if self.bonus else f"d{self.sides}"

    @property
    def mean(self) -> float:
        return (self.sides + 1) / 2 + self.bonus


class Band(NamedTuple):
    """Followers in a conflict: the survivors on the winning side, all of them on the losing."""

    spirit: Spirit
    people: int


def spirit_of(world: World, group: Group) -> Spirit:
    if group.spirit:
        return Spirit.parse(group.spirit)
    dice = world.rules.belief.spirit_by_faith
    return Spirit(dice[min(stat(world, group, "faith"), len(dice) - 1)])


def band_of(world: World, group: Group) -> Band:
    # Population 0 is too few to count, not nobody.
    people = stat(world, group, "population") * world.rules.groups.people_per_rank
    return Band(spirit_of(world, group), max(1, people))


def highest_spirit(world: World, bands: Sequence[Band], side: int = 0) -> Spirit | None:
    """The best Spirit that enough followers reach, or None if they are too few to matter.

    `side` is the headcount of the whole side, where it has other gods' followers too.
    """
    enough = max(side, sum(band.people for band in bands)) * world.rules.belief.enough_percent
    people = 0
    for band in sorted(bands, key=lambda band: band.spirit.mean, reverse=True):
        people += band.people
        if people and people * 100 >= enough:
            return band.spirit
    return None
