"""Whether a computer takes an offer.

It never pays goods for a treaty or a promise. Those it sets only against its own word, from which a
betrayal would free it.
"""

from typing import NamedTuple

from msgspec.structs import replace

from rules.base.phrases import Phrase, phrase
from rules.base.refusal import passes
from rules.computers.appraisers.dealings import prices
from rules.computers.budget import spare_gold
from rules.computers.mind import GRUDGES, VALUES
from rules.computers.outlook import Outlook
from rules.core.giving import check_giving
from rules.core.promises import promises_to_shun
from rules.dealings.goods import check_has
from rules.dealings.offers import NOTHING, check_promises
from rules.world import Offer
from rules.world.dealings import Goods

_TOO_MUCH = phrase("it will not spare that much for what you offer")
_FREE_HAND = phrase("it would rather not be bound by that treaty")
_UNPAYABLE = phrase("it can no longer be paid")


class Verdict(NamedTuple):
    accept: bool
    why: Phrase


def is_gift(offer: Offer) -> bool:
    return offer.want == NOTHING and not offer.treaty


def judge(outlook: Outlook, offer: Offer) -> Verdict:
    if why := objection(outlook, offer):
        return Verdict(False, why)
    if is_gift(offer):
        return Verdict(True, phrase("it is a gift"))
    verdict = weigh(outlook, offer)
    # Last, or demands that cost nothing to make would sound out its treasury.
    if verdict.accept and not _can_pay(outlook, offer):
        return Verdict(False, _TOO_MUCH)
    return verdict


def objection(outlook: Outlook, offer: Offer) -> Phrase | None:
    """Why no price would do, if none would."""
    named = replace(offer.want, gold=0, tech=0, production=0)
    if not _can_be_struck(outlook, replace(offer, want=named)):
        return _UNPAYABLE
    return None if is_gift(offer) and _has_room(outlook, offer) else scruple(outlook, offer)


def _has_room(outlook: Outlook, offer: Offer) -> bool:
    other = outlook.view.nations[offer.giver]
    return passes(check_giving, outlook.view, outlook.nation, other, offer.want, offer.give)


def scruple(outlook: Outlook, offer: Offer) -> Phrase | None:
    """What it has against dealing so with this nation."""
    view, other = outlook.view, outlook.view.nations[offer.giver]
    pays = offer.want != NOTHING
    if not _has_room(outlook, offer):
        return _UNPAYABLE
    if outlook.grudge(other.id) > GRUDGES["attack"] * 2:
        return phrase("there is bad blood between you")
    if outlook.is_foe(other.id):
        return phrase("you are too far ahead, and it is in league against you")
    if pays and outlook.is_enemy(other.id):
        return phrase("you have wronged it too lately for any deal but a peace")
    last = outlook.memory.last_deals.get(other.id) if outlook.memory else None
    if pays and last and view.week < (week := last + VALUES.weeks_between_deals):
        return phrase("it will not pay in another deal with you before Week {week}", week=week)
    if pays and (offer.give.regions or offer.give.relics) and _is_wary(outlook):
        return phrase("it has been wronged too lately to pay for what can be taken back")
    if offer.treaty and _weakens_treaty(outlook, offer):
        return phrase("the treaty that stands is better")
    # Its promise may be a secret, so it gives the usual reason for refusing a treaty.
    if offer.treaty and promises_to_shun(view, outlook.nation, other):
        return _FREE_HAND
    return None


def weigh(outlook: Outlook, offer: Offer) -> Verdict:
    """The goods must balance by themselves. What is over may pay for a promise or a treaty."""
    other = outlook.view.nations[offer.giver]
    gain = prices.of_receiving(outlook, offer) - prices.of_giving(outlook, offer.want)
    if gain < 0:
        return Verdict(False, _why_goods_fall_short(outlook, offer))
    gain += prices.of_their_promise(outlook, offer)
    gain -= prices.of_own_promise(outlook, offer.want.promise)
    if gain < 0:
        return Verdict(False, phrase("it would rather not be bound by that promise"))
    if offer.treaty and gain + prices.of_treaty(outlook, other, offer.treaty, offer.weeks) < 0:
        return Verdict(False, _FREE_HAND)
    return Verdict(True, phrase("it is a fair bargain"))


def _why_goods_fall_short(outlook: Outlook, offer: Offer) -> Phrase:
    if offer.want.regions or offer.want.relics:
        return phrase("its own land and relics are worth far more to it")
    if prices.is_exposed(outlook, offer):
        return phrase("you could take that back, so it pays only weekly, under a peace")
    if offer.give.promise:
        return phrase("it does not pay for promises")
    return _TOO_MUCH


def spare_goods(outlook: Outlook, other: int) -> Goods:
    """What it could pay that nation, and still honour its promises and its offers to others."""
    view, nation = outlook.view, outlook.nation
    offered = [each.give for each in view.offers.where("giver", nation.id) if each.taker != other]
    stock = sum(group.production for group in outlook.groups)
    return Goods(
        gold=max(0, spare_gold(view) - sum(map(prices.gold_in_all, offered))),
        tech=max(0, nation.tech - sum(each.tech for each in offered)),
        production=max(0, stock - sum(each.production for each in offered)),
    )


def _can_pay(outlook: Outlook, offer: Offer) -> bool:
    spare, want = spare_goods(outlook, offer.giver), offer.want
    has_amounts = want.tech <= spare.tech and want.production <= spare.production
    return has_amounts and prices.gold_in_all(want) <= spare.gold


def _can_be_struck(outlook: Outlook, offer: Offer) -> bool:
    view = outlook.view
    return (
        passes(check_has, view, view.nations[offer.giver], offer.give)
        and passes(check_has, view, outlook.nation, offer.want)
        and passes(check_promises, view, offer)
    )


def _is_wary(outlook: Outlook) -> bool:
    """Whether it was wronged lately. It then distrusts everyone, since a seller's friend can retake
    goods.
    """
    return bool(outlook.memory and outlook.memory.grudges)


def _weakens_treaty(outlook: Outlook, offer: Offer) -> bool:
    """A short new treaty would be a way out of a long one."""
    if not (old := outlook.view.treaty_between(offer.giver, offer.taker)):
        return False
    if old.kind == "alliance" and offer.treaty != "alliance":
        return True
    notice = outlook.view.week + outlook.rules.dealings.notice_weeks
    until = outlook.view.week + offer.weeks - 1 if offer.weeks else notice
    return until < (old.until or notice)
