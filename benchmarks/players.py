"""Simple players. Each sees only what its god may see, and makes moves from the catalogue."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, NamedTuple, TypeAlias

from rules.actions.action import Move
from rules.actions.options import ALL
from rules.core.production import harvest
from rules.core.stats import stat
from rules.ethos.dogma import declare_dogma, set_policy
from rules.ethos.founding import found
from rules.ethos.status import share, strengths
from rules.geography.borders import neighbours
from rules.gods.favours import bless
from rules.gods.guide import guide
from rules.gods.land import raise_monolith, shape_land
from rules.gods.peoples import create_people, people_cost
from rules.gods.smite import smite, within_wrath
from rules.nations.building import build, train
from rules.nations.plans import set_plan
from rules.nations.research import advance, open_advancements
from rules.nations.settling import settle
from rules.relics.auction import bid, lot
from rules.relics.errands import investigate, move_leader, research_relic, send_preacher
from rules.relics.leaders import leaders_of, recruit
from rules.relics.making import beatify
from rules.relics.missions import within_reach
from rules.ruleset.section import Stat
from rules.view import View
from rules.war.army import raise_army
from rules.war.attacks import attack
from rules.war.influence import influence
from rules.world import God, Group, Nation, Region

Moves: TypeAlias = Iterator[Move[Any]]

_FIRST_PLAN = (*("workshop", "farm") * 3, "temple", "research")


class Seat(NamedTuple):
    """A player's view at the start of its turn."""

    world: View
    god: God
    nation: Nation
    groups: list[Group]

    def region(self, region: int) -> Region:
        return self.world.regions[region]

    def stat(self, group: Group, which: Stat) -> int:
        return stat(self.world, group, which)

    def near(self, group: Group) -> list[int]:
        sails = "sailing" in self.nation.advancements
        borders = neighbours(self.world, group.id).items()
        return [other for other, border in borders if sails or not border.sea]

    def foes(self, group: Group) -> list[Group]:
        near = _groups_in(self.world, self.near(group))
        return [other for other in near if other.nation != self.nation.id]

    def unconverted(self) -> list[Group]:
        return [group for group in self.groups if group.patron != self.god.id]


def _groups_in(world: View, regions: Iterable[int]) -> list[Group]:
    return [world.groups[region] for region in regions if region in world.groups]


def _is_played(world: View, group: Group) -> bool:
    return bool(world.nations[group.nation].ruler)


def _found(god: God, name: str) -> Move[None]:
    return found.move(god, name, "unique", "honor")


def arrive(world: View, god: God) -> Moves:
    """The roomiest empty region, away from other players. With none left, an unplayed one."""

    def worth(region: int) -> int:
        if region not in world.groups:
            return 2
        return -3 if _is_played(world, world.groups[region]) else 1

    def appeal(region: Region) -> tuple[bool, int]:
        borders = neighbours(world, region.id).items()
        room = sum(worth(other) for other, border in borders if not border.sea)
        return region.id not in world.groups, room

    taken = {group.id for group in world.groups if _is_played(world, group)}
    if free := [region for region in world.regions if region.id not in taken]:
        yield create_people.move(god, max(free, key=appeal), f"Folk of {god.name}")
        yield raise_monolith.move(god)
        yield set_plan.move(god, _FIRST_PLAN)
    if god.ethos is None:
        yield _found(god, f"Way of {god.name}")


def _advance(seat: Seat, *wishes: str) -> Moves:
    allowed = open_advancements(seat.world, seat.nation)
    wish = next((key for key in (*wishes, *allowed) if key in allowed), None)
    if wish and seat.world.rules.economy.advancements[wish].tech <= seat.nation.tech:
        yield advance.move(seat.god, wish)


def _expand(seat: Seat, most: int) -> Moves:
    """Monoliths first. Then new land, up to a number of regions."""

    def readiness(venture: tuple[Group, int]) -> tuple[bool, int]:
        source, target = venture
        begun = any(key.endswith(f":{target}") for key in source.progress)
        return begun, source.stock

    world = seat.world
    ap = seat.god.ap
    for group in seat.groups:
        if not world.regions[group.id].monolith and ap >= world.rules.gods.monolith_ap:
            ap -= world.rules.gods.monolith_ap
            yield raise_monolith.move(seat.god, seat.region(group.id))
    empty = [(group, n) for group in seat.groups for n in seat.near(group) if n not in world.groups]
    if empty and len(seat.groups) < most:
        source, target = max(empty, key=readiness)
        if ap >= people_cost(world, seat.god).ap + world.rules.gods.monolith_ap:
            yield create_people.move(seat.god, seat.region(target), "Kin")
        elif source.stock >= 3:
            yield settle.move(seat.god, seat.region(target), seat.region(source.id))
    elif ap >= 10:
        yield from _shape(seat, "faith")
        yield from _shape(seat, "population")


