"""Offers and treaties, by what they are worth.

Goods have fixed worths, and are bought under them and sold over, so no round of deals can gain
from a computer god. It pays only for what it can use, and never for a treaty or a promise. Those
it sets only against its own word, from which a betrayal would free it.
"""

from collections.abc import Iterator
from math import fsum
from typing import NamedTuple

from msgspec.structs import replace

from rules.base.phrases import Phrase, phrase
from rules.base.refusal import Refusal
from rules.computers import worth
from rules.computers.appraisers.war.defence import risk
from rules.computers.budget import spare_gold
from rules.computers.dangers import dangers_from, toll
from rules.computers.ideas import Idea, appraises
from rules.computers.mind import GRUDGES, VALUES
from rules.computers.outlook import Outlook
from rules.core.promises import promises_to_shun, promises_to_spare
from rules.dealings.goods import check_has
from rules.dealings.offers import NOTHING, answer_offer, check_promises, make_offer
from rules.dealings.treaties import give_notice
from rules.nations.research import open_advancements
from rules.world import Group, Nation, Offer
from rules.world.dealings import Goods, PromiseTerms, TreatyKind

_GOLD_OF_USE = 40
_PRODUCTION_OF_USE = 10
_MAY_BE_TAKEN_BACK = 0.5
"""Of its worth, for land or a relic that the seller could retake."""
_DEAR = 2
"""Times its worth, for the god's own land or relic."""
_LEAST_FOR_A_RELIC = 2
"""Under house rules that give it little or no Glory."""
_GOODWILL = 2.0
_TRUST = 0.5
"""Of its worth, for a promise from a nation that has wronged nobody lately."""


class Verdict(NamedTuple):
    accept: bool
    why: Phrase


@appraises(answer_offer, stage="answers")
def offers(outlook: Outlook) -> Iterator[Idea]:
    """One acceptance at a time, since each changes what the next is worth."""
    for offer in outlook.view.offers.where("taker", outlook.nation.id):
        accept, why = judge(outlook, offer)
        is_gift = offer.want == NOTHING and not offer.treaty
        giver = outlook.view.nations[offer.giver]
        yield Idea(
            "friendship",
            1,
            phrase("Accept the offer of {nation}", nation=giver.name)
            if accept
            else phrase("Decline the offer of {nation}", nation=giver.name),
            why,
            [answer_offer.move(outlook.god, offer.id, accept)],
            uses=[answer_offer] if accept else [],
            bold=not (accept and is_gift),
        )


def judge(outlook: Outlook, offer: Offer) -> Verdict:
    view, other = outlook.view, outlook.view.nations[offer.giver]
    named = replace(offer.want, gold=0, tech=0, production=0)
    if not _can_be_struck(outlook, replace(offer, want=named)):
        return Verdict(False, phrase("it can no longer be paid"))
    if offer.want == NOTHING and not offer.treaty:
        return Verdict(True, phrase("it is a gift"))
    if outlook.grudge(other.id) > GRUDGES["attack"] * 2:
        return Verdict(False, phrase("there is bad blood between you"))
    last = outlook.memory.last_deals.get(other.id) if outlook.memory else None
    if offer.want != NOTHING and last and view.week - last < VALUES.weeks_between_deals:
        return Verdict(False, phrase("it is too soon after the last deal"))
    if offer.want != NOTHING and (offer.give.regions or offer.give.relics) and _is_wary(outlook):
        return Verdict(
            False, phrase("it has been wronged too lately to pay for what can be taken back")
        )
    return _weigh(outlook, offer)


