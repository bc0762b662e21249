"""The weekly harvest: Production is determined, and Military is cut to fit."""

from typing import NamedTuple

from msgspec.structs import replace

from rules.base.event import EVERYONE, Local, Private, Ref
from rules.base.phrases import phrase
from rules.core.modifiers import quality
from rules.core.quirks import quirk_perks
from rules.core.stats import perk, stat
from rules.core.terms import Term, total_of
from rules.draft import Draft
from rules.world import Group, Nation, World

_FROM_CAPITAL = phrase("from the capital")
_FROM_TRADE = phrase("from trade")
_FROM_RUINS = phrase("from ruins")


class MilitaryCut(Local, frozen=True):
    SEEN_AT = ("region",)

    region: Ref
    units: int
    gathered: int


class NationIncome(Private, frozen=True):
    nation: Ref
    production: int
    gold: int


class Harvest(NamedTuple):
    gathered: int
    military: int
    """The paid units that this harvest can keep."""
    upkeep: int

    @property
    def left(self) -> int:
        return self.gathered - self.upkeep


def harvest(world: World, group: Group) -> Harvest:
    """What the group would have if Production were determined now."""
    rules = world.rules.groups
    worked = min(stat(world, group, "production"), stat(world, group, "population"))
    gathered = max(rules.least_gathered, worked)
    unfed = min(group.military, max(0, quality(world, group, "free_upkeep")))
    to_feed = group.military - unfed
    fed = min(to_feed, gathered // rules.upkeep) if rules.upkeep else to_feed
    return Harvest(gathered, unfed + fed, fed * rules.upkeep)


def next_harvest(world: World, group: Group) -> Harvest:
    """What the close of this week would bring, as things stand."""
    return harvest(world, replace(group, blessing=group.next_blessing))


def harvested(world: World, group: Group) -> Group:
    """The group with a new week's Production. Whatever it had left is gone."""
    crop = harvest(world, group)
    return replace(
        group,
        gathered=crop.gathered,
        military=crop.military,
        upkeep=crop.upkeep,
        production=crop.left,
        received=(),
    )


def first_harvest(world: World, group: Group) -> Group:
    """A GM's new group has its Production at once. Any cut to its Military waits for the rollover."""
    return replace(harvested(world, group), military=group.military)


def route_gold(world: World, nation: Nation) -> int:
    """What each of its routes pays. A drawback can cancel that, but makes no debt."""
    return max(0, world.rules.economy.route_gold + perk(world, nation, "route_gold"))


def gold_terms(world: World, nation: Nation) -> list[Term]:
    ruins = [
        ruin for group in world.groups_of(nation) for ruin in world.ruins.where("region", group.id)
    ]
    routes = len(world.trade_partners(nation))
    of_race = [Term(label, n * routes) for label, n in quirk_perks(world, nation, "route_gold")]
    terms = [
        Term(_FROM_CAPITAL, world.rules.nations.capital_gold),
        Term(_FROM_TRADE, route_gold(world, nation) * routes - total_of(of_race)),
        *of_race,
        Term(_FROM_RUINS, world.rules.ruins.trade_gold * len(ruins) * world.rules.systems.relics),
    ]
    return [term for term in terms if term.value and nation.capital]


def gold_income(world: World, nation: Nation) -> int:
    return total_of(gold_terms(world, nation))


def roll_over_nations(draft: Draft) -> None:
    before = draft.world
    draft.put(*(harvested(before, group) for group in before.groups))
    world = draft.world
    for group in world.groups:
        if cut := before.groups[group.id].military - group.military:
            draft.tell(EVERYONE, MilitaryCut(world.regions[group.id].ref, cut, group.gathered))
    paid = []
    for nation in world.nations:
        if groups := world.groups_of(nation):
            gold = gold_income(world, nation)
            paid.append(replace(nation, gold=nation.gold + gold))
            production = sum(group.production for group in groups)
            draft.tell(nation.ruler, NationIncome(nation.ref, production, gold))
    draft.put(*paid)
