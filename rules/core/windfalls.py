"""What comes by a deal, or is taken from a partner, scores for nobody: it raises the receiver's best."""

from collections import Counter
from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from rules.core.ages import renown_of
from rules.core.creations import glory_of, holder_of, works_of
from rules.core.stats import stat
from rules.draft import Draft
from rules.ruleset.ages import Contest
from rules.world import God, Nation, Relic, World
from rules.world.table import id_of

Windfall = Mapping[Contest, int]


def note_partners(draft: Draft, one: Nation, other: Nation) -> None:
    if not draft.rules.systems.on("ages"):
        return
    for nation, partner in ((one, other), (other, one)):
        if god := draft.world.gods.get(nation.ruler):
            renown = renown_of(draft.world, god)
            if partner.id not in renown.partners:
                draft.put(replace(renown, partners=(*renown.partners, partner.id)))


def discount_windfalls(draft: Draft, before: World) -> None:
    """For whatever has passed between partners since `before`."""
    world = draft.world
    if not world.rules.systems.on("ages"):
        return
    for receiver, giver, windfall in _transfers(before, world):
        if receiver and giver in (renown := renown_of(draft.world, receiver)).partners:
            draft.put(replace(renown, best=dict(Counter(renown.best) + Counter(windfall))))


def _keeper(world: World, relic: Relic) -> int | None:
    return world.leaders[relic.holder].nation if relic.holder else relic.vault


def _ruler(world: World, nation: int | None) -> God | None:
    return world.gods.get(world.nations[nation].ruler) if nation else None


def _transfers(before: World, world: World) -> Iterator[tuple[God | None, int | None, Windfall]]:
    """Each as the god who gained, the nation that lost, and what it is worth in each contest."""
    for was, group in world.groups.changes_since(before.groups):
        if was is None or group is None or (was.nation, was.patron) == (group.nation, group.patron):
            continue
        people = stat(world, group, "population")
        if was.nation != group.nation:
            yield _ruler(world, group.nation), was.nation, {"land": 1, "glory": people}
        if was.patron != group.patron:
            worship = people * stat(world, group, "faith")
            glory = worship // world.rules.glory.devotion_divisor
            forsaken = id_of(world.nation_of(world.gods.get(was.patron)))
            yield world.gods.get(group.patron), forsaken, {"worship": worship, "glory": glory}
    for relic in world.relics:
        old = before.relics.get(relic.id)
        if old is None or world.creations.where("body", relic.id):
            continue
        if (giver := _keeper(before, old)) != (keeper := _keeper(world, relic)):
            yield _ruler(world, keeper), giver, {"relics": 1, "glory": world.rules.glory.relic}
    for creation in world.creations:
        made = before.creations.get(creation.id)
        held, holder = holder_of(before, made) if made else None, holder_of(world, creation)
        if held and holder and held.id != holder.id:
            gain: Windfall = {
                "works": works_of(world, creation),
                "glory": glory_of(world, creation),
            }
            yield holder, id_of(before.nation_of(held)), gain
