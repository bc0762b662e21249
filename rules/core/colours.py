"""The colour that a played nation wears on the map. It changes only when its player asks."""

from collections import Counter
from typing import Literal, TypeAlias, get_args

from rules.base.event import EVERYONE, Public, Ref
from rules.base.names import mentioned
from rules.base.refusal import Refusal
from rules.draft import Draft
from rules.world import Nation, World

Colour: TypeAlias = Literal[
    "red", "blue", "gold", "purple", "turquoise", "pink", "orange", "lime",
    "navy", "wine", "sky", "green", "magenta", "brown", "yellow", "indigo",
    "coral", "teal", "lilac", "olive", "mint", "plum", "white", "black",
]  # fmt: skip
COLOURS: tuple[str, ...] = get_args(Colour)


class ColourChosen(Public, frozen=True):
    nation: Ref
    colour: str


def colours_of(world: World) -> dict[int, str]:
    """By nation. One that has never had a ruler has none."""
    return {nation.id: nation.colour for nation in world.nations if nation.colour}


def least_worn_colour(world: World) -> str:
    worn = Counter(colours_of(world).values())
    return min(COLOURS, key=worn.__getitem__)


def free_colours(world: World) -> list[str]:
    worn = colours_of(world).values()
    return [each for each in COLOURS if each not in worn] or list(COLOURS)


def choose_colour(draft: Draft, nation: Nation, colour: str) -> Nation:
    world = draft.world
    if colour not in free_colours(world):
        wearer = next(each for each, worn in colours_of(world).items() if worn == colour)
        raise Refusal(
            "{nation} already wears {colour}.",
            nation=world.nations[wearer].name,
            colour=mentioned(colour),
        )
    draft.tell(EVERYONE, ColourChosen(nation.ref, colour))
    return draft.update(nation, colour=colour)
