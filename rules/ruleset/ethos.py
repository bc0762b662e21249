"""The numbers of ethoi, their status and nations' policies."""

from collections.abc import Mapping
from typing import Annotated

from msgspec import Meta

from rules.ruleset.section import Count, Modifier, Percent, Positive, Section, Throw


class Base(Section, frozen=True):
    proselytize: Count
    conviction: Count


class Status(Base, frozen=True):
    percent: Percent


class Unbelief(Section, frozen=True):
    proselytize: Throw
    conviction: Throw


class Policy(Section, frozen=True):
    attacks: Modifier
    loyalty: Modifier
    needs_dogma: bool = False
    dogma_with_army: Modifier | None = None


class EthosRules(Section, frozen=True):
    world_views: Annotated[tuple[str, ...], Meta(min_length=1)]
    unlike_world_views: tuple[str, ...]
    opposed_ideals: Annotated[tuple[tuple[str, str], ...], Meta(min_length=1)]
    dogma_percent: Percent
    dogma: Base
    dogma_culture: Count
    most_relations: Count
    founding: Base
    founding_ap: Count
    founding_weeks: Count
    default_policy: str
    faith_for_conviction: Positive
    statuses: Mapping[str, Status]
    none: Unbelief
    policies: Mapping[str, Policy]

    @property
    def ideals(self) -> list[str]:
        return [ideal for pair in self.opposed_ideals for ideal in pair]

    def opposite(self, ideal: str) -> str | None:
        for one, other in self.opposed_ideals:
            if ideal in (one, other):
                return one if ideal == other else other
        return None

    def status_at(self, part: int, whole: int) -> str:
        """The highest status that this share reaches."""
        best, highest = "", -1
        for key, status in self.statuses.items():
            if status.percent > highest and part * 100 >= status.percent * whole:
                best, highest = key, status.percent
        return best
