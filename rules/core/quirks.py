"""What a race's gift and flaw add to its regions, and to a nation whose capital is of the race."""

from collections.abc import Callable, Mapping

from rules.base.names import called
from rules.core.terms import Term
from rules.geography.borders import neighbours
from rules.geography.coasts import is_coast
from rules.ruleset import Ruleset
from rules.ruleset.economy import Perk
from rules.ruleset.effects import Modifiable
from rules.ruleset.quirks import Quirk, Setting
from rules.world import Group, Nation, Race, Table, World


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
    return _gift_and_flaw(world.rules, world.races[group.race]) if group else []


def _gift_and_flaw(rules: Ruleset, race: Race) -> list[tuple[str, Quirk]]:
    quirks = []
    if race.gift:
        quirks.append((race.gift, rules.gifts[race.gift]))
    if race.flaw:
        quirks.append((race.flaw, rules.flaws[race.flaw]))
    return quirks


def holds_in(world: World, group: Group, quirk: Quirk) -> bool:
    if quirk.terrains and world.regions[group.id].terrain not in quirk.terrains:
        return False
    return not quirk.when or all(SETTINGS[setting](world, group) for setting in quirk.when)


_ByRace = dict[int, list[tuple[Quirk, Term]]]


def quirks_modifying(world: World, which: Modifiable) -> _ByRace:
    """Each with what it adds in a region where it holds."""
    return world.races.derive_under(world.rules, _terms).get(which, {})


def _terms(races: Table[Race], rules: Ruleset) -> Mapping[Modifiable, _ByRace]:
    found: dict[Modifiable, _ByRace] = {}
    for race in races:
        for key, quirk in _gift_and_flaw(rules, race):
            for which, amount in quirk.modifiers.items():
                if amount:
                    term = Term(called(key), amount)
                    found.setdefault(which, {}).setdefault(race.id, []).append((quirk, term))
    return found


def quirk_abilities(world: World, nation: Nation, which: Modifiable) -> list[Term]:
    """Leaders travel, so no terrain or setting bears on them."""
    quirks = quirks_of(world, world.groups.get(nation.capital))
    amounts = ((key, quirk.modifiers.get(which)) for key, quirk in quirks)
    return [Term(called(key), amount) for key, amount in amounts if amount]


def quirk_perks(world: World, nation: Nation, which: Perk) -> list[Term]:
    quirks = quirks_of(world, world.groups.get(nation.capital))
    return [Term(called(key), quirk.perks[which]) for key, quirk in quirks if which in quirk.perks]
