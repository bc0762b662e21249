"""What one nation has gained over another without war."""

from rules.world.table import Row


class Sway(Row, frozen=True):
    """Successful diplomacy, counting towards an annexation."""

    nation: int
    target: int
    successes: int


class Spy(Row, frozen=True):
    """A secret: for this week, the nation's ruler reads the target's sealed orders."""

    nation: int
    target: int
    week: int
