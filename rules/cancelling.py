"""A player cancels a sealed order, on which another may depend."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.actions.action import EVERY_TURN, action
from rules.actions.listings import Listing
from rules.actions.options import Waiting
from rules.base.event import Ref
from rules.base.phrases import phrase
from rules.base.refusal import Refusal
from rules.core.orders import filed, withdraw_order
from rules.core.stats import military
from rules.draft import Draft
from rules.war.orders import Attack, with_recruits
from rules.world import God, Order, World


class Weakened(NamedTuple):
    order: int
    target: Ref
    region: Ref
    had: int
    has: int


@action(
    listings=[Listing(phrase("Cancel an order"), "orders", used="often")],
    options={"order_id": Waiting(Order, among=lambda view: [each.id for each in view.sealed])},
    turns=EVERY_TURN,
    warns=True,
)
def cancel_order(draft: Draft, god: God, order_id: int) -> None:
    before = draft.world
    order = before.orders.get(order_id)
    if order is None or order.god != god.id:
        raise Refusal("You have no such order: it has been cancelled or resolved already.")
    withdraw_order(draft, order)
    for weak in weakened_attacks(before, draft.world, god):
        draft.warn(
            phrase(
                "Your attack on {target} stays sealed, and counts on these recruits: "
                "{region} would have {has} Military for it, not {had}.",
                target=weak.target.name,
                region=weak.region.name,
                has=weak.has,
                had=weak.had,
            )
        )


def weakened_attacks(before: World, after: World, god: God) -> Iterator[Weakened]:
    """The god's sealed attacks that have fewer units behind them than they had."""
    was, now = with_recruits(before, god), with_recruits(after, god)
    for order, attack in filed(now, Attack, god):
        for region in (attack.source, *attack.supporters):
            if region.id not in was.groups or region.id not in now.groups:
                continue
            had, has = (military(world, world.groups[region.id]) for world in (was, now))
            if has < had:
                yield Weakened(order.id, attack.target, region, had, has)
