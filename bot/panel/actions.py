"""A deed is an action of the catalogue, as the panel offers it."""

import tomllib
from collections.abc import Iterator, Mapping, Sequence
from enum import IntEnum
from functools import cached_property
from importlib.resources import files
from inspect import signature
from typing import Any
from zlib import crc32

import msgspec
from msgspec import Struct

from rules.actions.action import AnyAction
from rules.actions.options import Words
from rules.base.names import title
from rules.base.refusal import Refusal
from rules.catalogue import ACTIONS

_CODES = 2**20


class Screen(IntEnum):
    """The numbers are in the ids of buttons."""

    HOME = 0
    REGIONS = 1
    DIVINE = 2
    LEADERS = 3
    DEALS = 4
    ORDERS = 5
    CHARACTERS = 6
    MAP = 7
    DESK = 8
    LAURELS = 9
    WAITING = 10


_TABS = {"nations": "regions", "relics": "leaders", "characters": "characters"}
"""By system, for an action that `deeds.toml` leaves out. Any other is divine."""


def code_of(text: str) -> int:
    """A short number that stands for the text in an id, in every release."""
    return crc32(text.encode()) % _CODES


class PanelAction(Struct, frozen=True, dict=True, forbid_unknown_fields=True, eq=False):
    key: str
    action_name: str = msgspec.field(name="action")
    tab: str
    label: str
    note: str = ""
    ask: Sequence[str] | None = None
    fixed: Mapping[str, Any] = {}
    omit: Sequence[str] = ()
    prompts: Mapping[str, str] = {}
    unset: Mapping[str, str] = {}
    menu: str = "What will you do?"
    priced_by: str = ""
    careful: bool = False
    news: bool = False

    @cached_property
    def code(self) -> int:
        return code_of(self.key)

    @property
    def action(self) -> AnyAction:
        return ACTIONS[self.action_name]

    @property
    def screen(self) -> Screen:
        return Screen[self.tab.upper()]

    @cached_property
    def given(self) -> dict[str, Any]:
        return {name: None if value == "none" else value for name, value in self.fixed.items()}

    @cached_property
    def needed(self) -> list[str]:
        """Every option that must have a value."""
        asked = self.action.required if self.ask is None else self.ask
        return [name for name in asked if name not in self.fixed]

    @cached_property
    def names(self) -> list[str]:
        """The options that are typed."""
        options = self.action.options.items()
        return [name for name, each in options if isinstance(each, Words) and name not in self.omit]

    @cached_property
    def steps(self) -> list[str]:
        return [name for name in self.needed if name not in self.names]

    @cached_property
    def details(self) -> list[str]:
        others = {*self.needed, *self.names, *self.fixed, *self.omit}
        return [name for name in self.action.options if name not in others]

    def place_of(self, option: str) -> int:
        """An option's number in an id."""
        return list(self.action.options).index(option)

    def option_at(self, place: int) -> str:
        return list(self.action.options)[place]

    def default_of(self, option: str) -> Any:
        return signature(self.action.rule).parameters[option].default

    @property
    def needs_names(self) -> bool:
        return any(name in self.needed for name in self.names)


def deeds_of(actions: Mapping[str, AnyAction]) -> Iterator[PanelAction]:
    listed = tomllib.loads((files(__package__) / "deeds.toml").read_text("utf-8"))
    deeds = [
        msgspec.convert({"key": key, "action": key} | row, PanelAction)
        for key, row in listed.items()
    ]
    yield from deeds
    for name in sorted(actions.keys() - {deed.action_name for deed in deeds}):
        tab = next((_TABS[each] for each in actions[name].systems if each in _TABS), "divine")
        yield PanelAction(name, name, tab, title(name))


DEEDS: Mapping[str, PanelAction] = {deed.key: deed for deed in deeds_of(ACTIONS)}
_BY_CODE = {deed.code: deed for deed in DEEDS.values()}


def deed_numbered(code: int) -> PanelAction:
    if code not in _BY_CODE:
        raise Refusal("That can no longer be done.")
    return _BY_CODE[code]
