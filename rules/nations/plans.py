"""Standing plans, so that an absent player's people still work."""

from collections.abc import Sequence
from typing import Literal

from msgspec.structs import replace

from rules.actions.action import action
from rules.actions.candidates import OWN_REGION
from rules.actions.listings import Listing
from rules.actions.options import Compound
from rules.base.event import EVERYONE, Local, Ref
from rules.base.names import called
from rules.base.phrases import joined, phrase
from rules.base.refusal import Refusal
from rules.core.purse import free_production, spent
from rules.core.territory import own_group, warn_of_rival_faith
from rules.draft import Draft
from rules.nations.building import (
    IMPROVEMENT,
    TRAINING,
    WorkFinished,
    count_of,
    hindrance,
    improvement_for,
    owed,
    own_improvements,
    raises_faith,
    worked,
    works_under_way,
)
from rules.nations.research import Researched
from rules.nations.settling import go_on_settling
from rules.view import View
from rules.world import God, Group, Region, World

RESEARCH: Literal["research"] = "research"
SETTLE = "settle"
OTHER_WORKS = (TRAINING, SETTLE, RESEARCH)
"""What a plan may hold besides improvements."""
GROWTH = (*("production", "population") * 4, "faith", RESEARCH)
"""A sound first plan: Production and Population in step, then Faith, then research."""
_LONGEST_PLAN = 30


class PlanSet(Local, frozen=True):
    SEEN_AT = ("region",)

    region: Ref
    plan: tuple[str, ...]


def _single_works(view: View, region: Region | None) -> list[tuple[str]]:
    return [(work,) for work in (*own_improvements(view, region), *OTHER_WORKS)]


WORKS = Compound(tuple, among=_single_works)


@action(
    "nations",
    listings=[Listing(phrase("Set a region's plan"), "regions")],
    options={"region": OWN_REGION, "works": WORKS},
    warns=True,
)
def set_plan(draft: Draft, god: God, works: Sequence[str], region: Region | None = None) -> Region:
    """Each work is an improvement, a stat to raise, training, settling or research."""
    world = draft.world
    group = own_group(world, god, region)
    if len(works) > _LONGEST_PLAN:
        raise Refusal("A plan holds at most {most} works.", most=_LONGEST_PLAN)
    plan = tuple(_planned(world, group, work) for work in works)
    if RESEARCH in plan[:-1]:
        raise Refusal("Research never ends, so it can only come last in a plan.")
    if any(raises_faith(world, work) for work in plan):
        warn_of_rival_faith(draft, god, world.regions[group.id])
    draft.update(group, plan=plan)
    draft.tell(EVERYONE, PlanSet(world.regions[group.id].ref, plan))
    return world.regions[group.id]


@action(
    "nations",
    listings=[
        Listing(
            phrase("Plan for growth"),
            "regions",
            note=phrase("Production and Population in step, then Faith"),
        )
    ],
    options={"region": OWN_REGION},
    warns=True,
)
def plan_growth(draft: Draft, god: God, region: Region | None = None) -> Region:
    """The usual first plan. It is offered to a region with none, but the offer may be old."""
    old = own_group(draft.world, god, region).plan
    region = set_plan(draft, god, GROWTH, region)
    if old not in ((), draft.world.groups[region.id].plan):
        works = joined(map(called, old), "commas")
        draft.warn(
            phrase("This replaces the plan of {region}: {works}.", region=region.name, works=works)
        )
    return region


def _planned(world: World, group: Group, wish: str) -> str:
    if wish in (RESEARCH, SETTLE):
        return wish
    if wish != TRAINING:
        IMPROVEMENT.check(world.rules, wish)
    work = improvement_for(world, group, wish)
    if reason := hindrance(world, group, work):
        raise Refusal(reason)
    return work


def follow_plans(draft: Draft) -> None:
    """What is left goes to unfinished works, then down the plan."""
    for group in draft.world.groups:
        ruler = draft.world.nations[group.nation].ruler
        if ruler and (group.plan or group.progress):
            draft.put(_follow(draft, ruler, group))


def _follow(draft: Draft, ruler: int, group: Group) -> Group:
    world, region = draft.world, draft.world.regions[group.id].ref
    left = free_production(world, group)
    unplanned = [work for work in works_under_way(world, group) if work not in group.plan[:1]]
    for place, work in enumerate([*unplanned, *group.plan]):
        if not left:
            break
        if work == RESEARCH:
            if tech := left // world.rules.economy.tech_price:
                nation = draft.add(world.nations[group.nation], tech=tech)
                draft.tell(nation.ruler, Researched(nation.ref, tech))
            return spent(group, tech * world.rules.economy.tech_price)
        if work == SETTLE:
            # A settlement may be contested, so the plan seals an order as its player would.
            draft.put(group)
            if not go_on_settling(draft, world.gods[ruler], group):
                break
            left = free_production(draft.world, group)
        elif not hindrance(world, group, work):
            due = owed(world, group, work)
            amount = min(left, due)
            group, left = worked(world, spent(group, amount), work, amount), left - amount
            if amount < due:
                break
            draft.tell(EVERYONE, WorkFinished(region, work, count_of(group, work)))
        if place >= len(unplanned):
            group = replace(group, plan=group.plan[1:])
    return group
