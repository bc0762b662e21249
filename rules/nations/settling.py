"""Settling: a group splits, and the new one starts next door at Population 0."""

from contextlib import suppress

from msgspec.structs import replace

from rules.actions.action import action
from rules.actions.candidates import SOURCE, bordering
from rules.actions.listings import Listing
from rules.actions.options import DRAWS, Pick
from rules.base.event import EVERYONE, Hostile, Local, Private, Public, Ref
from rules.base.phrases import Phrase, phrase
from rules.base.refusal import Refusal
from rules.core.hostility import open_hostilities, warn_of_hostility
from rules.core.orders import file_order, filed, resolve_orders
from rules.core.production import harvested
from rules.core.promises import promises_to_spare
from rules.core.purse import free_production
from rules.core.shipping import production_for
from rules.core.stats import perk, set_stat, with_count
from rules.core.territory import kin_of, own_group, populate, rival_patron, ruled_nation
from rules.draft import Draft
from rules.geography.borders import neighbours
from rules.view import View
from rules.world import God, Group, Nation, Region, World
from rules.world.orders import Cost

_PREFIX = "settle:"
_NOWHERE = 0
"""In place of a target, for what was paid towards a settlement that came to nothing."""


class Settle(Hostile, frozen=True):
    source: Ref
    target: Ref
    production: int
    still_owed: int
    """After this payment, at the price when it was filed."""
    carried: int = 0
    """What the source's waiting settlers bring to it."""


class SettlersGathered(Private, frozen=True):
    source: Ref
    target: Ref
    still_owed: int


class SettlersTurnedBack(Private, frozen=True):
    source: Ref
    target: Ref
    kept: int
    """All that the source now has towards its next settlement."""
    abandoned: bool = False


class SettlersScattered(Local, frozen=True):
    SEEN_AT = ("source", "target")

    source: Ref
    target: Ref


class Settled(Public, frozen=True):
    nation: Ref
    source: Ref
    target: Ref


def _payments(group: Group) -> dict[int, int]:
    """By target."""
    progress = group.progress.items()
    return {int(key.removeprefix(_PREFIX)): n for key, n in progress if key.startswith(_PREFIX)}


def _with_payment(group: Group, target: int, paid: int) -> Group:
    return replace(group, progress=with_count(group.progress, f"{_PREFIX}{target}", paid))


def settlements_begun(world: World, group: Group) -> dict[int, int]:
    """What the group has paid towards each region that is still empty."""
    paid = _payments(group)
    return {t: n for t, n in paid.items() if t in world.regions and t not in world.groups}


def settlers_waiting(world: World, group: Group) -> int:
    """What it paid towards settlements that came to nothing. Its next one costs that much less."""
    return sum(_payments(group).values()) - sum(settlements_begun(world, group).values())


def _with_waiting(world: World, group: Group, change: int) -> Group:
    waiting, begun = settlers_waiting(world, group), settlements_begun(world, group)
    for target in _payments(group).keys() - begun.keys():
        group = _with_payment(group, target, 0)
    return _with_payment(group, _NOWHERE, waiting + change)


def settling_price(world: World, god: God, nation: Nation, target: Region) -> int:
    groups = world.groups_of(nation)
    begun = {other for group in groups for other in settlements_begun(world, group)}
    begun |= {order.target.id for _, order in filed(world, Settle, god)}
    return world.rules.economy.settle_price + len(groups) + len(begun - {target.id})


def _hindrance(world: World, group: Group, target: Region) -> Phrase | None:
    border, source = neighbours(world, group.id).get(target.id), world.regions[group.id].name
    if target.id in world.groups:
        return phrase("People already live in {target}.", target=target.name)
    if border is None:
        return phrase("{target} does not border {source}.", target=target.name, source=source)
    if border.sea and not perk(world, world.nations[group.nation], "sailing"):
        return phrase(
            "{target} lies across the sea from {source}, and that takes Sailing.",
            target=target.name,
            source=source,
        )
    return None


def _frontier(view: View) -> list[Region]:
    return [region for region in bordering(view) if region.id not in view.groups]


@action(
    "nations",
    listings=[
        Listing(
            phrase("Settle empty land"),
            "regions",
            used="often",
            prompts={"target": phrase("Settle where?")},
        )
    ],
    options={"target": Pick(Region, among=_frontier), "source": SOURCE, **DRAWS},
    costs=("production",),
    sealed="always",
    warns=True,
)
def settle(
    draft: Draft, god: God, target: Region, source: Region | None = None, draw: bool | None = None
) -> None:
    """Left to choose, the region that has begun the work pays, or else the richest that can.

    A rival's followers are chosen last, since settlers keep their patron.
    """
    world, nation = draft.world, ruled_nation(draft.world, god)
    groups = [own_group(world, god, source)] if source else world.groups_of(nation)
    group = max(
        groups,
        key=lambda g: (
            not _hindrance(world, g, target),
            target.id in neighbours(world, g.id),
            settlements_begun(world, g).get(target.id, 0),
            free_production(world, g) > 0,
            not rival_patron(world, god, g),
            free_production(world, g) + settlers_waiting(world, g),
        ),
    )
    order = _send_settlers(draft, god, group, target, draw=draw)
    if rival := rival_patron(world, god, group):
        draft.warn(
            phrase(
                "{source} reveres {rival}, and so will its settlers.",
                source=order.source.name,
                rival=rival.name,
            )
        )


