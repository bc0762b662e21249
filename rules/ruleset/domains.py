"""Domains, Divine Rank, miracles, creations and prayers."""

from collections.abc import Mapping
from typing import Annotated, Literal, TypeAlias, get_args

from msgspec import Meta

from rules.ruleset.economy import Perk
from rules.ruleset.effects import Amount, Effects, Modifiable, Plight, Wording
from rules.ruleset.relics import Power as RelicPower
from rules.ruleset.section import Count, Percent, Positive, Section, Sides
from rules.ruleset.systems import System

Kind: TypeAlias = Literal["landmark", "land", "creature", "order", "artifact", "avatar"]
KINDS: tuple[Kind, ...] = get_args(Kind)


class Domain(Section, frozen=True):
    gift: Wording
    lesser: str
    great: str
    perks: Mapping[Perk, Amount] = {}
    discounts: Mapping[Kind, Count] = {}
    """AP off each creation of a kind."""
    words: tuple[str, ...] = ()
    """A god whose own words have one of these is offered this domain first."""


class Rank(Section, frozen=True):
    week: Count
    ap: Count
    """Added to the weekly AP, as `room` is to the most."""
    room: Count
    domains: Positive
    great_floor: Count
    """The least that a great miracle costs. At 0 the rank can work none."""


class Miracle(Section, frozen=True):
    about: Wording
    told: Wording
    effects: Effects
    belief: Count = 0
    """The price of a lesser one."""
    target: Literal["region", "nation", "leader"] = "region"
    whose: Literal["own", "other", "any"] = "own"
    when: Annotated[tuple[Plight, ...], Meta(max_length=4)] = ()
    """Any one of these must be true of the target."""
    anywhere: bool = False
    least_roll: Positive = 1
    """That it needs, even where nothing resists."""
    scale: str | None = None
    """With one, it is hostile to whatever the god does not rule."""
    needs: tuple[System, ...] = ()
    omen: Wording = ""
    """With one, it is a great miracle."""
    upon_own: Effects = ()
    """In place of `effects`, for what the god rules."""
    told_of_own: Wording = ""

    @property
    def is_great(self) -> bool:
        return bool(self.omen)


class Power(Section, frozen=True):
    about: Wording
    modifiers: Mapping[Modifiable, Amount] = {}
    """For the region that it stands in or guards, each region of an order, or an avatar."""
    ravages: Mapping[Modifiable, Amount] = {}
    might: Amount = 0
    """Taken from the Combat of whoever hunts it. For an artifact, its bonus."""
    terrain: str | None = None
    aquatic: bool = False
    """It keeps to coasts, and can swim to any."""
    relic: RelicPower | None = None
    also: tuple[Wording, ...] = ()
    """Other descriptions, for the second creation with this power and those after it."""


class CreationKind(Section, frozen=True):
    about: Wording
    ap: Count
    ap_step: Count
    glory: Count
    powers: Annotated[Mapping[str, Power], Meta(min_length=1)]
    weeks_apart: Count = 0


class Answer(Section, frozen=True):
    told: Wording
    effects: Effects
    chance: Percent = 100
    belief: Count = 0
    ap: Count = 0
    gold: Count = 0


class Prayer(Section, frozen=True):
    plea: Wording
    when: Annotated[tuple[Plight, ...], Meta(min_length=1, max_length=4)]
    """All of these must be true."""
    answers: Annotated[Mapping[str, Answer], Meta(min_length=1, max_length=3)]
    urgency: Annotated[int, Meta(ge=0, le=100)] = 1
    """Its weight among those that could arise."""
    terrains: tuple[str, ...] = ()
    needs: tuple[System, ...] = ()


class DivinityRules(Section, frozen=True):
    common_miracles: tuple[str, ...]
    reach: Count
    die: Sides
    resistance: Count
    faith_divisor: Positive
    great_weeks: Count
    finale_closes: Annotated[int, Meta(ge=2, le=13)]
    unsigned_factor: Positive
    backing_belief: Count
    backing_step: Count
    contested_scale: str
    weeks_between_winnings: Count
    weeks_an_aggressor: Count
    creations_a_week: Count
    creature_steps: Count
    sending_belief: Count
    lair_might: Count
    hunt_scale: str
    avatar_scale: str
    persecution_culture: Count
    tithe: Count
    prayer_percent: Percent
    ap_percent: Count
    least_ap_price: Positive
    prayers_remembered: Count
