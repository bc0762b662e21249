"""Where a creation's power is felt, and whose it now is."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from rules.core.lines import Line, line_of
from rules.ruleset import Ruleset
from rules.ruleset.domains import Kind, Power
from rules.ruleset.effects import Modifiable
from rules.world import Creation, God, Group, Leader, Table, World
from rules.world.table import id_of


def powers_for(rules: Ruleset, creation: Creation) -> Mapping[str, Power]:
    """All those of its kind."""
    return rules.wonders if creation.kind == "wonder" else rules.creations[creation.kind].powers


def power_of(world: World, creation: Creation) -> Power:
    return powers_for(world.rules, creation)[creation.power]


def rarest_likeness(world: World, kind: Kind, power: str) -> int:
    """So that two creations with one power are not described alike."""
    alike = (each for each in world.creations.where("kind", kind) if each.power == power)
    used = Counter(each.likeness for each in alike)
    others = world.rules.creations[kind].powers[power].also
    return min(range(1 + len(others)), key=used.__getitem__)


def stock_description(world: World, creation: Creation) -> Line:
    table = ("wonders",) if creation.kind == "wonder" else ("creations", creation.kind, "powers")
    # A GM may have changed its power, or that power's descriptions.
    place = creation.likeness % (1 + len(power_of(world, creation).also))
    field = ("also", str(place - 1)) if place else ("about",)
    return line_of(world.rules, *table, creation.power, *field)


def glory_of(world: World, creation: Creation) -> int:
    if creation.kind == "wonder":
        return world.rules.ages.wonder_glory
    return world.rules.creations[creation.kind].glory


def works_of(world: World, creation: Creation) -> int:
    """What it counts for in the contest of works."""
    return world.rules.ages.wonder_works if creation.kind == "wonder" else 1


def living_creatures(world: World) -> list[Creation]:
    return [each for each in world.creations.where("kind", "creature") if not each.slain]


def is_ravaging(world: World, creation: Creation) -> bool:
    """A creature guards its god's lands and those of a treaty partner, and ravages any other."""
    group = world.groups.get(creation.region)
    if creation.kind != "creature" or group is None:
        return False
    home = world.nation_of(world.gods.get(creation.god))
    if home is None:
        # A retired god's keeps to its post, and one with no god is wild.
        return creation.god is None
    return home.id != group.nation and not world.treaty_between(home.id, group.nation)


def lands_of_order(world: World, order: Creation) -> list[Group]:
    god = world.gods.get(order.god)
    faithful = world.groups.where("ethos", god.ethos) if god and god.ethos else ()
    return [group for group in faithful if group.nation not in order.banned_in]


def creations_among(world: World, group: Group, which: Modifiable | None = None) -> list[Creation]:
    """Those in its region, and then the orders of its ethos. With `which`, only those that may modify it."""
    seats = world.creations.derive_under(world.rules, _seats).get(which)
    if seats is None:
        return []
    among = list(seats.in_region.get(group.id, ()))
    if group.ethos and seats.orders_of_god:
        for god in world.gods.where("ethos", group.ethos):
            for order in seats.orders_of_god.get(god.id, ()):
                if group.nation not in order.banned_in:
                    among.append(order)
    return among


def may_creations_modify(world: World, which: Modifiable) -> bool:
    return which in world.creations.derive_under(world.rules, _seats)


class _Seats(NamedTuple):
    in_region: dict[int, list[Creation]]
    orders_of_god: dict[int | None, list[Creation]]


def _seats(creations: Table[Creation], rules: Ruleset) -> Mapping[Modifiable | None, _Seats]:
    """By what they may modify. All are under None as well."""
    found: dict[Modifiable | None, _Seats] = defaultdict(lambda: _Seats({}, {}))
    for creation in creations if rules.systems.on("domains") else ():
        power = powers_for(rules, creation)[creation.power]
        for which in {None, *power.modifiers, *power.ravages}:
            if creation.region:
                found[which].in_region.setdefault(creation.region, []).append(creation)
            if creation.kind == "order":
                found[which].orders_of_god.setdefault(creation.god, []).append(creation)
    return found


def avatars_in(world: World, leader: Leader) -> list[Creation]:
    """One at most."""
    return list(
        world.creations.where("body", leader.id) if world.rules.systems.on("domains") else ()
    )


def modifiers_of(world: World, creation: Creation) -> Mapping[Modifiable, int]:
    power = power_of(world, creation)
    return (
        power.ravages
        if creation.kind == "creature" and is_ravaging(world, creation)
        else power.modifiers
    )


def holder_of(world: World, creation: Creation) -> God | None:
    """Whose Glory it adds to."""
    if leader := world.leaders.get(creation.body):
        nation = leader.nation if leader.is_free else None
    elif relic := world.relics.get(creation.body):
        nation = world.keeper_of(relic)
    elif creation.body or creation.slain:
        return None
    elif creation.kind in ("landmark", "land", "wonder"):
        group = world.groups.get(creation.region)
        nation = group.nation if group else None
    elif creation.kind == "order" and not lands_of_order(world, creation):
        return None
    else:
        return world.gods.get(creation.god)
    return world.gods.get(world.nations[nation].ruler) if nation else None


def held_by(world: World, god: God) -> list[Creation]:
    nation, made = world.nation_of(god), world.creations
    bodies = [*world.relics_of(nation), *world.leaders.where("nation", id_of(nation))]
    near = [*made.where("god", god.id)]
    for group in world.groups_of(nation):
        near += made.where("region", group.id)
    for body in bodies:
        near += made.where("body", body.id)
    distinct = {each.id: each for each in near}.values()
    return [each for each in distinct if id_of(holder_of(world, each)) == god.id]
