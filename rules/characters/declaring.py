"""What the actions of characters have in common."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from rules.actions.action import action
from rules.actions.options import Amount, Compound, Key
from rules.world.characters import Item

character_action = partial(action, "characters", timing="after the end")
"""Characters play on whatever becomes of the week."""


def always(_: Mapping[str, Any]) -> bool:
    return True


SKILL = Key("skill", lambda rules: rules.characters.attribute_of)
GEAR = Compound(Item, among=lambda _, character: character.gear if character else ())
COUNT = Amount(detail=True)
