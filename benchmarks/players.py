"""Simple players. Each sees only what its god may see, and says what it would type."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from rules.core.production import harvest
from rules.core.stats import stat
from rules.ethos.status import share, strengths
from rules.geography.borders import neighbours
from rules.gods.peoples import people_cost
from rules.gods.smite import within_wrath
from rules.nations.research import open_advancements
from rules.relics.auction import lot
from rules.relics.leaders import leaders_of
from rules.relics.missions import within_reach
from rules.ruleset.section import Stat
from rules.world import God, Group, Nation, Region, World

Command = tuple[str, Mapping[str, Any]]

_FIRST_PLAN = "workshop, farm, workshop, farm, workshop, farm, temple, research"


class Seat(NamedTuple):
    """A player's view at the start of its turn."""

    world: World
    god: God
    nation: Nation
    groups: list[Group]

    def name(self, region: int) -> str:
        return self.world.regions[region].name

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


def _groups_in(world: World, regions: Iterable[int]) -> list[Group]:
    return [world.groups[region] for region in regions if region in world.groups]


def _is_played(world: World, group: Group) -> bool:
    return bool(world.nations[group.nation].ruler)


def _found(name: str) -> Command:
    return "ethos found", {"name": name, "world_view": "Unique", "ideal": "Honor"}


def arrive(world: World, god: God) -> Iterator[Command]:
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
        yield "god people", {"region": max(free, key=appeal).name, "name": f"Folk of {god.name}"}
        yield "god monolith", {}
        yield "nation plan", {"works": _FIRST_PLAN}
    if god.ethos is None:
        yield _found(f"Way of {god.name}")


def _advance(seat: Seat, *wishes: str) -> Iterator[Command]:
    allowed = open_advancements(seat.world, seat.nation)
    wish = next((key for key in (*wishes, *allowed) if key in allowed), None)
    if wish and seat.world.rules.economy.advancements[wish].tech <= seat.nation.tech:
        yield "nation advance", {"advancement": wish}


def _expand(seat: Seat, most: int) -> Iterator[Command]:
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
            yield "god monolith", {"region": seat.name(group.id)}
    empty = [(group, n) for group in seat.groups for n in seat.near(group) if n not in world.groups]
    if empty and len(seat.groups) < most:
        source, target = max(empty, key=readiness)
        if ap >= people_cost(world, seat.god).ap + world.rules.gods.monolith_ap:
            yield "god people", {"region": seat.name(target), "name": "Kin"}
        elif source.stock >= 3:
            yield "nation settle", {"region": seat.name(target), "from": seat.name(source.id)}
    elif ap >= 10:
        yield from _shape(seat, "faith")
        yield from _shape(seat, "population")


def _shape(seat: Seat, which: Stat) -> Iterator[Command]:
    for group in seat.groups:
        region = seat.world.regions[group.id]
        if region.features.get(which, 0) < 2 and seat.stat(group, which) < 10:
            yield "god shape", {"stat": which, "region": region.name}
            return


