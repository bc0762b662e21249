"""Every player's action and every kind of event, found wherever they are declared."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from importlib import import_module
from typing import TypeVar

from rules.actions.action import Action, AnyAction
from rules.base.discovery import modules_in
from rules.base.event import Event, Sealed

T = TypeVar("T")

_NOT_IN_PLAY = ("rules.base", "rules.catalogue", "rules.geography", "rules.lab", "rules.start")
"""These declare no action and no kind of event, and some of their libraries would slow the bot's start."""

MODULES = modules_in("rules", but=_NOT_IN_PLAY)


def _declared_in(modules: Iterable[str]) -> Iterator[object]:
    for module in modules:
        yield from vars(import_module(module)).values()


def events_in(modules: Collection[str]) -> dict[str, type[Event]]:
    """By the name under which each is stored."""
    classes = (each for each in _declared_in(modules) if isinstance(each, type))
    events = (each for each in classes if issubclass(each, Event) and each.__module__ in modules)
    return _by_name((event.__name__, event) for event in events)


def _by_name(named: Iterable[tuple[str, T]]) -> dict[str, T]:
    found: dict[str, T] = {}
    for name, each in named:
        if found.setdefault(name, each) is not each:
            raise TypeError(f"{name} is declared twice")
    return found


ACTIONS: Mapping[str, AnyAction] = _by_name(
    (each.name, each)
    for each in _declared_in(MODULES)
    if isinstance(each, Action) and each.listings
)
"""Every action. One with no listing is taken only by the regents of unplayed nations."""
_EVENTS = events_in(MODULES)


def intent_of(sealed: Sealed) -> Event:
    return sealed.read(_EVENTS[sealed.kind])
