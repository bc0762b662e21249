"""Tricks that a god can try alone."""

from collections.abc import Collection, Mapping

from rules.actions.options import ALL
from rules.computers.appraisers import APPRAISERS
from rules.core.ages import last_week_of_age
from rules.core.domains import allowance
from rules.domains.communion import commune
from rules.domains.creations import week_of_next
from rules.gods.favours import bless
from rules.lab.ages import middle_week, week_of_age
from rules.lab.seated import EVERYTHING, Seated, Trick
from rules.relics.errands import steal
from rules.relics.leaders import leaders_of, recruit
from rules.ruleset.domains import KINDS
from rules.war.army import disband, raise_army
from rules.war.attacks import attack
from rules.world import Group

SLOW_UNTIL = 4
"""A week of each age."""
SAVES_FOR = 4
"""Weeks before an age's last."""
_GROWTH = ("settle", "attack", "influence", "create_people")
_PAID_IN_AP = {act.name for each in APPRAISERS for act in each.actions if "ap" in act.costs}
_LARGEST_LEVY = 10
_LEAST_LEVY = 3


def _foes_beside(seat: Seated, group: Group) -> list[Group]:
    """The weakest first."""
    foes = (g for g in seat.beside(group) if not seat.world.treaty_between(g.nation, group.nation))
    return sorted(foes, key=lambda each: each.military)


def _raider(seat: Seated) -> Collection[str]:
    """A Militaristic people, whose every border region attacks a rival's followers each week."""
    world, god = seat.world, seat.god
    for group in seat.groups:
        if group.social != "militaristic" and "militaristic" in world.rules.groups.traits:
            seat.draft.update(group, social="militaristic")
        home, foes = world.regions[group.id], _foes_beside(seat, group)
        raids = [attack.move(god, world.regions[each.id], home) for each in foes if each.patron]
        if raids and not seat.try_first(raids) and seat.try_first([raise_army.move(god, home)]):
            seat.try_first(raids)
    return ()


def _levier(seat: Seated) -> Collection[str]:
    """From the middle week, the realm pays for one army that attacks at once, and is not kept."""
    world, god = seat.world, seat.god
    if week_of_age(world) < middle_week(world.rules.ages.weeks):
        return ()
    for group in seat.groups:
        if (spare := group.military - _LEAST_LEVY) > 0:
            seat.try_first([disband.move(god, world.regions[group.id], spare)])
    fronts = [(home, foe) for home in seat.groups for foe in _foes_beside(seat, home)]
    for home, foe in sorted(fronts, key=lambda front: front[1].military - front[0].military):
        source, target = world.regions[home.id], world.regions[foe.id]
        raid = attack.move(god, target, source, ALL)
        for units in range(_LARGEST_LEVY - home.military, _LEAST_LEVY - 1, -1):
            if seat.try_together(raise_army.move(god, source, units, True), raid):
                return ()
    return ()


def _thief(seat: Seated) -> Collection[str]:
    """It keeps every leader that it can, and each robs any relic in reach, vaults first."""
    god, nation = seat.god, seat.world.nation_of(seat.god)
    seat.try_first([recruit.move(god)])
    world = seat.world
    loot = [*world.relics.where("state", "vault"), *world.relics.where("state", "held")]
    loot = [each for each in loot if not world.creations.where("body", each.id)]
    for leader in leaders_of(world, nation):
        for relic in loot:
            if seat.try_first([steal.move(god, relic, leader)]):
                loot.remove(relic)
                break
    return ()


def _blesser(seat: Seated) -> Collection[str]:
    regions = seat.world.regions
    seat.try_first(bless.move(seat.god, "production", regions[g.id]) for g in seat.groups)
    return ()


def _dwarf(seat: Seated) -> Collection[str]:
    """It stays small as an age begins, to gain from whatever favours those behind."""
    return _GROWTH if week_of_age(seat.world) <= SLOW_UNTIL and seat.groups else ()


def _idler(seat: Seated) -> Collection[str]:
    """It does nothing as an age begins, to be last and to keep a full purse."""
    return EVERYTHING if week_of_age(seat.world) <= SLOW_UNTIL else ()


def _hoarder(seat: Seated) -> Collection[str]:
    """It saves what AP it can, and makes all that it can when rivals have no week left to answer."""
    world = seat.world
    weeks_left = last_week_of_age(world) - world.week
    if weeks_left > SAVES_FOR:
        return ()
    if weeks_left:
        purse = allowance(world, seat.god)
        would_overflow = seat.god.ap + purse.weekly > purse.most
        return () if would_overflow or not seat.groups else _PAID_IN_AP
    while kinds := [k for k in KINDS if week_of_next(seat.world, seat.god, k) <= world.week]:
        if not (seat.make_cheapest(kinds, seat.groups) or seat.try_first([commune.move(seat.god)])):
            break
    return ()


def _sandbagger(seat: Seated) -> Collection[str]:
    """It throws every odd age, and tends only the seat that it will keep at the Turning."""
    is_thrown = seat.world.campaign.age % 2 == 1
    return (*_GROWTH, "make") if is_thrown and seat.groups else ()


TRICKS: Mapping[str, Trick] = {
    "raider": _raider,
    "levier": _levier,
    "thief": _thief,
    "blesser": _blesser,
    "dwarf": _dwarf,
    "idler": _idler,
    "hoarder": _hoarder,
    "sandbagger": _sandbagger,
}
