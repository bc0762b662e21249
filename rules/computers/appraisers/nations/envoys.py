"""Influence, trade and pantheons."""

from collections.abc import Iterator

from rules.base.lookalikes import fold
from rules.computers import worth
from rules.computers.ideas import Idea, appraises
from rules.computers.mind import GRUDGES, VALUES, Aim
from rules.computers.outlook import Outlook
from rules.core.production import route_gold
from rules.core.stats import perk
from rules.dealings.treaties import are_allies
from rules.geography.naming import coin_name
from rules.gods.pantheons import answer_petition, awaited_by, leave_pantheon, revere, seek_pantheon
from rules.nations.trade import answer_proposal, can_reach, close_trade, route_between, seek_trade
from rules.war.influence import (
    Influence,
    Means,
    chance_of_influence,
    influence,
    influence_terms,
    leaning,
)
from rules.world import God, Group, Nation
from rules.world.orders import Cost
from rules.world.table import id_of

_A_FELLOWSHIP = 1.0
_AN_ENEMYS_SECRETS = 0.5
_DISCONTENT = 0.4


def of_route(outlook: Outlook) -> float:
    return route_gold(outlook.view, outlook.nation) * VALUES.gold * outlook.weeks


def _is_enemy(outlook: Outlook, nation: int) -> bool:
    return outlook.grudge(nation) >= GRUDGES["attack"]


@appraises(influence, stage="work")
def embassies(outlook: Outlook) -> Iterator[Idea]:
    source = max(outlook.groups, key=lambda group: outlook.stat(group, "culture"))
    for other in outlook.neighbours:
        theirs = [group for group in outlook.foreigners if group.nation == other.id]
        target = min(theirs, key=lambda group: outlook.stat(group, "culture"))
        if other.ruler is None and outlook.is_partner(other.id):
            continue
        if other.ruler is None:
            gain = _of_sway(outlook, other, target)
            why = "enough successes win it without a fight"
            yield _embassy(outlook, "diplomacy", source, target, gain, why)
        elif outlook.grudge(other.id) and not outlook.is_partner(other.id):
            why = "they have wronged you"
            if outlook.is_sheltered(other.id):
                continue
            if not perk(outlook.view, other, "vigilance"):
                yield _embassy(outlook, "espionage", source, target, _AN_ENEMYS_SECRETS, why)
            yield _embassy(outlook, "propaganda", source, target, _DISCONTENT, why)


def _of_sway(outlook: Outlook, other: Nation, target: Group) -> float:
    view = outlook.view
    sways = view.sways.where("nation", outlook.nation.id)
    won = sum(sway.successes for sway in sways if sway.target == other.id)
    needed = max(1, outlook.rules.influence.successes_to_annex - won)
    gain = worth.of_land(outlook, target) / needed / 2 if needed <= outlook.weeks_left + 1 else 0
    return gain if route_between(view, outlook.nation, other) else gain + of_route(outlook)


def _embassy(
    outlook: Outlook, means: Means, source: Group, target: Group, gain: float, why: str
) -> Idea:
    view = outlook.view
    terms = (*influence_terms(view, source, target), *leaning(view, means, source, target))
    chance = float(chance_of_influence(view, terms))
    aim: Aim = "friendship" if means == "diplomacy" else "intrigue"
    return Idea(
        aim,
        chance * gain,
        f"{means.title()} in {outlook.name(target)}",
        f"{chance:.0%}; {why}",
        [influence.move(outlook.god, means, outlook.region(target), outlook.region(source))],
        Cost(production=outlook.rules.influence.price, region=source.id),
        [(Influence, target.nation)],
        bold=aim == "intrigue",
    )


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
            what, why = f"Close trade with {other.name}", "they cannot be trusted"
            yield Idea("intrigue", 1, what, why, [close_trade.move(outlook.god, other)], bold=True)
        elif other.ruler and not (route or outlook.grudge(other.id)) and outlook.may_ask(other.id):
            what, why = f"Offer {other.name} trade", "a route pays both ends every week"
            move = seek_trade.move(outlook.god, other)
            yield Idea("friendship", of_route(outlook), what, why, [move], cost, [seek_trade])


