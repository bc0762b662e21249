"""The `ages` system: reckonings, ambitions, wonders and latecomers."""

from collections.abc import Mapping
from typing import Annotated, Literal, TypeAlias, get_args

from msgspec import Meta

from rules.ruleset.domains import Power
from rules.ruleset.effects import Amount, Effects, Wording
from rules.ruleset.section import Count, Percent, Positive, Section
from rules.ruleset.systems import System

Contest: TypeAlias = Literal["worship", "land", "ethos", "relics", "works"]
CONTESTS: tuple[Contest, ...] = get_args(Contest)
Tally: TypeAlias = Literal[
    "rival_monoliths", "foreign_altars", "nations_converted", "routes", "coasts", "advancements",
    "cultured_regions", "devout_regions", "great_cities", "kinds_made", "wonders", "ruins",
    "terrains", "drilled_regions",
]  # fmt: skip
"""What an ambition may count. `rules.ages.ambitions` says how."""


class Age(Section, frozen=True):
    about: Wording
    favours: tuple[str, ...] = ()
    """Cards that come more often."""
    spares: tuple[str, ...] = ()
    """Cards that do not come."""


class Ambition(Section, frozen=True):
    about: Wording
    """What is counted, such as "trade routes"."""
    counts: Tally
    more: Positive
    """Than the god has when it is dealt."""
    more_later: Positive | None = None
    """In its place after a Turning, when nations start with what they knew."""
    needs: tuple[System, ...] = ()
    dealt: bool = True
    """One that is no longer dealt still pays a god who has it."""


class Wonder(Power, frozen=True, kw_only=True):
    called: Annotated[str, Meta(min_length=1, max_length=60)]
    """Its name, once it stands."""
    age: Positive
    production: Positive
    gold: Count
    tech: Count
    effects: Effects = ()
    """Once, as it is finished."""


class AgeRules(Section, frozen=True):
    weeks: Annotated[int, Meta(ge=2, le=520)]
    count: Annotated[int, Meta(ge=1, le=100)]
    """How many ages' laurels add up to a crowning."""
    turning: bool
    """Whether a Turning lies between ages."""
    weeks_without_deals: Count
    """The last of an age, in which no land or relic is dealt or given."""
    laurels: Annotated[tuple[Count, ...], Meta(min_length=1, max_length=12)]
    ambition_laurels: Count
    ambitions_dealt: Annotated[int, Meta(ge=1, le=3)]
    weeks_to_choose: Positive
    favour: Positive
    wonder_glory: Count
    wonder_works: Count
    wonder_weeks: Positive
    efforts: Annotated[Mapping[str, Percent], Meta(min_length=1, max_length=5)]
    late_after: Count
    incite_ap: Count
    incite_unrest: Amount
    names: Annotated[Mapping[str, Age], Meta(min_length=1, max_length=12)]
    """They go round in this order."""
