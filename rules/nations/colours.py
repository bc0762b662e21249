"""The colour that a played nation wears on the map. It changes only when its player asks."""

from itertools import cycle

from rules.base.event import EVERYONE, Event, Ref
from rules.base.refusal import Refusal
from rules.draft import Draft
from rules.world import Nation, World

COLOURS = (
    *("red", "blue", "gold", "purple", "turquoise", "pink", "orange", "lime"),
    *("navy", "wine", "sky", "green", "magenta", "brown", "yellow", "indigo"),
    *("coral", "teal", "lilac", "olive", "mint", "plum", "white", "black"),
)


class ColourChosen(Event, frozen=True):
    nation: Ref
    colour: str


def colours_of(world: World) -> dict[int, str]:
    """By nation. One that has not chosen wears the colour of its god's seniority, or a spare.

    A close cannot store these, since the weeks that a release closed must still replay.
    """
    colours = {nation.id: nation.colour for nation in world.nations if nation.colour}
    chosen = set(colours.values())
    spares = cycle([each for each in reversed(COLOURS) if each not in chosen] or COLOURS)
    for god, colour in zip(sorted(world.gods, key=lambda god: god.id), cycle(COLOURS)):
        nation = world.nation_of(god)
        if nation and nation.id not in colours:
            colours[nation.id] = next(spares) if colour in chosen else colour
    return colours


def fix_colours(draft: Draft) -> None:
    """Store them all, before a change that would deal them differently."""
    for nation, colour in colours_of(draft.world).items():
        draft.update(draft.world.nations[nation], colour=colour)


def free_colours(world: World) -> list[str]:
    worn = colours_of(world).values()
    return [each for each in COLOURS if each not in worn] or list(COLOURS)


def choose_colour(draft: Draft, nation: Nation, colour: str) -> Nation:
    world = draft.world
    if colour not in free_colours(world):
        wearer = next(each for each, worn in colours_of(world).items() if worn == colour)
        raise Refusal(f"{world.nations[wearer].name} already wears {colour}.")
    fix_colours(draft)
    draft.tell(EVERYONE, ColourChosen(nation.ref, colour))
    return draft.update(draft.world.nations[nation.id], colour=colour)
