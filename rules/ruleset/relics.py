"""The numbers of leaders, relics and ruins."""

from collections.abc import Mapping
from typing import Literal, TypeAlias, get_args

from rules.ruleset.section import Count, Modifier, Percent, Positive, Section, Sides, Throw

Ability: TypeAlias = Literal["combat", "charisma", "diplomacy", "loyalty"]
Power: TypeAlias = Literal["combat", "charisma", "diplomacy", "loyalty", "population"]
LeaderFate: TypeAlias = Literal["killed", "captured", "wounded", "flees"]
RelicFate: TypeAlias = Literal["destroyed", "captured", "lost", "damaged", "morale"]
Discovery: TypeAlias = Literal["gold", "tech", "maps", "relic"]

ABILITIES: tuple[Ability, ...] = get_args(Ability)
POWERS: tuple[Power, ...] = get_args(Power)


class LeaderRules(Section, frozen=True):
    ability: Throw
    price: Count
    most: Count
    die: Sides
    wound_penalty: Count
    wound_weeks: Count
    escape_penalty: Count
    steps: Count
    investigate: Count
    battle_bonus: Count
    fate: Mapping[LeaderFate, Positive]


class KnownRelic(Section, frozen=True):
    power: Power
    bonus: Modifier | None = None
    language: str = ""


class RelicRules(Section, frozen=True):
    bonus: Count
    repair_gold: Count
    beatify_ap: Count
    find_percent: Percent
    most_for_each_god: Count
    lost_die: Sides
    vault_guard: Positive
    fate: Mapping[RelicFate, Positive]
    known: Mapping[str, KnownRelic]


class AuctionRules(Section, frozen=True):
    interval: Throw
    least_bid: Count
    faithful_bonus: Count
    faithful_only: bool


class RuinRules(Section, frozen=True):
    regions_for_each: Positive
    percent: Percent
    most_percent: Percent
    discoveries: Throw
    trade_gold: Count
    gold: Throw
    tech: Throw
    test: Mapping[Ability, Positive]
    discovery: Mapping[Discovery, Positive]
