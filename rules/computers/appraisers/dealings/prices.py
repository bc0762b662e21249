"""What goods, promises and treaties are worth to a computer.

Goods have fixed worths, and are bought under them and sold over, so no round of deals can gain from
it. No price depends on what is in its purse, which a counter would otherwise give away.
"""

from math import fsum

from rules.computers import worth
from rules.computers.appraisers.war.defence import risk
from rules.computers.dangers import dangers_from, toll
from rules.computers.mind import DEALS, LEAGUE, VALUES
from rules.computers.outlook import Outlook
from rules.core.promises import promises_to_spare
from rules.geography.borders import neighbours
from rules.nations.research import open_advancements
from rules.world import Group, Nation, Offer
from rules.world.dealings import Goods, PromiseTerms, TreatyKind

_MAY_BE_TAKEN_BACK = 0.5
"""The share of its worth that a computer pays for land or a relic, which may be retaken."""
_DEAR = 2
"""How many times its worth a computer asks for its own land or relic."""
_LEAST_FOR_A_RELIC = 2
"""Under house rules that give it little or no Glory."""


def gold_in_all(goods: Goods) -> int:
    return goods.gold + (goods.promise.gold * goods.promise.weeks if goods.promise else 0)


def of_receiving(outlook: Outlook, offer: Offer) -> float:
    """What the offer's giver gives, its promise aside."""
    view, goods = outlook.view, offer.give
    kept = 0.0
    if _is_secured(offer) or not is_exposed(outlook, offer):
        kept += fsum(_of_buying(outlook, view.groups[region.id]) for region in goods.regions)
        kept += len(goods.relics) * outlook.rules.glory.relic
    captives = [view.leaders[each.id] for each in goods.captives]
    kept += VALUES.leader * sum(each.nation == outlook.nation.id for each in captives)
    return (_of_amounts(outlook, goods) + kept * _MAY_BE_TAKEN_BACK) * (1 - DEALS.spread)


def _of_amounts(outlook: Outlook, goods: Goods) -> float:
    gain = min(goods.gold, DEALS.gold_of_use) * VALUES.gold
    if goods.tech:
        known = outlook.rules.economy.advancements
        unlearnt = sum(known[key].tech for key in open_advancements(outlook.view, outlook.nation))
        gain += min(goods.tech, unlearnt) * VALUES.tech
    # After its turn, Production would only go down a plan.
    gain += min(goods.production, DEALS.production_of_use) * VALUES.production / 2
    # Near the end there is no time to spend it, while land and relics still count.
    return gain * min(1, outlook.weeks / DEALS.weeks_to_spend)


def is_exposed(outlook: Outlook, offer: Offer) -> bool:
    """Whether the seller could steal back what it sells, or march straight back into it."""
    if offer.give.relics:
        return True
    view, sold = outlook.view, {region.id for region in offer.give.regions}
    kept = {group.id for group in view.groups_of(view.nations[offer.giver])} - sold
    return any(not kept.isdisjoint(neighbours(view, region)) for region in sold)


def _is_secured(offer: Offer) -> bool:
    """It is paid for week by week under a treaty, so that to retake it would stop the payments."""
    payments = offer.want.promise
    if not (offer.treaty and offer.weeks and offer.want == Goods(promise=payments)):
        return False
    return payments is None or VALUES.treaty_weeks <= payments.weeks <= offer.weeks


def _of_buying(outlook: Outlook, group: Group) -> float:
    """Trouble comes with the land."""
    is_restless = outlook.rules.systems.on("events") and group.alienation
    if is_restless or outlook.view.perils.where("region", group.id):
        return 0
    # Land that comes by a deal is no gain in the contest.
    return (
        worth.of_land(outlook, group)
        - outlook.prize("land")
        - worth.of_site(outlook, outlook.region(group))
    )


