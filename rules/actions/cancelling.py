"""Taking back a sealed order, whichever system it belongs to."""

from rules.core.orders import OrderCancelled
from rules.draft import Draft
from rules.world import Order


def withdraw_order(draft: Draft, order: Order) -> None:
    draft.remove(order)
    draft.tell(order.god, OrderCancelled(order.intent, order.cost))