def _weigh(outlook: Outlook, offer: Offer) -> Verdict:
    """The goods must balance by themselves. What is over may pay for a promise or a treaty."""
    view, other = outlook.view, outlook.view.nations[offer.giver]
    gain = _of_receiving(outlook, offer.give) - _of_giving(outlook, offer.want)
    if gain < 0 and offer.give.promise:
        return Verdict(False, phrase("it does not pay for promises"))
    if gain < 0:
        return Verdict(False, phrase("it asks more than it gives"))
    gain += _of_their_promise(outlook, offer) - _of_own_promise(outlook, offer.want.promise)
    if gain < 0:
        return Verdict(False, phrase("a free hand is worth more than that"))
    if offer.treaty:
        if _weakens_treaty(outlook, offer):
            return Verdict(False, phrase("the treaty that stands is better"))
        gain += of_treaty(outlook, other, offer.treaty, offer.weeks)
    # Its promise may be a secret, so it gives the usual reason for refusing a treaty.
    if gain < 0 or (offer.treaty and promises_to_shun(view, outlook.nation, other)):
        return Verdict(False, phrase("a free hand is worth more than that treaty"))
    # Last, or demands that cost nothing to make would sound out its treasury.
    if _gold_in_all(offer.want) > spare_gold(view) or not _can_be_struck(outlook, offer):
        return Verdict(False, phrase("it asks more than it gives"))
    return Verdict(True, phrase("it is a fair bargain"))


def _can_be_struck(outlook: Outlook, offer: Offer) -> bool:
    view = outlook.view
    try:
        check_has(view, view.nations[offer.giver], offer.give)
        check_has(view, outlook.nation, offer.want)
        check_promises(view, offer)
    except Refusal:
        return False
    return True


def _gold_in_all(goods: Goods) -> int:
    return goods.gold + (goods.promise.gold * goods.promise.weeks if goods.promise else 0)


def _of_their_promise(outlook: Outlook, offer: Offer) -> float:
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
        return _TRUST * _of_receiving(outlook, Goods(gold=terms.gold * weeks))
    is_safe = offer.treaty or outlook.is_partner(other.id)
    if terms.kind == "shun" or is_safe or promises_to_spare(view, other, terms.about.id):
        return 0
    dangers = [each for each in dangers_from(outlook, {other.id}) if terms.is_about(each.ours.id)]
    safety = fsum(risk(outlook, danger) for danger in dangers) * outlook.mind.taste("safety")
    return _TRUST * safety * min(1, weeks / VALUES.treaty_weeks)


def _of_own_promise(outlook: Outlook, terms: PromiseTerms | None) -> float:
    """What it gives up. Its payments are counted as goods."""
    if terms is None or terms.about is None:
        return 0
    view, mind, length = outlook.view, outlook.mind, terms.weeks / VALUES.treaty_weeks
    if terms.kind == "shun":
        forgone = of_treaty(outlook, view.nations[terms.about.id], "peace", None)
    elif terms.about.id not in outlook.reach:
        forgone = 0
    elif target := view.groups.get(terms.about.id):
        forgone = _of_conquering(outlook, target) * mind.taste("war")
    else:
        # Another may settle it meanwhile, so even a short promise gives it up.
        return worth.of_new_land(outlook) * max(1, length)
    # Even a promise that costs nothing today ties its hands.
    return max(_GOODWILL / 2, forgone) * length


