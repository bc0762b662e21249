"""A menu of the actions that can be taken now."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from bot.cards import Choice, taps
from bot.cards.text import price
from bot.locales import tr, worded
from bot.panel.actions import PANEL_ACTIONS, PanelAction, Screen
from bot.panel.choosing import shortfall_line
from bot.panel.picks import picks_of
from bot.panel.user import PanelUser
from rules.actions.action import is_in_season
from rules.actions.options import Pick
from rules.actions.quotes import Choices, Quote
from rules.base.refusal import Shortfall
from rules.characters.making import create_character, edit_character
from rules.gods.seats import set_ready
from rules.world import Named

_SHORTFALLS = 3
_ABOUT = ("region", "source", "leader")
"""The options that say which region or leader takes an action."""


class Offered(NamedTuple):
    choices: dict[str, list[Choice]]
    """By the prompt of their menu."""
    short: list[str]
    """What cannot be afforded, and why."""


def listings_on(*screens: Screen) -> list[PanelAction]:
    return [listing for listing in PANEL_ACTIONS.values() if listing.screen in screens]


def offered(
    user: PanelUser, listings: Iterable[PanelAction], about: Named | None = None
) -> Offered:
    """With `about`, only what that region, leader or character can do."""
    subject = about.id if about else 0
    found = Offered({}, [])
    for listing in listings:
        if not is_in_season(user.view, listing.action):
            continue
        choices = user.choices(listing, subject)
        chosen = _given(choices, listing, about) if choices else None
        if choices is None or chosen is None or _is_so_already(user, listing):
            continue
        first = choices.first(listing.action, chosen, listing.needed)
        if isinstance(first, Quote):
            tap = _opening(listing, subject, chosen)
            found.choices.setdefault(worded(listing.menu), []).append(
                Choice(worded(listing.label), tap, _note(listing, first))
            )
        elif isinstance(first, Shortfall) and len(found.short) < _SHORTFALLS:
            found.short.append(shortfall_line(listing.label, first))
    return found


def _is_so_already(user: PanelUser, listing: PanelAction) -> bool:
    """Ready may be said twice, for the sake of old buttons, but that is not worth offering."""
    god = user.god
    return listing.action is set_ready and god is not None and god.ready == listing.fixed["ready"]


def _given(choices: Choices, listing: PanelAction, about: Named | None) -> Mapping[str, Any] | None:
    if about is None or listing.screen == Screen.CHARACTERS:
        return listing.fixed
    for name in _ABOUT:
        option = listing.action.options.get(name)
        fits = name in listing.steps and isinstance(option, Pick) and isinstance(about, option.kind)
        if fits and about in choices.candidates(listing.action, name, {}):
            return {**listing.fixed, name: about}
    return None


def _opening(listing: PanelAction, subject: int, chosen: Mapping[str, Any]) -> taps.Tap:
    """A character's sheet has forms of its own."""
    if listing.action is create_character:
        return taps.CharacterStep(0, 0)
    if listing.action is edit_character:
        return taps.CharacterStep(subject, 0)
    return taps.Choose(listing.code, subject, 0, picks_of(listing, chosen))


def _note(listing: PanelAction, first: Quote) -> str:
    """What is paid in Production depends too much on the choices to come."""
    cost = first.divine_cost
    terms = price(cost) if cost.ap or cost.belief else ""
    note = worded(listing.note or "")
    return " · ".join(filter(None, (terms, note, tr("sealed") if first.order else "")))
