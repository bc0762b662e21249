"""The campaign as a whole, and who plays in it."""

from collections.abc import Mapping

from rules.world.table import Row


class Campaign(Row, frozen=True):
    """The one row that says where the game stands."""

    week: int = 1
    preset: str = "book"
    house_rules: str = ""
    """TOML, laid over the preset."""
    last_id: int = 0
    final_week: int | None = None
    winning_glory: int | None = None
    ended: bool = False
    next_auction: int | None = None
    holy_see: int | None = None
    """Its ethos, if a GM has chosen one."""
    by_approval: bool = False
    most_players: int | None = None
    stand_in_after: int | None = None
    """How many weeks in a row a player may miss before a stand-in takes over."""
    drawn: Mapping[str, int] = {}
    """By card, the last week in which it was drawn."""
    age: int = 1
    """Counted on through every saga."""
    age_began: int = 1


class Seat(Row, frozen=True):
    """A member's place as a god. The id is the member's key, which the rules never look behind."""

    god: int


class Application(Row, frozen=True):
    """A member's wish to join, while it waits for a GM."""

    member: int
    name: str
    domain: str
