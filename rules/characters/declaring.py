"""What the actions of characters have in common."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from rules.actions.action import EVERY_TURN, action
from rules.actions.options import Amount, Compound, Key
from rules.base.names import mentioned
from rules.base.phrases import Phrase, phrase
from rules.characters.sheet import is_dead
from rules.world import Character, World
from rules.world.characters import Item

character_action = partial(action, "characters", timing="after the end", turns=EVERY_TURN)
"""Characters play on whatever becomes of the week."""


def always(_: Mapping[str, Any]) -> bool:
    return True


def when_dead(world: World, character: Character) -> Phrase | None:
    """For whatever could bring a character back to life."""
    if is_dead(world.rules.characters, character):
        return phrase("{character} is dead, so that needs a GM.", character=character.name)
    return None


SKILL = Key(mentioned("skill"), lambda rules: rules.characters.attribute_of)
GEAR = Compound(Item, among=lambda _, character: character.gear if character else ())
MODIFIER = Amount(among=lambda _: (1, 2, 3, 4, -1, -2, -3, -4), detail=True)
COUNT = Amount(detail=True)
