"""Which function words which event, and how much that event matters."""

from collections.abc import Callable
from enum import Enum, IntEnum
from typing import Any, NamedTuple, TypeVar, get_type_hints

from rules.events import Event, Hostile

E = TypeVar("E", bound=Event)


class Weight(IntEnum):
    LOG = 0
    """Shown when it happens and in the log, but in no report."""
    DETAIL = 1
    NOTABLE = 2
    HEADLINE = 3
    EPOCH = 4


class Topic(Enum):
    """The chapters of a report, in order."""

    GODS = "The gods"
    WORLD = "The world"
    WAR = "War"
    NATIONS = "The nations"
    DEALS = "Deals and treaties"
    ETHOS = "What people believe"
    RELICS = "Leaders and relics"
    CHARACTERS = "Characters"
    TABLE = "At the table"


class Wording(NamedTuple):
    words: Callable[[Any], str]
    topic: Topic
    weight: Callable[[Any], Weight]


WORDINGS: dict[type[Event], Wording] = {}


def tells(
    topic: Topic, weight: Weight | Callable[[Any], Weight]
) -> Callable[[Callable[[E], str]], Callable[[E], str]]:
    """Word the event that the function takes. Its first line must stand alone as a headline."""

    def register(words: Callable[[E], str]) -> Callable[[E], str]:
        weigh = weight if callable(weight) else lambda _: weight
        WORDINGS[get_type_hints(words)["event"]] = Wording(words, topic, weigh)
        return words

    return register


def words(event: Event) -> str:
    told = WORDINGS[type(event)].words(event)
    if isinstance(event, Hostile) and event.betrays:
        first, newline, rest = told.partition("\n")
        return f"{first}\n**This betrays your treaty, and costs Culture.**{newline}{rest}"
    return told


def headline(event: Event) -> str:
    return words(event).partition("\n")[0]


def topic_of(event: Event) -> Topic:
    return WORDINGS[type(event)].topic


def weight_of(event: Event) -> Weight:
    return WORDINGS[type(event)].weight(event)
