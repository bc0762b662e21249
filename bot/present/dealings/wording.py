"""Offers, treaties, conditions, free acts and lore."""

from bot.cards import lines
from bot.cards.text import AMOUNTS, bold, name, plain, price
from bot.locales import listed, tr, tr_plural, worded
from bot.model.events import Chronicled
from bot.present.effects import change_words
from bot.present.wording import Topic, Weight, tells
from rules.base.names import titled
from rules.base.phrases import phrase, plural_phrase
from rules.core.hostility import Betrayed, OfferVoided, PromiseEnded
from rules.dealings.conditions import ConditionEnded, ConditionLaid
from rules.dealings.free_acts import FreeActMoved
from rules.dealings.offers import Deal, DealCameOut, OfferMade, OfferSettled
from rules.dealings.promises import PromisePaid
from rules.dealings.treaties import NoticeGiven, TreatyEnded
from rules.war.allies import AllyMarched
from rules.war.orders import Support
from rules.world.dealings import Goods, PromiseTerms, TreatyKind

_STAGES = {
    "offered": phrase("{god} offers {price} for a free act, which waits for a GM."),
    "repriced": phrase("A GM asks {price} for the free act of {god}."),
    "agreed": phrase("{god} agrees to {price}, and the act waits for a GM again."),
    "withdrawn": phrase("{god} withdrew a free act."),
    "approved": phrase("{god} worked its will, for {price}."),
    "declined": phrase("A GM declined the free act of {god}. It cost nothing."),
}
_ENDINGS = {
    "withdrawn": phrase("The offer of {giver} to {taker} was withdrawn."),
    "lapsed": phrase("The offer of {giver} to {taker} lapsed."),
    "countered": phrase("{taker} countered the offer of {giver}."),
}
_DEMAND_ENDINGS = {
    "withdrawn": phrase("The demand of {giver} to {taker} was withdrawn."),
    "lapsed": phrase("The demand of {giver} to {taker} lapsed."),
    "countered": phrase("{taker} countered the demand of {giver}."),
}
_PROMISES = {
    "spare": plural_phrase(
        "a promise to leave {about} alone for {count} week",
        "a promise to leave {about} alone for {count} weeks",
        0,
    ),
    "shun": plural_phrase(
        "a promise to make no treaty with {about} for {count} week",
        "a promise to make no treaty with {about} for {count} weeks",
        0,
    ),
    "pay": plural_phrase(
        "a promise to pay {about} a week for {count} week",
        "a promise to pay {about} a week for {count} weeks",
        0,
    ),
}
_PROMISE_ENDINGS = {
    "kept": phrase("{giver} kept its word to {taker}: {promise}."),
    "released": phrase("{taker} released {giver} from {promise}."),
    "freed": phrase("Betrayed by {taker}, {giver} is free of {promise}."),
    "void": phrase("Events overtook the word of {giver} to {taker}, and ended {promise}."),
}
_STAGE_WEIGHTS = {"approved": Weight.HEADLINE, "declined": Weight.DETAIL, "repriced": Weight.DETAIL}
_WRITINGS = {
    "lore": phrase("Lore was written."),
    "narration": phrase("A GM narrated."),
    "scene": phrase("A scene closed."),
    "epilogue": phrase("An epilogue was written."),
}


def goods_words(goods: Goods) -> str:
    amounts = {"gold": goods.gold, "tech": goods.tech, "production": goods.production}
    things = map(name, (*goods.regions, *goods.relics, *goods.captives))
    promises = [promise_words(goods.promise)] if goods.promise else []
    sums = (AMOUNTS[unit].filled(amount=n) for unit, n in amounts.items() if n)
    return listed([*sums, *things, *promises])


def promise_words(terms: PromiseTerms) -> str:
    about = name(terms.about) if terms.about else AMOUNTS["gold"].filled(amount=terms.gold)
    return worded(_PROMISES[terms.kind].filled(about=about, count=terms.weeks))


def treaty_words(kind: TreatyKind | None, weeks: int | None) -> str:
    if not kind:
        return ""
    if not weeks:
        return tr("a peace") if kind == "peace" else tr("an alliance")
    if kind == "peace":
        return tr_plural("a peace of {count} week", "a peace of {count} weeks", weeks)
    return tr_plural("an alliance of {count} week", "an alliance of {count} weeks", weeks)


