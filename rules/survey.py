"""What a map shows of the world at one moment. One is kept for each week that closes."""

from rules.events import Event
from rules.world import World


class Survey(Event, frozen=True):
    week: int


def survey(world: World) -> Survey:
    return Survey(world.week)
