"""Trade between nations."""

from rules.world.table import Row


class Route(Row, frozen=True):
    """A trade route, or the proposal of one until it is `open`."""

    proposer: int
    partner: int
    open: bool = False
