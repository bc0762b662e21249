"""What a computer god calls its creations. No pattern for a name is used twice in one world."""

from collections.abc import Collection

from rules.base.dice import Dice
from rules.base.lookalikes import fold
from rules.computers.mind import NAMES
from rules.geography.naming import coin_name, names_in_use
from rules.ruleset.domains import Kind
from rules.world import World

_FOR_ANY_POWER = "any"


def name_creation(world: World, dice: Dice, kind: Kind, power: str) -> str:
    """For its power, or else for its kind. When both lists have run out, a coined word is enough."""
    taken = names_in_use(world)
    word, made = coin_name(dice, taken), [each.name for each in world.creations]
    for key in (power, _FOR_ANY_POWER):
        unused = [each for each in NAMES[kind].get(key, ()) if not _is_used(each, made)]
        for name in dice.shuffled([each.format(word=word) for each in unused]):
            if fold(name) not in taken:
                return name
    return word


def _is_used(pattern: str, names: Collection[str]) -> bool:
    start, _, end = pattern.partition("{word}")
    return any(name.startswith(start) and name.endswith(end) for name in names)
