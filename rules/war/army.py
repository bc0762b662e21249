"""Raising and disbanding Military."""

from msgspec.structs import replace

from rules.actions.action import action
from rules.actions.candidates import OWN_REGION
from rules.actions.listings import Listing
from rules.actions.options import DRAWS, Amount
from rules.base.event import EVERYONE, Intent, Local, Ref
from rules.base.names import whole_number
from rules.base.phrases import phrase
from rules.base.refusal import Refusal
from rules.core.orders import file_order, filed, resolve_orders
from rules.core.production import next_harvest
from rules.core.shipping import production_for
from rules.core.stats import with_count
from rules.core.territory import own_group
from rules.draft import Draft
from rules.war.battle import uncounted
from rules.world import God, Group, Region, World
from rules.world.orders import Cost

ARMY = "army"


class Raise(Intent, frozen=True):
    region: Ref
    production: int
    units: int
    """How many this payment completes."""
    unkept: int = 0
    """How many of the whole army next week's Production would not keep."""
    uncounted: int = 0
    """How many of the whole army would add nothing to a battle."""


class March(Intent, frozen=True):
    source: Ref
    to: Ref
    units: int


class Raised(Local, frozen=True):
    SEEN_AT = ("region",)

    region: Ref
    units: int
    paid_ahead: int


class Disbanded(Local, frozen=True):
    SEEN_AT = ("region",)

    region: Ref
    units: int


def mustered(world: World, group: Group, production: int) -> Group:
    """The group with this much more paid towards new units."""
    units, ahead = divmod(group.progress.get(ARMY, 0) + production, world.rules.economy.unit_price)
    return replace(
        group, military=group.military + units, progress=with_count(group.progress, ARMY, ahead)
    )


def marched(world: World, order: March) -> World:
    """With as many of the units moved as there are."""
    source, goal = world.groups.get(order.source.id), world.groups.get(order.to.id)
    if source is None or goal is None:
        return world
    units = min(order.units, source.military)
    return world.put(
        replace(source, military=source.military - units),
        replace(goal, military=goal.military + units),
    )


@action(
    "nations",
    listings=[
        Listing(
            phrase("Raise Military"),
            "regions",
            note=phrase("An army, to attack or to defend"),
            used="often",
        )
    ],
    options={"region": OWN_REGION, "units": Amount(), **DRAWS},
    costs=("production",),
    sealed="always",
)
def raise_army(
    draft: Draft, god: God, region: Region | None = None, units: int = 1, draw: bool | None = None
) -> None:
    """Only the last unit may be left part paid."""
    world, price = draft.world, draft.rules.economy.unit_price
    group = own_group(world, god, region)
    region = world.regions[group.id]
    if any(order.region.id == group.id for _, order in filed(world, Raise, god)):
        raise Refusal("{region} is already raising an army.", region=region.name, way_out="orders")
    due = whole_number(units, phrase("Units"), least=1, most=1_000) * price - group.progress.get(
        ARMY, 0
    )
    free = production_for(draft, god, group, due, draw=draw)
    payment = free if max(0, due - price) < free < due else due
    after = mustered(world, group, payment)
    unkept = after.military - next_harvest(world, after).military
    raised = after.military - group.military
    intent = Raise(region.ref, payment, raised, unkept, uncounted(world, after))
    cost = Cost(production=payment, region=group.id)
    file_order(draft, god, intent, cost, phrase("Raising {units} Military", units=units))


def resolve_raising(draft: Draft) -> None:
    resolve_orders(draft, Raise, _muster)


def _muster(draft: Draft, god: God, order: Raise) -> None:
    group = own_group(draft.world, god, draft.world.regions.require(order.region))
    after = mustered(draft.world, group, order.production)
    draft.put(after)
    units = after.military - group.military
    draft.tell(EVERYONE, Raised(order.region, units, after.progress.get(ARMY, 0)))


@action(
    "nations",
    listings=[Listing(phrase("Disband Military"), "regions", used="seldom", careful=True)],
    options={"region": OWN_REGION, "units": Amount()},
)
def disband(draft: Draft, god: God, region: Region | None = None, units: int = 1) -> Region:
    group = own_group(draft.world, god, region)
    region = draft.world.regions[group.id]
    if whole_number(units, phrase("Units"), least=1) > group.military:
        raise Refusal(
            "{region} has only {units} Military that can be disbanded.",
            region=region.name,
            units=group.military,
        )
    draft.add(group, military=-units)
    draft.tell(EVERYONE, Disbanded(region.ref, units))
    return region
