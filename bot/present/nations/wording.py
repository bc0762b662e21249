"""The life of nations: building, armies, research, settling and trade."""

from bot.cards import lines
from bot.cards.text import bold, key_name, name, plain
from bot.locales import listed, tr
from bot.present.wording import Topic, Weight, tells
from rules.base.names import mentioned
from rules.core.colours import ColourChosen
from rules.core.production import MilitaryCut, NationIncome
from rules.core.shipping import RealmDrawnOn, Shipment
from rules.core.territory import CapitalMoved, NationFell
from rules.nations.building import TRAINING, WorkBegun, WorkFinished
from rules.nations.court import NationRenamed, RegionRenamed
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
    return tr(
        "{region} gathered {gathered} Production, too little for its army: {units} Military"
        " went home.",
        region=bold(event.region),
        gathered=event.gathered,
        units=event.units,
    )


@tells(Topic.NATIONS, Weight.DETAIL)
def nation_income(event: NationIncome) -> str:
    return tr(
        "{nation} gained {gold} Gold, and has {production} Production for the new week.",
        nation=bold(event.nation),
        gold=event.gold,
        production=event.production,
    )


@tells(Topic.NATIONS, Weight.NOTABLE)
def capital_moved(event: CapitalMoved) -> str:
    return tr(
        "{nation} made {capital} its capital.",
        nation=bold(event.nation),
        capital=name(event.capital),
    )


@tells(Topic.NATIONS, Weight.EPOCH)
def nation_fell(event: NationFell) -> str:
    return tr("{nation} lost the last of its land.", nation=bold(event.nation))


@tells(Topic.NATIONS, Weight.DETAIL)
def colour_chosen(event: ColourChosen) -> str:
    return tr(
        "{nation} now flies {colour} banners.",
        nation=bold(event.nation),
        colour=mentioned(event.colour),
    )


@tells(Topic.NATIONS, Weight.LOG)
def work_begun(event: WorkBegun) -> str:
    return tr(
        "{region} has paid {paid} of {price} for its {work}. Production left over when a "
        "week closes goes to finish it.",
        region=bold(event.region),
        paid=event.paid,
        price=event.price,
        work=plain(mentioned(event.work)),
    )


@tells(Topic.NATIONS, Weight.DETAIL)
def work_finished(event: WorkFinished) -> str:
    if event.work == TRAINING:
        return tr(
            "{region} trained its soldiers to level {level}.",
            region=bold(event.region),
            level=event.count,
        )
    return tr(
        "{region} finished a new {work}.",
        region=bold(event.region),
        work=plain(mentioned(event.work)),
    )


@tells(Topic.NATIONS, Weight.LOG)
def plan_set(event: PlanSet) -> str:
    if not event.plan:
        return tr("{region} has no plan now.", region=bold(event.region))
    return tr(
        "{region} will spend what is left each week on: {plan}.",
        region=bold(event.region),
        plan=listed(map(key_name, event.plan), "commas"),
    )


@tells(Topic.NATIONS, Weight.DETAIL)
def researched(event: Researched) -> str:
    return tr("{nation} gained {tech} Tech.", nation=bold(event.nation), tech=event.tech)


@tells(Topic.NATIONS, lambda event: Weight.NOTABLE if event.played else Weight.DETAIL)
def advanced(event: Advanced) -> str:
    return tr(
        "{nation} advanced to {advancement}.",
        nation=bold(event.nation),
        advancement=key_name(event.advancement),
    )


@tells(Topic.WAR, Weight.LOG)
def raise_army(event: Raise) -> str:
    if event.units:
        told = tr(
            "Raise {units} Military in {region}.", units=event.units, region=name(event.region)
        )
    else:
        told = tr("Pay towards a new unit in {region}.", region=name(event.region))
    warning = tr(
        "↳ As things stand, {unkept} of its army would go home unpaid.", unkept=event.unkept
    )
    idle = tr(
        "↳ {uncounted} of its army would be too many to count in a battle.",
        uncounted=event.uncounted,
    )
    return lines(told, warning if event.unkept else None, idle if event.uncounted else None)


@tells(Topic.WAR, Weight.DETAIL)
def raised(event: Raised) -> str:
    if not event.units:
        return tr("{region} began to muster a new unit.", region=bold(event.region))
    if event.paid_ahead:
        return tr(
            "{region} raised {units} Military, and began on another unit.",
            region=bold(event.region),
            units=event.units,
        )
    return tr("{region} raised {units} Military.", region=bold(event.region), units=event.units)


@tells(Topic.WAR, Weight.DETAIL)
def disbanded(event: Disbanded) -> str:
    return tr("{region} sent {units} Military home.", region=bold(event.region), units=event.units)


