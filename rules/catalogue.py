"""Every player's action and every kind of event, from the modules that are listed here."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from importlib import import_module
from typing import TypeVar

from rules.actions.action import Action, AnyAction
from rules.events import Event, Sealed

T = TypeVar("T")

MODULES = (
    "rules.actions.everywhere",
    "rules.ages.ambitions",
    "rules.ages.exiles",
    "rules.ages.latecomers",
    "rules.ages.reckoning",
    "rules.ages.wonders",
    "rules.battles",
    "rules.cancelling",
    "rules.characters.blows",
    "rules.characters.condition",
    "rules.characters.fighting",
    "rules.characters.goods",
    "rules.characters.making",
    "rules.characters.players",
    "rules.characters.rolls",
    "rules.core.hostility",
    "rules.core.orders",
    "rules.core.peace",
    "rules.core.production",
    "rules.core.territory",
    "rules.dealings.allies",
    "rules.dealings.conditions",
    "rules.dealings.free_acts",
    "rules.dealings.offers",
    "rules.dealings.treaties",
    "rules.diplomacy",
    "rules.divine.communion",
    "rules.divine.creations",
    "rules.divine.creatures",
    "rules.divine.domains",
    "rules.divine.gifts",
    "rules.divine.miracles",
    "rules.divine.omens",
    "rules.divine.persecution",
    "rules.divine.prayers",
    "rules.divine.working",
    "rules.effects.deeds",
    "rules.effects.stirrings",
    "rules.ending",
    "rules.ethos.conversion",
    "rules.ethos.dogma",
    "rules.ethos.founding",
    "rules.ethos.spread",
    "rules.fortune.blows",
    "rules.fortune.deck",
    "rules.fortune.hosts",
    "rules.fortune.perils",
    "rules.fortune.remedies",
    "rules.fortune.unrest",
    "rules.gm.fields",
    "rules.gm.gods",
    "rules.gm.house",
    "rules.gm.importing",
    "rules.gm.removing",
    "rules.gods.conflict",
    "rules.gods.estates",
    "rules.gods.favours",
    "rules.gods.guide",
    "rules.gods.income",
    "rules.gods.joining",
    "rules.gods.land",
    "rules.gods.pantheons",
    "rules.gods.peoples",
    "rules.gods.seats",
    "rules.gods.smite",
    "rules.nations.army",
    "rules.nations.battle",
    "rules.nations.building",
    "rules.nations.conquest",
    "rules.nations.colours",
    "rules.nations.court",
    "rules.nations.influence",
    "rules.nations.marching",
    "rules.nations.plans",
    "rules.nations.research",
    "rules.nations.settling",
    "rules.nations.trade",
    "rules.nations.transfers",
    "rules.nations.war",
    "rules.players.natives.bargains",
    "rules.players.natives.ventures",
    "rules.players.seats",
    "rules.players.stewards",
    "rules.players.turn",
    "rules.relics.auction",
    "rules.relics.command",
    "rules.relics.custody",
    "rules.relics.errands",
    "rules.relics.fate",
    "rules.relics.hunting",
    "rules.relics.leaders",
    "rules.relics.making",
    "rules.relics.missions",
    "rules.relics.operations",
    "rules.relics.ruins",
    "rules.survey",
    "rules.week",
)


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
    (each.name, each) for each in _declared_in(MODULES) if isinstance(each, Action)
)
_EVENTS = events_in(MODULES)


def intent_of(sealed: Sealed) -> Event:
    return sealed.read(_EVENTS[sealed.kind])
