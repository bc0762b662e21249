"""The life of nations: building, armies, research, settling and trade."""

from bot.cards import lines
from bot.cards.text import bold, key_name, name, plain
from bot.present.wording import Topic, Weight, tells
from rules.core.colours import ColourChosen
from rules.core.production import MilitaryCut, NationIncome
from rules.core.territory import CapitalMoved, NationFell
from rules.nations.building import TRAINING, WorkBegun, WorkFinished
from rules.nations.court import NationRenamed
from rules.nations.plans import PlanSet
from rules.nations.research import Advanced, Researched
from rules.nations.settling import (
    Settle,
    Settled,
    SettlersGathered,
    SettlersScattered,
    SettlersTurnedBack,
)
from rules.nations.trade import TradeClosed, TradeOpened, TradeProposed
from rules.nations.transfers import Transferred
from rules.war.army import Disbanded, Raise, Raised


@tells(Topic.NATIONS, Weight.NOTABLE)
def military_cut(event: MilitaryCut) -> str:
    return (
        f"{bold(event.region)} gathered {event.gathered} Production, too little for its army: "
        f"{event.units} Military went home."
    )


@tells(Topic.NATIONS, Weight.DETAIL)
def nation_income(event: NationIncome) -> str:
    return (
        f"{bold(event.nation)} gained {event.gold} Gold, "
        f"and has {event.production} Production for the new week."
    )


@tells(Topic.NATIONS, Weight.NOTABLE)
def capital_moved(event: CapitalMoved) -> str:
    return f"{bold(event.nation)} made {name(event.capital)} its capital."


@tells(Topic.NATIONS, Weight.EPOCH)
def nation_fell(event: NationFell) -> str:
    return f"{bold(event.nation)} lost the last of its land."


@tells(Topic.NATIONS, Weight.DETAIL)
def colour_chosen(event: ColourChosen) -> str:
    return f"{bold(event.nation)} now flies {event.colour} banners."


@tells(Topic.NATIONS, Weight.LOG)
def work_begun(event: WorkBegun) -> str:
    return (
        f"{bold(event.region)} has paid {event.paid} of {event.price} for its {key_name(event.work).lower()}. "
        "Production left over when a week closes goes to finish it."
    )


@tells(Topic.NATIONS, Weight.DETAIL)
def work_finished(event: WorkFinished) -> str:
    if event.work == TRAINING:
        return f"{bold(event.region)} trained its soldiers to level {event.count}."
    return f"{bold(event.region)} finished a new {key_name(event.work).lower()}."


@tells(Topic.NATIONS, Weight.LOG)
def plan_set(event: PlanSet) -> str:
    if not event.plan:
        return f"{bold(event.region)} has no plan now."
    return f"{bold(event.region)} will spend what is left each week on: {', '.join(map(key_name, event.plan))}."


@tells(Topic.NATIONS, Weight.DETAIL)
def researched(event: Researched) -> str:
    return f"{bold(event.nation)} gained {event.tech} Tech."


@tells(Topic.NATIONS, lambda event: Weight.NOTABLE if event.played else Weight.DETAIL)
def advanced(event: Advanced) -> str:
    return f"{bold(event.nation)} advanced to {key_name(event.advancement)}."


@tells(Topic.WAR, Weight.LOG)
def raise_army(event: Raise) -> str:
    aim = f"Raise {event.units} Military" if event.units else "Pay towards a new unit"
    warning = f"↳ As things stand, {event.unkept} of its army would go home unpaid."
    return lines(f"{aim} in {name(event.region)}.", warning if event.unkept else None)


@tells(Topic.WAR, Weight.DETAIL)
def raised(event: Raised) -> str:
    if not event.units:
        return f"{bold(event.region)} began to muster a new unit."
    ahead = ", and began on another unit" if event.paid_ahead else ""
    return f"{bold(event.region)} raised {event.units} Military{ahead}."


@tells(Topic.WAR, Weight.DETAIL)
def disbanded(event: Disbanded) -> str:
    return f"{bold(event.region)} sent {event.units} Military home."


@tells(Topic.NATIONS, Weight.DETAIL)
def transferred(event: Transferred) -> str:
    fee = f", for a fee of {event.fee}" if event.fee else ""
    return f"{bold(event.source)} sent {event.amount} Production to {name(event.destination)}{fee}."


@tells(Topic.NATIONS, Weight.LOG)
def settle(event: Settle) -> str:
    told = f"Settle {name(event.target)} from {name(event.source)}."
    rest = f"↳ {event.still_owed} more Production will be needed in a later week."
    carried = f"↳ Settlers who were waiting bring {event.carried} Production."
    return lines(told, carried if event.carried else None, rest if event.still_owed else None)


@tells(Topic.NATIONS, Weight.DETAIL)
def settlers_gathered(event: SettlersGathered) -> str:
    return (
        f"Settlers for {bold(event.target)} are gathering in {name(event.source)}. "
        f"Use `/nation settle` again to pay the last {event.still_owed}, or put “settle” in its plan."
    )


@tells(Topic.NATIONS, lambda event: Weight.LOG if event.abandoned else Weight.NOTABLE)
def settlers_turned_back(event: SettlersTurnedBack) -> str:
    cause = "No more will be paid to settle" if event.abandoned else "Others were first to settle"
    return (
        f"{cause} {bold(event.target)}. The settlers wait in {name(event.source)}, "
        f"and their {event.kept} Production counts towards its next settlement."
    )


@tells(Topic.NATIONS, Weight.NOTABLE)
def settlers_scattered(event: SettlersScattered) -> str:
    return (
        f"The settlers for {bold(event.target)} scattered when {name(event.source)} was conquered."
    )


@tells(Topic.NATIONS, Weight.NOTABLE)
def settled(event: Settled) -> str:
    return f"{bold(event.nation)} settled {name(event.target)}, from {name(event.source)}."


@tells(Topic.NATIONS, Weight.LOG)
def trade_proposed(event: TradeProposed) -> str:
    return f"{bold(event.proposer)} proposes a trade route to {bold(event.partner)}."


@tells(Topic.NATIONS, Weight.NOTABLE)
def trade_opened(event: TradeOpened) -> str:
    return f"{bold(event.proposer)} and {bold(event.partner)} opened a trade route."


@tells(Topic.NATIONS, lambda event: Weight.NOTABLE if event.was_open else Weight.LOG)
def trade_closed(event: TradeClosed) -> str:
    deed = "closed its trade route" if event.was_open else "turned away from trade"
    return f"{bold(event.closer)} {deed} with {bold(event.other)}."


@tells(Topic.NATIONS, Weight.NOTABLE)
def nation_renamed(event: NationRenamed) -> str:
    return f"{plain(event.was)} is now called {bold(event.nation)}."
