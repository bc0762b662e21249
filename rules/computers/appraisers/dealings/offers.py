"""Answering offers, and making its own."""

from collections.abc import Iterator
from typing import Any

from rules.actions.action import Move
from rules.base import limits
from rules.base.phrases import Phrase, phrase
from rules.computers.appraisers.dealings import prices
from rules.computers.appraisers.dealings.counters import (
    at_its_price,
    counter_to,
    outdated_by,
    shown_goods,
)
from rules.computers.appraisers.dealings.judging import is_gift, judge, scruple, weigh
from rules.computers.dangers import dangers_from
from rules.computers.ideas import Idea, appraises
from rules.computers.mind import DEALS, VALUES, Aim
from rules.computers.outlook import Outlook
from rules.core.promises import promises_to_shun, promises_to_spare
from rules.dealings.counters import counter_offer, turned_round
from rules.dealings.offers import NOTHING, answer_offer, is_run_by_computer, make_offer
from rules.dealings.treaties import give_notice
from rules.world import Group, Nation, Offer
from rules.world.dealings import Goods, PromiseTerms, TreatyKind
from rules.world.orders import Cost


@appraises(answer_offer, counter_offer, stage="answers")
def offers(outlook: Outlook) -> Iterator[Idea]:
    """One acceptance or counter at a time, since each changes what the next is worth."""
    for offer in outlook.view.offers.where("taker", outlook.nation.id):
        accept, why = judge(outlook, offer)
        giver = outlook.view.nations[offer.giver].name
        counter = None if accept or outlook.mind.cautious else counter_to(outlook, offer)
        answer: Move[Any] = answer_offer.move(outlook.god, offer.id, accept)
        if accept:
            what = phrase("Accept the offer of {nation}", nation=giver)
        elif counter:
            what = phrase("Counter the offer of {nation}", nation=giver)
            answer = counter_offer.move(outlook.god, offer.id, counter)
        else:
            what = phrase("Decline the offer of {nation}", nation=giver)
        deals = accept or counter is not None
        outdated = outdated_by(outlook, offer) if deals else ()
        withdrawals = [answer_offer.move(outlook.god, each.id, False) for each in outdated]
        yield Idea(
            "friendship",
            1,
            what,
            why,
            [*withdrawals, answer],
            uses=[answer_offer] if deals else [],
            bold=not (accept and is_gift(offer)),
        )


@appraises(make_offer, give_notice, stage="leftovers")
def overtures(outlook: Outlook) -> Iterator[Idea]:
    if outlook.mind.cautious:
        return
    players = [other for other in outlook.neighbours if other.ruler]
    for other in players:
        if outlook.is_foe(other.id):
            yield from _notice(outlook, other, phrase("they are too far ahead"))
    players = [other for other in players if not outlook.is_foe(other.id)]
    if not players:
        return
    # One neighbour a week is often enough.
    other = players[outlook.view.week % len(players)]
    if outlook.may_ask(other.id):
        yield from _treaty(outlook, other)
    if _may_bargain(outlook, other):
        yield from _promises(outlook, other)


@appraises(make_offer, stage="divine")
def swaps(outlook: Outlook) -> Iterator[Idea]:
    """With any person, near or far. It comes before the week's work, which would spend the goods."""
    view = outlook.view
    is_early = view.week - view.campaign.age_began < DEALS.quiet_weeks
    # Near the end it would ask a price that nobody pays.
    if outlook.mind.cautious or is_early or outlook.weeks < DEALS.weeks_to_spend:
        return
    for other in view.nations:
        is_open = other.capital and not is_run_by_computer(view, other)
        is_free = is_open and not view.offers.where("taker", other.id)
        if is_free and other.id != outlook.nation.id and outlook.may_ask(other.id):
            yield from _swap(outlook, other)


def _may_bargain(outlook: Outlook, other: Nation) -> bool:
    """Only with a person, since two computers' prices never meet."""
    last = outlook.memory.asked.get(other.id) if outlook.memory else None
    is_due = last is None or outlook.view.week - last >= VALUES.weeks_between_deals
    return is_due and not is_run_by_computer(outlook.view, other)


def _notice(outlook: Outlook, other: Nation, why: Phrase) -> Iterator[Idea]:
    """A treaty with a term is kept to its end."""
    treaty = outlook.view.treaty_between(outlook.nation.id, other.id)
    if treaty and treaty.until is None:
        what = phrase("Give {nation} notice", nation=other.name)
        yield Idea("war", 1, what, why, [give_notice.move(outlook.god, other)], bold=True)


