"""The one filter for secrets. Every sheet, map and suggestion is made from its result."""

from msgspec.structs import replace

from rules.nations.purse import charged
from rules.world import God, Order, Spy, Table, World


def seen_by(world: World, god: God | None) -> World:
    """The world as a god's players may see it, or with None, as anyone may.

    It holds no orders. The god's own are shown as paid for, and others' leave no trace.
    """
    for order in world.orders.where("god", god.id) if god else ():
        world = charged(world, world.gods[order.god], order.cost)
    campaign = world.campaigns.changed([replace(world.campaign, last_id=0)])
    return replace(world, campaigns=campaign, orders=Table(Order), spies=Table(Spy))
