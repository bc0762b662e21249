"""The `events` system: the deck, unrest, temperaments, ideals and the trials of ruins."""

from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from rules.ruleset.domains import Answer
from rules.ruleset.effects import Amount, Effects, Modifiable, Plight, Weeks, Wording
from rules.ruleset.relics import Ability
from rules.ruleset.section import Count, Percent, Positive, Section
from rules.ruleset.systems import System

Venture: TypeAlias = Literal["settle", "raid", "preach", "trade", "rest"]
REVOLT, RAID = "revolt", "raid"
"""The two cards that are never drawn: unrest and unplayed nations play them."""


class Remedy(Answer, frozen=True):
    """One that works ends its peril."""

    effects: Effects = ()
    test: Ability | None = None
    """A leader in reach must pass it, less the peril's strength, or suffer Leader Fate."""


class EventCard(Section, frozen=True):
    told: Wording
    effects: Effects = ()
    lucky: bool = False
    when: Annotated[tuple[Plight, ...], Meta(max_length=4)] = ()
    """All of these must be true."""
    terrains: tuple[str, ...] = ()
    needs: tuple[System, ...] = ()
    weight: Annotated[int, Meta(ge=0, le=100)] = 2
    """Among those that fit. At 0 only a GM plays it."""
    omen: Wording = ""
    """With one it is a peril, which is foretold. All the fields below are a peril's."""
    called: Wording = ""
    weeks: Weeks = 1
    host: Literal["none", "plunders", "conquers"] = "none"
    """A host must win a battle before its effects are felt, and ends when it loses one."""
    strength: Count = 0
    growth: Count = 0
    moves: Literal["never", "next door", "by trade"] = "never"
    curse: bool = False
    """Whatever lifts harmful conditions ends it."""
    ended: Wording = ""
    finale: Effects = ()
    """When it has run its course."""
    remedies: Annotated[Mapping[str, Remedy], Meta(max_length=3)] = {}

    @property
    def is_peril(self) -> bool:
        return bool(self.omen)


class Temperament(Section, frozen=True):
    about: Wording
    style: str
    """Of the computer player who judges its deals."""
    ventures: Mapping[Venture, Count]
    """The weight of each, of which it draws one for every week."""
    army: Count
    """That it keeps in a region with a foreign border."""
    most_regions: Count
    """It neither settles nor conquers past this, except in revenge."""


class Ideal(Section, frozen=True):
    gift: Mapping[Modifiable, Amount] = {}
    drawback: Mapping[Modifiable, Amount] = {}


class Ordeal(Section, frozen=True):
    """What a ruin's test of one ability may turn out to be."""

    ability: Ability
    met: Wording
    passed: Wording
    failed: Wording


class UnrestRules(Section, frozen=True):
    conquest: Count
    conquest_weeks: Count
    foreign_creed: Count
    persecution: Count
    steps_for_sprawl: Positive
    regions_for_sprawl: Positive
    culture_for_calm: Positive
    most_garrison: Count
    dogma: Count
    rises_at: Positive
    revolt_at: Positive
    after_revolt: Count


class EventRules(Section, frozen=True, dict=True):
    gods_for_a_card: Positive
    lucky_percent: Percent
    weeks_between_draws: Count
    lean: Positive
    people_for_strength: Positive
    raid_odds: Percent
    revenge: Count
    mission_zeal: Count
    mission_weeks: Weeks
    sect_zeal: Count
    sect_weeks: Count
    sect_attacks: Count
    policy_zeal: Count
    cult_weeks: Count
    most_conviction_gained: Count
    persecuted_loyalty: Count
    ideals: Mapping[str, Ideal]

    @cached_property
    def ideal_modifiers(self) -> Mapping[Modifiable, Mapping[str, int]]:
        """For each stat or quality, the ideals that change it."""
        found: dict[Modifiable, dict[str, int]] = {}
        for key, ideal in self.ideals.items():
            for which, amount in (*ideal.gift.items(), *ideal.drawback.items()):
                changes = found.setdefault(which, {})
                changes[key] = changes.get(key, 0) + amount
        return found