def _shape(seat: Seat, which: Stat) -> Moves:
    for group in seat.groups:
        region = seat.world.regions[group.id]
        if region.features.get(which, 0) < 2 and seat.stat(group, which) < 10:
            yield shape_land.move(seat.god, which, region)
            return


def _work(seat: Seat, group: Group, *luxuries: Stat) -> Moves:
    """Keep Population and Production in step, and keep a garrison and walls against a neighbour in arms."""
    world = seat.world
    here = seat.region(group.id)
    rivals = [foe for foe in seat.foes(group) if _is_played(world, foe)]
    threat = max((seat.stat(rival, "offense") for rival in rivals), default=0)
    garrison = min(threat, harvest(world, group).gathered // 2)
    if group.stock >= 2 and group.military < garrison:
        yield raise_army.move(seat.god, here)
    if threat >= max(1, seat.stat(group, "defense") - 1):
        yield build.move(seat.god, "defense", here)
    people, potential = seat.stat(group, "population"), seat.stat(group, "production")
    wants: list[Stat] = []
    if min(people, potential) < 10:
        wants.append("production" if potential < people else "population")
    wants += [which for which in luxuries if seat.stat(group, which) < min(10, people + 1)]
    if wants and group.stock:
        yield build.move(seat.god, wants[world.week % len(wants)], here)
    if not group.plan:
        yield set_plan.move(seat.god, ["research"], here)


def _bless(seat: Seat, reserve: int, most: int) -> Moves:
    spare = max(0, seat.god.belief - reserve) // seat.world.rules.gods.bless_belief
    faithful = [g for g in seat.groups if g.patron == seat.god.id and seat.stat(g, "faith") < 10]
    for group in sorted(faithful, key=lambda g: seat.stat(g, "faith"))[: min(most, spare)]:
        yield bless.move(seat.god, region=seat.region(group.id))


def builder(seat: Seat) -> Moves:
    yield from _advance(seat, "irrigation", "pottery", "sailing", "masonry")
    yield from _expand(seat, most=99)
    yield from _bless(seat, reserve=10, most=2)
    foes = [foe for group in seat.groups for foe in seat.foes(group)]
    natives = {foe.nation: foe for foe in foes if not _is_played(seat.world, foe)}
    for native in natives.values():
        there = seat.region(native.id)
        yield influence.move(seat.god, "diplomacy", there)
    yield from _convert(seat, seat.unconverted())
    for group in seat.groups:
        if group.id == seat.nation.capital:
            yield from _work(seat, group, "faith", "culture")
        else:
            yield from _work(seat, group, "faith")


def warlord(seat: Seat) -> Moves:
    yield from _advance(seat, "bronze", "sailing", "statehood", "iron")
    yield from _expand(seat, most=6)
    yield from _bless(seat, reserve=40, most=2)
    yield from _recruit(seat, most=1)
    yield from _march(seat)
    for group in seat.groups:
        if seat.foes(group):
            here = seat.region(group.id)
            if group.stock >= 2 and group.military < harvest(seat.world, group).gathered - 3:
                yield raise_army.move(seat.god, here)
            if group.military >= 3 and group.training < 3:
                yield train.move(seat.god, here)
        yield from _work(seat, group, "faith")
    yield from _convert(seat, seat.unconverted())


def _march(seat: Seat) -> Moves:
    """On the weakest neighbours first, with every region that can help, where the odds are even or better."""
    idle = [group for group in seat.groups if group.military]
    foes = {foe.id: foe for group in idle for foe in seat.foes(group)}
    for prey in sorted(foes.values(), key=lambda foe: seat.stat(foe, "defense")):
        front = [group for group in idle if prey.id in seat.near(group)]
        if not front:
            continue
        van, *supporters = sorted(front, key=lambda group: -group.military - group.training)
        support = sum(group.military // 2 for group in supporters)
        strength = seat.stat(van, "offense") + van.training + support
        if strength > seat.stat(prey, "defense") + prey.training:
            idle = [group for group in idle if group not in front]
            yield attack.move(seat.god, seat.region(prey.id), seat.region(van.id), ALL)


def _convert(seat: Seat, flocks: list[Group]) -> Moves:
    def faith(group: Group) -> int:
        return seat.stat(group, "faith")

    for group in flocks:
        if faith(group) <= 2 and seat.god.ap:
            yield guide.move(seat.god, seat.region(group.id))
    prey = min(filter(faith, flocks), key=faith, default=None)
    if prey and faith(prey) <= 5 and seat.god.belief > 30:
        yield smite.move(seat.god, seat.region(prey.id), "territory")


def missionary(seat: Seat) -> Moves:
    world = seat.world
    ethos = seat.god.ethos
    yield from _advance(seat, "irrigation", "writing", "sailing")
    if ethos and not world.groups.where("ethos", ethos) and seat.god.ap >= 5:
        yield _found(seat.god, f"Way of {seat.god.name} {world.week}")
    yield from _convert(seat, within_wrath(world, seat.god))
    yield from _expand(seat, most=6)
    yield from _bless(seat, reserve=40, most=2)
    if ethos and seat.nation.dogma != ethos and share(world, seat.nation, ethos) > 0.5:
        yield declare_dogma.move(seat.god, world.ethoi[ethos])
        yield set_policy.move(seat.god, "persecute_others")
    yield from _recruit(seat, most=2)
    for leader in leaders_of(world, seat.nation):
        near = _groups_in(world, within_reach(world, leader))
        heathens = [group for group in near if group.ethos != leader.ethos]
        if leader.is_free and leader.ethos == ethos and heathens:
            weakest = min(heathens, key=lambda group: strengths(world, group).conviction)
            there = seat.region(weakest.id)
            yield send_preacher.move(seat.god, there, leader)
    for group in seat.groups:
        yield from _work(seat, group, "faith")


def _recruit(seat: Seat, most: int) -> Moves:
    living = leaders_of(seat.world, seat.nation)
    if len(living) < most and (not living or seat.nation.gold >= seat.world.rules.leaders.price):
        yield recruit.move(seat.god)


def relic_hunter(seat: Seat) -> Moves:
    world = seat.world
    for leader in world.leaders.where("nation", seat.nation.id):
        if leader.dead and not leader.beatified:
            yield beatify.move(seat.god, leader)
    if lot(world) and seat.nation.gold >= 3:
        yield bid.move(seat.god, min(12, seat.nation.gold))
    yield from _recruit(seat, most=4)
    yield from _advance(seat, "irrigation", "pottery", "sailing")
    yield from _expand(seat, most=6)
    yield from _bless(seat, reserve=10, most=2)
    yield from _hunt(seat)
    for group in seat.groups:
        yield from _work(seat, group, "faith")


def _hunt(seat: Seat) -> Moves:
    """Each free leader digs if a site is in reach, or else researches, or else wanders."""
    world = seat.world
    lost = world.relics.where("state", "lost")
    sites = [relic.site for relic in lost if relic.site] + [ruin.region for ruin in world.ruins]
    free = [leader for leader in leaders_of(world, seat.nation) if leader.is_free]
    for leader in free:
        reach = within_reach(world, leader)
        if site := next((region for region in sites if region in reach), None):
            yield investigate.move(seat.god, seat.region(site), leader)
        elif unknown := [relic for relic in lost if not relic.site]:
            yield research_relic.move(seat.god, unknown[0], leader)
        elif len(reach) > 1:
            from_last = world.week % min(5, len(reach) - 1)
            yield move_leader.move(seat.god, seat.region(reach[-1 - from_last]), leader)


def absentee(_: Seat) -> Moves:
    yield from ()


STYLES: Mapping[str, Callable[[Seat], Moves]] = {
    "builder": builder,
    "warlord": warlord,
    "missionary": missionary,
    "relic hunter": relic_hunter,
    "absentee": absentee,
}


def turn(style: str, world: View, god: God) -> Moves:
    nation = world.nation_of(god)
    if nation and nation.capital:
        seat = Seat(world, world.current(god), nation, list(world.groups_of(nation)))
        yield from STYLES[style](seat)
    elif world.week == 1 or style != "absentee":
        yield from arrive(world, god)
