"""A menu of the deeds that can be done now."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from bot.cards import Choice, taps
from bot.cards.text import price
from bot.panel.actions import DEEDS, PanelAction, Screen
from bot.panel.choosing import shortfall_line
from bot.panel.picks import picks_of
from bot.panel.user import PanelUser
from rules.actions.options import Pick
from rules.actions.quotes import Choices, Quote
from rules.base.refusal import Shortfall
from rules.characters.making import create_character, edit_character
from rules.gods.seats import set_ready
from rules.world import Named

_SHORTFALLS = 3
_ABOUT = ("region", "source", "leader")
"""The options that say which region or leader a deed is done by."""


class Offered(NamedTuple):
    choices: dict[str, list[Choice]]
    """By the prompt of their menu."""
    short: list[str]
    """What cannot be afforded, and why."""


def deeds_on(*screens: Screen) -> list[PanelAction]:
    return [deed for deed in DEEDS.values() if deed.screen in screens]


def offered(user: PanelUser, deeds: Iterable[PanelAction], about: Named | None = None) -> Offered:
    """With `about`, only what that region, leader or character can do."""
    subject = about.id if about else 0
    found = Offered({}, [])
    for deed in deeds:
        choices = user.choices(deed, subject)
        chosen = _given(choices, deed, about) if choices else None
        if choices is None or chosen is None or _is_so_already(user, deed):
            continue
        first = choices.first(deed.action, chosen, deed.needed)
        if isinstance(first, Quote):
            tap = _opening(deed, subject, chosen)
            found.choices.setdefault(deed.menu, []).append(
                Choice(deed.label, tap, _note(deed, first))
            )
        elif isinstance(first, Shortfall) and len(found.short) < _SHORTFALLS:
            found.short.append(shortfall_line(deed.label, first))
    return found


def _is_so_already(user: PanelUser, deed: PanelAction) -> bool:
    """Ready may be said twice, for the sake of old buttons, but that is not worth offering."""
    god = user.god
    return deed.action is set_ready and god is not None and god.ready == deed.given["ready"]


def _given(choices: Choices, deed: PanelAction, about: Named | None) -> dict[str, Any] | None:
    if about is None or deed.screen == Screen.CHARACTERS:
        return deed.given
    for name in _ABOUT:
        option = deed.action.options.get(name)
        fits = name in deed.steps and isinstance(option, Pick) and isinstance(about, option.kind)
        if fits and about in choices.candidates(deed.action, name, {}):
            return {**deed.given, name: about}
    return None


def _opening(deed: PanelAction, subject: int, chosen: dict[str, Any]) -> taps.Tap:
    """A character's sheet has forms of its own."""
    if deed.action is create_character:
        return taps.CharacterStep(0, 0)
    if deed.action is edit_character:
        return taps.CharacterStep(subject, 0)
    return taps.Choose(deed.code, subject, 0, picks_of(deed, chosen))


def _note(deed: PanelAction, first: Quote) -> str:
    """What is paid in Production depends too much on the choices to come."""
    cost = first.divine_cost
    terms = price(cost) if cost.ap or cost.belief else ""
    return " · ".join(filter(None, (terms, deed.note, "sealed" if first.order else "")))
