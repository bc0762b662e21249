"""What happens in Genesis."""

from bot.cards.text import bold
from bot.locales import tr
from bot.present.wording import Topic, Weight, tells
from rules.base.names import mentioned
from rules.ethos.founding import EthosRevealed
from rules.genesis.closing import WorldFilled
from rules.genesis.lands import LandRaised


@tells(Topic.WORLD, Weight.NOTABLE)
def land_raised(event: LandRaised) -> str:
    return tr(
        "{god} raised the {terrain} of {region} out of the dark.",
        god=bold(event.god),
        region=bold(event.region),
        terrain=mentioned(event.terrain),
    )


@tells(Topic.ETHOS, Weight.NOTABLE)
def ethos_revealed(event: EthosRevealed) -> str:
    return tr("{god} revealed {ethos}.", god=bold(event.god), ethos=bold(event.ethos))


@tells(Topic.WORLD, Weight.NOTABLE)
def world_filled(event: WorldFilled) -> str:
    return tr("The dark drew back from a world of {regions} regions.", regions=event.regions)