def of_giving(outlook: Outlook, goods: Goods) -> float:
    loss = gold_in_all(goods) * VALUES.gold + goods.tech * VALUES.tech
    loss += goods.production * VALUES.production + len(goods.captives) * VALUES.leader / 2
    land = fsum(worth.of_land(outlook, outlook.view.groups[region.id]) for region in goods.regions)
    relics = len(goods.relics) * max(
        _LEAST_FOR_A_RELIC, outlook.rules.glory.relic, outlook.prize("relics")
    )
    loss += (land + relics) * _DEAR
    return loss * (1 + DEALS.spread)


def of_their_promise(outlook: Outlook, offer: Offer) -> float:
    """Only for as long as its giver has something to lose by breaking it."""
    view, terms, other = outlook.view, offer.give.promise, outlook.view.nations[offer.giver]
    if terms is None or outlook.grudge(other.id):
        return 0
    bound_for = [offer.want.promise.weeks] if offer.want.promise else []
    if offer.treaty:
        bound_for.append(offer.weeks or VALUES.treaty_weeks)
    weeks = min(terms.weeks, max(bound_for, default=0), outlook.weeks)
    if terms.about is None:
        # It knows what it can use, but not what the other can pay.
        return (
            DEALS.trust * _of_amounts(outlook, Goods(gold=terms.gold * weeks)) * (1 - DEALS.spread)
        )
    is_safe = offer.treaty or outlook.is_partner(other.id)
    if terms.kind == "shun" or is_safe or promises_to_spare(view, other, terms.about.id):
        return 0
    dangers = [each for each in dangers_from(outlook, {other.id}) if terms.is_about(each.ours.id)]
    safety = fsum(risk(outlook, danger) for danger in dangers) * outlook.mind.taste("safety")
    return DEALS.trust * safety * min(1, weeks / VALUES.treaty_weeks)


def of_own_promise(outlook: Outlook, terms: PromiseTerms | None) -> float:
    """What it gives up. Its payments are counted as goods."""
    if terms is None or terms.about is None:
        return 0
    view, mind, length = outlook.view, outlook.mind, terms.weeks / VALUES.treaty_weeks
    if terms.kind == "shun":
        forgone = of_treaty(outlook, view.nations[terms.about.id], "peace", None)
    elif terms.about.id not in outlook.reach:
        forgone = 0
    elif target := view.groups.get(terms.about.id):
        forgone = of_conquering(outlook, target) * mind.taste("war")
    else:
        # Another may settle it meanwhile, so even a short promise gives it up.
        return worth.of_new_land(outlook) * max(1, length)
    # Even a promise that costs nothing today ties its hands.
    return max(DEALS.goodwill / 2, forgone) * length


def of_conquering(outlook: Outlook, target: Group) -> float:
    """What an attack could be expected to win, for a region within reach."""
    army = max(group.military + group.gathered // 3 for group in outlook.reach[target.id])
    lead = army - outlook.stat(target, "defense") - target.training
    return toll(outlook.rules.war, lead, target.military) * worth.of_land(outlook, target)


def of_treaty(outlook: Outlook, other: Nation, kind: TreatyKind, weeks: int | None) -> float:
    """The safety that it brings, less the conquests that it rules out."""
    mind = outlook.mind
    safety = fsum(risk(outlook, danger) for danger in dangers_from(outlook, {other.id}))
    targets = (target for target in outlook.foreigners if target.nation == other.id)
    best = max((of_conquering(outlook, target) for target in targets), default=0)
    prey = max(0, best - worth.of_enmity(outlook, other.id, "war"))
    forgone = prey * mind.taste("war") * (weeks or VALUES.treaty_weeks) / VALUES.treaty_weeks
    goodwill = DEALS.goodwill * (mind.taste("friendship") + outlook.gratitude(other.id))
    goodwill -= outlook.grudge(other.id) / 2
    if outlook.is_in_league and not outlook.is_foe(other.id):
        goodwill += LEAGUE.goodwill
    if kind == "alliance":
        goodwill -= DEALS.goodwill
    # Even a short treaty costs it the chance of the day.
    forgone = max(forgone, prey * mind.taste("war") / 2)
    return safety * mind.taste("safety") + goodwill - forgone
