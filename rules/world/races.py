"""What kind of creature a people is."""

from typing import Annotated, TypeAlias

from rules.base.phrases import phrase
from rules.world.columns import BOOKKEEPING, CLEAR, PUBLIC, Editable, Link
from rules.world.gods import God
from rules.world.table import Named

Lifestyle: TypeAlias = Annotated[
    str | None,
    PUBLIC,
    phrase("Lifestyle"),
    Editable(keys=lambda rules: rules.groups.traits_of("lifestyle")),
]
Regional: TypeAlias = Annotated[
    str | None,
    PUBLIC,
    phrase("Regional"),
    Editable(keys=lambda rules: rules.groups.traits_of("regional")),
]
Social: TypeAlias = Annotated[
    str | None,
    PUBLIC,
    phrase("Social"),
    Editable(keys=lambda rules: rules.groups.traits_of("social")),
]


class Race(Named, frozen=True):
    """Its lore and its picture are members' writing, and so are no part of the world."""

    TITLE = phrase("the race {name}")
    IS_PUBLIC = True

    maker: Annotated[
        int | None, PUBLIC, phrase("Maker"), Link(God, if_removed=CLEAR), Editable()
    ] = None
    gift: Annotated[
        str | None, PUBLIC, phrase("Gift"), Editable(keys=lambda rules: rules.gifts)
    ] = None
    flaw: Annotated[
        str | None, PUBLIC, phrase("Flaw"), Editable(keys=lambda rules: rules.flaws)
    ] = None
    lifestyle: Lifestyle = None
    """A new people of the race is born with these three traits. After that, its traits are its own."""
    regional: Regional = None
    social: Social = None
    form: Annotated[str | None, PUBLIC, BOOKKEEPING] = None
    """For a race that the dice invented, the key of its stock lore."""

    @property
    def traits(self) -> list[str]:
        return [trait for trait in (self.lifestyle, self.regional, self.social) if trait]
