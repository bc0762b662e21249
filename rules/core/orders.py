"""Sealed orders: checked and paid for when filed, secret, and resolved when the week closes."""

from collections.abc import Callable
from fractions import Fraction
from typing import TypeVar

from rules.base import limits
from rules.base.event import Intent, Private, Ref, Sealed
from rules.base.phrases import Text, phrase
from rules.base.refusal import Refusal
from rules.core.purse import check_funds, pay_first
from rules.draft import Draft
from rules.world import God, Order, World
from rules.world.orders import Cost

AnyIntent = TypeVar("AnyIntent", bound=Intent)

_IT = phrase("It")


class OrderFiled(Private, frozen=True):
    order: int
    intent: Sealed
    cost: Cost
    chance: float | None = None
    """Of success, as things stood."""


class OrderCancelled(Private, frozen=True):
    intent: Sealed
    cost: Cost


class OrderFailed(Private, frozen=True):
    intent: Sealed
    cost: Cost
    reason: Text


class OrdersRead(Private, frozen=True):
    god: Ref


def file_order(
    draft: Draft,
    god: God,
    intent: Intent,
    cost: Cost,
    purchase: Text,
    chance: Fraction | None = None,
) -> Order:
    if len(draft.world.orders.where("god", god.id)) >= limits.ORDERS:
        raise Refusal("A god may file at most {most} orders in a week.", most=limits.ORDERS)
    check_funds(draft.world, god, cost, purchase)
    order = draft.create(Order, god=god.id, intent=Sealed.of(intent), cost=cost)
    odds = None if chance is None else float(chance)
    draft.tell(god.id, OrderFiled(order.id, order.intent, cost, odds))
    return order


def show_orders_to_gm(draft: Draft, god: God) -> None:
    draft.tell(god.id, OrdersRead(god.ref))


def filed(
    world: World, kind: type[AnyIntent], god: God | None = None
) -> list[tuple[Order, AnyIntent]]:
    """The waiting orders of one kind: a god's, or everybody's."""
    orders = world.orders.where("god", god.id) if god else world.orders
    return [(o, o.intent.read(kind)) for o in orders if o.intent.kind == kind.__name__]


def resolve_orders(
    draft: Draft,
    kind: type[AnyIntent],
    resolve: Callable[[Draft, God, AnyIntent], object],
    only: Callable[[AnyIntent], bool] = lambda _: True,
) -> None:
    """Resolve every order of a kind, in shuffled order.

    A refusal from `resolve` undoes that order alone: it fails with the reason and costs nothing.
    """
    orders = draft.dice.shuffled(each for each in filed(draft.world, kind) if only(each[1]))
    # All at once, since each removal copies the table.
    draft.remove(*(order for order, _ in orders))
    for order, intent in orders:
        try:
            with draft.attempt(), draft.because(order.id):
                # If a loss has left too little for every order, the first to resolve is still paid.
                pay_first(draft, draft.world.gods[order.god], order.cost, _IT)
                resolve(draft, draft.world.gods[order.god], intent)
        except Refusal as refusal:
            fail_order(draft, order, refusal.text)


def drop_orders(draft: Draft) -> None:
    """Any that no step has resolved belong to a system that was switched off after they were filed."""
    orders = draft.world.orders
    draft.remove(*orders)
    for order in orders:
        fail_order(draft, order, phrase("That part of the game is switched off."))


def fail_order(draft: Draft, order: Order, reason: Text) -> None:
    draft.tell(order.god, OrderFailed(order.intent, order.cost, reason))


def withdraw_order(draft: Draft, order: Order) -> None:
    draft.remove(order)
    draft.tell(order.god, OrderCancelled(order.intent, order.cost))
