"""What people believe."""

from bot.cards.text import bold, key_name, name, plain
from bot.locales import tr, tr_plural
from bot.present.wording import Topic, Weight, tells
from rules.ethos.conversion import Converted, EthosDiedOut, FaithDrifted
from rules.ethos.dogma import DogmaDeclared, PolicySet
from rules.ethos.founding import EthosFounded, Found
from rules.ethos.spread import Proselytized


@tells(Topic.ETHOS, Weight.LOG)
def found(event: Found) -> str:
    if event.creed.parent:
        return tr(
            "Begin the schism **{ethos}** in {region}.",
            ethos=plain(event.creed.name),
            region=name(event.region),
        )
    return tr(
        "Found **{ethos}** in {region}.", ethos=plain(event.creed.name), region=name(event.region)
    )


@tells(Topic.ETHOS, Weight.HEADLINE)
def ethos_founded(event: EthosFounded) -> str:
    god, ethos, region = bold(event.god), bold(event.ethos), name(event.region)
    if event.parent:
        return tr(
            "{god} revealed {ethos} in {region}, in schism from {parent}.",
            god=god,
            ethos=ethos,
            region=region,
            parent=name(event.parent),
        )
    return tr("{god} revealed {ethos} in {region}.", god=god, ethos=ethos, region=region)


def _weigh_conversion(event: Converted) -> Weight:
    if event.played and event.capital:
        return Weight.HEADLINE
    return Weight.NOTABLE if event.played or event.capital else Weight.DETAIL


@tells(Topic.ETHOS, _weigh_conversion)
def converted(event: Converted) -> str:
    region, faith = bold(event.region), event.faith_lost
    creed = bold(event.ethos) if event.ethos else tr("no creed at all")
    if event.former and faith:
        return tr(
            "{region} forsook {former} for {creed}, and lost {faith} Faith.",
            region=region,
            former=name(event.former),
            creed=creed,
            faith=faith,
        )
    if event.former:
        return tr(
            "{region} forsook {former} for {creed}.",
            region=region,
            former=name(event.former),
            creed=creed,
        )
    if faith:
        return tr(
            "{region} took up {creed}, and lost {faith} Faith.",
            region=region,
            creed=creed,
            faith=faith,
        )
    return tr("{region} took up {creed}.", region=region, creed=creed)


@tells(Topic.ETHOS, Weight.HEADLINE)
def ethos_died_out(event: EthosDiedOut) -> str:
    return tr("{ethos} lost the last of its followers.", ethos=bold(event.ethos))


@tells(Topic.ETHOS, Weight.DETAIL)
def faith_drifted(event: FaithDrifted) -> str:
    if event.change > 0:
        return tr(
            "{region} gained 1 Faith by keeping its patron's ethos (rolled {roll}).",
            region=bold(event.region),
            roll=event.roll,
        )
    return tr(
        "{region} lost 1 Faith by straying from its patron's ethos (rolled {roll}).",
        region=bold(event.region),
        roll=event.roll,
    )


@tells(Topic.ETHOS, Weight.LOG)
def proselytized(event: Proselytized) -> str:
    attacks = sum(1 for attempt in event.attempts if attempt.rolls)
    return tr_plural(
        "The peoples made {count} attack: see `/ethos rolls`.",
        "The peoples made {count} attacks: see `/ethos rolls`.",
        attacks,
    )


@tells(Topic.ETHOS, Weight.NOTABLE)
def dogma_declared(event: DogmaDeclared) -> str:
    if event.ethos:
        return tr(
            "{nation} made {ethos} its Official Dogma.",
            nation=bold(event.nation),
            ethos=bold(event.ethos),
        )
    return tr("{nation} gave up its Official Dogma.", nation=bold(event.nation))


@tells(Topic.ETHOS, Weight.DETAIL)
def policy_set(event: PolicySet) -> str:
    return tr(
        "The policy of {nation} is now {policy}.",
        nation=bold(event.nation),
        policy=key_name(event.policy),
    )
