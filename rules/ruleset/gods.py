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
    bless_bonus: Count


class GloryRules(Section, frozen=True):
    devotion_divisor: Positive
