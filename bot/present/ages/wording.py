"""Ages, ambitions, wonders, latecomers and exiles."""

from collections.abc import Iterator

from bot.cards import lines
from bot.cards.text import bold, key_name, name, names, plain
from bot.present.effects import felt_lines
from bot.present.wording import Topic, Weight, tells, tells_effects
from rules.ages.ambitions import AmbitionChosen
from rules.ages.exiles import Incite, Incited, RefugeRaised
from rules.ages.latecomers import LatecomerWelcomed, PurseFilled
from rules.ages.reckoning import AgeBegan, AgeEnded, SagaEnded
from rules.ages.wonders import WonderBegun, WonderBuilt, WonderGivenUp, WonderRose
from rules.base.refusal import counted, listed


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
        f"**The Age of {key_name(event.age)} is over**, and its laurels are given.",
        *winners,
        f"↳ Ambitions: {', '.join(met)}" if met else None,
    )


@tells(Topic.TABLE, Weight.EPOCH)
def saga_ended(event: SagaEnded) -> str:
    if not event.winners:
        return "The saga ended, with no god to claim it."
    return f"👑 **{names(event.winners)} won the saga**, with {counted(event.laurels, 'laurel')}."


@tells(Topic.TABLE, Weight.DETAIL)
def age_began(event: AgeBegan) -> str:
    return lines(
        f"The **Age of {key_name(event.age)}** begins. {plain(event.about.text)}",
        f"↳ {names(event.islands)} rose from the sea" if event.islands else None,
    )


@tells(Topic.GODS, lambda event: Weight.DETAIL if event.by_default else Weight.LOG)
def ambition_chosen(event: AmbitionChosen) -> str:
    start = "You chose no ambition, so yours" if event.by_default else "Your secret ambition"
    return (
        f"{start} is **{key_name(event.ambition)}**.\n"
        f"↳ To reach by the age's end: {event.goal} {plain(event.about)}"
    )


@tells(Topic.NATIONS, lambda event: Weight.HEADLINE if event.is_new else Weight.DETAIL)
def wonder_begun(event: WonderBegun) -> str:
    deed = "began" if event.is_new else "changed its effort on"
    when = f", it will take about {counted(event.weeks, 'week')}" if event.weeks else ""
    return (
        f"{bold(event.nation)} {deed} the **{key_name(event.wonder)}** in {name(event.region)}.\n"
        f"↳ At {key_name(event.effort).lower()} effort{when}"
    )


@tells(Topic.NATIONS, Weight.DETAIL)
def wonder_rose(event: WonderRose) -> str:
    return f"The **{key_name(event.wonder)}** took {event.taken} of your new Production: {event.paid} of {event.price}."


@tells(Topic.NATIONS, Weight.EPOCH)
def wonder_built(event: WonderBuilt) -> str:
    return f"{bold(event.nation)} finished {bold(event.wonder)} in {name(event.region)}. {plain(event.about.text)}"


@tells_effects
def wonder_felt(event: WonderBuilt) -> Iterator[str]:
    return felt_lines(event.felt)


@tells(Topic.NATIONS, Weight.NOTABLE)
def wonder_given_up(event: WonderGivenUp) -> str:
    deed = "lost the race for" if event.beaten else "gave up"
    return f"{bold(event.nation)} {deed} the **{key_name(event.wonder)}**."


@tells_effects
def wonder_refunded(event: WonderGivenUp) -> Iterator[str]:
    yield f"↳ It has {event.gold} Gold and {event.tech} Tech back"


@tells(Topic.GODS, Weight.HEADLINE)
def latecomer_welcomed(event: LatecomerWelcomed) -> str:
    return f"{bold(event.god)} came late to the world, but not empty-handed."


@tells_effects
def latecomer_endowed(event: LatecomerWelcomed) -> Iterator[str]:
    gifts = [
        f"{key_name(event.rank)} rank" if event.rank else "",
        counted(event.laurels, "laurel") if event.laurels else "",
        counted(event.advancements, "new advancement") if event.advancements else "",
        "a grown capital",
    ]
    yield f"↳ It has {listed(filter(None, gifts))}"


@tells(Topic.GODS, Weight.NOTABLE)
def purse_filled(event: PurseFilled) -> str:
    return f"A latecomer's grant brought you up to {event.ap} AP, {event.belief} Belief and {event.gold} Gold."


@tells(Topic.GODS, Weight.HEADLINE)
def refuge_raised(event: RefugeRaised) -> str:
    return f"{bold(event.god)} raised {bold(event.island)} off {name(event.coast)}, and made it a home."


@tells(Topic.WAR, Weight.LOG)
def incite(event: Incite) -> str:
    return f"Call {bold(event.region)} to revolt.\n↳ It rises at this close, and fights at the next"


@tells(Topic.WAR, Weight.HEADLINE)
def incited(event: Incited) -> str:
    return f"From exile, {bold(event.god)} called on {bold(event.region)} to rise."
