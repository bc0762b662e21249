"""The button or advice that follows a refusal.

A refusal's `way_out` names an action's listing, a screen, or a command for a GM.
"""

from collections.abc import Mapping

from bot.cards import Button, taps
from bot.cards.text import sentence
from bot.locales import worded
from bot.panel.actions import PANEL_ACTIONS, Screen
from rules.base.phrases import Phrase, joined, phrase
from rules.base.refusal import Refusal

_BUTTONS: Mapping[str, tuple[Phrase, taps.Tap]] = {
    "panel": (phrase("Play"), taps.Play()),
    "help": (phrase("What should I do?"), taps.Help()),
    "orders": (phrase("My orders"), taps.Play(Screen.ORDERS)),
    "regions": (phrase("My regions"), taps.Play(Screen.REGIONS)),
    "leaders": (phrase("My leaders"), taps.Play(Screen.LEADERS)),
    "deals": (phrase("My deals"), taps.Play(Screen.DEALS)),
    **{key: (each.label, taps.Begin(each.code)) for key, each in PANEL_ACTIONS.items()},
    # A character's sheet has forms of its own.
    "create_character": (PANEL_ACTIONS["create_character"].label, taps.CharacterStep(0, 0)),
}
_COMMANDS: Mapping[str, Phrase] = {
    "gm_edit_god": phrase("A GM can bring it back with `/gm-edit god`."),
    "gm_fields": phrase("The fields are those of `/gm-edit`."),
    "gm_goal": phrase("A GM can play on by setting a new `/gm campaign goal`."),
    "gm_remove": phrase("A GM can remove it with `/gm-edit remove`."),
    "gm_restart": phrase("Use `/gm campaign restart` first."),
    "gm_seats": phrase("A GM can add more with `/gm seat joining`."),
    "gm_systems": phrase("A GM can change that with `/gm rules system`."),
}
"""No button can run a command, so each of these is a sentence after the refusal's own."""

WAYS_OUT = [*_BUTTONS, *_COMMANDS]


def refusal_text(refusal: Refusal) -> str:
    """As markdown."""
    return sentence(joined((refusal.text, _COMMANDS.get(refusal.way_out or "", "")), "sentences"))


def refusal_buttons(refusal: Refusal) -> list[Button]:
    if refusal.way_out is None or refusal.way_out not in _BUTTONS:
        return []
    label, tap = _BUTTONS[refusal.way_out]
    return [Button(worded(label), tap, primary=True)]
