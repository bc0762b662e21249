"""Trade routes."""

from collections.abc import Iterator

from rules.base.phrases import Phrase, phrase
from rules.computers.ideas import Idea, appraises
from rules.computers.mind import GRUDGES, VALUES
from rules.computers.outlook import Outlook
from rules.core.production import route_gold
from rules.nations.trade import answer_proposal, can_reach, close_trade, route_between, seek_trade
from rules.world import Nation
from rules.world.orders import Cost


def of_route(outlook: Outlook) -> float:
    income = route_gold(outlook.view, outlook.nation) * VALUES.gold * outlook.weeks
    return income + outlook.step("routes")


def _may_propose(outlook: Outlook, other: Nation) -> bool:
    """A god opens trade with the unplayed by Diplomacy, which may also win it their land."""
    is_asked = other.ruler or outlook.mind.regent
    return bool(is_asked) and not outlook.grudge(other.id) and outlook.may_ask(other.id)


def _why_trade(outlook: Outlook) -> Phrase:
    gold = route_gold(outlook.view, outlook.nation)
    return phrase("a route pays you {gold} Gold a week", gold=gold)


@appraises(seek_trade, close_trade, stage="divine")
def trade(outlook: Outlook) -> Iterator[Idea]:
    """Before the work, since the richest region pays for a proposal."""
    stock = outlook.budget.stock
    cost = Cost(
        production=outlook.rules.economy.trade_price, region=max(stock, key=stock.__getitem__)
    )
    for other in outlook.neighbours:
        route = route_between(outlook.view, outlook.nation, other)
        if route and route.open and outlook.grudge(other.id) > GRUDGES["attack"] * 2:
            what = phrase("Close trade with {nation}", nation=other.name)
            why = phrase("they cannot be trusted")
            yield Idea("intrigue", 1, what, why, [close_trade.move(outlook.god, other)], bold=True)
        elif not route and _may_propose(outlook, other):
            what = phrase("Offer {nation} trade", nation=other.name)
            why = _why_trade(outlook)
            move = seek_trade.move(outlook.god, other)
            yield Idea("friendship", of_route(outlook), what, why, [move], cost, [seek_trade])


@appraises(answer_proposal, stage="answers")
def proposals(outlook: Outlook) -> Iterator[Idea]:
    for route in outlook.view.routes.where("partner", outlook.nation.id):
        if not route.open:
            other = outlook.view.nations[route.proposer]
            accept = not outlook.is_enemy(other.id) and can_reach(
                outlook.view, outlook.nation, other
            )
            if accept:
                what = phrase("Accept trade with {nation}", nation=other.name)
                why = _why_trade(outlook)
            else:
                what = phrase("Decline trade with {nation}", nation=other.name)
                why = phrase("there is bad blood between you")
            move = answer_proposal.move(outlook.god, route.id, accept)
            yield Idea("friendship", 1, what, why, [move], bold=not accept)
