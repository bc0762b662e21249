"""The numbers of building, research, settling and trade."""

from collections.abc import Mapping
from functools import cached_property
from typing import Literal, TypeAlias

from rules.ruleset.section import STATS, Count, Modifier, Positive, Section, Stat

Perk: TypeAlias = Literal[
    "battle",
    "investigate",
    "leader_steps",
    "route_gold",
    "sailing",
    "statehood",
    "transfer_discount",
    # The gifts of domains.
    "build_discount",
    "creature_might",
    "kinship",
    "learning",
    "reaping",
    "sea_trade",
    "settler_population",
    "treaty_pay",
    "unsigned",
    "vigilance",
    "victor_training",
    "wrath_reach",
]

ADJUSTING_PERKS: frozenset[Perk] = frozenset(
    [
        "battle", "investigate", "leader_steps", "route_gold", "transfer_discount",
        "build_discount", "creature_might", "wrath_reach",
    ]
)  # fmt: skip
"""These are added to another figure, so a drawback lowers it. The rest stop at 0."""
GIFTS_ONLY: frozenset[Perk] = frozenset(
    ["creature_might", "kinship", "learning", "reaping", "treaty_pay", "unsigned", "wrath_reach"]
)
"""These belong to a god, so they do nothing on an advancement."""


def perk_total(which: Perk, amount: int) -> int:
    return amount if which in ADJUSTING_PERKS else max(0, amount)


class Advancement(Section, frozen=True):
    tier: Positive
    tech: Count
    nomads: Literal["too", "only", "never"] = "too"
    bonus: Mapping[Stat, Modifier] = {}
    perks: Mapping[Perk, Modifier] = {}
    age: Positive = 1
    """In which it opens."""


class EconomyRules(Section, frozen=True, dict=True):
    build_price: Positive
    build_price_step: Count
    training_price: Positive
    most_training: Count
    unit_price: Positive
    tech_price: Positive
    settle_price: Count
    trade_price: Count
    route_gold: Count
    transfer_fee: Count
    gold_for_production: Positive
    advancements: Mapping[str, Advancement]

    @cached_property
    def bonuses(self) -> Mapping[Stat, Mapping[str, int]]:
        """For each stat, the advancements that add to it."""
        known = self.advancements.items()
        return {
            stat: {key: each.bonus[stat] for key, each in known if each.bonus.get(stat)}
            for stat in STATS
        }
