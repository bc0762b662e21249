"""A ruler drives out another god's order, or lets it back in."""

from rules.actions.action import action
from rules.actions.listings import Listing
from rules.actions.options import Pick
from rules.base.event import EVERYONE, Hostile, Public, Ref
from rules.base.phrases import phrase
from rules.base.refusal import Refusal
from rules.core.creations import lands_of_order
from rules.core.hostility import (
    open_hostilities,
    warn_of_hostility,
)
from rules.core.stats import shift_stat
from rules.core.territory import ruled_nation
from rules.draft import Draft
from rules.world import Creation, God, Nation


class Persecuted(Public, frozen=True):
    nation: Ref
    order: Ref
    culture_lost: int


class Tolerated(Public, frozen=True):
    nation: Ref
    order: Ref


_ORDER = Pick(Creation, among=lambda view: view.creations.where("kind", "order"))


@action(
    "domains",
    listings=[Listing(phrase("Persecute an order"), "deals", used="seldom", careful=True)],
    options={"order": _ORDER},
    warns=True,
)
def persecute(draft: Draft, god: God, order: Creation) -> None:
    world, nation = draft.world, ruled_nation(draft.world, god)
    if order.kind != "order" or order.god == god.id:
        raise Refusal(
            "Only another god's order can be persecuted, and {order} is not one.", order=order.name
        )
    if all(group.nation != nation.id for group in lands_of_order(world, order)):
        raise Refusal("{order} is not at work in {nation}.", order=order.name, nation=nation.name)
    capital, price = world.capital_of(nation), world.rules.divinity.persecution_culture
    if lost := -shift_stat(draft, capital, "culture", -price):
        draft.warn(
            phrase(
                "{region} would lose {amount} Culture for good.",
                region=world.regions[capital.id].name,
                amount=lost,
            )
        )
    victims = [world.nation_of(world.gods.get(order.god))]
    open_hostilities(draft, god, victims, Hostile(betrays=warn_of_hostility(draft, god, victims)))
    set_ban(draft, order, nation, banned=True)
    draft.tell(EVERYONE, Persecuted(nation.ref, order.ref, lost))


@action(
    "domains",
    listings=[Listing(phrase("Tolerate an order again"), "deals", used="seldom", news=True)],
    options={"order": _ORDER},
)
def tolerate(draft: Draft, god: God, order: Creation) -> None:
    nation = ruled_nation(draft.world, god)
    if nation.id not in order.banned_in:
        raise Refusal("{nation} does not persecute {order}.", nation=nation.name, order=order.name)
    set_ban(draft, order, nation, banned=False)
    draft.tell(EVERYONE, Tolerated(nation.ref, order.ref))


def set_ban(draft: Draft, creation: Creation, nation: Nation, *, banned: bool) -> None:
    others = tuple(each for each in creation.banned_in if each != nation.id)
    draft.update(creation, banned_in=(*others, nation.id) if banned else others)