def _treaty(outlook: Outlook, other: Nation) -> Iterator[Idea]:
    view = outlook.view
    old = view.treaty_between(outlook.nation.id, other.id)
    if old and old.until is None:
        if prices.of_treaty(outlook, other, old.kind, None) < -VALUES.enmity:
            yield from _notice(outlook, other, phrase("the treaty holds you back"))
        return
    if (old and old.kind == "alliance") or promises_to_shun(view, outlook.nation, other):
        return
    kind: TreatyKind = "alliance" if old else "peace"
    weeks = min(1_000, VALUES.treaty_weeks + (old.until - view.week if old and old.until else 0))
    gain = prices.of_treaty(outlook, other, kind, weeks) - DEALS.goodwill
    if kind == "alliance":
        what = phrase("Offer {nation} alliance", nation=other.name)
    else:
        what = phrase("Offer {nation} peace", nation=other.name)
    why = phrase("a quiet border is worth more than a war")
    move = make_offer.move(outlook.god, other, treaty=kind, weeks=weeks)
    yield Idea("friendship", gain, what, why, [move], uses=[make_offer], bold=True)


def _deal_with(outlook: Outlook, other: Nation, gets: Goods, gives: Goods) -> Offer:
    """As the other would offer it, which is how it is judged."""
    return Offer(0, other.id, outlook.nation.id, outlook.view.week, gets, gives)


def _proposal(
    outlook: Outlook, deal: Offer, aim: Aim, gain: float, what: Phrase, why: Phrase
) -> Iterator[Idea]:
    """It offers only what it would accept."""
    if scruple(outlook, deal) or not weigh(outlook, deal).accept:
        return
    other, terms = outlook.view.nations[deal.giver], turned_round(deal)
    move = make_offer.move(outlook.god, other, terms.give, terms.want)
    cost = Cost(gold=terms.give.gold, tech=terms.give.tech)
    yield Idea(aim, gain, what, why, [move], cost, [make_offer], bold=True)


def _sparing(outlook: Outlook, group: Group) -> Goods:
    return Goods(promise=PromiseTerms("spare", DEALS.short_treaty, outlook.region(group).ref))


def _promises(outlook: Outlook, other: Nation) -> Iterator[Idea]:
    """It would leave alone the region that it covets most, for a like promise or for tribute."""
    view, nation = outlook.view, outlook.nation
    is_bound = any(
        len(view.promises.where("giver", each.id)) >= limits.PROMISES for each in (nation, other)
    )
    is_off_limits = outlook.is_partner(other.id) or outlook.is_sheltered(other.id)
    if is_bound or is_off_limits or outlook.weeks_left < DEALS.short_treaty:
        return
    targets = [each for each in outlook.foreigners if each.nation == other.id]
    prey = max(targets, key=lambda each: prices.of_conquering(outlook, each))
    if promises_to_spare(view, nation, prey.id):
        return
    word = _sparing(outlook, prey)
    if dangers := dangers_from(outlook, {other.id}):
        exposed = max(dangers, key=lambda danger: danger.lead).ours
        deal = _deal_with(outlook, other, _sparing(outlook, exposed), word)
        what = phrase("Offer {nation} a promise for a promise", nation=other.name)
        why = phrase("each of you has a region to fear for")
        yield from _proposal(
            outlook, deal, "safety", prices.of_their_promise(outlook, deal), what, why
        )
    for deal in at_its_price(outlook, _deal_with(outlook, other, NOTHING, word)):
        is_grateful = outlook.gratitude(other.id) > 0
        if DEALS.least_tribute < deal.give.gold <= DEALS.most_tribute and not is_grateful:
            what = phrase("Ask {nation} for tribute", nation=other.name)
            why = phrase("{region} lies open to your army", region=outlook.name(prey))
            yield from _proposal(outlook, deal, "war", deal.give.gold * VALUES.gold, what, why)


def _swap(outlook: Outlook, other: Nation) -> Iterator[Idea]:
    """Gold for Tech, or Tech for Gold."""
    shown, why = shown_goods(outlook, other.id), phrase("it would get more than it gives")
    for goods, what in (
        (Goods(gold=shown.gold), phrase("Offer {nation} Gold for Tech", nation=other.name)),
        (Goods(tech=shown.tech), phrase("Offer {nation} Tech for Gold", nation=other.name)),
    ):
        if goods == NOTHING:
            continue
        for deal in at_its_price(outlook, _deal_with(outlook, other, NOTHING, goods)):
            gain = prices.of_receiving(outlook, deal)
            yield from _proposal(outlook, deal, "learning", gain, what, why)
