"""The worked week of docs/playing.md. A test plays it, and scripts/screenshot.py photographs it."""

import re
from typing import NamedTuple


class Step(NamedTuple):
    verb: str
    """`tap` a button or a menu choice, `submit` a form, `run` a command, or `close` the turn."""
    what: object = None
    """A label, a form's values or a command. With none, a tap takes the panel's advice."""
    shows: str = ""
    """Words of the answer, on which the guide relies."""
    picture: str = ""
    """The file in docs/images that shows the answer."""


def advised_in(text):
    """The choice that the panel recommends."""
    return re.search(r"💡\s*(.+?):", text)[1]


_LAND = {"name": "Glass Fen", "text": "She wept, and the reeds drank it."}
GENESIS_CLOSES = Step("close", shows=_LAND["text"])

STEPS = (
    Step("tap", "Create my god"),
    Step("submit", {"name": "Morwen", "domain": "storms"}),
    Step("tap", "Raise a land"),
    Step("tap", "Marsh"),
    Step("tap", "Name it…"),
    Step("submit", _LAND, "Lands, 1 of 3: Glass Fen", "genesis.png"),
    Step("tap", "Surprise me", "You are ready"),
    GENESIS_CLOSES,
    Step("run", "play", "Lesson 1 of 3"),
    Step("tap", "Divine", "AP 12"),
    Step("tap", "Raise a Monolith", "Cost: 5 AP"),
    Step("tap", "Do it", "Morwen raised a Monolith in Glass Fen"),
    Step("tap", "Home"),
    Step("tap", "Regions"),
    Step("tap", "Settle empty land"),
    Step("tap", None, "will be needed in a later week", "order.png"),
    Step("tap", "Seal it", "Sealed until the week closes"),
    Step("tap", "Home"),
    Step("tap", "Suggest my week", "start no war", "advice.png"),
    Step("tap", "Do it, and say Ready", "You are ready"),
    Step("close", shows="Standings, if the age ended now", picture="post.png"),
    Step("tap", "My report", "Settle there again", "report.png"),
)
