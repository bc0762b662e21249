"""A counter answers an offer with another, which takes its place."""

from typing import Literal, NamedTuple

from rules.actions.action import action
from rules.actions.listings import Listing
from rules.actions.options import Compound, Waiting
from rules.base.phrases import phrase
from rules.base.refusal import Refusal
from rules.dealings.offers import (
    NOTHING,
    drop_offer,
    last_week_of_offer,
    make_offer,
    open_offer,
    tell_of_offer,
)
from rules.draft import Draft
from rules.world import God, Offer, World
from rules.world.dealings import Goods, TreatyKind


class Terms(NamedTuple):
    """What an offer holds, as its maker sees it."""

    give: Goods = NOTHING
    want: Goods = NOTHING
    treaty: TreatyKind | None = None
    weeks: int | None = None


def turned_round(offer: Offer) -> Terms:
    """The same deal, as its taker would offer it."""
    return Terms(offer.want, offer.give, offer.treaty, offer.weeks)


def amended(
    offer: Offer,
    give: Goods | None = None,
    want: Goods | None = None,
    treaty: TreatyKind | Literal["none"] | None = None,
    weeks: int | None = None,
) -> Terms:
    """Turned round, and changed wherever a value is given. A term of 0 weeks is until notice."""
    old = turned_round(offer)
    kind = None if treaty == "none" else treaty or old.treaty
    if weeks and not kind:
        raise Refusal("Only a peace or an alliance takes a number of weeks.")
    term = old.weeks if weeks is None else weeks or None
    return Terms(give or old.give, want or old.want, kind, term if kind else None)


def offer_to_counter(world: World, god: God, offer_id: int) -> Offer:
    offer = open_offer(world, offer_id)
    if god.id != (taker := world.nations[offer.taker]).ruler:
        raise Refusal("Only the ruler of {taker} can answer that offer.", taker=taker.name)
    return offer


_EXAMPLES = (Terms(want=Goods(gold=1)), Terms(treaty="peace"))


@action(
    "nations",
    listings=[Listing(phrase("Counter an offer"), "deals", used="often")],
    options={"offer_id": Waiting(Offer), "terms": Compound(Terms, among=lambda _: _EXAMPLES)},
    warns=True,
)
def counter_offer(draft: Draft, god: God, offer_id: int, terms: Terms) -> Offer:
    """It is as private as the offer that it answers. If it is refused, that offer still stands."""
    offer = offer_to_counter(draft.world, god, offer_id)
    if terms == turned_round(offer):
        raise Refusal("Those are the terms that you were offered. Change one, or accept them.")
    drop_offer(draft, offer, "countered")
    return make_offer.rule(draft, god, draft.world.nations[offer.giver], *terms, offer.private)


def counter_for_the_unplayed(draft: Draft, offer: Offer, terms: Terms) -> None:
    """Such a nation has no god to make the move."""
    drop_offer(draft, offer, "countered")
    counter = draft.create(
        Offer,
        giver=offer.taker,
        taker=offer.giver,
        until=last_week_of_offer(draft.world, draft.world.nations[offer.taker]),
        private=offer.private,
        **terms._asdict(),
    )
    tell_of_offer(draft, counter)
