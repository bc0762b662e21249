"""What follows from a hostile act."""

from bot.present.text import bold, name
from bot.present.wording.registry import Topic, Weight, tells
from rules.core.hostility import OfferVoided


@tells(Topic.DEALS, Weight.NOTABLE)
def offer_voided(event: OfferVoided) -> str:
    aggressor, victim = bold(event.aggressor), name(event.victim)
    if event.giver == event.aggressor:
        return f"The offer of {aggressor} to {victim} ended when {aggressor} struck."
    return f"The offer of {victim} to {aggressor} ended when {aggressor} struck."
