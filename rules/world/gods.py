"""Gods, alone and together."""

from collections.abc import Mapping

from rules.world.table import Named, Row


class God(Named, frozen=True):
    belief: int = 0
    ap: int = 0
    born: int = 0
    """The week in which the god entered the game."""
    domain: str = ""
    peoples_created: int = 0
    ready: bool = False
    pantheon: int | None = None
    ethos: int | None = None
    last_founding: int | None = None
    """The week in which it last founded an ethos."""
    acted: bool = False
    """This week. It is a secret, since a sealed order sets it."""
    missed: int = 0
    retired: bool = False
    absent: int = 0
    """Weeks missed in a row, counted while the campaign has stand-ins."""
    domains: tuple[str, ...] = ()
    """Keys of the ruleset, where `domain` is its own words. Only the first gives a gift."""
    rank: str | None = None
    """None is the lowest."""
    made: bool = False
    """It has made a creation since it last rose."""
    best_income: int = 0
    prayed: tuple[str, ...] = ()
    """The latest prayers to it, which do not come again yet."""
    fought: Mapping[int, int] = {}
    """By god, the last week in which a conflict between the two paid its winner."""
    sanctuary: tuple[int, int] | None = None
    """The first and last weeks of its latest. None is the one that it was born with."""
    standing: int = 0
    """Its place at the last close, kept for the deck. 0 comes last."""


class Pantheon(Named, frozen=True):
    """Gods whom a group may revere as one patron."""


class Petition(Row, frozen=True):
    """A god's wish to form or join a pantheon, while it waits for consent."""

    god: int
    name: str
    pantheon: int | None = None
    """The one to be joined. With none, `invited` are the other founders."""
    invited: tuple[int, ...] = ()
    agreed: tuple[int, ...] = ()
