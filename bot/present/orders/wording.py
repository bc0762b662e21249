"""Sealed orders. Each kind's own wording says what it is, in the imperative: "Attack Fen"."""

from bot.cards import lines
from bot.cards.text import name, percent, price, sentence
from bot.locales import worded
from bot.present.wording import Topic, Weight, headline, tells, words
from rules.actions.everywhere import RegionsSkipped
from rules.base.event import Ref
from rules.base.refusal import counted
from rules.catalogue import intent_of
from rules.core.orders import OrderCancelled, OrderFailed, OrderFiled, OrdersRead

_SKIPS = 5


def terms_of(event: OrderFiled) -> str:
    terms = [words(intent_of(event.intent)), f"Cost: {price(event.cost)}"]
    if event.chance is not None:
        terms.append(f"Chance {percent(event.chance)}, as things stand")
    return lines(*terms)


@tells(Topic.TABLE, Weight.LOG)
def order_filed(event: OrderFiled) -> str:
    return f"**Sealed until the week closes.** {terms_of(event)}"


@tells(Topic.TABLE, Weight.LOG)
def order_cancelled(event: OrderCancelled) -> str:
    return f"**Cancelled.** {_summary(event)}\nReturned: {price(event.cost)}"


@tells(Topic.TABLE, Weight.NOTABLE)
def order_failed(event: OrderFailed) -> str:
    refund = " Nothing was paid." if event.cost.ap or event.cost.belief or event.cost.gold else ""
    return f"**Could not be done:** {_summary(event)} {sentence(event.reason)}{refund}"


@tells(Topic.TABLE, Weight.DETAIL)
def orders_read(event: OrdersRead) -> str:
    return f"A GM looked at the sealed orders of {name(event.god)}."


def _summary(event: OrderCancelled | OrderFailed) -> str:
    return headline(intent_of(event.intent))


@tells(Topic.TABLE, Weight.LOG)
def regions_skipped(event: RegionsSkipped) -> str:
    shown = [f"↳ {_skip(region, worded(why))}" for region, why in event.skipped[:_SKIPS]]
    return lines(f"**Not done in {counted(len(event.skipped), 'region')}.**", *shown)


def _skip(region: Ref, why: str) -> str:
    return sentence(why if region.name in why else f"{region.name}: {why}")
