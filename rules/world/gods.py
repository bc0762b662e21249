"""Gods, alone and together."""

from collections.abc import Mapping
from typing import Annotated

from rules.base.phrases import phrase
from rules.world.columns import BOOKKEEPING, BY_RULE, CLEAR, DROP, OWN_WORDS, PUBLIC, Editable, Link
from rules.world.ethos import Ethos
from rules.world.table import Named, Row


class Pantheon(Named, frozen=True):
    """Gods whom a group may revere as one patron."""

    TITLE = phrase("the pantheon {name}")
    IS_PUBLIC = True


class God(Named, frozen=True):
    TITLE = phrase("the god {name}")
    IS_PUBLIC = True

    belief: Annotated[int, phrase("Belief"), Editable()] = 0
    ap: Annotated[int, phrase("AP"), Editable()] = 0
    born: Annotated[int, PUBLIC, phrase("Born in Week"), Editable(least=-100)] = 0
    """The week in which the god entered the game."""
    domain: Annotated[str, PUBLIC, phrase("Domain"), OWN_WORDS, Editable()] = ""
    peoples_created: Annotated[int, PUBLIC, phrase("Peoples created"), Editable()] = 0
    ready: Annotated[bool, PUBLIC, phrase("Ready"), Editable()] = False
    pantheon: Annotated[
        int | None, PUBLIC, phrase("Pantheon"), Link(Pantheon, if_removed=BY_RULE)
    ] = None
    ethos: Annotated[
        int | None, PUBLIC, phrase("Ethos"), Link(Ethos, if_removed=CLEAR), Editable()
    ] = None
    last_founding: Annotated[
        int | None, PUBLIC, phrase("Last founded an ethos in Week"), Editable()
    ] = None
    """The week in which it last founded an ethos."""
    acted: Annotated[bool, BOOKKEEPING] = False
    """This week. It is a secret, since a sealed order sets it."""
    missed: Annotated[int, PUBLIC, phrase("Weeks missed"), Editable()] = 0
    retired: Annotated[bool, PUBLIC, phrase("Retired"), Editable()] = False
    absent: Annotated[int, PUBLIC, BOOKKEEPING] = 0
    """Weeks missed in a row, with no word that its players would be away."""
    unread: Annotated[int, PUBLIC, BOOKKEEPING] = 0
    """Weeks in a row that have closed without its players, for whatever reason."""
    domains: Annotated[
        tuple[str, ...],
        PUBLIC,
        phrase("Domains"),
        Editable(keys=lambda rules: rules.domains, system="domains"),
    ] = ()
    """Keys of the ruleset, where `domain` is its own words. Only the first gives a gift."""
    rank: Annotated[
        str | None,
        PUBLIC,
        phrase("Rank"),
        Editable(keys=lambda rules: rules.ranks, system="domains"),
    ] = None
    """None is the lowest."""
    made: Annotated[bool, PUBLIC, phrase("Has made a creation at this rank")] = False
    """It has made a creation since it last rose."""
    best_income: Annotated[int, PUBLIC, phrase("Best income"), Editable(system="domains")] = 0
    prayed: Annotated[tuple[str, ...], BOOKKEEPING] = ()
    """The latest prayers to it, which do not come again yet."""
    fought: Annotated[Mapping[int, int], PUBLIC, BOOKKEEPING] = {}
    """By god, the last week in which a conflict between the two paid its winner."""
    sanctuary: Annotated[tuple[int, int] | None, PUBLIC, BOOKKEEPING] = None
    """The first and last weeks of its latest. None is the one that it was born with."""
    standing: Annotated[int, PUBLIC, BOOKKEEPING] = 0
    """Its place at the last close, kept for the deck. 0 comes last."""


class Petition(Row, frozen=True):
    """A god's wish to form or join a pantheon, while it waits for consent."""

    TITLE = phrase("the petition of {god} for {name}")
    IS_PUBLIC = True

    god: Annotated[int, PUBLIC, phrase("God"), Link(God, if_removed=DROP)]
    name: Annotated[str, PUBLIC, phrase("Name"), OWN_WORDS]
    pantheon: Annotated[
        int | None,
        PUBLIC,
        phrase("Pantheon"),
        Link(Pantheon, if_removed=DROP),
    ] = None
    """The one to be joined. With none, `invited` are the other founders."""
    invited: Annotated[tuple[int, ...], PUBLIC, phrase("Invited"), Link(God, if_removed=DROP)] = ()
    agreed: Annotated[tuple[int, ...], PUBLIC, phrase("Agreed"), Link(God, if_removed=CLEAR)] = ()
