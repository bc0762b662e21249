"""The making of a race, and what its gift and flaw do."""

from collections.abc import Iterator

from bot.cards.text import bold, key_name, name
from bot.locales import tr, worded
from bot.present.effects import felt_lines
from bot.present.wording import Topic, Weight, tells, tells_effects
from rules.base.phrases import phrase
from rules.effects.occasions import QuirkStirred
from rules.races.making import RaceCreated

_STIRRED = {
    "settling": phrase("In settling {region}, the {race} showed their nature: {quirk}."),
    "victory": phrase("In victory, the {race} of {region} showed their nature: {quirk}."),
    "defeat": phrase("In defeat, the {race} of {region} showed their nature: {quirk}."),
}


@tells(Topic.GODS, Weight.HEADLINE)
def race_created(event: RaceCreated) -> str:
    return tr(
        "{god} breathed life into a new race: {race}. Their gift is {gift}, and their flaw {flaw}.",
        god=bold(event.god),
        race=bold(event.race),
        gift=key_name(event.gift),
        flaw=key_name(event.flaw),
    )


@tells(Topic.NATIONS, Weight.DETAIL)
def quirk_stirred(event: QuirkStirred) -> str:
    race, region, quirk = name(event.race), bold(event.region), key_name(event.quirk)
    return worded(_STIRRED[event.occasion].filled(race=race, region=region, quirk=quirk))


@tells_effects
def quirk_felt(event: QuirkStirred) -> Iterator[str]:
    return felt_lines(event.felt)
