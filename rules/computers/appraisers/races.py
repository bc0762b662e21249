"""A god's free first race."""

from collections.abc import Iterator

from rules.base.phrases import phrase
from rules.computers.ideas import Idea, appraises
from rules.computers.mind import VALUES
from rules.computers.outlook import Outlook
from rules.computers.quirks import choose_quirks
from rules.races.making import create_race, surprise_race


@appraises(surprise_race, create_race, stage="beginnings", landless=True)
def first_race(outlook: Outlook) -> Iterator[Idea]:
    """It outranks a first people, so that they are born of it. A player's race is their own to make."""
    if not outlook.view.races.where("maker", outlook.god.id):
        yield Idea(
            "growth",
            100 * VALUES.new_land,
            phrase("Make a race"),
            phrase("a god's first is free"),
            [surprise_race.move(outlook.god, *choose_quirks(outlook))],
            uses=[create_race],
            bold=True,
        )
