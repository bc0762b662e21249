"""What follows from a hostile act."""

from bot.present.text import bold, name
from bot.present.wording.registry import Topic, Weight, tells
from rules.core.hostility import OfferVoided


@tells(Topic.DEALS, Weight.NOTABLE)
def offer_voided(event: OfferVoided) -> str:
    aggressor, victim = bold(event.aggressor), name(event.victim)
    if event.giver == event.aggressor:
        return f"{aggressor} struck at {victim}, which ended its own offer to them."
    return f"{aggressor} struck at {victim}, which ended their offer to it."
