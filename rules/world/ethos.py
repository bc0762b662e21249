"""Religions and philosophies."""

from typing import Annotated, Self

from rules.base.phrases import phrase
from rules.world.columns import CLEAR, OWN_WORDS, PUBLIC, Editable, Link
from rules.world.table import Named


class Ethos(Named, frozen=True):
    TITLE = phrase("the ethos {name}")
    IS_PUBLIC = True

    world_view: Annotated[
        str, PUBLIC, phrase("World view"), Editable(keys=lambda rules: rules.ethos.world_views)
    ]
    ideals: Annotated[tuple[str, ...], PUBLIC, phrase("Ideals")]
    tradition: Annotated[str, PUBLIC, phrase("Tradition"), OWN_WORDS, Editable()]
    """A Greek letter, which may be all that tells a schism from its parent."""
    founded: Annotated[int, PUBLIC, phrase("Founded in Week"), Editable()]
    parent: Annotated[
        int | None, PUBLIC, phrase("Parent"), Link(Self, if_removed=CLEAR), Editable()
    ] = None
    zealous: Annotated[int, PUBLIC, phrase("Zealous until Week")] = 0
    """For a sect or a cult of the deck's, the last week of its first zeal."""
