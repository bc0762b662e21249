"""A player cancels a sealed order, on which another may depend."""

from rules.actions.action import action
from rules.actions.cancelling import withdraw_order
from rules.actions.options import Waiting
from rules.core.orders import filed
from rules.core.stats import military
from rules.draft import Draft
from rules.nations.war import Attack, with_recruits
from rules.refusal import Refusal
from rules.world import God, Order, World


@action(
    options={"order_id": Waiting(Order, among=lambda view: [each.id for each in view.sealed])},
    warns=True,
)
def cancel_order(draft: Draft, god: God, order_id: int) -> None:
    before = draft.world
    order = before.orders.get(order_id)
    if order is None or order.god != god.id:
        raise Refusal("You have no such order: it has been cancelled or resolved already.")
    withdraw_order(draft, order)
    _warn_of_weakened_attacks(draft, god, before)


def _warn_of_weakened_attacks(draft: Draft, god: God, before: World) -> None:
    was, now = with_recruits(before, god), with_recruits(draft.world, god)
    for _, attack in filed(now, Attack, god):
        for region in (attack.source, *attack.supporters):
            if region.id not in now.groups:
                continue
            had, has = (military(world, world.groups[region.id]) for world in (was, now))
            if has < had:
                draft.warn(
                    f"Your attack on {attack.target.name} stays sealed, and counts on these "
                    f"recruits: {region.name} would have {has} Military for it, not {had}."
                )
