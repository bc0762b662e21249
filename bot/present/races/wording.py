"""The making of a race."""

from bot.cards.text import bold, key_name
from bot.locales import tr
from bot.present.wording import Topic, Weight, tells
from rules.races.making import RaceCreated


@tells(Topic.GODS, Weight.HEADLINE)
def race_created(event: RaceCreated) -> str:
    return tr(
        "{god} breathed life into a new race: {race}. Their gift is {gift}, and their flaw {flaw}.",
        god=bold(event.god),
        race=bold(event.race),
        gift=key_name(event.gift),
        flaw=key_name(event.flaw),
    )
