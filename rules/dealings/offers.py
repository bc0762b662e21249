"""An offer swaps goods and promises, and may sign a treaty, whole or not at all."""

from typing import Literal, get_args

from msgspec import Struct
from msgspec.structs import replace

from rules.actions.action import action
from rules.actions.listings import Listing
from rules.actions.options import Amount, Compound, Flag, Key, Waiting
from rules.base import limits
from rules.base.event import EVERYONE, Event, Public, Ref
from rules.base.names import mentioned, whole_number
from rules.base.phrases import phrase, plural_phrase
from rules.base.refusal import Refusal
from rules.core.giving import check_giving, note_giving
from rules.core.hostility import betray, hearers_of, warn_of_breaking
from rules.core.promises import promises_to_shun
from rules.core.territory import ruled_nation
from rules.dealings.goods import check_has, hand_on, pay_over, single_goods
from rules.dealings.promises import check_promise, give_promise, warn_of_promises
from rules.dealings.treaties import PARTNER, answers_offers, sign, warn_of_replacing
from rules.draft import Draft
from rules.gods.windfalls import note_partners, unearned
from rules.view import View, seen_by
from rules.world import God, Nation, Offer, World
from rules.world.dealings import Goods, PromiseTerms, TreatyKind

TREATIES: tuple[TreatyKind, ...] = get_args(TreatyKind)
Ending = Literal["accepted", "declined", "countered", "withdrawn", "lapsed"]


class Deal(Struct, frozen=True):
    """An offer as it is told."""

    giver: Ref
    taker: Ref
    give: Goods
    want: Goods
    treaty: TreatyKind | None
    weeks: int | None
    private: bool = False


class OfferMade(Public, frozen=True):
    deal: Deal


class OfferSettled(Public, frozen=True):
    deal: Deal
    how: Ending


class DealCameOut(Public, frozen=True):
    deal: Deal


def deal_of(world: World, offer: Offer) -> Deal:
    giver, taker = world.nations[offer.giver].ref, world.nations[offer.taker].ref
    return Deal(giver, taker, offer.give, offer.want, offer.treaty, offer.weeks, offer.private)


NOTHING = Goods()


def is_run_by_computer(world: World, nation: Nation) -> bool:
    """Outright. A stand-in only minds a nation for its player."""
    computer = world.computers.get(nation.ruler)
    return nation.ruler is None or (computer is not None and not computer.stand_in)


def _tell(draft: Draft, offer: Offer, event: Event) -> None:
    for audience in hearers_of(draft.world, offer):
        draft.tell(audience, event)


