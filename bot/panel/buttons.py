"""Buttons that lead to an action with its values already chosen."""

from typing import Any

from bot.cards import Button, taps
from bot.locales import tr, worded
from bot.panel.actions import PANEL_ACTIONS
from bot.panel.choosing import heeded_code
from bot.panel.picks import picks_of
from bot.panel.user import FROM_HOME, PanelUser
from bot.present.dealings.sheets import counter_button
from rules.actions.action import Move
from rules.actions.options import ALL
from rules.actions.quotes import Quote
from rules.base.phrases import Text
from rules.world import Offer


def action_button(
    user: PanelUser,
    label: Text,
    key: str,
    *,
    primary: bool = False,
    at_once: bool = False,
    **values: Any,
) -> list[Button]:
    """For an action, if it can be taken. One that needs no more choices is done at a tap.

    `at_once` leaves its other details as they are, without asking.
    """
    listing = PANEL_ACTIONS[key]
    choices, chosen = user.choices(listing), {**listing.fixed, **values}
    quote = choices.first(listing.action, chosen, listing.needed) if choices else None
    if not isinstance(quote, Quote):
        return []
    picks = picks_of(listing, chosen)
    tap: taps.Tap = taps.Choose(listing.code, FROM_HOME, 0, picks)
    has_details = listing.details and not at_once
    needs_a_look = has_details or quote.warnings or (listing.careful and quote.order)
    if all(step in chosen for step in listing.steps) and not needs_a_look:
        tap = taps.Do(
            listing.code,
            FROM_HOME,
            user.game.last_change,
            heeded_code(()),
            listing.needs_names,
            picks,
        )
    return [Button(worded(label), tap, primary=primary)]


def accept_or_decline(user: PanelUser, yes: str, no: str, **values: Any) -> list[Button]:
    return [
        *action_button(user, tr("Accept"), yes, primary=True, **values),
        *action_button(user, tr("Decline"), no, **values),
    ]


def answers_to_offer(user: PanelUser, offer: Offer) -> list[Button]:
    if buttons := accept_or_decline(user, "answer_offer", "decline_offer", offer_id=offer.id):
        buttons.insert(-1, counter_button(offer))
    return buttons


def last_look_button(move: Move[Any]) -> Button:
    """For a move that one tap must never take."""
    listing = next(
        each
        for each in PANEL_ACTIONS.values()
        if each.action is move.action and each.fixed.items() <= move.values.items()
    )
    chosen = {name: value for name, value in move.values.items() if value != []}
    if chosen.get("support"):
        chosen["support"] = ALL
    picks = picks_of(listing, chosen)
    return Button(
        tr("{action}…", action=worded(listing.label)),
        taps.Choose(listing.code, FROM_HOME, 0, picks),
    )
