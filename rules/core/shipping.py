"""Shipping Production between a nation's regions, and drawing on them all for one work."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import accumulate

from msgspec import Struct
from msgspec.structs import replace

from rules.base.event import Private, Ref
from rules.base.phrases import phrase
from rules.base.refusal import Refusal
from rules.core.purse import check_funds, free_production, spent
from rules.core.stats import perk
from rules.draft import Draft
from rules.geography.borders import steps_between
from rules.world import God, Group, World
from rules.world.nations import Parcel
from rules.world.orders import Cost


class Shipment(Struct, frozen=True):
    source: Ref
    amount: int
    fee: int


class RealmDrawnOn(Private, frozen=True):
    region: Ref
    shipments: tuple[Shipment, ...]

    @property
    def fees(self) -> int:
        return sum(each.fee for each in self.shipments)


def production_for(draft: Draft, god: God, group: Group, price: int, *, draw: bool | None) -> int:
    """What the region has for a work. With `draw`, the realm first sends what it can of the rest."""
    lacking = price - free_production(draft.world, group)
    if draw and lacking > 0:
        sent = []
        for planned in _cheapest(draft.world, draft.world.current(group), lacking):
            amount, groups = min(planned.amount, lacking), draft.world.groups
            fee = ship(draft, god, groups[planned.source.id], groups[group.id], amount)
            sent.append(Shipment(planned.source, amount, fee))
            lacking -= amount
        if sent:
            draft.tell(god.id, RealmDrawnOn(draft.world.regions[group.id].ref, tuple(sent)))
    return free_production(draft.world, group)


def _cheapest(world: World, destination: Group, wanted: int) -> tuple[Shipment, ...]:
    """The shipments that bring what is wanted, or else the most, for the least in fees.

    A fee is for each shipment, so one far region may be cheaper than several near ones.
    """
    others = (g for g in world.groups.where("nation", destination.nation) if g.id != destination.id)
    # Where fees are equal, a region with work of its own is asked last.
    senders = sorted(others, key=lambda g: (bool(g.progress), bool(g.plan), -g.stock))
    offers = [found for g in senders if (found := list(_offers(world, g, destination)))]
    offers.sort(key=lambda found: found[0].fee)
    # By the total of fees: the most that it brings, and how.
    best: dict[int, tuple[int, tuple[Shipment, ...]]] = {0: (0, ())}
    for choices in offers:
        for fees, (brought, shipments) in list(best.items()):
            for each in choices if brought < wanted else ():
                more = min(wanted, brought + each.amount)
                if more > best.get(fees + each.fee, (0, ()))[0]:
                    best[fees + each.fee] = more, (*shipments, each)
    return best[max(best, key=lambda fees: (best[fees][0], -fees))][1]


def _offers(world: World, sender: Group, destination: Group) -> Iterator[Shipment]:
    """The most that it could send at each fee. Each parcel that it passes on may add to the fee."""
    free = free_production(world, sender)
    sizes = accumulate((sender.production, *(parcel.amount for parcel in sender.received)))
    # A region with no route to the destination sends nothing.
    with suppress(Refusal):
        for size in sorted({min(size, free) for size in sizes} - {0}):
            fee, _ = _carried(world, sender, _loaded(world, sender, size)[0], destination)
            if (amount := min(size, free - fee)) > 0:
                yield Shipment(world.regions[sender.id].ref, amount, fee)


def ship(draft: Draft, god: God, sender: Group, destination: Group, amount: int) -> int:
    """Move Production, and return the fee that the sender pays on top."""
    world = draft.world
    check_funds(world, god, Cost(production=amount, region=sender.id), phrase("That shipment"))
    load, emptied = _loaded(world, sender, amount)
    fee, arrived = _carried(world, sender, load, destination)
    cost = Cost(production=amount + fee, region=sender.id)
    check_funds(world, god, cost, phrase("With its fee of {fee}, that", fee=fee))
    draft.put(spent(emptied, fee), replace(destination, received=(*destination.received, *arrived)))
    return fee


def _carried(
    world: World, sender: Group, load: Sequence[Parcel], destination: Group
) -> tuple[int, list[Parcel]]:
    """The fee, and the load as it arrives.

    Received points owe what sending them direct from their origin would, less what they have paid.
    """
    fee, arrived = 0, []
    for origin in dict.fromkeys(parcel.origin for parcel in load):
        parcels = [parcel for parcel in load if parcel.origin == origin]
        direct, paid = _fee(world, sender, origin, destination), max(p.fee_paid for p in parcels)
        fee += max(0, direct - paid)
        arrived.append(Parcel(origin, sum(p.amount for p in parcels), max(direct, paid)))
    return fee, arrived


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
