"""The numbers of groups and nations."""

from collections.abc import Mapping
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from rules.ruleset.section import Count, Modifier, Positive, Section, Stat

TraitType: TypeAlias = Literal["lifestyle", "regional", "social"]


class Trait(Section, frozen=True):
    type: TraitType
    bonus: Mapping[Stat, Modifier] = {}
    terrain: str | None = None
    """Where the bonus applies, if not everywhere."""
    free_military: Count = 0
    fortified_defense: Count = 0
    nomadic: bool = False


class Improvement(Section, frozen=True):
    stat: Stat
    nomadic: bool = False


class GroupRules(Section, frozen=True):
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

    def traits_of(self, trait_type: TraitType) -> list[str]:
        return [key for key, trait in self.traits.items() if trait.type == trait_type]


class NationRules(Section, frozen=True):
    starting_gold: Count
    capital_gold: Count
    sanctuary_weeks: Count
    weeks_between_sanctuaries: Count
