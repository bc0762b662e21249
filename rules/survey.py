"""What a map shows of the world at one moment. One is kept for each week that closes."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from rules.base.event import Event, Local
from rules.core.stats import military
from rules.domains.omens import mark_of_omen, omens_in_force
from rules.ethos.congregations import Congregation, Realm
from rules.view import View
from rules.world import Condition, Interlude, Named, Turn, World

_BURDENS = ("grounded", "unrest")
"""The more of these that a region has, the worse for it."""


class Plot(Struct, frozen=True, array_like=True):
    """One peopled region."""

    nation: int
    patron: int | None
    population: int
    ethos: int | None
    conviction: int
    race: int | None = None
    """The oldest surveys lack it."""


class Survey(Local, frozen=True):
    """Week 0 is the world as the campaign began. Names are kept in the order of their ids."""

    SEEN_AT = ()

    week: int
    plots: Mapping[int, Plot]
    nations: Mapping[int, str]
    patrons: Mapping[int, str]
    ethoi: Mapping[int, str]
    capitals: tuple[int, ...]
    unplayed: tuple[int, ...]
    ruins: tuple[int, ...]
    leaders: tuple[int, ...]
    """The regions that have any."""
    landmarks: tuple[int, ...] = ()
    creatures: tuple[int, ...] = ()
    omens: tuple[int, ...] = ()
    perils: tuple[int, ...] = ()
    armies: Mapping[int, int] = {}
    """The Military of each region that has any. The oldest surveys lack it."""
    boons: tuple[int, ...] = ()
    banes: tuple[int, ...] = ()
    """The regions where a condition helps, and where one harms."""
    interlude: Interlude | None = None
    """It is of the turn that comes before its week."""
    races: Mapping[int, str] = {}
    """Those that have a people."""
    leaders_boons: tuple[int, ...] = ()
    leaders_banes: tuple[int, ...] = ()
    """Kept apart from the others, since they tell where a leader is."""
    is_partial: bool = False
    """Fog kept armies and leaders off it."""

    @property
    def turn(self) -> Turn:
        return Turn(self.week, self.interlude)

    def from_afar(self) -> Event | None:
        return replace(
            self, leaders=(), armies={}, leaders_boons=(), leaders_banes=(), is_partial=True
        )


def survey(world: World, week: int | None = None) -> Survey:
    realms = [Realm(world, nation, world.groups_of(nation)) for nation in world.nations]
    return Survey(
        world.week if week is None else week,
        {flock.id: _plot(flock) for realm in realms for flock in realm.flocks},
        _names(*world.nations),
        _names(*world.gods, *world.pantheons),
        _names(*world.ethoi),
        tuple(nation.capital for nation in world.nations if nation.capital),
        tuple(nation.id for nation in world.nations.where("ruler", None)),
        tuple(ruin.region for ruin in world.ruins),
        tuple(sorted({leader.place for leader in world.leaders if leader.is_free})),
        (*_sites(world, "landmark"), *_sites(world, "wonder")),
        _sites(world, "creature"),
        tuple(mark_of_omen(world, omen).region.id for omen in omens_in_force(world)),
        tuple(sorted({peril.region for peril in world.perils if world.rules.systems.on("events")})),
        {group.id: army for group in world.groups if (army := military(world, group))},
        _conditioned(world, helpful=True),
        _conditioned(world, helpful=False),
        world.campaign.interlude,
        _names(*(race for race in world.races if world.groups.where("race", race.id))),
        _with_conditioned_leaders(world, helpful=True),
        _with_conditioned_leaders(world, helpful=False),
    )


def survey_as_seen(view: View, week: int | None = None) -> Survey:
    """The army of a dark region is only a guess, and so is left off."""
    whole = survey(view, week)
    if view.sight is None:
        return whole
    armies = {region: army for region, army in whole.armies.items() if not view.is_dark(region)}
    return replace(whole, armies=armies, is_partial=True)


def _sites(world: World, kind: str) -> tuple[int, ...]:
    made = world.creations.where("kind", kind) if world.rules.systems.on("domains") else ()
    return tuple(sorted({each.region for each in made if each.region}))


def _conditioned(world: World, *, helpful: bool) -> tuple[int, ...]:
    """A nation's condition is marked at its capital."""
    regions = set[int | None]()
    for condition in world.conditions:
        if _helps(condition) != helpful:
            continue
        if nation := world.nations.get(condition.target):
            regions.add(nation.capital)
        elif condition.target in world.regions:
            regions.add(condition.target)
    return tuple(sorted(region for region in regions if region))


def _with_conditioned_leaders(world: World, *, helpful: bool) -> tuple[int, ...]:
    bearers = (
        world.leaders.get(each.target) for each in world.conditions if _helps(each) == helpful
    )
    return tuple(sorted({leader.place for leader in bearers if leader and leader.is_free}))


def _helps(condition: Condition) -> bool:
    return (condition.amount > 0) != (condition.stat in _BURDENS)


def _plot(flock: Congregation) -> Plot:
    conviction = max(0, flock.base_conviction + flock.conviction)
    group = flock.group
    return Plot(flock.realm.id, group.patron, flock.population, flock.ethos, conviction, group.race)


def _names(*things: Named) -> Mapping[int, str]:
    return {thing.id: thing.name for thing in sorted(things, key=lambda thing: thing.id)}
