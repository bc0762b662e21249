"""Sending Production from one region to another."""

from msgspec.structs import replace

from rules.actions.action import action
from rules.actions.candidates import OWN_REGION, stock_in
from rules.actions.listings import Listing
from rules.actions.options import Amount
from rules.base.event import Event, Ref
from rules.base.names import whole_number
from rules.base.phrases import phrase
from rules.base.refusal import Refusal
from rules.core.purse import check_funds, free_production, spent
from rules.core.stats import perk
from rules.core.territory import own_group
from rules.draft import Draft
from rules.geography.borders import steps_between
from rules.world import God, Group, Region, World
from rules.world.nations import Parcel
from rules.world.orders import Cost


class Transferred(Event, frozen=True):
    source: Ref
    destination: Ref
    amount: int
    fee: int


@action(
    "nations",
    listings=[
        Listing(phrase("Send Production"), "regions", prompts={"to": phrase("To which region?")})
    ],
    options={
        "source": OWN_REGION,
        "to": OWN_REGION,
        "amount": Amount(among=lambda view, source: stock_in(view, source)),
    },
    costs=("production",),
)
def transfer(draft: Draft, god: God, to: Region, amount: int, source: Region | None = None) -> None:
    world = draft.world
    destination = own_group(world, god, to)
    others = [g for g in world.groups.where("nation", destination.nation) if g.id != to.id]
    sender = others[0] if source is None and len(others) == 1 else own_group(world, god, source)
    if sender.id == to.id:
        raise Refusal("{region} cannot send Production to itself.", region=to.name)
    fee = ship(draft, god, sender, destination, whole_number(amount, phrase("The amount"), least=1))
    draft.tell(god.id, Transferred(world.regions[sender.id].ref, to.ref, amount, fee))


def ship(draft: Draft, god: God, sender: Group, destination: Group, amount: int) -> int:
    """Move Production, and return the fee that the sender pays on top.

    Received points owe what sending them direct from their origin would, less what they have paid.
    """
    world = draft.world
    check_funds(world, god, Cost(production=amount, region=sender.id), phrase("That shipment"))
    load, emptied = _loaded(world, sender, amount)
    fee, arrived = 0, []
    for origin in dict.fromkeys(parcel.origin for parcel in load):
        parcels = [parcel for parcel in load if parcel.origin == origin]
        direct, paid = _fee(world, sender, origin, destination), max(p.fee_paid for p in parcels)
        fee += max(0, direct - paid)
        arrived.append(Parcel(origin, sum(p.amount for p in parcels), max(direct, paid)))
    cost = Cost(production=amount + fee, region=sender.id)
    check_funds(world, god, cost, phrase("With its fee of {fee}, that", fee=fee))
    draft.put(spent(emptied, fee), replace(destination, received=(*destination.received, *arrived)))
    return fee


def _loaded(world: World, sender: Group, amount: int) -> tuple[list[Parcel], Group]:
    """What is sent, the sender's own points first, and the sender without it."""
    own = min(amount, sender.production, free_production(world, sender))
    load = [Parcel(sender.id, own)] if own else []
    kept, wanted = [], amount - own
    for parcel in sender.received:
        taken = min(wanted, parcel.amount)
        wanted -= taken
        if not taken:
            kept.append(parcel)
            continue
        load.append(replace(parcel, amount=taken))
        if taken < parcel.amount:
            # A fee that has been paid counts towards one onward shipment only.
            kept.append(Parcel(parcel.origin, parcel.amount - taken))
    return load, replace(sender, production=sender.production - own, received=tuple(kept))


def _fee(world: World, sender: Group, origin: int, destination: Group) -> int:
    steps = steps_between(world, origin, destination.id)
    if steps is None:
        raise Refusal(
            "No route leads from there to {region}.", region=world.regions[destination.id].name
        )
    discount = perk(world, world.nations[sender.nation], "transfer_discount")
    return max(0, (steps - 1) * world.rules.economy.transfer_fee - discount)