def _of_conquering(outlook: Outlook, target: Group) -> float:
    """What an attack could be expected to win, for a region within reach."""
    army = max(group.military + group.gathered // 3 for group in outlook.reach[target.id])
    lead = army - outlook.stat(target, "defense") - target.training
    return toll(outlook.rules.war, lead, target.military) * worth.of_land(outlook, target)


def _is_wary(outlook: Outlook) -> bool:
    """Of everyone, since one friend can retake what another sells."""
    return bool(outlook.memory and outlook.memory.grudges)


def _of_receiving(outlook: Outlook, goods: Goods) -> float:
    view, nation = outlook.view, outlook.nation
    known = outlook.rules.economy.advancements
    unlearnt = sum(known[key].tech for key in open_advancements(view, nation))
    gain = min(goods.gold, max(0, _GOLD_OF_USE - nation.gold)) * VALUES.gold
    gain += min(goods.tech, max(0, unlearnt - nation.tech)) * VALUES.tech
    # After its turn, Production would only go down a plan.
    gain += min(goods.production, _PRODUCTION_OF_USE) * VALUES.production / 2
    # Near the end there is no time to spend it, while land and relics still count.
    gain *= outlook.weeks / VALUES.horizon
    kept = fsum(_of_buying(outlook, view.groups[region.id]) for region in goods.regions)
    kept += len(goods.relics) * outlook.rules.glory.relic
    kept += fsum(
        VALUES.leader for each in goods.captives if view.leaders[each.id].nation == nation.id
    )
    return (gain + kept * _MAY_BE_TAKEN_BACK) * (1 - VALUES.spread)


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


def _of_giving(outlook: Outlook, goods: Goods) -> float:
    loss = _gold_in_all(goods) * VALUES.gold + goods.tech * VALUES.tech
    loss += goods.production * VALUES.production + len(goods.captives) * VALUES.leader / 2
    land = fsum(worth.of_land(outlook, outlook.view.groups[region.id]) for region in goods.regions)
    relics = len(goods.relics) * max(
        _LEAST_FOR_A_RELIC, outlook.rules.glory.relic, outlook.prize("relics")
    )
    loss += (land + relics) * _DEAR
    return loss * (1 + VALUES.spread)


def _weakens_treaty(outlook: Outlook, offer: Offer) -> bool:
    """A short new treaty would be a way out of a long one."""
    if not (old := outlook.view.treaty_between(offer.giver, offer.taker)):
        return False
    if old.kind == "alliance" and offer.treaty != "alliance":
        return True
    notice = outlook.view.week + outlook.rules.dealings.notice_weeks
    until = outlook.view.week + offer.weeks - 1 if offer.weeks else notice
    return until < (old.until or notice)


def of_treaty(outlook: Outlook, other: Nation, kind: TreatyKind, weeks: int | None) -> float:
    """The safety that it brings, less the conquests that it rules out."""
    mind = outlook.mind
    safety = fsum(risk(outlook, danger) for danger in dangers_from(outlook, {other.id}))
    targets = (target for target in outlook.foreigners if target.nation == other.id)
    best = max((_of_conquering(outlook, target) for target in targets), default=0)
    prey = max(0, best - worth.of_enmity(outlook, other.id, "war"))
    forgone = prey * mind.taste("war") * max(1, (weeks or 0) / VALUES.treaty_weeks)
    goodwill = _GOODWILL * mind.taste("friendship") - outlook.grudge(other.id) / 2
    if kind == "alliance":
        goodwill -= _GOODWILL
    return safety * mind.taste("safety") + goodwill - forgone


@appraises(make_offer, give_notice, stage="leftovers")
def treaties(outlook: Outlook) -> Iterator[Idea]:
    view = outlook.view
    players = [other for other in outlook.neighbours if other.ruler]
    if outlook.mind.cautious or not players:
        return
    # One neighbour a week is often enough.
    other = players[view.week % len(players)]
    if not outlook.may_ask(other.id) or promises_to_shun(view, outlook.nation, other):
        return
    old = view.treaty_between(outlook.nation.id, other.id)
    if old and old.until is None and of_treaty(outlook, other, old.kind, None) < -VALUES.enmity:
        what = phrase("Give {nation} notice", nation=other.name)
        why = phrase("the treaty holds you back")
        yield Idea("war", 1, what, why, [give_notice.move(outlook.god, other)], bold=True)
    elif old is None or (old.kind == "peace" and old.until):
        kind: TreatyKind = "alliance" if old else "peace"
        weeks = VALUES.treaty_weeks + (old.until - view.week if old and old.until else 0)
        gain = of_treaty(outlook, other, kind, weeks) - _GOODWILL
        move = make_offer.move(outlook.god, other, treaty=kind, weeks=min(weeks, 1_000))
        if kind == "alliance":
            what = phrase("Offer {nation} alliance", nation=other.name)
        else:
            what = phrase("Offer {nation} peace", nation=other.name)
        why = phrase("a quiet border is worth more than a war")
        yield Idea("friendship", gain, what, why, [move], bold=True)