def _shipment(shipment: Shipment) -> str:
    amount, source = shipment.amount, name(shipment.source)
    if shipment.fee:
        return tr(
            "{amount} from {source} (and a fee of {fee})",
            amount=amount,
            source=source,
            fee=shipment.fee,
        )
    return tr("{amount} from {source}", amount=amount, source=source)


@tells(Topic.NATIONS, Weight.DETAIL)
def realm_drawn_on(event: RealmDrawnOn) -> str:
    return tr(
        "{region} drew Production from the realm: {shipments}.",
        region=bold(event.region),
        shipments=listed(map(_shipment, event.shipments), "commas"),
    )


def drawing_terms(drawn: RealmDrawnOn, *, sealed: bool) -> str:
    """What a player is told before agreeing to it."""
    told = tr(
        "{region} would draw Production from the realm: {shipments}.",
        region=bold(drawn.region),
        shipments=listed(map(_shipment, drawn.shipments), "commas"),
    )
    kept = tr("-# It is sent at once. Cancelling the order does not send it back, or refund a fee.")
    return lines(told, kept if sealed else None)


@tells(Topic.NATIONS, Weight.DETAIL)
def transferred(event: Transferred) -> str:
    if event.fee:
        return tr(
            "{source} sent {amount} Production to {destination}, for a fee of {fee}.",
            source=bold(event.source),
            amount=event.amount,
            destination=name(event.destination),
            fee=event.fee,
        )
    return tr(
        "{source} sent {amount} Production to {destination}.",
        source=bold(event.source),
        amount=event.amount,
        destination=name(event.destination),
    )


@tells(Topic.NATIONS, Weight.LOG)
def settle(event: Settle) -> str:
    told = tr(
        "Settle {target} from {source}.", target=name(event.target), source=name(event.source)
    )
    rest = tr(
        "↳ {still_owed} more Production will be needed in a later week.",
        still_owed=event.still_owed,
    )
    carried = tr("↳ Settlers who were waiting bring {carried} Production.", carried=event.carried)
    return lines(told, carried if event.carried else None, rest if event.still_owed else None)


@tells(Topic.NATIONS, Weight.DETAIL)
def settlers_gathered(event: SettlersGathered) -> str:
    return tr(
        "Settlers for {target} are gathering in {source}. Settle there again to pay"
        " the last {still_owed} Production.",
        target=bold(event.target),
        source=name(event.source),
        still_owed=event.still_owed,
    )


@tells(Topic.NATIONS, lambda event: Weight.LOG if event.abandoned else Weight.NOTABLE)
def settlers_turned_back(event: SettlersTurnedBack) -> str:
    if event.abandoned:
        cause = tr("No more will be paid to settle {target}.", target=bold(event.target))
    else:
        cause = tr("Others were first to settle {target}.", target=bold(event.target))
    waiting = tr(
        "The settlers wait in {source}, and their {kept} Production counts towards its next"
        " settlement.",
        source=name(event.source),
        kept=event.kept,
    )
    return listed([cause, waiting], "sentences")


@tells(Topic.NATIONS, Weight.NOTABLE)
def settlers_scattered(event: SettlersScattered) -> str:
    return tr(
        "The settlers for {target} scattered when {source} was conquered.",
        target=bold(event.target),
        source=name(event.source),
    )


@tells(Topic.NATIONS, Weight.NOTABLE)
def settled(event: Settled) -> str:
    return tr(
        "{nation} settled {target}, from {source}.",
        nation=bold(event.nation),
        target=name(event.target),
        source=name(event.source),
    )


@tells(Topic.NATIONS, Weight.LOG)
def trade_proposed(event: TradeProposed) -> str:
    return tr(
        "{proposer} proposes a trade route to {partner}.",
        proposer=bold(event.proposer),
        partner=bold(event.partner),
    )


@tells(Topic.NATIONS, Weight.NOTABLE)
def trade_opened(event: TradeOpened) -> str:
    return tr(
        "{proposer} and {partner} opened a trade route.",
        proposer=bold(event.proposer),
        partner=bold(event.partner),
    )


@tells(Topic.NATIONS, lambda event: Weight.NOTABLE if event.was_open else Weight.LOG)
def trade_closed(event: TradeClosed) -> str:
    if event.was_open:
        return tr(
            "{closer} closed its trade route with {other}.",
            closer=bold(event.closer),
            other=bold(event.other),
        )
    return tr(
        "{closer} turned away from trade with {other}.",
        closer=bold(event.closer),
        other=bold(event.other),
    )


@tells(Topic.NATIONS, Weight.NOTABLE)
def nation_renamed(event: NationRenamed) -> str:
    return tr("{was} is now called {nation}.", was=plain(event.was), nation=bold(event.nation))


@tells(Topic.NATIONS, Weight.NOTABLE)
def region_renamed(event: RegionRenamed) -> str:
    return tr(
        "{god} gave {was} a new name: {region}.",
        god=name(event.god),
        was=plain(event.was),
        region=bold(event.region),
    )
