"""What a computer would take, in place of an offer that it will not."""

from bisect import bisect_left
from collections.abc import Iterator

from msgspec.structs import replace

from rules.computers.appraisers.dealings.judging import (
    is_gift,
    objection,
    scruple,
    spare_goods,
    weigh,
)
from rules.computers.appraisers.dealings.prices import gold_in_all, is_exposed
from rules.computers.mind import DEALS, VALUES
from rules.computers.outlook import Outlook
from rules.dealings.counters import Terms, turned_round
from rules.dealings.offers import NOTHING, is_run_by_computer
from rules.world import Offer
from rules.world.dealings import Goods, PromiseTerms

_UNITS = ("gold", "tech", "production")


def counter_to(outlook: Outlook, offer: Offer) -> Terms | None:
    """The nearest deal that it would accept. It does not haggle with another computer."""
    view = outlook.view
    if is_run_by_computer(view, view.nations[offer.giver]) or objection(outlook, offer):
        return None
    for deal in _amendments(outlook, offer):
        is_new = deal != offer and (deal.treaty or NOTHING not in (deal.give, deal.want))
        if is_new and not scruple(outlook, deal) and weigh(outlook, deal).accept:
            return turned_round(deal)
    return None


def outdated_by(outlook: Outlook, offer: Offer) -> list[Offer]:
    """Its own offers that go once it accepts or counters this, so that none can be saved up."""
    if is_gift(offer):
        return []
    own = outlook.view.offers.where("giver", outlook.nation.id)
    return [each for each in own if each.taker == offer.giver]


def shown_goods(outlook: Outlook, other: int) -> Goods:
    """Only round lots go on the table, so that no counter tells what it holds."""
    spare = spare_goods(outlook, other)
    gold, tech, production = (
        max((lot for lot in DEALS.lots if lot <= held), default=0)
        for held in (spare.gold, spare.tech, spare.production)
    )
    return Goods(gold, tech, production)


def _amendments(outlook: Outlook, offer: Offer) -> Iterator[Offer]:
    """As the other side would offer them. Those that ask no more of it come first."""
    shown = shown_goods(outlook, offer.giver)
    if is_exposed(outlook, offer):
        yield from _by_instalments(offer, shown)
        return
    deal = replace(offer, want=_within(offer.want, shown))
    if deal.give.promise and deal.give.promise.kind == "pay":
        # It wants its Gold now.
        gold = min(gold_in_all(deal.give), DEALS.gold_of_use)
        deal = replace(deal, give=replace(deal.give, gold=gold, promise=None))
    yield deal
    yield from _giving_less(deal)
    yield from at_its_price(outlook, deal)
    if (shorter := _shortened(deal)) != deal:
        yield shorter
        yield from at_its_price(outlook, shorter)
    # It cannot give what was asked, so it tries what else it has.
    for unit in _UNITS:
        if not (getattr(deal.give, unit) or getattr(offer.want, unit)):
            other = replace(deal, want=replace(NOTHING, **{unit: getattr(shown, unit)}))
            yield other
            yield from _giving_less(other)
            if other.want != NOTHING:
                yield from at_its_price(outlook, other)
    # A peace is an answer only to one who asked to be left alone.
    asked = offer.want.promise
    if asked and asked.kind == "spare" and not (offer.treaty or outlook.is_partner(offer.giver)):
        peace = replace(offer, give=NOTHING, want=NOTHING, treaty="peace", weeks=DEALS.short_treaty)
        yield peace
        yield from at_its_price(outlook, peace)


def _within(want: Goods, shown: Goods) -> Goods:
    amounts = {unit: min(getattr(want, unit), getattr(shown, unit)) for unit in _UNITS}
    want = replace(want, **amounts)
    if gold_in_all(want) <= shown.gold:
        return want
    return replace(want, gold=shown.gold, promise=None)


def _giving_less(deal: Offer) -> Iterator[Offer]:
    """One point at a time, from whatever it would give most of."""
    want = deal.want
    while want.gold + want.tech + want.production > 1:
        unit = max(_UNITS, key=lambda each: getattr(want, each))
        want = replace(want, **{unit: getattr(want, unit) - 1})
        yield replace(deal, want=want)


def at_its_price(outlook: Outlook, deal: Offer) -> Iterator[Offer]:
    """With the least that the other side must add, if any sum would do."""
    unit = "tech" if gold_in_all(deal.want) else "gold"

    def with_amount(amount: int) -> Offer:
        return replace(deal, give=replace(deal.give, **{unit: amount}))

    amounts = range(getattr(deal.give, unit) + 1, DEALS.gold_of_use + 1)
    least = bisect_left(amounts, True, key=lambda each: weigh(outlook, with_amount(each)).accept)
    if least < len(amounts):
        yield with_amount(amounts[least])


def _shortened(deal: Offer) -> Offer:
    """A brief peace for a treaty, and a brief promise for a long one."""
    weeks = DEALS.short_treaty
    if deal.treaty:
        deal = replace(deal, treaty="peace", weeks=min(deal.weeks or weeks, weeks))
    if (promise := deal.want.promise) and promise.weeks > weeks:
        deal = replace(deal, want=replace(deal.want, promise=replace(promise, weeks=weeks)))
    return deal


def _by_instalments(offer: Offer, shown: Goods) -> Iterator[Offer]:
    weeks = VALUES.treaty_weeks
    for gold in range(shown.gold // weeks, 0, -1):
        want = Goods(promise=PromiseTerms("pay", weeks, gold=gold))
        yield replace(offer, want=want, treaty=offer.treaty or "peace", weeks=weeks)
