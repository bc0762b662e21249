"""A computer god's part in making the world."""

from collections.abc import Iterator
from typing import Any

from rules.actions.action import Move
from rules.base.names import fold
from rules.base.phrases import phrase
from rules.computers.ideas import Idea, appraises
from rules.computers.mind import FOUNDING, VALUES
from rules.computers.outlook import Outlook
from rules.ethos.founding import found
from rules.genesis.lands import MOST_LANDS, founders, lands_of, raise_land
from rules.genesis.names import land_name
from rules.genesis.surprises import steps_left, surprise
from rules.geography.naming import coin_creed, coin_distinct_name, names_in_use
from rules.races.making import create_race

_LAST = 0.1
"""So that the domain is chosen before a surprise would choose it."""


@appraises(surprise, raise_land, stage="beginnings", landless=True)
def creation(outlook: Outlook) -> Iterator[Idea]:
    """The domain is left to its own appraiser."""
    view, god = outlook.view, outlook.god
    if god in founders(view) and set(steps_left(view, god)) - {"domain"}:
        what, why = phrase("Make lands and a race"), phrase("the world is still dark")
        if outlook.mind.knows("founding") and {"land", "race"} <= set(steps_left(view, god)):
            # It outranks a race that is made with no thought of the land.
            gain, moves = 200 * VALUES.new_land, _founding(outlook)
            yield Idea("growth", gain, what, why, moves, uses=[create_race], bold=True)
        else:
            yield Idea("growth", _LAST, what, why, [surprise.move(god)], bold=True)


def _founding(outlook: Outlook) -> list[Move[Any]]:
    """All of its lands are of the one terrain in which its race thrives.

    A step that house rules refuse is left to a surprise in the next round.
    """
    view, god, dice, rules = outlook.view, outlook.god, outlook.dice, outlook.rules
    gift, flaw = dice.choose(FOUNDING.gifts), dice.choose(FOUNDING.flaws)
    favoured = rules.gifts[gift].terrains if gift in rules.gifts else ()
    homes = {rules.groups.traits[key].terrain: key for key in rules.groups.traits_of("regional")}
    terrains = [each for each in rules.groups.terrains if each in homes] or rules.groups.terrains
    terrain = dice.choose([each for each in terrains if each in favoured] or terrains)
    taken, moves = names_in_use(view), list[Move[Any]]()
    for _ in range(MOST_LANDS - len(lands_of(view, god))):
        name = land_name(dice, terrain, taken)
        taken.add(fold(name))
        moves.append(raise_land.move(god, name, terrain))
    name = coin_distinct_name(dice, taken)
    taken.add(fold(name))
    moves.append(create_race.move(god, name, gift, flaw, None, homes.get(terrain), FOUNDING.social))
    if "ethos" in steps_left(view, god):
        world_view = dice.choose(rules.ethos.world_views)
        first, second = map(dice.choose, FOUNDING.ideals)
        moves.append(found.move(god, coin_creed(dice, taken), world_view, first, second))
    return moves