@appraises(answer_proposal, stage="answers")
def proposals(outlook: Outlook) -> Iterator[Idea]:
    for route in outlook.view.routes.where("partner", outlook.nation.id):
        if not route.open:
            other = outlook.view.nations[route.proposer]
            accept = not _is_enemy(outlook, other.id) and can_reach(
                outlook.view, outlook.nation, other
            )
            what = f"{'Accept' if accept else 'Decline'} trade with {other.name}"
            why = (
                "a route pays both ends every week" if accept else "there is bad blood between you"
            )
            move = answer_proposal.move(outlook.god, route.id, accept)
            yield Idea("friendship", 1, what, why, [move], bold=not accept)


def _is_friend(outlook: Outlook, god: God) -> bool:
    nation = id_of(outlook.view.nation_of(god))
    if not (nation and outlook.groups):
        return False
    return outlook.is_partner(nation) and not outlook.grudge(nation)


@appraises(answer_petition, stage="answers", landless=True)
def petitions(outlook: Outlook) -> Iterator[Idea]:
    view, god = outlook.view, outlook.god
    for petition in view.petitions:
        if god.id not in {each.id for each in awaited_by(view, petition)}:
            continue
        asker = view.gods[petition.god]
        price = outlook.rules.gods.pantheon_ap
        can_join = god.id not in petition.invited or (god.pantheon is None and god.ap >= price)
        agree = can_join and _is_friend(outlook, asker) and asker.ap >= price
        what = f"{'Agree to' if agree else 'Refuse'} {petition.name}"
        why = f"{asker.name} is a partner" if agree else "it takes a treaty, and AP to spare"
        yield Idea(
            "friendship", 1, what, why, [answer_petition.move(god, petition.id, agree)], bold=True
        )


@appraises(seek_pantheon, leave_pantheon, revere, stage="divine")
def fellowship(outlook: Outlook) -> Iterator[Idea]:
    view, god = outlook.view, outlook.god
    if god.pantheon:
        yield from _within_pantheon(outlook)
        return
    for other in outlook.neighbours if not view.petitions.where("god", god.id) else ():
        ally = view.gods.get(other.ruler)
        if (
            ally
            and not ally.pantheon
            and are_allies(view, outlook.nation.id, other.id)
            and outlook.may_ask(other.id)
        ):
            taken = {fold(word) for each in view.pantheons for word in each.name.split()}
            name = f"The Court of {coin_name(outlook.dice, taken)}"
            move, cost = (
                seek_pantheon.move(god, name, [ally]),
                Cost(ap=outlook.rules.gods.pantheon_ap),
            )
            what, why = f"Ask {ally.name} to form {name}", "allies should stand together"
            yield Idea(
                "friendship", _A_FELLOWSHIP, what, why, [move], cost, [seek_pantheon], bold=True
            )


def _within_pantheon(outlook: Outlook) -> Iterator[Idea]:
    view, god = outlook.view, outlook.god
    nations = [id_of(view.nation_of(member)) for member in view.gods_of(god.pantheon)]
    if any(nation and _is_enemy(outlook, nation) for nation in nations):
        what, why = "Leave the pantheon", "one of its gods has wronged you"
        yield Idea("friendship", 1, what, why, [leave_pantheon.move(god)], bold=True)
        return
    for group in outlook.groups:
        if group.patron == god.pantheon and (faith := outlook.stat(group, "faith")):
            gain = faith * outlook.stat(group, "population") * worth.of_devotion(outlook) / 2
            what, why = f"Reclaim the worship of {outlook.name(group)}", "shared, it brings less"
            yield Idea(
                "faith", gain, what, why, [revere.move(god, outlook.region(group))], bold=True
            )
