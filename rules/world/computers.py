"""Gods that the computer plays."""

from collections.abc import Mapping

from rules.world.table import Row


class Computer(Row, frozen=True):
    """Under its god's id."""

    style: str
    level: str
    stand_in: bool = False
    """It minds the seat for a player, and so is cautious."""
    until: int | None = None
    """A stand-in's last week. With none, it stays until its player acts."""
    played: int = 0
    """The last week in which it took its turn."""
    grudges: Mapping[int, int] = {}
    """By nation, like the two below."""
    dealt: Mapping[int, int] = {}
    """The last week in which it paid in a deal."""
    asked: Mapping[int, int] = {}
    """The last week in which it made an offer."""
