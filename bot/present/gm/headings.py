"""What the log calls each change. Its stored purpose seeds its dice, so that is never reworded."""

from collections.abc import Mapping
from typing import NamedTuple

from bot.locales import worded
from rules.base.names import fold
from rules.base.phrases import Phrase, phrase
from rules.catalogue import ACTIONS


class Purpose(NamedTuple):
    heading: Phrase
    command: str | None = None
    """The command that it is, or whose work it does."""


PURPOSES: dict[str, Purpose] = {
    f"play {listing.key}": Purpose(listing.label)
    for action in ACTIONS.values()
    for listing in action.listings
}
"""By what is stored. Those of commands, buttons and forms are added as the cogs are loaded."""

PURPOSES |= {
    "turn orders cancel": PURPOSES["play cancel_order"],
    # The bot makes these changes unasked.
    "computer": Purpose(phrase("The computer's turn")),
    "failure": Purpose(phrase("Note a failure")),
    "import": Purpose(phrase("Bring in a file"), "gm import"),
    "post": Purpose(phrase("Send a post")),
    "restore": Purpose(phrase("Restore a backup")),
    "scene": Purpose(phrase("Keep a scene")),
    "schedule": Purpose(phrase("The end of the week")),
    "wake the watchers": Purpose(phrase("Bring in a campaign")),
}

_RETIRED: Mapping[str, str] = {
    "god form": "play join",
    "people form": "play create_people",
    "monolith button": "play raise_monolith",
    "grow button": "play plan_growth",
    "settle button": "play settle",
    "recruit button": "play recruit",
}
"""Campaigns still hold the changes that these made."""

_UNKNOWN = Purpose(phrase("A change to the game"))
"""An imported campaign may hold a purpose that this version does not know."""


def heading_of(purpose: str) -> str:
    return worded(PURPOSES.get(_RETIRED.get(purpose, purpose), _UNKNOWN).heading)


def command_of(purpose: str) -> str | None:
    """None for a change that no typed command made."""
    return f"/{purpose}" if PURPOSES.get(purpose, _UNKNOWN).command == purpose else None


def purposes_named(text: str) -> list[str]:
    """Those of a command, with the buttons and forms that do its work, or else those of a heading."""
    wanted = fold(text.strip().removeprefix("/"))
    named = [key for key, each in PURPOSES.items() if each.command and fold(each.command) == wanted]
    return named or [key for key in PURPOSES if fold(heading_of(key)) == wanted]
