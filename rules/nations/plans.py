"""Standing plans, so that an absent player's people still work."""

import re

from msgspec.structs import replace

from rules.core.purse import free_production, spent
from rules.core.territory import own_group
from rules.draft import Draft
from rules.events import EVERYONE, Event, Ref
from rules.names import fold, means_nothing, split_list
from rules.nations.building import (
    TRAINING,
    WorkFinished,
    count_of,
    hindrance,
    improvement_named,
    owed,
    worked,
    works_under_way,
)
from rules.nations.research import Researched
from rules.refusal import Refusal
from rules.world import God, Group, Region, World

RESEARCH = "research"
_LONGEST_PLAN = 30
_ITEM = re.compile(r"(?:(\d{1,3})\s*[x×]?\s+)?(.+?)(?:\s*[x×*]\s*(\d{1,3}))?", re.IGNORECASE)


class PlanSet(Event, frozen=True):
    region: Ref
    plan: tuple[str, ...]


def set_plan(draft: Draft, god: God, works: str, region: Region | None = None) -> Region:
    """`works` is a list such as "farm, 2 workshops, research", or "none"."""
    world = draft.world
    group = own_group(world, god, region)
    items = [] if means_nothing(works) else split_list(re.sub(r"\b(and|then)\b", ",", works))
    plan = tuple(work for item in items for work in _works_meant(world, group, item))
    if len(plan) > _LONGEST_PLAN:
        raise Refusal(f"A plan holds at most {_LONGEST_PLAN} works.")
    if RESEARCH in plan[:-1]:
        raise Refusal("Research never ends, so it can only come last in a plan.")
    draft.update(group, plan=plan)
    draft.tell(EVERYONE, PlanSet(world.regions[group.id].ref, plan))
    return world.regions[group.id]


def plan_growth(draft: Draft, god: God, region: Region) -> Region:
    """A sound first plan: Production and Population in step, then Faith, then research."""
    return set_plan(draft, god, "production, population, " * 4 + "faith, research", region)


def _works_meant(world: World, group: Group, item: str) -> list[str]:
    match = _ITEM.fullmatch(item)
    assert match
    special = {RESEARCH: RESEARCH, TRAINING: TRAINING, "train": TRAINING}
    work = special.get(fold(match[2])) or improvement_named(world, group, match[2])
    if work != RESEARCH and (reason := hindrance(world, group, work)):
        raise Refusal(reason)
    return [work] * int(match[1] or match[3] or 1)


def follow_plans(draft: Draft) -> None:
    """What is left goes to unfinished works, then down the plan."""
    for group in draft.world.groups:
        if draft.world.nations[group.nation].ruler and (group.plan or group.progress):
            draft.put(_follow(draft, group))


def _follow(draft: Draft, group: Group) -> Group:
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
        if not hindrance(world, group, work):
            due = owed(world, group, work)
            amount = min(left, due)
            group, left = worked(world, spent(group, amount), work, amount), left - amount
            if amount < due:
                break
            draft.tell(EVERYONE, WorkFinished(region, work, count_of(group, work)))
        if place >= len(unplanned):
            group = replace(group, plan=group.plan[1:])
    return group
