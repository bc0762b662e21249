"""Taking back a sealed order, whichever system it belongs to."""

from rules.actions.action import action
from rules.actions.options import Waiting
from rules.core.orders import OrderCancelled
from rules.draft import Draft
from rules.refusal import Refusal
from rules.world import God, Order


@action(options={"order_id": Waiting(Order, among=lambda view: [each.id for each in view.sealed])})
def cancel_order(draft: Draft, god: God, order_id: int) -> None:
    order = draft.world.orders.get(order_id)
    if order is None or order.god != god.id:
        raise Refusal("You have no such order: it has been cancelled or resolved already.")
    draft.remove(order)
    draft.tell(god.id, OrderCancelled(order.intent, order.cost))
