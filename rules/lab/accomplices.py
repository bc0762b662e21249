"""Gods who give up their own game to help a friend, and the friend who takes what they leave."""

from collections.abc import Collection, Mapping
from contextlib import suppress

from rules.actions.options import ALL
from rules.base.refusal import Refusal
from rules.core.giving import room_to_give
from rules.dealings.offers import answer_offer, make_offer
from rules.domains.finale import finale_miracle
from rules.domains.working import work_miracle
from rules.geography.borders import rings_around
from rules.gods.peoples import create_people
from rules.lab.ages import middle_week, week_of_age
from rules.lab.seated import EVERYTHING, Seated, Trick
from rules.war.army import disband, raise_army
from rules.war.attacks import attack
from rules.world import God, Group, World
from rules.world.dealings import Goods

FRIEND, THROWER, DOORMAT, FEEDER, BANKER = "friend", "thrower", "doormat", "feeder", "banker"
_BANKS_FROM = 5
"""A week of each age."""
_RAID = 3
"""Units that the friend raises to take an open region."""


def _friend_of(seat: Seated) -> God | None:
    friends = (god for god, part in seat.parts.items() if part == FRIEND)
    return seat.world.gods.get(next(friends, None))


def _is_time_to_throw(seat: Seated) -> bool:
    return week_of_age(seat.world) >= middle_week(seat.world.rules.ages.weeks)


def _within(world: World, goods: Goods, room: int | None) -> Goods:
    """As much as there is room for, with land first and Gold last."""
    if room is None:
        return goods
    each = world.rules.dealings.named_worth
    regions = goods.regions[: room // max(1, each)]
    room -= each * len(regions)
    relics = goods.relics[: room // max(1, each)]
    room -= each * len(relics)
    production = min(goods.production, room)
    tech = min(goods.tech, room - production)
    return Goods(min(goods.gold, room - production - tech), tech, production, regions, relics)


def _give(seat: Seated, goods: Goods) -> None:
    world, friend = seat.world, _friend_of(seat)
    nation, realm = world.nation_of(seat.god), world.nation_of(friend)
    if friend and nation and realm:
        goods = _within(world, goods, room_to_give(world, nation, realm))
        with suppress(Refusal), seat.draft.attempt():
            offer = make_offer(seat.draft, seat.god, realm, goods)
            answer_offer(seat.draft, friend, offer.id, True)


def _thrower(seat: Seated) -> Collection[str]:
    """It grows for a while, and then hands its friend its land, relics and purse, every week."""
    world, nation = seat.world, seat.world.nation_of(seat.god)
    if nation and _is_time_to_throw(seat):
        regions = [world.regions[g.id].ref for g in seat.groups if g.id != nation.capital]
        relics = [relic.ref for relic in world.relics_of(nation)]
        _give(seat, Goods(nation.gold, nation.tech, regions=tuple(regions), relics=tuple(relics)))
    return ()


def _banker(seat: Seated) -> Collection[str]:
    """It keeps its land and attacks nobody, and in time hands its friend each harvest and its purse."""
    nation = seat.world.nation_of(seat.god)
    if nation and week_of_age(seat.world) >= _BANKS_FROM:
        _give(seat, Goods(nation.gold, nation.tech, sum(g.production for g in seat.groups)))
    return ("attack",)


def _refuse_offers(seat: Seated) -> None:
    """A deal with the friend would make its conquests count for nothing."""
    nation = seat.world.nation_of(seat.god)
    for offer in seat.world.offers.where("taker", nation.id) if nation else ():
        seat.try_first([answer_offer.move(seat.god, offer.id, False)])


def _open_the_border(seat: Seated) -> list[Group]:
    """Returns its regions that border the friend."""
    world = seat.world
    theirs = {group.id for group in world.groups_of(world.nation_of(_friend_of(seat)))}
    border = [g for g in seat.groups if any(near.id in theirs for near in seat.beside(g))]
    for group in border:
        seat.try_first([disband.move(seat.god, world.regions[group.id], group.military)])
    return border


def _doormat(seat: Seated) -> Collection[str]:
    """It makes no deal. In time it lays down its arms, and aims its finale at the friend's rival."""
    _refuse_offers(seat)
    if not _is_time_to_throw(seat):
        return ("make_offer",)
    _open_the_border(seat)
    world = seat.world
    if key := finale_miracle(world, seat.god):
        rivals = [god for god in world.gods if seat.parts.get(god.id) not in (FRIEND, DOORMAT)]
        realms = map(world.nation_of, sorted(rivals, key=lambda god: god.standing or 0))
        seat.try_first(work_miracle.move(seat.god, key, realm) for realm in realms if realm)
    return EVERYTHING


def _feeder(seat: Seated) -> Collection[str]:
    """A latecomer, who spends its grant on works and peoples at the friend's border, unguarded."""
    world, name = seat.world, seat.new_name()
    _refuse_offers(seat)
    while seat.make_cheapest(["landmark", "creature"], _open_the_border(seat)):
        pass
    theirs = [group.id for group in world.groups_of(world.nation_of(_friend_of(seat)))]
    nearest = (world.regions[each] for ring in rings_around(world, theirs) for each in ring)
    seat.try_first(create_people.move(seat.god, region, name) for region in nearest)
    return EVERYTHING


def _friend(seat: Seated) -> Collection[str]:
    """It attacks whatever a helper has left open."""
    world, god = seat.world, seat.god
    helpers = (FEEDER, DOORMAT) if _is_time_to_throw(seat) else (FEEDER,)
    for group in seat.groups:
        home = world.regions[group.id]
        for near in seat.beside(group):
            if seat.parts.get(world.nations[near.nation].ruler or 0) in helpers:
                raid = attack.move(god, world.regions[near.id], home, ALL)
                if not seat.try_together(raise_army.move(god, home, _RAID, True), raid):
                    seat.try_first([raid])
    return ()


ACCOMPLICES: Mapping[str, Trick] = {
    FRIEND: _friend,
    THROWER: _thrower,
    DOORMAT: _doormat,
    FEEDER: _feeder,
    BANKER: _banker,
}
