"""Effects on the land itself, and on what roams it."""

from collections.abc import Collection, Iterable, Sequence
from itertools import chain
from math import fsum
from typing import ClassVar

from rules.base import limits
from rules.base.names import called, title
from rules.base.phrases import Phrase, Text, phrase
from rules.core.creations import is_ravaging
from rules.core.stats import forgive_debts
from rules.draft import Draft
from rules.effects.effect import Deed, Judge, Reporting, Results, Source
from rules.effects.marks import EffectResult, Mark
from rules.geography.borders import join, neighbours, rings_around
from rules.geography.coasts import coasts_of, is_coast
from rules.ruleset import Ruleset
from rules.world import (
    Creation,
    Region,
    World,
)

WORTH_OF_BANISHING = 3
"""In Glory, to a computer god, however the creature is driven off."""


def reshape(draft: Draft, region_id: int, terrain: str) -> bool:
    """False if it had that terrain already."""
    region = draft.world.regions[region_id]
    if region.terrain == terrain:
        return False
    draft.update(region, terrain=terrain)
    if group := draft.world.groups.get(region_id):
        forgive_debts(draft, group)
    return True


class Reshape(Reporting, frozen=True, tag="terrain"):
    to: str

    anonymous: ClassVar[bool] = True

    def keys_needed(self, rules: Ruleset) -> Iterable[tuple[str, Collection[str]]]:
        return [(self.to, rules.groups.terrains)]

    def check(self, world: World, mark: Mark) -> list[Region]:
        places = [group.id for group in self.groups(world, mark)] or [mark.region.id]
        return [world.regions[each] for each in places if world.regions[each].terrain != self.to]

    def apply(self, draft: Draft, mark: Mark, found: Sequence[Region], source: Source) -> Results:
        for region in found:
            reshape(draft, region.id, self.to)
            yield self.result(region.ref, self.to)

    def tell(self, *, own: bool) -> Phrase:
        return phrase("the land becomes {terrain}", terrain=called(self.to))

    @classmethod
    def tell_result(cls, result: EffectResult, where: Text, count: int) -> Phrase:
        return phrase("{where} became {terrain}", where=where, terrain=called(result.what))

    def worth(self, judge: Judge, mark: Mark, found: Sequence[Region]) -> float:
        gain = fsum(self._worth_in(judge, region) for region in found)
        return judge.share(self.nation(judge.view, mark)) * gain

    def _worth_in(self, judge: Judge, region: Region) -> float:
        """Terrain matters to a people whose traits suit the old land, or the new."""
        if not (group := judge.view.groups.get(region.id)):
            return 0
        gain = 0.0
        for key in filter(None, (group.lifestyle, group.regional, group.social)):
            trait = judge.view.rules.groups.traits[key]
            if trait.terrain in (self.to, region.terrain):
                way = 1 if trait.terrain == self.to else -1
                for which, bonus in trait.bonus.items():
                    gain += judge.of_modifiers(group, {which: way * bonus}, judge.weeks)
        return gain


class Landmark(Reporting, frozen=True, tag="landmark"):
    """The god's own creation, named for its source and its place. It leaves the terrain alone."""

    power: str

    def keys_needed(self, rules: Ruleset) -> Iterable[tuple[str, Collection[str]]]:
        return [(self.power, rules.creations["landmark"].powers)]

    def check(self, world: World, mark: Mark) -> list[Region]:
        here = world.creations.where("region", mark.region.id)
        is_free = all(each.kind != "landmark" for each in here)
        return [mark.region] if mark.is_ruled and is_free else []

    def apply(self, draft: Draft, mark: Mark, found: Sequence[Region], source: Source) -> Results:
        (region,), creations = found, draft.world.creations
        name = f"{source.called or title(source.key)}, {region.name}"[: limits.NAME_LENGTH]
        if not creations.has_name(name):
            landmark = draft.create(
                Creation,
                name=name,
                god=mark.god.id,
                kind="landmark",
                power=self.power,
                born=draft.world.week,
                region=region.id,
            )
            yield self.result(landmark.ref)

    def tell(self, *, own: bool) -> Phrase:
        return phrase("a landmark rises, if none stands there")

    @classmethod
    def tell_result(cls, result: EffectResult, where: Text, count: int) -> Phrase:
        return phrase("a new landmark stands: {where}", where=where)

    def worth(self, judge: Judge, mark: Mark, found: Sequence[Region]) -> float:
        return judge.view.rules.creations["landmark"].glory


class Passage(Deed, Reporting, frozen=True, tag="passage"):
    """A sea lane from the nearest of the god's own coasts."""

    def check(self, world: World, mark: Mark) -> list[Region]:
        goal = mark.region.id
        ports = [world.regions[each.id] for each in coasts_of(world, world.nation_of(mark.god))]
        near = {goal, *neighbours(world, goal)}
        if any(port.id in near for port in ports) or not is_coast(world, goal):
            return []
        return ports

    def apply(self, draft: Draft, mark: Mark, found: Sequence[Region], source: Source) -> Results:
        ports, rings = (
            {port.id: port for port in found},
            rings_around(draft.world, [mark.region.id]),
        )
        port = next((ports[each] for each in chain.from_iterable(rings) if each in ports), found[0])
        join(draft, port, mark.region, sea=True)
        yield self.result(mark.region.ref, port.name)

    def tell(self, *, own: bool) -> Phrase:
        return phrase("a sea lane opens, for good")

    @classmethod
    def tell_result(cls, result: EffectResult, where: Text, count: int) -> Phrase:
        return phrase("a sea lane joins {port} and {where}", port=result.what, where=where)

    def worth(self, judge: Judge, mark: Mark, found: Sequence[Region]) -> float:
        """For each empty region that it brings within reach of settlers."""
        if mark.group:
            return 0
        around = [mark.region.id, *neighbours(judge.view, mark.region.id)]
        return 0.4 * sum(each not in judge.view.groups for each in around) * judge.time_to_grow()


class Banish(Deed, Reporting, frozen=True, tag="banish"):
    def check(self, world: World, mark: Mark) -> list[tuple[Region, Creation]]:
        return [
            (world.regions[group.id], creature)
            for group in self.groups(world, mark)
            for creature in world.creations.where("region", group.id)
            if is_ravaging(world, creature)
        ]

    def apply(
        self, draft: Draft, mark: Mark, found: Sequence[tuple[Region, Creation]], source: Source
    ) -> Results:
        for region, creature in found:
            home = draft.world.nation_of(draft.world.gods.get(creature.god))
            draft.update(creature, region=home.capital if home else None)
            yield self.result(region.ref, creature.name)

    def tell(self, *, own: bool) -> Phrase:
        return phrase("ravaging creatures go home")

    @classmethod
    def tell_result(cls, result: EffectResult, where: Text, count: int) -> Phrase:
        return phrase("{creature} fled from {where}", creature=result.what, where=where)

    def worth(self, judge: Judge, mark: Mark, found: Sequence[tuple[Region, Creation]]) -> float:
        return WORTH_OF_BANISHING * len(found)