def _is_demand(deal: Deal) -> bool:
    return deal.give == Goods() and not deal.treaty


def terms_of(deal: Deal) -> str:
    offered = listed(filter(None, (treaty_words(deal.treaty, deal.weeks), goods_words(deal.give))))
    wanted = goods_words(deal.want)
    if _is_demand(deal):
        return tr(
            "a demand that {taker} give {wanted}, for nothing in return",
            taker=name(deal.taker),
            wanted=wanted,
        )
    if wanted and (deal.give.promise or deal.want.promise):
        # A promise has a "for" of its own.
        return tr("{offered}, in return for {wanted}", offered=offered, wanted=wanted)
    return tr("{offered}, for {wanted}", offered=offered, wanted=wanted) if wanted else offered


@tells(Topic.DEALS, Weight.LOG)
def offer_made(event: OfferMade) -> str:
    deal = event.deal
    giver, taker = bold(deal.giver), bold(deal.taker)
    if _is_demand(deal):
        if deal.private:
            return tr(
                "{giver} asks {taker} for {goods}, in private.",
                giver=giver,
                taker=taker,
                goods=goods_words(deal.want),
            )
        return tr(
            "{giver} asks {taker} for {goods}.",
            giver=giver,
            taker=taker,
            goods=goods_words(deal.want),
        )
    if deal.private:
        return tr(
            "{giver} offers {taker} {terms}, in private.",
            giver=giver,
            taker=taker,
            terms=terms_of(deal),
        )
    return tr("{giver} offers {taker} {terms}.", giver=giver, taker=taker, terms=terms_of(deal))


@tells(Topic.DEALS, lambda event: Weight.HEADLINE if event.deal.treaty else Weight.NOTABLE)
def deal_came_out(event: DealCameOut) -> str:
    deal = event.deal
    parts = [treaty_words(deal.treaty, deal.weeks)]
    for taker, goods in ((deal.taker, deal.give), (deal.giver, deal.want)):
        if goods != Goods():
            parts.append(tr("{goods} to {taker}", goods=goods_words(goods), taker=name(taker)))
    told = "; ".join(filter(None, parts))
    return tr(
        "{giver} and {taker} came to terms in private: {terms}.",
        giver=bold(deal.giver),
        taker=bold(deal.taker),
        terms=told,
    )


def _weigh_settled(event: OfferSettled) -> Weight:
    if event.how != "accepted":
        return Weight.DETAIL
    return Weight.HEADLINE if event.deal.treaty else Weight.NOTABLE


@tells(Topic.DEALS, _weigh_settled)
def offer_settled(event: OfferSettled) -> str:
    deal = event.deal
    giver, taker = bold(deal.giver), bold(deal.taker)
    if event.how == "accepted":
        if _is_demand(deal):
            return tr(
                "{taker} gave {giver} what it demanded: {goods}.",
                taker=taker,
                giver=giver,
                goods=goods_words(deal.want),
            )
        return tr(
            "{taker} accepted the offer of {giver}: {terms}.",
            taker=taker,
            giver=giver,
            terms=terms_of(deal),
        )
    if event.how == "declined":
        if _is_demand(deal):
            return tr(
                "{taker} refused to give {giver} what it demanded: {goods}.",
                taker=taker,
                giver=giver,
                goods=goods_words(deal.want),
            )
        return tr(
            "{taker} declined the offer of {giver}: {terms}.",
            taker=taker,
            giver=giver,
            terms=terms_of(deal),
        )
    endings = _DEMAND_ENDINGS if _is_demand(deal) else _ENDINGS
    return worded(endings[event.how].filled(giver=giver, taker=name(deal.taker)))


@tells(Topic.DEALS, Weight.NOTABLE)
def notice_given(event: NoticeGiven) -> str:
    if event.kind == "peace":
        return tr(
            "{nation} will end its peace with {other} when Week {week} closes.",
            nation=bold(event.nation),
            other=bold(event.other),
            week=event.until,
        )
    return tr(
        "{nation} will end its alliance with {other} when Week {week} closes.",
        nation=bold(event.nation),
        other=bold(event.other),
        week=event.until,
    )


