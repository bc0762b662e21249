"""Which function words which event, and how much that event matters."""

from collections.abc import Callable, Iterable, Mapping
from enum import Enum, IntEnum
from functools import cache
from importlib import import_module
from typing import Any, NamedTuple, TypeVar, get_args, get_type_hints

from msgspec.structs import replace

from bot.cards import Card, lines
from bot.locales import tr
from bot.present.passages import quotes_of
from rules.base.discovery import modules_in
from rules.base.event import Event, Hostile
from rules.base.phrases import phrase

E = TypeVar("E", bound=Event)
Effects = TypeVar("Effects", bound=Callable[[Any], Iterable[str | None]])


class Weight(IntEnum):
    LOG = 0
    """Shown when it happens and in the log, but in no report."""
    DETAIL = 1
    NOTABLE = 2
    HEADLINE = 3
    EPOCH = 4


class Topic(Enum):
    """The chapters of a report, in order."""

    GODS = phrase("The gods")
    WORLD = phrase("The world")
    WAR = phrase("War")
    NATIONS = phrase("The nations")
    DEALS = phrase("Deals and treaties")
    ETHOS = phrase("What people believe")
    RELICS = phrase("Leaders and relics")
    CHARACTERS = phrase("Characters")
    TABLE = phrase("At the table")


class Wording(NamedTuple):
    words: Callable[[Any], str]
    topic: Topic
    weight: Callable[[Any], Weight]


_WORDINGS: dict[type[Event], Wording] = {}
_EFFECTS: dict[type[Event], Callable[[Any], Iterable[str | None]]] = {}


def tells(
    topic: Topic, weight: Weight | Callable[[Any], Weight]
) -> Callable[[Callable[[E], str]], Callable[[E], str]]:
    """Word the event that the function takes. Its first line must stand alone as a headline."""

    def register(words: Callable[[E], str]) -> Callable[[E], str]:
        weigh = weight if callable(weight) else lambda _: weight
        _WORDINGS[get_type_hints(words)["event"]] = Wording(words, topic, weigh)
        return words

    return register


def tells_effects(tell: Effects) -> Effects:
    """Give the lines that say what an event did, with its figures. They follow its headline."""
    hint = get_type_hints(tell)["event"]
    for kind in get_args(hint) or [hint]:
        _EFFECTS[kind] = tell
    return tell


@cache
def wordings() -> Mapping[type[Event], Wording]:
    """Each system words its events in a module called `wording`, which registers them as it loads."""
    for module in wording_modules():
        import_module(module)
    return _WORDINGS


def wording_modules() -> list[str]:
    return [module for module in modules_in("bot.present") if module.endswith(".wording")]


def words(event: Event) -> str:
    """The headline, the effects, and then the working and the dice."""
    first, _, working = wordings()[type(event)].words(event).partition("\n")
    betrays = isinstance(event, Hostile) and event.betrays
    warning = tr("**This betrays your treaty or promise, and costs Culture.**") if betrays else None
    return lines(first, warning, *effect_lines(event), working)


def headline(event: Event) -> str:
    return wordings()[type(event)].words(event).partition("\n")[0]


def effect_lines(event: Event) -> list[str]:
    tell = _EFFECTS.get(type(event)) if type(event) in wordings() else None
    return [line for line in tell(event) if line] if tell else []


def gist(event: Event) -> str:
    """The headline and the effects, without the working."""
    return lines(headline(event), *effect_lines(event))


def topic_of(event: Event) -> Topic:
    return wordings()[type(event)].topic


def weight_of(event: Event) -> Weight:
    return wordings()[type(event)].weight(event)


def news_card(events: Iterable[Event], sheet: Card | None = None) -> Card:
    """The events in words, above the sheet of whatever they changed."""
    events = list(events)
    news, quotes = lines(*map(words, events)), quotes_of(events)
    if sheet is None:
        return Card(text=news or tr("Done."), quotes=quotes)
    return replace(sheet, text="\n\n".join(filter(None, (news, sheet.text))), quotes=quotes)
