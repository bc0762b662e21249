"""Settling: a group splits, and the new one starts next door at Population 0."""

from msgspec.structs import replace

from rules.actions.action import action
from rules.actions.candidates import SOURCE, bordering
from rules.actions.options import Pick
from rules.core.orders import file_order, filed, resolve_orders
from rules.core.production import harvested
from rules.core.purse import free_production
from rules.core.stats import perk, set_stat, with_count
from rules.core.territory import kin_of, own_group, populate, ruled_nation
from rules.draft import Draft
from rules.events import EVERYONE, Event, Intent, Ref
from rules.geography.borders import neighbours
from rules.refusal import Refusal
from rules.view import View
from rules.world import God, Group, Nation, Region, World
from rules.world.orders import Cost

_PREFIX = "settle:"


class Settle(Intent, frozen=True):
    source: Ref
    target: Ref
    production: int
    still_owed: int
    """After this payment, at the price when it was filed."""


class SettlersGathered(Event, frozen=True):
    source: Ref
    target: Ref
    still_owed: int


class Settled(Event, frozen=True):
    nation: Ref
    source: Ref
    target: Ref


def settlements_begun(world: World, group: Group) -> dict[int, int]:
    """What the group has paid towards each region that is still empty."""
    paid = {
        int(k.removeprefix(_PREFIX)): n for k, n in group.progress.items() if k.startswith(_PREFIX)
    }
    return {t: n for t, n in paid.items() if t in world.regions and t not in world.groups}


def settling_price(world: World, god: God, nation: Nation, target: Region) -> int:
    groups = world.groups_of(nation)
    begun = {other for group in groups for other in settlements_begun(world, group)}
    begun |= {order.target.id for _, order in filed(world, Settle, god)}
    return world.rules.economy.settle_price + len(groups) + len(begun - {target.id})


def _hindrance(world: World, group: Group, target: Region) -> str | None:
    border, source = neighbours(world, group.id).get(target.id), world.regions[group.id].name
    if target.id in world.groups:
        return f"People already live in {target.name}."
    if border is None:
        return f"{target.name} does not border {source}."
    if border.sea and not perk(world, world.nations[group.nation], "sailing"):
        return f"{target.name} lies across the sea from {source}, and that takes Sailing."
    return None


def _frontier(view: View) -> list[Region]:
    return [region for region in bordering(view) if region.id not in view.groups]


@action(
    "nations",
    options={"target": Pick(Region, among=_frontier), "source": SOURCE},
    costs=("production",),
    sealed="always",
)
def settle(draft: Draft, god: God, target: Region, source: Region | None = None) -> None:
    """Left to choose, the region that has begun the work pays, or else the richest that can."""
    world, nation = draft.world, ruled_nation(draft.world, god)
    groups = [own_group(world, god, source)] if source else world.groups_of(nation)
    group = max(
        groups,
        key=lambda g: (
            not _hindrance(world, g, target),
            target.id in neighbours(world, g.id),
            settlements_begun(world, g).get(target.id, 0),
            free_production(world, g),
        ),
    )
    if reason := _hindrance(world, group, target):
        raise Refusal(reason)
    if any(order.target.id == target.id for _, order in filed(world, Settle, god)):
        raise Refusal(f"You are already settling {target.name}. `/turn orders` can cancel that.")
    paid = settlements_begun(world, group).get(target.id, 0)
    due = max(0, settling_price(world, god, nation, target) - paid)
    payment = min(due, free_production(world, group)) or due
    intent = Settle(world.regions[group.id].ref, target.ref, payment, due - payment)
    cost = Cost(production=payment, region=group.id)
    file_order(draft, god, intent, cost, f"Settling {target.name}")


def resolve_settling(draft: Draft) -> None:
    resolve_orders(draft, Settle, _settle)


def _settle(draft: Draft, god: God, order: Settle) -> None:
    world, key = draft.world, f"{_PREFIX}{order.target.id}"
    parent = own_group(world, god, world.regions[order.source.id])
    target = world.regions[order.target.id]
    if reason := _hindrance(world, parent, target):
        raise Refusal(reason)
    paid = parent.progress.get(key, 0) + order.production if order.still_owed else 0
    draft.put(replace(parent, progress=with_count(parent.progress, key, paid)))
    if order.still_owed:
        draft.tell(god.id, SettlersGathered(order.source, order.target, order.still_owed))
        return
    nation = world.nations[parent.nation]
    settlers = populate(draft, target, kin_of(parent), nation, parent.patron, parent.ethos)
    draft.put(harvested(draft.world, set_stat(draft, settlers, "population", 0)))
    draft.tell(EVERYONE, Settled(nation.ref, order.source, order.target))
