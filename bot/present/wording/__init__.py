"""Every event in words. Importing a module here registers its events."""

from bot.present.wording import gods, nations, table
from bot.present.wording.registry import WORDINGS, Topic, Weight
from rules.events import Event

__all__ = ["Topic", "Weight", "gods", "nations", "table", "topic_of", "weight_of", "words"]


def words(event: Event) -> str:
    return WORDINGS[type(event)].words(event)


def topic_of(event: Event) -> Topic:
    return WORDINGS[type(event)].topic


def weight_of(event: Event) -> Weight:
    return WORDINGS[type(event)].weight(event)
