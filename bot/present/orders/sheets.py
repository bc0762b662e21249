"""A god's sealed orders, before and after they are filed."""

from collections.abc import Iterable

from msgspec.structs import replace

from bot.cards import Button, Card, lines, sections, taps
from bot.cards.text import bold, capitalised, price, sentence
from bot.locales import tr
from bot.present.dealings.sheets import act_status, price_buttons
from bot.present.orders.odds import order_terms
from bot.present.wording import headline
from rules.actions.quotes import Quote
from rules.base.phrases import Text
from rules.catalogue import intent_of
from rules.view import View
from rules.world import God, Order


def order_question(quoted: Quote) -> Card:
    return Card(
        tr("Seal this order?"),
        order_terms(quoted.view, quoted.order) if quoted.order else "",
        footer=tr("It stays secret, and you can cancel it until the week closes."),
    )


def with_warnings(question: Card, warnings: Iterable[Text]) -> Card:
    told = (tr("**Warning:** {warning}", warning=sentence(warning)) for warning in warnings)
    return replace(question, text=lines(question.text, *told))


def cancel_button(god_id: int, order_id: int, number: int | None = None) -> Button:
    label = tr("Cancel {number}", number=number) if number else tr("Cancel this order")
    return Button(label, taps.CancelOrder(god_id, order_id))


def order_list(view: View, god: God) -> Card:
    own = list(enumerate(view.sealed, 1))
    acts = list(enumerate(view.acts, 1))
    text = lines(*order_lines(view)) or tr(
        "You have no sealed orders. `/help` suggests what to do."
    )
    parts = sections(
        (tr("Free acts"), (f"`{n}` {act_status(act)}" for n, act in acts)),
        (tr("What your spies have read"), spied_lines(view)),
    )
    buttons = [cancel_button(god.id, order.id, n) for n, order in own]
    for n, act in acts:
        buttons += price_buttons(act, n)
    return Card(tr("{turn}: sealed orders", turn=capitalised(view.turn.name)), text, parts, buttons)


def order_lines(view: View) -> list[str]:
    own = enumerate(view.sealed, 1)
    return [f"`{n}` {_summary(order)} ({price(order.cost)})" for n, order in own]


def spied_lines(view: View) -> list[str]:
    return [f"- {bold(view.gods[order.god])}: {_summary(order)}" for order in view.spied]


def _summary(order: Order) -> str:
    return headline(intent_of(order.intent))
