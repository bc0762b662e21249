"""Trade routes, which pay both ends for as long as both agree."""

from rules.actions.action import action
from rules.actions.listings import Listing
from rules.actions.options import Flag, Pick, Waiting
from rules.base.event import EVERYONE, Public, Ref
from rules.base.phrases import phrase
from rules.base.refusal import Refusal
from rules.core.purse import free_production, pay
from rules.core.stats import perk
from rules.core.territory import ruled_nation
from rules.draft import Draft
from rules.geography.borders import neighbours
from rules.geography.coasts import coasts_of
from rules.world import God, Nation, Route, World
from rules.world.orders import Cost


class TradeProposed(Public, frozen=True):
    proposer: Ref
    partner: Ref


class TradeOpened(Public, frozen=True):
    proposer: Ref
    partner: Ref


class TradeClosed(Public, frozen=True):
    closer: Ref
    other: Ref
    was_open: bool


def route_between(world: World, nation: Nation, other: Nation) -> Route | None:
    ends = {nation.id, other.id}
    return next((route for route in world.routes if {route.proposer, route.partner} == ends), None)


def partners(world: World, nation: Nation) -> list[Nation]:
    return [world.nations[other] for other in world.trade_partners(nation)]


def can_reach(world: World, nation: Nation, other: Nation) -> bool:
    if other.id in nation.charted or nation.id in other.charted:
        return True
    by_sea = perk(world, nation, "sea_trade") or perk(world, other, "sea_trade")
    if by_sea and coasts_of(world, nation) and coasts_of(world, other):
        return True
    theirs = {group.id for group in world.groups_of(other)}
    return any(
        theirs.intersection(neighbours(world, group.id)) for group in world.groups_of(nation)
    )


def open_route(draft: Draft, nation: Nation, other: Nation) -> None:
    if route := route_between(draft.world, nation, other):
        if route.open:
            return
        draft.remove(route)
    draft.create(Route, proposer=nation.id, partner=other.id, open=True)
    draft.tell(EVERYONE, TradeOpened(nation.ref, other.ref))


@action(
    "nations",
    listings=[Listing(phrase("Propose trade"), "deals")],
    options={"other": Pick(Nation)},
    costs=("production",),
)
def seek_trade(draft: Draft, god: God, other: Nation) -> Route | None:
    """Accept the other nation's proposal, or else make one, which is returned."""
    world, nation = draft.world, ruled_nation(draft.world, god)
    route = route_between(world, nation, other)
    if other.id == nation.id:
        raise Refusal("{nation} cannot trade with itself.", nation=nation.name)
    if route and route.open:
        raise Refusal("{nation} already trades with {other}.", nation=nation.name, other=other.name)
    if not can_reach(world, nation, other):
        raise Refusal(
            "{other} does not border {nation}, and you have found no maps of it.",
            other=other.name,
            nation=nation.name,
        )
    if route and route.partner == nation.id:
        open_route(draft, other, nation)
        return None
    if route:
        raise Refusal("{other} has your proposal, and has not answered yet.", other=other.name)
    if other.ruler is None and not world.rules.systems.on("events"):
        raise Refusal(
            "{nation} is unplayed. To open trade with it, send it envoys.",
            nation=other.name,
            way_out="influence",
        )
    payer = max(world.groups_of(nation), key=lambda group: free_production(world, group))
    cost = Cost(production=world.rules.economy.trade_price, region=payer.id)
    pay(draft, god, cost, phrase("A trade route"))
    draft.tell(EVERYONE, TradeProposed(nation.ref, other.ref))
    return draft.create(Route, proposer=nation.id, partner=other.id)


@action(
    "nations",
    listings=[Listing(phrase("Close a trade route"), "deals", used="seldom", careful=True)],
    options={"other": Pick(Nation)},
)
def close_trade(draft: Draft, god: God, other: Nation) -> None:
    """Close a route, or withdraw or decline a proposal."""
    nation = ruled_nation(draft.world, god)
    if not (route := route_between(draft.world, nation, other)):
        raise Refusal(
            "{nation} has no trade with {other}, open or proposed.",
            nation=nation.name,
            other=other.name,
        )
    draft.remove(route)
    draft.tell(EVERYONE, TradeClosed(nation.ref, other.ref, route.open))


@action(
    "nations",
    listings=[
        Listing(phrase("Accept trade"), "deals", fixed={"accept": True}),
        Listing(phrase("Decline trade"), "deals", key="decline_proposal", fixed={"accept": False}),
    ],
    options={"route_id": Waiting(Route), "accept": Flag()},
)
def answer_proposal(draft: Draft, god: God, route_id: int, accept: bool) -> None:
    route = draft.world.routes.get(route_id)
    if route is None or route.open:
        raise Refusal("That proposal has been answered or withdrawn.")
    if (partner := draft.world.nations[route.partner]).ruler != god.id:
        raise Refusal("Only the ruler of {partner} can answer that.", partner=partner.name)
    proposer = draft.world.nations[route.proposer]
    if accept:
        seek_trade(draft, god, proposer)
    else:
        close_trade(draft, god, proposer)
