"""Effects on nations: their works, their learning and their neighbours."""

from collections.abc import Sequence
from typing import ClassVar

from rules.base.names import called
from rules.base.phrases import Phrase, Text, phrase, plural_phrase
from rules.core.production import harvested
from rules.core.promises import promises_to_shun
from rules.core.territory import People, found_nation, populate
from rules.dealings.treaties import sign
from rules.draft import Draft
from rules.effects.effect import Deed, Judge, Reporting, Results, Source
from rules.effects.marks import EffectResult, Mark
from rules.effects.plights import unlearnt
from rules.geography.borders import neighbours
from rules.geography.naming import coin_name, names_in_use
from rules.nations.building import (
    TRAINING,
    buildable,
    hindrance,
    improvement_for,
    owed,
    worked,
    works_under_way,
)
from rules.nations.research import learn
from rules.nations.trade import open_route, route_between
from rules.ruleset.effects import Weeks
from rules.ruleset.section import Stat
from rules.world import Group, Nation, Region, World


class Build(Reporting, frozen=True, tag="build"):
    """A free improvement of this stat or, with none, whatever is under way or cheapest."""

    stat: Stat | None = None

    anonymous: ClassVar[bool] = True

    def _work_for(self, world: World, group: Group) -> str | None:
        if self.stat:
            works = [improvement_for(world, group, self.stat)]
        else:
            cheapest = sorted(buildable(world, group), key=lambda work: owed(world, group, work))
            works = [*works_under_way(world, group), *cheapest]
        known = (TRAINING, *world.rules.groups.improvements)
        return next(
            (work for work in works if work in known and not hindrance(world, group, work)), None
        )

    def check(self, world: World, mark: Mark) -> list[tuple[Group, str]]:
        groups = self.groups(world, mark)
        return [(group, work) for group in groups if (work := self._work_for(world, group))]

    def apply(
        self, draft: Draft, mark: Mark, found: Sequence[tuple[Group, str]], source: Source
    ) -> Results:
        for group, work in found:
            draft.put(worked(draft.world, group, work, owed(draft.world, group, work)))
            yield self.result(draft.world.regions[group.id].ref, work)

    def tell(self, *, own: bool) -> Phrase:
        if self.stat:
            return phrase("a free {stat} improvement", stat=called(self.stat))
        return phrase("a work is finished")

    @classmethod
    def tell_result(cls, result: EffectResult, where: Text, count: int) -> Phrase:
        return phrase("{work} built in {where}", work=called(result.what), where=where)

    def worth(self, judge: Judge, mark: Mark, found: Sequence[tuple[Group, str]]) -> float:
        return 1.2 * len(found) * judge.share(self.nation(judge.view, mark))


class Advance(Deed, frozen=True, tag="advance"):
    def check(self, world: World, mark: Mark) -> list[Nation]:
        nation = self.nation(world, mark)
        return [nation] if nation and unlearnt(world, nation) else []

    def apply(self, draft: Draft, mark: Mark, found: Sequence[Nation], source: Source) -> Results:
        (nation,), known = found, draft.rules.economy.advancements
        learn(draft, nation, max(unlearnt(draft.world, nation), key=lambda key: known[key].tech))
        return ()

    def tell(self, *, own: bool) -> Phrase:
        return phrase("the dearest advancement, free")

    def worth(self, judge: Judge, mark: Mark, found: Sequence[Nation]) -> float:
        return 6 * judge.share(found[0])


class Truce(Reporting, frozen=True, tag="truce"):
    weeks: Weeks

    def check(self, world: World, mark: Mark) -> list[tuple[Nation, Nation]]:
        home, other = world.nation_of(mark.god), mark.nation
        if not (home and other) or home.id == other.id or world.treaty_between(home.id, other.id):
            return []
        return [] if promises_to_shun(world, home, other) else [(home, other)]

    def apply(
        self, draft: Draft, mark: Mark, found: Sequence[tuple[Nation, Nation]], source: Source
    ) -> Results:
        for home, other in found:
            sign(draft, home, other, "peace", self.weeks)
            yield self.result(other.ref, home.name, weeks=self.weeks)

    def tell(self, *, own: bool) -> Phrase:
        if own:
            return plural_phrase(
                "peace with you for {count} week", "peace with you for {count} weeks", self.weeks
            )
        return plural_phrase(
            "peace with that god's nation for {count} week",
            "peace with that god's nation for {count} weeks",
            self.weeks,
        )

    @classmethod
    def tell_result(cls, result: EffectResult, where: Text, count: int) -> Phrase:
        return plural_phrase(
            "peace between {where} and {nation} for {count} week",
            "peace between {where} and {nation} for {count} weeks",
            result.weeks,
            where=where,
            nation=result.what,
        )

    def worth(self, judge: Judge, mark: Mark, found: Sequence[tuple[Nation, Nation]]) -> float:
        return 4 * sum(judge.fears(other) for _, other in found)


class OpenRoute(Deed, frozen=True, tag="route"):
    """With an unplayed neighbour, since a player would have to agree."""

    def check(self, world: World, mark: Mark) -> list[tuple[Nation, Nation]]:
        if not (home := mark.nation):
            return []
        for near in filter(None, map(world.groups.get, neighbours(world, mark.region.id))):
            other = world.nations[near.nation]
            if other.id != home.id and not other.ruler and not route_between(world, home, other):
                return [(home, other)]
        return []

    def apply(
        self, draft: Draft, mark: Mark, found: Sequence[tuple[Nation, Nation]], source: Source
    ) -> Results:
        for home, other in found:
            open_route(draft, home, other)
        return ()

    def tell(self, *, own: bool) -> Phrase:
        return phrase("trade opens with an unplayed neighbour")

    def worth(self, judge: Judge, mark: Mark, found: Sequence[tuple[Nation, Nation]]) -> float:
        return 2 * judge.share(mark.nation)


class Tribe(Deed, Reporting, frozen=True, tag="tribe"):
    """A new unplayed nation, in empty land next door."""

    def check(self, world: World, mark: Mark) -> list[Region]:
        around = neighbours(world, mark.region.id)
        return [world.regions[near] for near in around if near not in world.groups]

    def apply(self, draft: Draft, mark: Mark, found: Sequence[Region], source: Source) -> Results:
        region = draft.dice.choose(found)
        name = coin_name(draft.dice, names_in_use(draft.world))
        nation = found_nation(draft, name)
        group = populate(draft, region, People(name), nation)
        draft.put(harvested(draft.world, draft.update(group, military=1)))
        yield self.result(region.ref, name)

    def tell(self, *, own: bool) -> Phrase:
        return phrase("a new people appears next door")

    @classmethod
    def tell_result(cls, result: EffectResult, where: Text, count: int) -> Phrase:
        return phrase("{nation} is a new nation, in {where}", nation=result.what, where=where)

    def worth(self, judge: Judge, mark: Mark, found: Sequence[Region]) -> float:
        """It takes room from settlers, though it can still be won over or conquered."""
        return -judge.share(mark.nation) * judge.of_new_land() / 4 / len(found)
