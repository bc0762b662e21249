"""Nations with no ruler keep building, and arm when a neighbour is the stronger."""

from msgspec.structs import replace

from rules.core.production import harvest
from rules.core.purse import spent
from rules.core.stats import stat
from rules.draft import Draft
from rules.geography.borders import neighbours
from rules.nations.building import buildable, hindrance, owed, worked
from rules.nations.research import adopt, bar_to
from rules.ruleset.events import Temperament
from rules.ruleset.section import Stat
from rules.war.army import mustered
from rules.world import Group, Nation, World


def temperament_key(world: World, nation: Nation) -> str:
    known = list(world.rules.temperaments)
    return nation.temperament or known[nation.id % len(known)]


def temperament_of(world: World, nation: Nation) -> Temperament:
    return world.rules.temperaments[temperament_key(world, nation)]


def govern_unplayed(draft: Draft) -> None:
    world = draft.world
    governed: list[Group | Nation] = []
    for nation in world.nations.where("ruler", None):
        groups = [_govern(world, group) for group in world.groups_of(nation)]
        governed += [spent(group, group.stock) for group in groups]
        if tech := sum(group.stock for group in groups) // world.rules.economy.tech_price:
            governed.append(replace(nation, tech=nation.tech + tech))
    draft.put(*governed)
    for nation in draft.world.nations.where("ruler", None):
        _advance(draft, nation)


def _govern(world: World, group: Group) -> Group:
    """One work a week. What that leaves goes to research."""
    if not group.stock:
        return group
    threat = _threat(world, group)
    threatened = threat > 0 and threat >= stat(world, group, "defense")
    # Soldiers may eat half the harvest. Past that, walls.
    if (threatened or _is_undermanned(world, group)) and group.military < harvest(
        world, group
    ).gathered // 2:
        amount = min(group.stock, world.rules.economy.unit_price)
        return mustered(world, spent(group, amount), amount)
    if work := _next_work(world, group, threatened=threatened):
        amount = min(group.stock, owed(world, group, work))
        return worked(world, spent(group, amount), work, amount)
    return group


def _is_undermanned(world: World, group: Group) -> bool:
    """With the `events` system, a border has its guard and a restless region its garrison."""
    if not world.rules.systems.on("events"):
        return False
    if group.alienation > group.military:
        return True
    nation = world.nations[group.nation]
    if group.military >= temperament_of(world, nation).army + bool(nation.grudges):
        return False
    near = filter(None, map(world.groups.get, neighbours(world, group.id)))
    return any(other.nation != nation.id for other in near)


def _threat(world: World, group: Group) -> int:
    """The best Offense of a player across the border."""
    near = filter(None, map(world.groups.get, neighbours(world, group.id)))
    return max(
        (stat(world, g, "offense") for g in near if world.nations[g.nation].ruler), default=0
    )


def _next_work(world: World, group: Group, *, threatened: bool) -> str | None:
    kinds = world.rules.groups.improvements
    hands_spare = stat(world, group, "production") < stat(world, group, "population")
    growth: Stat = "production" if hands_spare else "population"
    wanted = ("defense",) if threatened else (growth, "culture")
    works = [work for work in buildable(world, group) if kinds[work].stat in wanted]
    possible = [work for work in works if not hindrance(world, group, work)]
    if len(possible) < 2:
        return next(iter(possible), None)
    return min(possible, key=lambda work: owed(world, group, work))


def _advance(draft: Draft, nation: Nation) -> None:
    if not nation.capital:
        return
    for key, advancement in draft.rules.economy.advancements.items():
        if advancement.tech <= nation.tech and not bar_to(draft.world, nation, key):
            adopt(draft, nation, key)
            return
