"""What a god remembers of the regions that are out of its sight."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from msgspec.structs import replace

from rules.world import God, Group, Leader, Relic, Sighting, Undertaking, World
from rules.world.columns import FOGGED, columns_of, links_of
from rules.world.table import R

FOGGED_FIELDS = [name for name, column in columns_of(Group).items() if FOGGED in column.flags]


def sighting_of(world: World, sighting_id: int, god: int | None, region: int) -> Sighting:
    """All that fog would hide in the region, as it stands."""
    group, leaders = world.groups.get(region), world.leaders.where("place", region)
    relics = [relic for leader in leaders for relic in world.relics.where("holder", leader.id)]
    for nation in world.nations.where("capital", region):
        relics += world.relics.where("vault", nation.id)
    return Sighting(
        sighting_id,
        god,
        region,
        world.week,
        tuple(leaders),
        tuple(relics),
        tuple(world.undertakings.where("region", region)),
        **(fogged_figures(group) if group else {}),
    )


def fogged_figures(row: Group | Sighting) -> dict[str, Any]:
    return {name: getattr(row, name) for name in FOGGED_FIELDS}


def memories_of(world: World, god: God | None, sight: frozenset[int]) -> Mapping[int, Sighting]:
    """By region, the oldest first, so that a later sighting of a thing replaces an earlier one."""
    if god is None:
        return {}
    sightings = (*world.sightings.where("god", None), *world.sightings.where("god", god.id))
    latest = {each.region: each for each in sightings if each.region not in sight}
    oldest_first = sorted(latest.values(), key=lambda each: (each.week, each.god is not None))
    return {each.region: each for each in oldest_first}


def remembered_leaders(
    world: World, memories: Iterable[Sighting], nation: int | None
) -> dict[int, Leader]:
    """A nation always knows its own leaders and captives, so it remembers none as such."""
    leaders = _still_linked(world, (leader for each in memories for leader in each.leaders))
    latest = {leader.id: leader for leader in leaders}
    return {
        leader.id: leader
        for leader in latest.values()
        if nation is None or nation not in (leader.nation, leader.captor)
    }


def remembered_relics(
    world: World, memories: Iterable[Sighting], bearers: Mapping[int, Leader], sight: frozenset[int]
) -> dict[int, Relic]:
    """Less those whose bearer or vault has been seen since, without them."""
    latest = {relic.id: (relic, each.region) for each in memories for relic in each.relics}
    kept = {}
    for relic, region in latest.values():
        bearer, vault = bearers.get(relic.holder or 0), world.nations.get(relic.vault)
        is_borne = bearer is not None and bearer.place == region
        is_stored = vault is not None and vault.capital is not None and vault.capital not in sight
        if is_borne or is_stored:
            kept[relic.id] = replace(
                relic, ethos=relic.ethos if relic.ethos in world.ethoi else None
            )
    return kept


def remembered_undertakings(world: World, memories: Iterable[Sighting]) -> dict[int, Undertaking]:
    """By nation, less those that everybody knows to have ended."""
    built = {wonder.power for wonder in world.creations.where("kind", "wonder")}
    works = {}
    for work in (work for each in memories for work in each.undertakings):
        site = world.groups.get(work.region)
        is_open = work.wonder in world.rules.wonders and work.wonder not in built
        is_held = site is not None and site.nation == work.nation
        if is_open and is_held and work.effort in world.rules.ages.efforts:
            works[work.nation] = work
    return works


def _still_linked(world: World, rows: Iterable[R]) -> Iterator[R]:
    """A link to what has left the game is cleared, and a row that cannot do without it is left out."""
    for row in rows:
        broken = [
            column
            for name, column in links_of(type(row)).items()
            if column.link
            and (target := getattr(row, name)) is not None
            and not any(target in world.table(kind) for kind in column.link.kinds)
        ]
        if all(column.may_be_none for column in broken):
            yield replace(row, **{column.name: None for column in broken})
