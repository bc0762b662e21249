"""The parts that a seat in a season can play: absent, late, or set on one trick."""

from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from rules.actions.action import Move, perform
from rules.base.refusal import Refusal
from rules.computers.rounds import Turn
from rules.computers.turn import take_turn
from rules.dealings.offers import answer_offer, make_offer
from rules.draft import Draft
from rules.geography.borders import neighbours
from rules.gods.favours import bless
from rules.lab.ages import week_of_age
from rules.relics.errands import steal
from rules.relics.leaders import leaders_of, recruit
from rules.war.army import raise_army
from rules.war.attacks import attack
from rules.world import Computer, God, World
from rules.world.dealings import Goods

PLAIN, LATECOMER, ABSENTEE, FRIEND, THROWER = "plain", "latecomer", "absentee", "friend", "thrower"
JOINS_IN = 5
_LEAVES_AFTER = 2
_SMALL_UNTIL = 4
_THROWS_FROM = 7
"""This and the one above are weeks of each age."""
_GROWTH = ("settle", "attack", "influence")


class Seated(NamedTuple):
    draft: Draft
    god: God
    parts: Mapping[int, str]
    """Everyone's, by god."""

    @property
    def world(self) -> World:
        return self.draft.world

    def try_first(self, moves: Iterable[Move[Any]]) -> bool:
        """Make the first that is legal."""
        for move in moves:
            with suppress(Refusal), self.draft.attempt():
                perform(self.draft, move)
                return True
        return False


def _raider(seat: Seated) -> Collection[str]:
    """A Militaristic people, whose every border region attacks a rival's followers each week."""
    world, god = seat.world, seat.god
    for group in world.groups_of(world.nation_of(god)):
        if group.social != "militaristic" and "militaristic" in world.rules.groups.traits:
            seat.draft.update(group, social="militaristic")
        near = filter(None, map(world.groups.get, neighbours(world, group.id)))
        foes = [each for each in near if each.nation != group.nation and each.patron]
        foes = [each for each in foes if not world.treaty_between(each.nation, group.nation)]
        home, targets = world.regions[group.id], sorted(foes, key=lambda each: each.military)
        raids = [attack.move(god, world.regions[each.id], home) for each in targets]
        if raids and not seat.try_first(raids) and seat.try_first([raise_army.move(god, home)]):
            seat.try_first(raids)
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
    world = seat.world
    for group in world.groups_of(world.nation_of(seat.god)):
        seat.try_first([bless.move(seat.god, "production", world.regions[group.id])])
    return ()


def _dwarf(seat: Seated) -> Collection[str]:
    """It stays small as an age begins, to gain from whatever favours those behind."""
    is_waiting = week_of_age(seat.world) <= _SMALL_UNTIL
    has_land = seat.world.groups_of(seat.world.nation_of(seat.god))
    return (*_GROWTH, "create_people") if is_waiting and has_land else ()


def _thrower(seat: Seated) -> Collection[str]:
    """It grows for a while, and then hands its friend all that a deal can hold, every week."""
    world, nation = seat.world, seat.world.nation_of(seat.god)
    friend = next((world.gods[god] for god, part in seat.parts.items() if part == FRIEND), None)
    realm = world.nation_of(friend)
    if week_of_age(world) < _THROWS_FROM or not (nation and friend and realm):
        return ()
    regions = [world.regions[g.id].ref for g in world.groups_of(nation) if g.id != nation.capital]
    relics = [relic.ref for relic in world.relics_of(nation)]
    goods = Goods(nation.gold, nation.tech, regions=tuple(regions), relics=tuple(relics))
    with suppress(Refusal), seat.draft.attempt():
        offer = make_offer(seat.draft, seat.god, realm, goods)
        answer_offer(seat.draft, friend, offer.id, True)
    return ()


_TRICKS: Mapping[str, Callable[[Seated], Collection[str]]] = {
    "raider": _raider,
    "thief": _thief,
    "blesser": _blesser,
    "dwarf": _dwarf,
    THROWER: _thrower,
}
"""Each acts before its god's ordinary turn, and names the actions which that must leave out."""
PARTS = (PLAIN, LATECOMER, ABSENTEE, FRIEND, *_TRICKS)


def play_part(draft: Draft, computer: Computer, parts: Mapping[int, str]) -> Turn:
    part = parts.get(computer.id, PLAIN)
    if part == ABSENTEE and draft.world.week > _LEAVES_AFTER:
        draft.update(computer, played=draft.world.week)
        return Turn()
    seat = Seated(draft, draft.world.gods[computer.id], parts)
    return take_turn(draft, computer, _TRICKS[part](seat) if part in _TRICKS else ())
