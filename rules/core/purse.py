"""Paying for things. What sealed orders hold cannot be spent on anything else."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.base.phrases import Phrase, Text, phrase
from rules.base.refusal import Refusal, Shortfall
from rules.core.promises import gold_due
from rules.draft import Draft
from rules.world import FreeAct, God, Group, Order, Table, World
from rules.world.orders import Cost

_AP, _BELIEF = phrase("AP"), phrase("Belief")
_GOLD, _PRODUCTION = phrase("Gold"), phrase("Production")
_SHORT = phrase("{purchase} costs {amount} {unit}, and {payer} has {free}.")
_SHORT_BESIDE_ORDERS = phrase(
    "{purchase} costs {amount} {unit}, and {payer} has {free} beyond what sealed orders hold."
)
_SHORT_BESIDE_PROMISES = phrase(
    "{purchase} costs {amount} {unit}, and {payer} has {free} beyond what is set aside. "
    "It has promised a payment this week."
)


def free_ap(world: World, god: God) -> int:
    return max(0, world.current(god).ap - sum(cost.ap for cost in held_costs(world, god.id)))


def free_belief(world: World, god: God) -> int:
    return max(
        0, world.current(god).belief - sum(cost.belief for cost in held_costs(world, god.id))
    )


def free_gold(world: World, god: God) -> int:
    nation = world.nation_of(god)
    return (
        max(0, nation.gold - sum(cost.gold for cost in held_costs(world, god.id))) if nation else 0
    )


def free_production(world: World, group: Group) -> int:
    """What the region can still spend this week, received points included."""
    group = world.groups[group.id]
    free = group.stock
    for cost in held_costs(world, world.nations[group.nation].ruler):
        if cost.region == group.id:
            free -= cost.production
    return max(0, free)


def held_costs(world: World, god_id: int | None) -> Iterator[Cost]:
    """This week's promised payments are held too, so that no purchase can break a promise."""
    for table in (world.orders, world.free_acts):
        for each in table.where("god", god_id):
            yield each.cost
    if world.promises and (due := gold_due(world, world.nation_of(world.gods.get(god_id)))):
        yield Cost(gold=due)


def check_funds(world: World, god: God, cost: Cost, purchase: Text) -> None:
    """Refuse a cost that cannot be met. `purchase` starts the sentence: "A Monolith"."""
    nation, group = world.nation_of(god), world.groups.get(cost.region)
    if cost.production and not (group and nation and group.nation == nation.id):
        raise Refusal(
            "{purchase} was to be paid for by a region that {god} does not rule.",
            purchase=purchase,
            god=god.name,
        )
    funds = []
    if cost.ap:
        funds.append((cost.ap, _AP, god.name, free_ap(world, god)))
    if cost.belief:
        funds.append((cost.belief, _BELIEF, god.name, free_belief(world, god)))
    if cost.gold:
        funds.append((cost.gold, _GOLD, (nation or god).name, free_gold(world, god)))
    if group:
        payer = world.regions[group.id].name
        funds.append((cost.production, _PRODUCTION, payer, free_production(world, group)))
    for amount, unit, payer, free in funds:
        if amount < 0:
            raise Refusal("An amount of {unit} cannot be negative.", unit=unit)
        if amount > free:
            is_held = world.orders.where("god", god.id) or world.free_acts.where("god", god.id)
            reason = _SHORT_BESIDE_ORDERS if is_held else _SHORT
            if unit is _GOLD and gold_due(world, nation):
                reason = _SHORT_BESIDE_PROMISES
            raise Shortfall(
                reason.filled(purchase=purchase, amount=amount, unit=unit, payer=payer, free=free),
                way_out="orders" if is_held else None,
            )


def check_offers_covered(before: World, after: World, god: God) -> None:
    """Refuse a move after which accepting the god's offers would take what its orders hold."""
    if not (lacking := _lacking(after, god)):
        return
    was = _lacking(before, god)
    for unit, amount in lacking.items():
        if amount > max(0, was.get(unit, 0)):
            if unit is _GOLD and gold_due(after, after.nation_of(god)):
                raise Shortfall(
                    "Your open offers, your sealed orders and this week's promised payments would "
                    "together need {amount} more Gold than you have.",
                    amount=amount,
                )
            raise Shortfall(
                "Your open offers and your sealed orders would together need {amount} more {unit} "
                "than you have. Withdraw an offer or cancel an order first.",
                amount=amount,
                unit=unit,
            )


def _lacking(world: World, god: God) -> dict[Phrase, int]:
    nation = world.nation_of(god)
    if not (nation and (offers := world.offers.where("giver", nation.id))):
        return {}
    held, lacking = list(held_costs(world, god.id)), {}
    if any(cost.gold for cost in held):
        lacking[_GOLD] = sum(offer.give.gold for offer in offers) - free_gold(world, god)
    if any(cost.production for cost in held):
        spare = sum(spare_production(world, group) for group in world.groups_of(nation))
        lacking[_PRODUCTION] = sum(offer.give.production for offer in offers) - spare
    return lacking


def spare_production(world: World, group: Group) -> int:
    """What the region could give away: only its own points, and none that an order holds."""
    return min(group.production, free_production(world, group))


def pay(draft: Draft, god: God, cost: Cost, purchase: Text) -> None:
    check_funds(draft.world, god, cost, purchase)
    draft.world = charged(draft.world, god, cost)


def pay_first(draft: Draft, god: God, cost: Cost, purchase: Text) -> None:
    """Pay without regard to what sealed orders hold, since a refusal would reveal those orders."""
    unheld = replace(draft.world, orders=Table(Order), free_acts=Table(FreeAct))
    check_funds(unheld, god, cost, purchase)
    draft.world = charged(draft.world, god, cost)


def charged(world: World, god: God, cost: Cost) -> World:
    """The world with the cost taken, as far as it can be."""
    god = world.current(god)
    if cost.ap or cost.belief:
        ap, belief = max(0, god.ap - cost.ap), max(0, god.belief - cost.belief)
        world = world.put(replace(god, ap=ap, belief=belief))
    if cost.gold and (nation := world.nation_of(god)):
        world = world.put(replace(nation, gold=max(0, nation.gold - cost.gold)))
    if cost.production and (group := world.groups.get(cost.region)):
        world = world.put(spent(group, cost.production))
    return world


def spent(group: Group, amount: int) -> Group:
    """The group less this much Production. Received points go first: they cost more to send on."""
    parcels = []
    for parcel in group.received:
        used = min(amount, parcel.amount)
        amount -= used
        if used < parcel.amount:
            parcels.append(replace(parcel, amount=parcel.amount - used))
    return replace(group, received=tuple(parcels), production=max(0, group.production - amount))
