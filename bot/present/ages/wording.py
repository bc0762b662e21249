"""Ages, ambitions, wonders, latecomers and exiles."""

from collections.abc import Iterator

from bot.cards import lines
from bot.cards.text import bold, key_name, name, names, plain
from bot.locales import listed, tr, tr_plural
from bot.present.effects import felt_lines
from bot.present.wording import Topic, Weight, tells, tells_effects
from rules.ages.ambitions import AmbitionChosen
from rules.ages.exiles import Incite, Incited, RefugeRaised
from rules.ages.latecomers import LatecomerWelcomed, PurseFilled
from rules.ages.reckoning import AgeBegan, AgeEnded, SagaEnded
from rules.ages.wonders import WonderBegun, WonderBuilt, WonderGivenUp, WonderRose
from rules.base.names import mentioned


@tells(Topic.TABLE, Weight.EPOCH)
def age_ended(event: AgeEnded) -> str:
    winners = (
        f"↳ {key_name(result.contest)}: "
        + ", ".join(f"{name(entry.god)} {entry.laurels}" for entry in result.entries)
        for result in event.results
        if result.entries
    )
    met = [f"{name(each.god)} {each.laurels}" for each in event.ambitions if each.laurels]
    return lines(
        tr("**The Age of {age} is over**, and its laurels are given.", age=key_name(event.age)),
        *winners,
        tr("↳ Ambitions: {gods}", gods=listed(met, "commas")) if met else None,
    )


@tells(Topic.TABLE, Weight.EPOCH)
def saga_ended(event: SagaEnded) -> str:
    if not event.winners:
        return tr("The saga ended, with no god to claim it.")
    return tr_plural(
        "👑 **{winners} won the saga**, with {count} laurel.",
        "👑 **{winners} won the saga**, with {count} laurels.",
        event.laurels,
        winners=names(event.winners),
    )


@tells(Topic.TABLE, Weight.DETAIL)
def age_began(event: AgeBegan) -> str:
    return lines(
        tr(
            "The **Age of {age}** begins. {about}",
            age=key_name(event.age),
            about=plain(event.about.text),
        ),
        tr("↳ {islands} rose from the sea", islands=names(event.islands))
        if event.islands
        else None,
    )


@tells(Topic.GODS, lambda event: Weight.DETAIL if event.by_default else Weight.LOG)
def ambition_chosen(event: AmbitionChosen) -> str:
    ambition = key_name(event.ambition)
    if event.by_default:
        chosen = tr("You chose no ambition, so yours is **{ambition}**.", ambition=ambition)
    else:
        chosen = tr("Your secret ambition is **{ambition}**.", ambition=ambition)
    return lines(
        chosen,
        tr(
            "↳ To reach by the age's end: {goal} {about}", goal=event.goal, about=plain(event.about)
        ),
    )


@tells(Topic.NATIONS, lambda event: Weight.HEADLINE if event.is_new else Weight.DETAIL)
def wonder_begun(event: WonderBegun) -> str:
    nation, wonder, region = bold(event.nation), key_name(event.wonder), name(event.region)
    if event.is_new:
        deed = tr(
            "{nation} began the **{wonder}** in {region}.",
            nation=nation,
            wonder=wonder,
            region=region,
        )
    else:
        deed = tr(
            "{nation} changed its effort on the **{wonder}** in {region}.",
            nation=nation,
            wonder=wonder,
            region=region,
        )
    effort = plain(mentioned(event.effort))
    if event.weeks:
        pace = tr_plural(
            "↳ At {effort} effort, it will take about {count} week",
            "↳ At {effort} effort, it will take about {count} weeks",
            event.weeks,
            effort=effort,
        )
    else:
        pace = tr("↳ At {effort} effort", effort=effort)
    return lines(deed, pace)


@tells(Topic.NATIONS, Weight.DETAIL)
def wonder_rose(event: WonderRose) -> str:
    return tr(
        "The **{wonder}** took {taken} of your new Production: {paid} of {price}.",
        wonder=key_name(event.wonder),
        taken=event.taken,
        paid=event.paid,
        price=event.price,
    )


@tells(Topic.NATIONS, Weight.EPOCH)
def wonder_built(event: WonderBuilt) -> str:
    return tr(
        "{nation} finished {wonder} in {region}. {about}",
        nation=bold(event.nation),
        wonder=bold(event.wonder),
        region=name(event.region),
        about=plain(event.about.text),
    )


@tells_effects
def wonder_felt(event: WonderBuilt) -> Iterator[str]:
    return felt_lines(event.felt)


@tells(Topic.NATIONS, Weight.NOTABLE)
def wonder_given_up(event: WonderGivenUp) -> str:
    nation, wonder = bold(event.nation), key_name(event.wonder)
    if event.beaten:
        return tr("{nation} lost the race for the **{wonder}**.", nation=nation, wonder=wonder)
    return tr("{nation} gave up the **{wonder}**.", nation=nation, wonder=wonder)


@tells_effects
def wonder_refunded(event: WonderGivenUp) -> Iterator[str]:
    yield tr("↳ It has {gold} Gold and {tech} Tech back", gold=event.gold, tech=event.tech)


@tells(Topic.GODS, Weight.HEADLINE)
def latecomer_welcomed(event: LatecomerWelcomed) -> str:
    return tr("{god} came late to the world, but not empty-handed.", god=bold(event.god))


@tells_effects
def latecomer_endowed(event: LatecomerWelcomed) -> Iterator[str]:
    gifts = [
        tr("{rank} rank", rank=key_name(event.rank)) if event.rank else "",
        tr_plural("{count} laurel", "{count} laurels", event.laurels) if event.laurels else "",
        tr_plural("{count} new advancement", "{count} new advancements", event.advancements)
        if event.advancements
        else "",
        tr("a grown capital"),
    ]
    yield tr("↳ It has {gifts}", gifts=listed(filter(None, gifts)))


@tells(Topic.GODS, Weight.NOTABLE)
def purse_filled(event: PurseFilled) -> str:
    return tr(
        "A latecomer's grant brought you up to {ap} AP and {belief} Belief.",
        ap=event.ap,
        belief=event.belief,
    )


@tells(Topic.GODS, Weight.HEADLINE)
def refuge_raised(event: RefugeRaised) -> str:
    return tr(
        "{god} raised {island} off {coast}, and made it a home.",
        god=bold(event.god),
        island=bold(event.island),
        coast=name(event.coast),
    )


@tells(Topic.WAR, Weight.LOG)
def incite(event: Incite) -> str:
    return lines(
        tr("Call {region} to revolt.", region=bold(event.region)),
        tr("↳ It rises at this close, and fights at the next"),
    )


@tells(Topic.WAR, Weight.HEADLINE)
def incited(event: Incited) -> str:
    return tr(
        "From exile, {god} called on {region} to rise.",
        god=bold(event.god),
        region=bold(event.region),
    )
