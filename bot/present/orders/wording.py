"""Sealed orders. Each kind's own wording says what it is, in the imperative: "Attack Fen"."""

from bot.cards import lines
from bot.cards.text import name, percent, price, sentence
from bot.locales import listed, tr, tr_plural, worded
from bot.present.wording import Topic, Weight, headline, tells, words
from rules.actions.everywhere import RegionsSkipped
from rules.base.event import Ref
from rules.catalogue import intent_of
from rules.core.orders import OrderCancelled, OrderFailed, OrderFiled, OrdersRead

_SKIPS = 5


def terms_of(event: OrderFiled) -> str:
    terms = [words(intent_of(event.intent)), tr("Cost: {price}", price=price(event.cost))]
    if event.chance is not None:
        terms.append(tr("Chance {chance}, as things stand", chance=percent(event.chance)))
    return lines(*terms)


@tells(Topic.TABLE, Weight.LOG)
def order_filed(event: OrderFiled) -> str:
    return tr("**Sealed until the week closes.** {terms}", terms=terms_of(event))


@tells(Topic.TABLE, Weight.LOG)
def order_cancelled(event: OrderCancelled) -> str:
    return lines(
        tr("**Cancelled.** {order}", order=_summary(event)),
        tr("Returned: {price}", price=price(event.cost)),
    )


@tells(Topic.TABLE, Weight.NOTABLE)
def order_failed(event: OrderFailed) -> str:
    told = tr(
        "**Could not be done:** {order} {reason}",
        order=_summary(event),
        reason=sentence(event.reason),
    )
    refund = (
        tr("Nothing was paid.") if event.cost.ap or event.cost.belief or event.cost.gold else ""
    )
    return listed([told, refund], "sentences")


@tells(Topic.TABLE, Weight.DETAIL)
def orders_read(event: OrdersRead) -> str:
    return tr("A GM looked at the sealed orders of {god}.", god=name(event.god))


def _summary(event: OrderCancelled | OrderFailed) -> str:
    return headline(intent_of(event.intent))


@tells(Topic.TABLE, Weight.LOG)
def regions_skipped(event: RegionsSkipped) -> str:
    shown = [f"↳ {_skip(region, worded(why))}" for region, why in event.skipped[:_SKIPS]]
    return lines(
        tr_plural(
            "**Not done in {count} region.**",
            "**Not done in {count} regions.**",
            len(event.skipped),
        ),
        *shown,
    )


def _skip(region: Ref, why: str) -> str:
    return sentence(why if region.name in why else f"{region.name}: {why}")
