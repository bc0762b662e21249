"""Offers, treaties, conditions, free acts and lore."""

from msgspec.structs import replace

from bot.cards import lines
from bot.cards.text import bold, name, plain, price
from bot.model.events import Chronicled
from bot.present.effects import change_words
from bot.present.wording import Topic, Weight, tells
from rules.base.refusal import counted, listed
from rules.core.hostility import Betrayed, OfferVoided
from rules.dealings.conditions import ConditionEnded, ConditionLaid
from rules.dealings.free_acts import FreeActMoved
from rules.dealings.offers import Deal, DealCameOut, OfferMade, OfferSettled
from rules.dealings.treaties import NoticeGiven, TreatyEnded
from rules.war.allies import AllyMarched
from rules.war.orders import Support
from rules.world.dealings import Goods

_STAGES = {
    "offered": "{god} offers {price} for a free act, which waits for a GM.",
    "repriced": "A GM asks {price} for the free act of {god}.",
    "agreed": "{god} agrees to {price}, and the act waits for a GM again.",
    "withdrawn": "{god} withdrew a free act.",
    "approved": "{god} worked a wonder, for {price}.",
    "declined": "A GM declined the free act of {god}. It cost nothing.",
}
_STAGE_WEIGHTS = {"approved": Weight.HEADLINE, "declined": Weight.DETAIL, "repriced": Weight.DETAIL}
_WRITINGS = {"lore": "Lore was written.", "narration": "A GM narrated.", "scene": "A scene closed."}


def goods_words(goods: Goods) -> str:
    amounts = {"Gold": goods.gold, "Tech": goods.tech, "Production": goods.production}
    things = map(name, (*goods.regions, *goods.relics, *goods.captives))
    return listed([*(f"{n} {unit}" for unit, n in amounts.items() if n), *things])


def _is_demand(deal: Deal) -> bool:
    return deal.give == Goods() and not deal.treaty


def terms_of(deal: Deal) -> str:
    treaty = {"peace": "a peace", "alliance": "an alliance", None: ""}[deal.treaty]
    if deal.weeks:
        treaty += f" of {counted(deal.weeks, 'week')}"
    offered = listed(filter(None, (treaty, goods_words(deal.give))))
    wanted = goods_words(deal.want)
    if _is_demand(deal):
        return f"a demand that {name(deal.taker)} give {wanted}, for nothing in return"
    return f"{offered}, for {wanted}" if wanted else offered


@tells(Topic.DEALS, Weight.LOG)
def offer_made(event: OfferMade) -> str:
    deal = event.deal
    how = ", in private" if deal.private else ""
    if _is_demand(deal):
        return f"{bold(deal.giver)} asks {bold(deal.taker)} for {goods_words(deal.want)}{how}."
    return f"{bold(deal.giver)} offers {bold(deal.taker)} {terms_of(deal)}{how}."


@tells(Topic.DEALS, lambda event: Weight.HEADLINE if event.deal.treaty else Weight.NOTABLE)
def deal_came_out(event: DealCameOut) -> str:
    deal = event.deal
    parts = [terms_of(replace(deal, give=Goods(), want=Goods())) if deal.treaty else ""]
    for taker, goods in ((deal.taker, deal.give), (deal.giver, deal.want)):
        if goods != Goods():
            parts.append(f"{goods_words(goods)} to {name(taker)}")
    told = "; ".join(filter(None, parts))
    return f"{bold(deal.giver)} and {bold(deal.taker)} came to terms in private: {told}."


def _weigh_settled(event: OfferSettled) -> Weight:
    if event.how != "accepted":
        return Weight.DETAIL
    return Weight.HEADLINE if event.deal.treaty else Weight.NOTABLE


@tells(Topic.DEALS, _weigh_settled)
def offer_settled(event: OfferSettled) -> str:
    deal = event.deal
    if event.how in ("accepted", "declined") and _is_demand(deal):
        deed = "gave" if event.how == "accepted" else "refused to give"
        return f"{bold(deal.taker)} {deed} {bold(deal.giver)} what it demanded: {goods_words(deal.want)}."
    if event.how in ("accepted", "declined"):
        return f"{bold(deal.taker)} {event.how} the offer of {bold(deal.giver)}: {terms_of(deal)}."
    end = "was withdrawn" if event.how == "withdrawn" else event.how
    return f"The {'demand' if _is_demand(deal) else 'offer'} of {bold(deal.giver)} to {name(deal.taker)} {end}."


@tells(Topic.DEALS, Weight.NOTABLE)
def notice_given(event: NoticeGiven) -> str:
    return f"{bold(event.nation)} will end its {event.kind} with {bold(event.other)} when Week {event.until} closes."


@tells(Topic.DEALS, Weight.NOTABLE)
def treaty_ended(event: TreatyEnded) -> str:
    return f"The {event.kind} of {bold(event.nation)} and {bold(event.other)} came to its end."


@tells(Topic.DEALS, Weight.EPOCH)
def betrayed(event: Betrayed) -> str:
    told = f"{bold(event.traitor)} betrayed its {event.kind} with {bold(event.partner)}."
    return lines(told, f"↳ Its capital lost {event.culture_lost} Culture")


@tells(Topic.WAR, Weight.LOG)
def support(event: Support) -> str:
    return f"Add {event.strength} from {name(event.source)} to an ally's attack on {bold(event.target)}."


@tells(Topic.WAR, Weight.DETAIL)
def ally_marched(event: AllyMarched) -> str:
    return f"{bold(event.nation)} marched with {bold(event.ally)} on {name(event.target)}."


@tells(Topic.NATIONS, Weight.NOTABLE)
def condition_laid(event: ConditionLaid) -> str:
    effect = f"{change_words(event.stat, event.amount)} until Week {event.until} closes"
    return f"**{plain(event.name)}** came upon {bold(event.target)}: {effect}."


@tells(Topic.NATIONS, Weight.NOTABLE)
def condition_ended(event: ConditionEnded) -> str:
    return f"**{plain(event.name)}** passed from {bold(event.target)}."


@tells(Topic.GODS, lambda event: _STAGE_WEIGHTS.get(event.stage, Weight.LOG))
def free_act_moved(event: FreeActMoved) -> str:
    return _STAGES[event.stage].format(god=bold(event.god), price=price(event.cost))


@tells(Topic.TABLE, Weight.LOG)
def chronicled(event: Chronicled) -> str:
    return _WRITINGS[event.kind]


@tells(Topic.DEALS, Weight.NOTABLE)
def offer_voided(event: OfferVoided) -> str:
    aggressor, victim = bold(event.aggressor), name(event.victim)
    if event.giver == event.aggressor:
        return f"The offer of {aggressor} to {victim} ended when {aggressor} struck."
    return f"The offer of {victim} to {aggressor} ended when {aggressor} struck."
