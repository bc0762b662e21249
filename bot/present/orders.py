"""A god's sealed orders, before and after they are filed."""

from collections.abc import Iterable

from bot.present import taps
from bot.present.cards import Button, Card, lines, sections
from bot.present.dealings import act_status, price_buttons
from bot.present.text import bold, price
from bot.present.wording import headline
from bot.present.wording.orders import terms_of
from rules.catalogue import intent_of
from rules.core.orders import OrderFiled
from rules.events import Event
from rules.view import View
from rules.world import God, Order

_CANCEL_BUTTONS = 15
_ACTS_WITH_BUTTONS = 4


def order_question(events: Iterable[Event]) -> Card:
    return Card(
        "Seal this order?",
        lines(*(terms_of(event) for event in events if isinstance(event, OrderFiled))),
        footer="It stays secret, and you can cancel it until the week closes.",
    )


def cancel_button(god_id: int, order_id: int, label: str = "Cancel this order") -> Button:
    return Button(label, taps.CancelOrder(god_id, order_id))


def order_list(view: View, god: God) -> Card:
    own = list(enumerate(view.sealed, 1))
    acts = list(enumerate(view.acts, 1))
    spied = [f"- {bold(view.gods[o.god])}: {_summary(o)}" for o in view.spied]
    rows = (f"`{n}` {_summary(order)} ({price(order.cost)})" for n, order in own)
    text = lines(*rows) or "You have filed none. `/help` has ideas."
    parts = sections(
        ("Free acts", (f"`{n}` {act_status(act)}" for n, act in acts)),
        ("What your spies have read", spied),
    )
    buttons = [cancel_button(god.id, order.id, f"Cancel {n}") for n, order in own[:_CANCEL_BUTTONS]]
    for n, act in acts[:_ACTS_WITH_BUTTONS]:
        buttons += price_buttons(act, f" {n}")
    return Card(f"Week {view.week}: sealed orders", text, parts, buttons)


def _summary(order: Order) -> str:
    return headline(intent_of(order.intent))
