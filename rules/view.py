"""The one filter for secrets. Every sheet, map and suggestion is made from its result."""

from msgspec.structs import replace

from rules.core.purse import charged
from rules.world import FreeAct, God, Nation, Order, Relic, Ruin, Spy, Table, World


def seen_by(world: World, god: God | None) -> World:
    """The world as a god's players may see it, or with None, as anyone may.

    It holds no orders or free acts. The god's own are shown as paid for, and others' leave no trace. A lost
    relic has no place unless the god's nation has divined it, and no ruin tells what it has left.
    """
    for order in world.orders.where("god", god.id) if god else ():
        world = charged(world, world.gods[order.god], order.cost)
    for act in world.free_acts.where("god", god.id) if god else ():
        world = charged(world, world.gods[act.god], act.cost)
    campaign = world.campaigns.changed([replace(world.campaign, last_id=0)])
    nation = world.nation_of(god)
    return replace(
        world,
        campaigns=campaign,
        orders=Table(Order),
        gods=world.gods.derive(_inscrutable),
        free_acts=Table(FreeAct),
        spies=Table(Spy),
        relics=world.relics.changed(
            _veiled(relic, nation) for relic in world.relics.where("state", "lost")
        ),
        ruins=world.ruins.derive(_unplumbed),
    )


def _veiled(relic: Relic, nation: Nation | None) -> Relic:
    if nation and nation.id in relic.known_to:
        return replace(relic, known_to=(nation.id,))
    return replace(relic, site=None, known_to=())


def _inscrutable(gods: Table[God]) -> Table[God]:
    return gods.changed(replace(god, acted=False) for god in gods if god.acted)


def _unplumbed(ruins: Table[Ruin]) -> Table[Ruin]:
    return Table(Ruin, (replace(ruin, discoveries=0) for ruin in ruins))
