"""The gifts and flaws of races. Either is a quirk, and they are written alike."""

from collections.abc import Mapping
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from rules.ruleset.economy import Perk
from rules.ruleset.effects import Amount, Effects, Modifiable, Wording
from rules.ruleset.section import Section

Setting: TypeAlias = Literal[
    "coast", "capital", "province", "frontier", "neighbours", "armed", "landmark", "ruin", "trading"
]
"""The plights that a gift or a flaw may depend on. None reads a stat, which avoids a cycle."""
Occasion: TypeAlias = Literal["settling", "victory", "defeat"]


class Quirk(Section, frozen=True):
    about: Wording
    modifiers: Mapping[Modifiable, Amount] = {}
    """For each region of the race. An ability is for the leaders of a nation of the race."""
    terrains: tuple[str, ...] = ()
    when: Annotated[tuple[Setting, ...], Meta(max_length=4)] = ()
    """A region has the modifiers if all of these are true of it, in one of any `terrains`."""
    perks: Mapping[Perk, Amount] = {}
    """For a nation whose capital is of the race."""
    upon: Mapping[Occasion, Effects] = {}
    """For a region of the race that was just settled, or has just won or lost a battle."""


Quirks: TypeAlias = Annotated[Mapping[str, Quirk], Meta(min_length=1)]
