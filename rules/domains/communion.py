"""Belief becomes AP, at a price that grows with the god."""

from rules.actions.action import action
from rules.actions.candidates import up_to
from rules.actions.listings import Listing
from rules.actions.options import Amount
from rules.base.event import EVERYONE, Public, Ref
from rules.base.names import whole_number
from rules.base.phrases import phrase
from rules.base.refusal import Refusal
from rules.core.domains import allowance
from rules.core.purse import pay
from rules.draft import Draft
from rules.view import View
from rules.world import God, World
from rules.world.orders import Cost


class Communed(Public, frozen=True):
    god: Ref
    ap: int
    belief: int


def price_of_ap(world: World, god: God) -> int:
    rules = world.rules.divinity
    return max(rules.least_ap_price, god.best_income * rules.ap_percent // 100)


def _amounts(view: View) -> list[int]:
    return up_to(max(1, view.viewer.belief // price_of_ap(view, view.viewer)) if view.viewer else 1)


@action(
    "domains",
    listings=[
        Listing(phrase("Turn Belief into AP"), "divine", prompts={"ap": phrase("How much AP?")})
    ],
    options={"ap": Amount(among=_amounts)},
    costs=("belief",),
)
def commune(draft: Draft, god: God, ap: int = 1) -> None:
    most = allowance(draft.world, god).most
    if whole_number(ap, phrase("AP"), least=1) > most - god.ap:
        raise Refusal(
            "{god} has room for {room} more AP.", god=god.name, room=max(0, most - god.ap)
        )
    belief = ap * price_of_ap(draft.world, god)
    pay(draft, god, Cost(belief=belief), phrase("{ap} AP", ap=ap))
    draft.add(god, ap=ap)
    draft.tell(EVERYONE, Communed(god.ref, ap, belief))