@action(
    "nations",
    listings=[
        Listing(
            phrase("Offer a swap, a gift or a promise"),
            "deals",
            used="often",
            omit=("treaty", "weeks"),
            prompts={
                "give": phrase("What do you give?"),
                "want": phrase("What do you ask?"),
                "private": phrase("In private?"),
            },
        ),
        Listing(
            phrase("Ask for something"),
            "deals",
            key="make_demand",
            used="often",
            ask=("other", "want"),
            omit=("treaty", "weeks"),
            prompts={
                "give": phrase("What do you give?"),
                "want": phrase("What do you ask?"),
                "private": phrase("In private?"),
            },
        ),
        Listing(
            phrase("Offer a treaty"),
            "deals",
            key="offer_treaty",
            used="often",
            ask=("other", "treaty"),
            prompts={
                "weeks": phrase("For how many weeks?"),
                "give": phrase("What do you give?"),
                "want": phrase("What do you ask?"),
                "private": phrase("In private?"),
            },
            unset={"weeks": phrase("until notice")},
        ),
    ],
    options={
        "other": PARTNER,
        "treaty": Key(mentioned("treaty"), lambda _: TREATIES, detail=True),
        "weeks": Amount(among=lambda _: (2, 4, 8, 13, 26), detail=True),
        "give": Compound(Goods, among=lambda view: single_goods(view, view.nation)),
        "want": Compound(Goods, among=lambda view, other: single_goods(view, other), detail=True),
        "private": Flag(among=lambda _: [True], detail=True),
    },
    warns=True,
)
def make_offer(
    draft: Draft,
    god: God,
    other: Nation,
    give: Goods = NOTHING,
    want: Goods = NOTHING,
    treaty: TreatyKind | None = None,
    weeks: int | None = None,
    private: bool = False,
) -> Offer:
    world, nation = draft.world, ruled_nation(draft.world, god)
    if other.id == nation.id or not answers_offers(world, other):
        raise Refusal(
            "Only another player's nation can answer an offer, and {other} is not one.",
            other=other.name,
        )
    if len(world.offers.where("giver", nation.id)) >= limits.OFFERS:
        raise Refusal(
            "A nation may have {most} offers open. Withdraw one first.",
            most=limits.OFFERS,
            way_out="decline_offer",
        )
    if weeks is not None:
        whole_number(weeks, phrase("The term in weeks"), least=1, most=1_000)
    offer = draft.create(
        Offer,
        giver=nation.id,
        taker=other.id,
        until=last_week_of_offer(world, nation),
        give=give,
        want=want,
        treaty=treaty,
        weeks=weeks,
        private=private,
    )
    if give == want == NOTHING and not treaty:
        raise Refusal("Say what you give, what you want, or both: such as “3 gold, Ashford”.")
    view = seen_by(world, god)
    check_has(view, nation, give)
    # The other's treasury is its secret, so any amount may be asked of it.
    check_has(view, other, replace(want, gold=0, tech=0, production=0))
    check_promises(view, offer)
    check_giving(view, nation, other, give, want)
    warn_of_promises(draft, nation, give, want)
    if treaty:
        warn_of_replacing(draft, nation, other)
        warn_of_breaking(draft, promises_to_shun(world, nation, other))
    tell_of_offer(draft, offer)
    return offer


def last_week_of_offer(world: World, giver: Nation) -> int:
    """A computer's stands only for this week, since its next turn may spend what it has offered."""
    if is_run_by_computer(world, giver):
        return world.week
    return world.week + world.rules.dealings.offer_weeks


def tell_of_offer(draft: Draft, offer: Offer) -> None:
    _tell(draft, offer, OfferMade(deal_of(draft.world, offer)))


@action(
    "nations",
    listings=[
        Listing(
            phrase("Accept an offer"), "deals", used="often", fixed={"accept": True}, careful=True
        ),
        Listing(
            phrase("Decline or withdraw an offer"),
            "deals",
            key="decline_offer",
            used="often",
            fixed={"accept": False},
        ),
    ],
    options={"offer_id": Waiting(Offer), "accept": Flag()},
    costs=("gold", "tech", "production"),
    warns=True,
)
def answer_offer(draft: Draft, god: God, offer_id: int, accept: bool) -> None:
    """The giver, by declining, withdraws it."""
    world = draft.world
    offer = open_offer(world, offer_id)
    giver, taker = world.nations[offer.giver], world.nations[offer.taker]
    if god.id != taker.ruler and (accept or god.id != giver.ruler):
        raise Refusal("Only the ruler of {taker} can answer that offer.", taker=taker.name)
    if not accept:
        drop_offer(draft, offer, "declined" if god.id == taker.ruler else "withdrawn")
        return
    strike_deal(draft, seen_by(world, god), offer)


def open_offer(world: World, offer_id: int) -> Offer:
    if not (offer := world.offers.get(offer_id)):
        raise Refusal("That offer has been answered, has lapsed, or was ended by a hostile act.")
    return offer


def check_promises(view: View, offer: Offer) -> None:
    giver, taker = view.nations[offer.giver], view.nations[offer.taker]
    check_promise(view, giver, taker, offer.give.promise)
    check_promise(view, taker, giver, offer.want.promise)