@tells(Topic.DEALS, Weight.NOTABLE)
def treaty_ended(event: TreatyEnded) -> str:
    if event.kind == "peace":
        return tr(
            "The peace of {nation} and {other} came to its end.",
            nation=bold(event.nation),
            other=bold(event.other),
        )
    return tr(
        "The alliance of {nation} and {other} came to its end.",
        nation=bold(event.nation),
        other=bold(event.other),
    )


@tells(Topic.DEALS, Weight.EPOCH)
def betrayed(event: Betrayed) -> str:
    if event.promises:
        told = _broken_word(event)
    elif event.kind == "peace":
        told = tr(
            "{traitor} betrayed its peace with {partner}.",
            traitor=bold(event.traitor),
            partner=bold(event.partner),
        )
    else:
        told = tr(
            "{traitor} betrayed its alliance with {partner}.",
            traitor=bold(event.traitor),
            partner=bold(event.partner),
        )
    return lines(told, tr("↳ Its capital lost {culture} Culture", culture=event.culture_lost))


def _broken_word(event: Betrayed) -> str:
    if event.was_secret:
        told = phrase("{traitor} broke the word that it gave {partner} in secret: {promises}.")
    else:
        told = phrase("{traitor} broke its word to {partner}: {promises}.")
    promises = listed(map(promise_words, event.promises))
    told = told.filled(traitor=bold(event.traitor), partner=bold(event.partner), promises=promises)
    treaty = ""
    if event.kind == "peace":
        treaty = tr("Their peace is at an end.")
    elif event.kind == "alliance":
        treaty = tr("Their alliance is at an end.")
    return listed([told, treaty], "sentences")


@tells(Topic.DEALS, Weight.NOTABLE)
def promise_ended(event: PromiseEnded) -> str:
    return worded(
        _PROMISE_ENDINGS[event.how].filled(
            giver=bold(event.giver), taker=bold(event.taker), promise=promise_words(event.terms)
        )
    )


@tells(Topic.DEALS, Weight.DETAIL)
def promise_paid(event: PromisePaid) -> str:
    return tr(
        "{giver} paid {taker} {gold} Gold, as it had promised.",
        giver=bold(event.giver),
        taker=bold(event.taker),
        gold=event.gold,
    )


@tells(Topic.WAR, Weight.LOG)
def support(event: Support) -> str:
    return tr(
        "Add {strength} from {source} to an ally's attack on {target}.",
        strength=event.strength,
        source=name(event.source),
        target=bold(event.target),
    )


@tells(Topic.WAR, Weight.DETAIL)
def ally_marched(event: AllyMarched) -> str:
    return tr(
        "{nation} marched with {ally} on {target}.",
        nation=bold(event.nation),
        ally=bold(event.ally),
        target=name(event.target),
    )


@tells(Topic.NATIONS, Weight.NOTABLE)
def condition_laid(event: ConditionLaid) -> str:
    return tr(
        "**{condition}** came upon {target}: {change} until Week {week} closes.",
        condition=plain(titled(event.name)),
        target=bold(event.target),
        change=change_words(event.stat, event.amount),
        week=event.until,
    )


@tells(Topic.NATIONS, Weight.NOTABLE)
def condition_ended(event: ConditionEnded) -> str:
    return tr(
        "**{condition}** passed from {target}.",
        condition=plain(titled(event.name)),
        target=bold(event.target),
    )


@tells(Topic.GODS, lambda event: _STAGE_WEIGHTS.get(event.stage, Weight.LOG))
def free_act_moved(event: FreeActMoved) -> str:
    return worded(_STAGES[event.stage].filled(god=bold(event.god), price=price(event.cost)))


@tells(Topic.TABLE, Weight.LOG)
def chronicled(event: Chronicled) -> str:
    return worded(_WRITINGS[event.kind])


@tells(Topic.DEALS, Weight.NOTABLE)
def offer_voided(event: OfferVoided) -> str:
    aggressor, victim = bold(event.aggressor), name(event.victim)
    if event.giver == event.aggressor:
        return tr(
            "The offer of {aggressor} to {victim} ended when {aggressor} struck.",
            aggressor=aggressor,
            victim=victim,
        )
    return tr(
        "The offer of {victim} to {aggressor} ended when {aggressor} struck.",
        victim=victim,
        aggressor=aggressor,
    )
