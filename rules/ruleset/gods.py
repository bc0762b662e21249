"""The numbers of gods, Belief and Glory."""

from collections.abc import Mapping
from typing import Annotated

from msgspec import Meta

from rules.ruleset.section import Count, Percent, Positive, Section, Sides


class Scale(Section, frozen=True):
    base_loss: Count
    multiplier: Count


class BeliefRules(Section, frozen=True):
    start: Count
    income_divisor: Positive
    enough_percent: Percent
    spirit_by_faith: Annotated[tuple[Sides, ...], Meta(min_length=1)]
    scales: Mapping[str, Scale]


class GodRules(Section, frozen=True):
    starting_ap: Count
    weekly_ap: Count
    max_ap: Count
    people_ap: Count
    people_ap_step: Count
    monolith_ap: Count
    shape_ap: Count
    most_features: Count
    swell_ap: Count
    guide_ap: Count
    guided_faith: Positive
    pantheon_ap: Count
    bless_belief: Count
    bless_bonus: Count
    bless_die: Sides


class SmiteRules(Section, frozen=True):
    belief: Count
    reach: Count
    die: Sides
    resistance: Count
    faith_loss: Annotated[Mapping[str, Count], Meta(min_length=1)]
    """By scale. These are the scales at which a god can smite."""


class GloryRules(Section, frozen=True):
    devotion_divisor: Positive
    relic: Count
    vault_percent: Percent