def drop_offer(draft: Draft, offer: Offer, how: Ending) -> None:
    draft.remove(offer)
    _tell(draft, offer, OfferSettled(deal_of(draft.world, offer), how))


def strike_deal(draft: Draft, view: View, offer: Offer) -> None:
    """`view` is the taker's."""
    giver, taker = draft.world.nations[offer.giver], draft.world.nations[offer.taker]
    check_has(view, giver, offer.give)
    check_has(view, taker, offer.want)
    check_promises(view, offer)
    check_giving(view, taker, giver, offer.want, offer.give)
    warn_of_promises(draft, taker, offer.want, offer.give)
    drop_offer(draft, offer, "accepted")
    if offer.private:
        _tell_what_shows(draft, deal_of(draft.world, offer))
    with unearned(draft, map(draft.world.gods.get, (giver.ruler, taker.ruler))):
        pay_over(draft, giver, taker, offer.give)
        pay_over(draft, taker, giver, offer.want)
        hand_on(draft, taker, offer.give)
        hand_on(draft, giver, offer.want)
    note_partners(draft, giver, taker)
    _note_payment(draft, giver, taker, offer.give)
    _note_payment(draft, taker, giver, offer.want)
    if offer.treaty:
        warn_of_replacing(draft, taker, giver)
        warn_of_breaking(draft, promises_to_shun(draft.world, taker, giver))
        sign(draft, giver, taker, offer.treaty, offer.weeks)
        for one, other in ((giver, taker), (taker, giver)):
            betray(draft, one, broken=promises_to_shun(draft.world, one, other))
    for one, other, goods in ((giver, taker, offer.give), (taker, giver, offer.want)):
        if goods.promise:
            give_promise(draft, one, other, goods.promise, private=offer.private)
            _withdraw_treaties_barred(draft, one, goods.promise)


def _note_payment(draft: Draft, payer: Nation, other: Nation, goods: Goods) -> None:
    note_giving(draft, payer, other, goods)
    # A computer pays a nation only now and then, whichever of them made the offer.
    if goods != NOTHING and is_run_by_computer(draft.world, payer):
        memory = draft.world.computers.get(payer.ruler) or payer
        draft.update(memory, last_deals={**memory.last_deals, other.id: draft.world.week})


def _withdraw_treaties_barred(draft: Draft, nation: Nation, promise: PromiseTerms) -> None:
    """Or else another's acceptance would make a traitor of somebody who was never warned."""
    for offer in draft.world.offers.where("giver", nation.id):
        if offer.treaty and promise.is_about(offer.taker):
            drop_offer(draft, offer, "withdrawn")


def _tell_what_shows(draft: Draft, deal: Deal) -> None:
    """Of a private deal, everybody hears of the treaty and of whatever has a name."""
    give, want = (
        Goods(regions=each.regions, relics=each.relics, captives=each.captives)
        for each in (deal.give, deal.want)
    )
    if deal.treaty or give != NOTHING or want != NOTHING:
        draft.tell(EVERYONE, DealCameOut(replace(deal, give=give, want=want)))


def offer_from(world: World, giver: Nation, god: God) -> Offer:
    nation = ruled_nation(world, god)
    made = [offer for offer in world.offers.where("giver", giver.id) if offer.taker == nation.id]
    if not made:
        raise Refusal(
            "{giver} has no offer open to {nation}.", giver=giver.name, nation=nation.name
        )
    if len(made) > 1:
        raise Refusal(
            plural_phrase(
                "{nation} has {count} offer open to you, so choose which.",
                "{nation} has {count} offers open to you, so choose which.",
                len(made),
                nation=giver.name,
            ),
            way_out="deals",
        )
    return made[0]


def lapse_offers(draft: Draft) -> None:
    for offer in draft.world.offers:
        if offer.until <= draft.world.week:
            drop_offer(draft, offer, "lapsed")
