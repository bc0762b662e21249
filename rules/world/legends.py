"""What has passed out of the world, and is remembered."""

from typing import Annotated

from rules.base.phrases import phrase
from rules.world.columns import BOOKKEEPING, CLEAR, PUBLIC, Link
from rules.world.geography import Region
from rules.world.gods import God
from rules.world.table import Named


class Legend(Named, frozen=True):
    """It keeps the id that it had in life, and so its description and its history."""

    TITLE = phrase("the legend of {name}")
    IS_PUBLIC = True

    kind: Annotated[str, PUBLIC, phrase("Kind")]
    """A leader, a relic, a ruin, a people, or a kind of creation."""
    age: Annotated[int, PUBLIC, phrase("Age")]
    """In which it passed."""
    god: Annotated[int | None, PUBLIC, phrase("God"), Link(God, if_removed=CLEAR)] = None
    region: Annotated[int | None, PUBLIC, phrase("Region"), Link(Region, if_removed=CLEAR)] = None
    """Where it was last."""
    power: Annotated[str | None, PUBLIC, BOOKKEEPING] = None
    """A creation's."""