def _work(seat: Seat, group: Group, *luxuries: Stat) -> Iterator[Command]:
    """Keep Population and Production in step, and keep a garrison and walls against a neighbour in arms."""
    world = seat.world
    here = seat.name(group.id)
    rivals = [foe for foe in seat.foes(group) if _is_played(world, foe)]
    threat = max((seat.stat(rival, "offense") for rival in rivals), default=0)
    garrison = min(threat, harvest(world, group).gathered // 2)
    if group.stock >= 2 and group.military < garrison:
        yield "nation raise", {"region": here}
    if threat >= max(1, seat.stat(group, "defense") - 1):
        yield "nation build", {"improvement": "defense", "region": here}
    people, potential = seat.stat(group, "population"), seat.stat(group, "production")
    wants: list[Stat] = []
    if min(people, potential) < 10:
        wants.append("production" if potential < people else "population")
    wants += [which for which in luxuries if seat.stat(group, which) < min(10, people + 1)]
    if wants and group.stock:
        yield "nation build", {"improvement": wants[world.week % len(wants)], "region": here}
    if not group.plan:
        yield "nation plan", {"works": "research", "region": here}


def _bless(seat: Seat, reserve: int, most: int) -> Iterator[Command]:
    spare = max(0, seat.god.belief - reserve) // seat.world.rules.gods.bless_belief
    faithful = [g for g in seat.groups if g.patron == seat.god.id and seat.stat(g, "faith") < 10]
    for group in sorted(faithful, key=lambda g: seat.stat(g, "faith"))[: min(most, spare)]:
        yield "god bless", {"region": seat.name(group.id)}


def builder(seat: Seat) -> Iterator[Command]:
    yield from _advance(seat, "irrigation", "pottery", "sailing", "masonry")
    yield from _expand(seat, most=99)
    yield from _bless(seat, reserve=10, most=2)
    foes = [foe for group in seat.groups for foe in seat.foes(group)]
    natives = {foe.nation: foe for foe in foes if not _is_played(seat.world, foe)}
    for native in natives.values():
        there = seat.name(native.id)
        yield "nation influence", {"kind": "diplomacy", "region": there, "confirm": True}
    yield from _convert(seat, seat.unconverted())
    for group in seat.groups:
        if group.id == seat.nation.capital:
            yield from _work(seat, group, "faith", "culture")
        else:
            yield from _work(seat, group, "faith")


def warlord(seat: Seat) -> Iterator[Command]:
    yield from _advance(seat, "bronze", "sailing", "statehood", "iron")
    yield from _expand(seat, most=6)
    yield from _bless(seat, reserve=40, most=2)
    yield from _recruit(seat, most=1)
    yield from _march(seat)
    for group in seat.groups:
        if seat.foes(group):
            here = seat.name(group.id)
            if group.stock >= 2 and group.military < harvest(seat.world, group).gathered - 3:
                yield "nation raise", {"region": here}
            if group.military >= 3 and group.training < 3:
                yield "nation train", {"region": here}
        yield from _work(seat, group, "faith")
    yield from _convert(seat, seat.unconverted())


def _march(seat: Seat) -> Iterator[Command]:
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
            route = {"region": seat.name(prey.id), "from": seat.name(van.id)}
            yield "nation attack", {**route, "support": "All", "confirm": True}


def _convert(seat: Seat, flocks: list[Group]) -> Iterator[Command]:
    def faith(group: Group) -> int:
        return seat.stat(group, "faith")

    for group in flocks:
        if faith(group) <= 2 and seat.god.ap:
            yield "god guide", {"region": seat.name(group.id)}
    prey = min(filter(faith, flocks), key=faith, default=None)
    if prey and faith(prey) <= 5 and seat.god.belief > 30:
        yield "god smite", {"region": seat.name(prey.id), "scale": "territory", "confirm": True}


def missionary(seat: Seat) -> Iterator[Command]:
    world = seat.world
    ethos = seat.god.ethos
    yield from _advance(seat, "irrigation", "writing", "sailing")
    if ethos and not world.groups.where("ethos", ethos) and seat.god.ap >= 5:
        yield _found(f"Way of {seat.god.name} {world.week}")
    yield from _convert(seat, within_wrath(world, seat.god))
    yield from _expand(seat, most=6)
    yield from _bless(seat, reserve=40, most=2)
    if ethos and seat.nation.dogma != ethos and share(world, seat.nation, ethos) > 0.5:
        yield "nation dogma", {"ethos": world.ethoi[ethos].name}
        yield "nation policy", {"policy": "persecute others"}
    yield from _recruit(seat, most=2)
    for leader in leaders_of(world, seat.nation):
        near = _groups_in(world, within_reach(world, leader))
        heathens = [group for group in near if group.ethos != leader.ethos]
        if leader.is_free and leader.ethos == ethos and heathens:
            weakest = min(heathens, key=lambda group: strengths(world, group).conviction)
            there = seat.name(weakest.id)
            yield "leader preach", {"leader": leader.name, "region": there, "confirm": True}
    for group in seat.groups:
        yield from _work(seat, group, "faith")


def _recruit(seat: Seat, most: int) -> Iterator[Command]:
    living = leaders_of(seat.world, seat.nation)
    if len(living) < most and (not living or seat.nation.gold >= seat.world.rules.leaders.price):
        yield "leader recruit", {}


def relic_hunter(seat: Seat) -> Iterator[Command]:
    world = seat.world
    for leader in world.leaders.where("nation", seat.nation.id):
        if leader.dead and not leader.beatified:
            yield "god beatify", {"leader": leader.name}
    if lot(world) and seat.nation.gold >= 3:
        yield "relic bid", {"gold": min(12, seat.nation.gold)}
    yield from _recruit(seat, most=4)
    yield from _advance(seat, "irrigation", "pottery", "sailing")
    yield from _expand(seat, most=6)
    yield from _bless(seat, reserve=10, most=2)
    yield from _hunt(seat)
    for group in seat.groups:
        yield from _work(seat, group, "faith")


def _hunt(seat: Seat) -> Iterator[Command]:
    """Each free leader digs if a site is in reach, or else researches, or else wanders."""
    world = seat.world
    lost = world.relics.where("state", "lost")
    sites = [relic.site for relic in lost if relic.site] + [ruin.region for ruin in world.ruins]
    free = [leader for leader in leaders_of(world, seat.nation) if leader.is_free]
    for leader in free:
        who = {"leader": leader.name}
        reach = within_reach(world, leader)
        if site := next((region for region in sites if region in reach), None):
            yield "leader investigate", {**who, "region": seat.name(site), "confirm": True}
        elif unknown := [relic for relic in lost if not relic.site]:
            yield "relic research", {**who, "relic": unknown[0].name, "confirm": True}
        elif len(reach) > 1:
            from_last = world.week % min(5, len(reach) - 1)
            yield "leader move", {**who, "region": seat.name(reach[-1 - from_last])}


def absentee(_: Seat) -> Iterator[Command]:
    yield from ()


STYLES: Mapping[str, Callable[[Seat], Iterator[Command]]] = {
    "builder": builder,
    "warlord": warlord,
    "missionary": missionary,
    "relic hunter": relic_hunter,
    "absentee": absentee,
}


def turn(style: str, world: World, god: God) -> Iterator[Command]:
    nation = world.nation_of(god)
    if nation and nation.capital:
        seat = Seat(world, world.current(god), nation, list(world.groups_of(nation)))
        yield from STYLES[style](seat)
    elif world.week == 1 or style != "absentee":
        yield from arrive(world, god)
