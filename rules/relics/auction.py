"""The holy see's sealed auction. It rolls no public dice, which would betray how many bid."""

from collections import Counter

from rules.actions.action import action
from rules.actions.candidates import own_gold
from rules.actions.listings import Listing
from rules.actions.options import Amount
from rules.base.event import Intent, Private, Ref
from rules.base.names import whole_number
from rules.base.phrases import phrase
from rules.base.refusal import Refusal
from rules.core.orders import fail_order, file_order, filed, withdraw_order
from rules.core.purse import check_funds, pay
from rules.core.stats import stat
from rules.core.terms import Term, total_of
from rules.core.territory import ruled_nation
from rules.draft import Draft
from rules.relics.custody import move_relic
from rules.relics.making import next_relic
from rules.world import Ethos, God, Nation, Order, Relic, World
from rules.world.orders import Cost
from rules.world.table import id_of


class Bid(Intent, frozen=True):
    relic: Ref
    gold: int
    terms: tuple[Term, ...]
    """Its influence when it was filed."""


class Outbid(Private, frozen=True):
    relic: Ref
    gold: int


class AuctionWon(Private, frozen=True):
    nation: Ref
    relic: Ref
    terms: tuple[Term, ...]


def lot(world: World) -> Relic | None:
    return next(iter(world.relics.where("state", "auction")), None)


def holy_see(world: World) -> Ethos | None:
    """The GM's choice, or else the most followed ethos."""
    followed = Counter[int]()
    for group in world.groups:
        if group.ethos:
            followed[group.ethos] += stat(world, group, "population")
    return world.ethoi.get(
        world.campaign.holy_see or max(followed, key=followed.__getitem__, default=None)
    )


def _influence(world: World, nation: Nation, gold: int) -> tuple[Term, ...]:
    rules = world.rules.auction
    see, capital = holy_see(world), world.capital_of(nation)
    faithful = see is not None and see.id in (nation.dogma, capital.ethos)
    if rules.faithful_only and see and not faithful:
        raise Refusal(
            "The holy see admits only nations whose Dogma or capital follows {ethos}.",
            ethos=see.name,
        )
    terms = (Term(phrase("Gold"), gold), Term(phrase("Culture"), stat(world, capital, "culture")))
    return (
        (*terms, Term(phrase("for the see's ethos"), rules.faithful_bonus)) if faithful else terms
    )


@action(
    "relics",
    listings=[Listing(phrase("Bid at the auction"), "leaders")],
    options={"gold": Amount(among=own_gold)},
    costs=("gold",),
    sealed="always",
)
def bid(draft: Draft, god: God, gold: int) -> None:
    """A new bid replaces the last."""
    world, nation = draft.world, ruled_nation(draft.world, god)
    if not (relic := lot(world)):
        if week := world.campaign.next_auction:
            raise Refusal("No auction is open. The next is in Week {week}.", week=week)
        raise Refusal("No auction is open.")
    whole_number(gold, phrase("A bid in Gold"), least=world.rules.auction.least_bid)
    for order, _ in filed(world, Bid, god):
        withdraw_order(draft, order)
    intent = Bid(relic.ref, gold, _influence(world, nation, gold))
    file_order(draft, god, intent, Cost(gold=gold), phrase("That bid"))


def resolve_auction(draft: Draft) -> None:
    relic, bids = lot(draft.world), _standing_bids(draft)
    if not relic:
        return
    if not bids:
        move_relic(draft, relic, "unfound", "unsold")
        return
    (order, terms), *beaten = sorted(bids, key=lambda bid: -total_of(bid[1]))
    god = draft.world.gods[order.god]
    pay(draft, god, order.cost, phrase("It"))
    nation = ruled_nation(draft.world, god)
    draft.tell(god.id, AuctionWon(nation.ref, relic.ref, terms))
    with draft.because(order.id):
        move_relic(draft, relic, nation, "won")
    for loser, _ in beaten:
        draft.tell(loser.god, Outbid(relic.ref, loser.cost.gold))


def _standing_bids(draft: Draft) -> list[tuple[Order, tuple[Term, ...]]]:
    """Open every bid, and fail those that no longer hold. The rest, shuffled, with their influence."""
    bids, standing = filed(draft.world, Bid), []
    draft.remove(*(order for order, _ in bids))
    for order, offer in draft.secret_dice.shuffled(bids):
        try:
            standing.append((order, _weighed(draft.world, order, offer)))
        except Refusal as refusal:
            fail_order(draft, order, refusal.text)
    return standing


def _weighed(world: World, order: Order, offer: Bid) -> tuple[Term, ...]:
    if id_of(lot(world)) != offer.relic.id:
        raise Refusal("It was no longer on offer.")
    god = world.gods[order.god]
    check_funds(world, god, order.cost, phrase("It"))
    return _influence(world, ruled_nation(world, god), offer.gold)


def open_auction(draft: Draft) -> None:
    """At the close before its week."""
    campaign, interval = draft.world.campaign, draft.rules.auction.interval
    if campaign.next_auction is None:
        draft.update(campaign, next_auction=campaign.week + interval.roll(draft.dice))
    elif campaign.next_auction <= campaign.week + 1:
        draft.update(campaign, next_auction=campaign.week + 1 + interval.roll(draft.dice))
        if relic := next_relic(draft):
            move_relic(draft, relic, "auction", "offered")
