"""The numbers of groups and nations."""

from collections.abc import Collection, Mapping, Sequence
from functools import cached_property
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from rules.ruleset.section import STATS, Count, Modifier, Positive, Section, Stat

TraitType: TypeAlias = Literal["lifestyle", "regional", "social"]


class Trait(Section, frozen=True):
    type: TraitType
    bonus: Mapping[Stat, Modifier] = {}
    terrain: str | None = None
    """Where the bonus applies, if not everywhere."""
    free_military: Count = 0
    fortified_defense: Count = 0
    nomadic: bool = False

    def bears_on(self, which: Stat) -> bool:
        is_martial = self.free_military or self.fortified_defense
        return which in self.bonus or bool(is_martial and which in ("offense", "defense"))


class Improvement(Section, frozen=True):
    stat: Stat
    nomadic: bool = False


class GroupRules(Section, frozen=True, dict=True):
    max_rank: Positive
    people_per_rank: Positive
    least_gathered: Count
    upkeep: Count
    default_species: str
    default_lifestyle: str
    terrains: Annotated[tuple[str, ...], Meta(min_length=1)]
    base: Mapping[Stat, Count]
    monolith: Mapping[Stat, Modifier]
    traits: Mapping[str, Trait]
    improvements: Mapping[str, Improvement]
    most_built: Mapping[Stat, Count]

    @cached_property
    def traits_bearing_on(self) -> Mapping[Stat, Collection[str]]:
        traits = self.traits.items()
        return {which: {key for key, each in traits if each.bears_on(which)} for which in STATS}

    @cached_property
    def improvements_of(self) -> Mapping[Stat, Sequence[str]]:
        """For each stat, the kinds that raise it."""
        kinds = self.improvements.items()
        return {which: [key for key, each in kinds if each.stat == which] for which in STATS}

    def traits_of(self, trait_type: TraitType) -> list[str]:
        return [key for key, trait in self.traits.items() if trait.type == trait_type]


class NationRules(Section, frozen=True):
    starting_gold: Count
    capital_gold: Count
    sanctuary_weeks: Count
    weeks_between_sanctuaries: Count
