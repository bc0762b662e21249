"""Who is looking at the panel, and the frame that every screen shares."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from bot.cards import MENU_SIZE, Button, Card, Menu, Section, taps
from bot.model.game import Game
from bot.panel.actions import PanelAction, Screen
from rules.actions.action import Actor
from rules.actions.askers import Asker, own_characters
from rules.actions.quotes import Choices
from rules.base.phrases import Phrase, phrase
from rules.view import View
from rules.world import Character, God

T = TypeVar("T")

_PREVIOUS_AND_MORE = phrase("Previous"), phrase("More")
HOME = Button(phrase("Home"), taps.Play())
FROM_HOME = -1
"""In place of a subject, for an action that was begun on the first screen."""


@dataclass(frozen=True)
class PanelUser:
    game: Game
    asker: Asker

    @property
    def god(self) -> God | None:
        return self.view.viewer

    @cached_property
    def view(self) -> View:
        return self.game.view_for(self.asker.member)

    def character(self, subject: int = 0) -> Character | None:
        """The one that a screen is about, or else the member's active one."""
        own = own_characters(self.view, self.asker)
        if subject > 0:
            return next((each for each in own if each.id == subject), None)
        active = (each for each in own if self.asker.member in each.used_by)
        return next(active, own[0] if own else None)

    def choices(self, listing: PanelAction, subject: int = 0) -> Choices | None:
        """None if this member has nobody who could do it."""
        actor: Actor | None = self.asker
        if listing.action.actor is God:
            actor = self.god
        elif listing.action.actor is Character:
            actor = self.character(subject)
        if actor is None or not self.view.rules.systems.all_on(*listing.action.systems):
            return None
        return Choices(self.view, actor, self.asker, self.game.is_held)


def screen(
    title: str,
    text: str,
    sections: Sequence[Section] = (),
    menus: Sequence[Menu] = (),
    buttons: Sequence[Button] = (),
    footer: str = "",
) -> Card:
    return Card(title, text, sections, buttons, footer=footer, menus=menus, panel=True)


def page_of(
    rows: Sequence[T],
    page: int,
    tap_for: Callable[[int], taps.Tap],
    labels: tuple[Phrase, Phrase] = _PREVIOUS_AND_MORE,
) -> tuple[Sequence[T], list[Button]]:
    """As many as a menu holds, with the buttons that turn the page.

    The last page stands in for one that is no longer there.
    """
    page = min(page, max(0, len(rows) - 1) // MENU_SIZE)
    turners = [
        Button(label, tap_for(other))
        for label, other in zip(labels, (page - 1, page + 1), strict=True)
        if 0 <= other * MENU_SIZE < len(rows)
    ]
    return rows[page * MENU_SIZE : (page + 1) * MENU_SIZE], turners


def way_back(listing: PanelAction, subject: int) -> taps.Play:
    """The screen from which an action was begun."""
    return taps.Play(Screen.HOME) if subject == FROM_HOME else taps.Play(listing.screen, subject)