def _send_settlers(
    draft: Draft, god: God, group: Group, target: Region, *, draw: bool | None = None
) -> Settle:
    world = draft.world
    if reason := _hindrance(world, group, target):
        raise Refusal(reason)
    orders = [order for _, order in filed(world, Settle, god)]
    if any(order.target.id == target.id for order in orders):
        raise Refusal("You are already settling {region}.", region=target.name, way_out="orders")
    paid = settlements_begun(world, group).get(target.id, 0)
    due = max(0, settling_price(world, god, world.nations[group.nation], target) - paid)
    promised = sum(order.carried for order in orders if order.source.id == group.id)
    carried = min(due, max(0, settlers_waiting(world, group) - promised))
    due -= carried
    payment = min(due, production_for(draft, god, group, due, draw=draw)) or due
    source, betrays = world.regions[group.id].ref, warn_of_hostility(draft, god, [], target.id)
    intent = Settle(source, target.ref, payment, due - payment, carried, betrays=betrays)
    cost = Cost(production=payment, region=group.id)
    file_order(draft, god, intent, cost, phrase("Settling {target}", target=target.name))
    return intent


def go_on_settling(draft: Draft, god: God, group: Group) -> bool:
    """Seal the next payment for each settlement that the group has begun. True if none needs more."""
    for target in settlements_begun(draft.world, group):
        if promises_to_spare(draft.world, draft.world.nation_of(god), target):
            continue
        # It may be sealed already, out of reach, or more than there is Production for.
        with suppress(Refusal):
            _send_settlers(draft, god, group, draft.world.regions[target])
    orders = (order for _, order in filed(draft.world, Settle, god))
    own = [order for order in orders if order.source.id == group.id]
    return not any(order.still_owed for order in own)


def _unfinished(view: View) -> list[Region]:
    return [view.regions[t] for group in view.own_groups for t in settlements_begun(view, group)]


@action(
    "nations",
    listings=[Listing(phrase("Give up a settlement"), "regions", used="seldom")],
    options={"target": Pick(Region, among=_unfinished)},
)
def abandon_settling(draft: Draft, god: God, target: Region) -> None:
    world, nation = draft.world, ruled_nation(draft.world, god)
    if any(order.target.id == target.id for _, order in filed(world, Settle, god)):
        raise Refusal(
            "You have sealed an order to settle {region}. Cancel that first.",
            region=target.name,
            way_out="orders",
        )
    payers = [g for g in world.groups_of(nation) if target.id in settlements_begun(world, g)]
    if not payers:
        raise Refusal(
            "{nation} has no unfinished settlement in {target}.",
            nation=nation.name,
            target=target.name,
        )
    for group in payers:
        paid = _payments(group)[target.id]
        draft.put(after := _with_waiting(world, _with_payment(group, target.id, 0), paid))
        source, kept = world.regions[group.id].ref, settlers_waiting(world, after)
        draft.tell(god.id, SettlersTurnedBack(source, target.ref, kept, abandoned=True))


def resolve_settling(draft: Draft) -> None:
    resolve_orders(draft, Settle, _settle)


def _settle(draft: Draft, god: God, order: Settle) -> None:
    world = draft.world
    parent = own_group(world, god, world.regions.require(order.source))
    target = world.regions.require(order.target)
    if target.id in world.groups:
        draft.put(parent := _with_waiting(world, parent, order.production))
        kept = settlers_waiting(world, parent)
        draft.tell(god.id, SettlersTurnedBack(order.source, order.target, kept))
        return
    if reason := _hindrance(world, parent, target):
        raise Refusal(reason)
    if order.carried > settlers_waiting(world, parent):
        raise Refusal("The settlers who waited in {source} had gone.", source=order.source.name)
    open_hostilities(draft, god, [], order, target.id)
    # A betrayal costs the capital Culture, and these settlers may come from there.
    parent = draft.world.current(parent)
    if order.carried:
        parent = _with_waiting(world, parent, -order.carried)
    paid = _payments(parent).get(target.id, 0) + order.production + order.carried
    draft.put(_with_payment(parent, target.id, paid if order.still_owed else 0))
    if order.still_owed:
        draft.tell(god.id, SettlersGathered(order.source, order.target, order.still_owed))
        return
    found_colony(draft, parent, target)


def found_colony(draft: Draft, parent: Group, target: Region) -> None:
    world, nation = draft.world, draft.world.nations[parent.nation]
    settlers = populate(draft, target, kin_of(parent), nation, parent.patron, parent.ethos)
    grown = perk(world, nation, "settler_population")
    draft.put(harvested(draft.world, set_stat(draft, settlers, "population", grown)))
    draft.tell(EVERYONE, Settled(nation.ref, world.regions[parent.id].ref, target.ref))


def review_settlers(draft: Draft) -> None:
    """Settlers who gathered in this close may have lost their target since, or their home."""
    world = draft.world
    for place, report in enumerate(draft.reports):
        if not isinstance(told := report.event, SettlersGathered):
            continue
        home = world.groups[told.source.id]
        if world.nations[home.nation].ruler != report.audience or not _payments(home):
            draft.reports[place] = replace(
                report, event=SettlersScattered(told.source, told.target)
            )
        elif told.target.id in world.groups:
            truth = SettlersTurnedBack(told.source, told.target, settlers_waiting(world, home))
            draft.reports[place] = replace(report, event=truth)
