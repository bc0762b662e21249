"""The numbers of proselytizing and Faith drift."""

from collections.abc import Mapping
from typing import Annotated, TypeAlias

from msgspec import Meta

from rules.ruleset.section import Count, Modifier, Percent, Section, Sides

Faces: TypeAlias = Annotated[tuple[Count, ...], Meta(min_length=1, max_length=100)]


class Kind(Section, frozen=True):
    modifiers: Modifier
    priorities: tuple[Count, Count, Count, Count, Count, Count]


class Drift(Section, frozen=True):
    die: Sides
    at_most: Count
    conversion_loss: Count
    most_gained: Count


class SpreadRules(Section, frozen=True):
    die: Sides
    conversion_die: Sides
    same_world_view: Modifier
    shared_ideal: Modifier
    other_species: Modifier
    opposed_ideals: Modifier
    kind_by_roll: Annotated[tuple[str, ...], Meta(min_length=1, max_length=100)]
    proselytize_reward: Faces
    conviction_reward: Faces
    attacks_suffered: Count
    recovery_percent: Percent
    fading_percent: Percent
    kinds: Mapping[str, Kind]
    faith: Drift
