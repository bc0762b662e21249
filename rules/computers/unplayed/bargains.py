"""An unplayed nation answers at once, as a computer god would in its place."""

from rules.base.dice import SeededDice
from rules.base.event import EVERYONE, Public, Ref
from rules.base.phrases import Text, phrase
from rules.computers.appraisers.dealings.counters import counter_to, outdated_by
from rules.computers.appraisers.dealings.judging import judge
from rules.computers.mind import mind_of
from rules.computers.outlook import Outlook
from rules.computers.unplayed.regents import seat_regent
from rules.computers.unplayed.temperaments import temperament_of
from rules.core.hostility import hearers_of
from rules.dealings.counters import counter_for_the_unplayed
from rules.dealings.offers import drop_offer, strike_deal
from rules.draft import Draft
from rules.nations.trade import TradeClosed, open_route
from rules.view import seen_by
from rules.world import Nation, Offer, Route, World


class NationAnswered(Public, frozen=True):
    nation: Ref
    why: Text


def answer_for_the_unplayed(draft: Draft) -> None:
    world = draft.world
    if not world.rules.systems.on("events"):
        return
    for offer in world.offers:
        if not world.nations[offer.taker].ruler:
            _answer_offer(draft, offer)
    answer_proposals(draft)


def answer_proposals(draft: Draft) -> None:
    world = draft.world
    for route in world.routes if world.rules.systems.on("events") else ():
        if not (route.open or world.nations[route.partner].ruler):
            _answer_proposal(draft, route)


def _outlook_of(world: World, nation: Nation) -> Outlook:
    seated, regent = seat_regent(world, nation)
    return Outlook(seen_by(seated, regent), mind_of(seated.computers[regent.id]), SeededDice(""))


def _answer_offer(draft: Draft, offer: Offer) -> None:
    world, nation = draft.world, draft.world.nations[offer.taker]
    if not nation.capital:
        drop_offer(draft, offer, "lapsed")
        return
    outlook = _outlook_of(world, nation)
    accept, why = judge(outlook, offer)
    counter = None if accept else counter_to(outlook, offer)
    for old in outdated_by(outlook, offer) if accept or counter else ():
        drop_offer(draft, old, "withdrawn")
    if accept:
        strike_deal(draft, outlook.view, offer)
    elif counter:
        counter_for_the_unplayed(draft, offer, counter)
    else:
        drop_offer(draft, offer, "declined")
    for audience in hearers_of(world, offer):
        draft.tell(audience, NationAnswered(nation.ref, why))


def _answer_proposal(draft: Draft, route: Route) -> None:
    world = draft.world
    nation, other = world.nations[route.partner], world.nations[route.proposer]
    is_sociable = nation.capital and temperament_of(world, nation).ventures.get("trade")
    if is_sociable and other.id not in nation.grudges:
        open_route(draft, other, nation)
        return
    draft.remove(route)
    draft.tell(EVERYONE, TradeClosed(nation.ref, other.ref, was_open=False))
    why = (
        phrase("there is bad blood between you")
        if other.id in nation.grudges
        else phrase("it keeps to itself")
    )
    draft.tell(EVERYONE, NationAnswered(nation.ref, why))
