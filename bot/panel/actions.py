"""The catalogue's actions, as the panel offers them."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from inspect import signature
from typing import Any, get_args

from bot.cards.payloads import code_of
from rules.actions.action import AnyAction
from rules.actions.listings import Listing, Usage
from rules.actions.options import Words
from rules.base.refusal import Refusal
from rules.catalogue import ACTIONS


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
    LETTERS = 11


@dataclass(frozen=True, eq=False, kw_only=True)
class PanelAction(Listing):
    """A listing with its action, and the screens that the two imply."""

    action: AnyAction

    @cached_property
    def code(self) -> int:
        return code_of(self.key)

    @property
    def screen(self) -> Screen:
        return Screen[self.tab.upper()]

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


def panel_actions_of(actions: Mapping[str, AnyAction]) -> dict[str, PanelAction]:
    """By key, in the order of the menus. Those of one module stay together, as it declares them."""

    def place(listing: PanelAction) -> tuple[int, str, int]:
        rule = listing.action.rule
        return get_args(Usage).index(listing.used), rule.__module__, rule.__code__.co_firstlineno

    found = [
        PanelAction(**vars(listing), action=action)
        for action in actions.values()
        for listing in action.listings
    ]
    return {listing.key: listing for listing in sorted(found, key=place)}


PANEL_ACTIONS: Mapping[str, PanelAction] = panel_actions_of(ACTIONS)
_BY_CODE = {listing.code: listing for listing in PANEL_ACTIONS.values()}


def listing_numbered(code: int) -> PanelAction:
    if code not in _BY_CODE:
        raise Refusal("That can no longer be done.", way_out="panel")
    return _BY_CODE[code]
