"""A computer god's part in making the world."""

from collections.abc import Iterator

from rules.base.phrases import phrase
from rules.computers.ideas import Idea, appraises
from rules.computers.outlook import Outlook
from rules.genesis.lands import founders, raise_land
from rules.genesis.surprises import steps_left, surprise


@appraises(surprise, raise_land, stage="beginnings", landless=True)
def creation(outlook: Outlook) -> Iterator[Idea]:
    """The domain is left to its own appraiser."""
    view, god = outlook.view, outlook.god
    if god in founders(view) and set(steps_left(view, god)) - {"domain"}:
        what, why = phrase("Make lands and a race"), phrase("the world is still dark")
        yield Idea("growth", 0.5, what, why, [surprise.move(god)], bold=True)
