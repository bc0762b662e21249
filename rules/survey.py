"""What a map shows of the world at one moment. One is kept for each week that closes."""

from collections.abc import Mapping

from msgspec import Struct

from rules.events import Event
from rules.nations.stats import stat
from rules.world import Group, Named, World


class Plot(Struct, frozen=True, array_like=True):
    """One peopled region."""

    nation: int
    patron: int | None
    population: int


class Survey(Event, frozen=True):
    """Week 0 is the world as the campaign began. Names are kept in the order of their ids."""

    week: int
    plots: Mapping[int, Plot]
    nations: Mapping[int, str]
    patrons: Mapping[int, str]
    capitals: tuple[int, ...]
    unplayed: tuple[int, ...]


def survey(world: World, week: int | None = None) -> Survey:
    return Survey(
        world.week if week is None else week,
        {group.id: _plot(world, group) for group in world.groups},
        _names(*world.nations),
        _names(*world.gods, *world.pantheons),
        tuple(nation.capital for nation in world.nations if nation.capital),
        tuple(nation.id for nation in world.nations.where("ruler", None)),
    )


def _plot(world: World, group: Group) -> Plot:
    return Plot(group.nation, group.patron, stat(world, group, "population"))


def _names(*things: Named) -> Mapping[int, str]:
    return {thing.id: thing.name for thing in sorted(things, key=lambda thing: thing.id)}
