"""What a computer god calls its creations. No pattern for a name is used twice in one world."""

from functools import lru_cache

from rules.base.dice import Dice
from rules.base.lookalikes import fold
from rules.computers.mind import NAMES
from rules.geography.naming import coin_name, names_in_use
from rules.ruleset.domains import Kind
from rules.world import Creation, Table, World

_FOR_ANY_POWER = "any"
_PATTERNS = [each for powers in NAMES.values() for patterns in powers.values() for each in patterns]


def name_creation(world: World, dice: Dice, kind: Kind, power: str) -> str:
    """For its power, or else for its kind. When both lists have run out, a coined word is enough."""
    taken = names_in_use(world)
    word, used = coin_name(dice, taken), world.creations.derive(_patterns_used)
    for key in (power, _FOR_ANY_POWER):
        unused = [each for each in NAMES[kind].get(key, ()) if each not in used]
        for name in dice.shuffled([each.format(word=word) for each in unused]):
            if fold(name) not in taken:
                return name
    return word


def _patterns_used(creations: Table[Creation]) -> set[str]:
    return {pattern for each in creations for pattern in _patterns_of(each.name)}


@lru_cache(maxsize=4096)
def _patterns_of(name: str) -> tuple[str, ...]:
    return tuple(pattern for pattern in _PATTERNS if _fits(name, pattern))


def _fits(name: str, pattern: str) -> bool:
    start, _, end = pattern.partition("{word}")
    return name.startswith(start) and name.endswith(end)
