"""What a race's gift and flaw add to its regions, and to a nation whose capital is of the race."""

from collections.abc import Callable, Mapping

from rules.base.names import called
from rules.core.terms import Term
from rules.geography.borders import neighbours
from rules.geography.coasts import is_coast
from rules.ruleset.economy import Perk
from rules.ruleset.effects import Modifiable
from rules.ruleset.quirks import Quirk, Setting
from rules.world import Group, Nation, World


def _is_frontier(world: World, group: Group) -> bool:
    return any(near not in world.groups for near in neighbours(world, group.id))


def _has_neighbours(world: World, group: Group) -> bool:
    near = filter(None, map(world.groups.get, neighbours(world, group.id)))
    return any(other.nation != group.nation for other in near)


def _has_landmark(world: World, group: Group) -> bool:
    return any(each.kind == "landmark" for each in world.creations.where("region", group.id))


SETTINGS: Mapping[Setting, Callable[[World, Group], object]] = {
    "coast": lambda world, group: is_coast(world, group.id),
    "capital": lambda world, group: world.nations[group.nation].capital == group.id,
    "province": lambda world, group: world.nations[group.nation].capital != group.id,
    "frontier": _is_frontier,
    "neighbours": _has_neighbours,
    "armed": lambda _, group: group.military,
    "landmark": _has_landmark,
    "ruin": lambda world, group: world.ruins.where("region", group.id),
    "trading": lambda world, group: world.trade_partners(world.nations[group.nation]),
}


def quirks_of(world: World, group: Group | None) -> list[tuple[str, Quirk]]:
    """The gift and the flaw of its race, with their keys."""
    if group is None:
        return []
    race, quirks = world.races[group.race], []
    if race.gift:
        quirks.append((race.gift, world.rules.gifts[race.gift]))
    if race.flaw:
        quirks.append((race.flaw, world.rules.flaws[race.flaw]))
    return quirks


def holds_in(world: World, group: Group, quirk: Quirk) -> bool:
    if quirk.terrains and world.regions[group.id].terrain not in quirk.terrains:
        return False
    return all(SETTINGS[setting](world, group) for setting in quirk.when)


def quirk_terms(world: World, group: Group, which: Modifiable) -> list[Term]:
    terms = []
    for key, quirk in quirks_of(world, group):
        if quirk.modifiers.get(which) and holds_in(world, group, quirk):
            terms.append(Term(called(key), quirk.modifiers[which]))
    return terms


def quirk_abilities(world: World, nation: Nation, which: Modifiable) -> list[Term]:
    """Leaders travel, so no terrain or setting bears on them."""
    quirks = quirks_of(world, world.groups.get(nation.capital))
    amounts = ((key, quirk.modifiers.get(which)) for key, quirk in quirks)
    return [Term(called(key), amount) for key, amount in amounts if amount]


def quirk_perks(world: World, nation: Nation, which: Perk) -> list[Term]:
    quirks = quirks_of(world, world.groups.get(nation.capital))
    return [Term(called(key), quirk.perks[which]) for key, quirk in quirks if which in quirk.perks]
