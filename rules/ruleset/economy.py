"""The numbers of building, research, settling and trade."""

from collections.abc import Mapping
from typing import Literal, TypeAlias

from rules.ruleset.section import Count, Modifier, Positive, Section, Stat

Perk: TypeAlias = Literal[
    "battle",
    "investigate",
    "leader_steps",
    "route_gold",
    "sailing",
    "statehood",
    "transfer_discount",
]


class Advancement(Section, frozen=True):
    tier: Positive
    tech: Count
    nomads: Literal["too", "only", "never"] = "too"
    bonus: Mapping[Stat, Modifier] = {}
    perks: Mapping[Perk, Modifier] = {}


class EconomyRules(Section, frozen=True):
    advancements: Mapping[str, Advancement]
