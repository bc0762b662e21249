"""Simple players. Each sees only what its god may see, and says what it would type."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from rules.ethos.status import share, strengths
from rules.geography.borders import neighbours
from rules.gods.peoples import people_cost
from rules.gods.smite import within_wrath
from rules.nations.production import harvest
from rules.nations.research import open_advancements
from rules.nations.stats import stat
from rules.relics.auction import lot
from rules.relics.leaders import leaders_of
from rules.relics.missions import within_reach
from rules.world import God, Group, Nation, World

Command = tuple[str, Mapping[str, Any]]


class Seat(NamedTuple):
    """A player's view at the start of its turn."""

    world: World
    god: God
    nation: Nation
    groups: list[Group]

    def name(self, region: int) -> str:
        return self.world.regions[region].name

    def stat(self, group: Group, which: Any) -> int:
        return stat(self.world, group, which)

    def near(self, group: Group) -> list[int]:
        sails = "sailing" in self.nation.advancements
        return [
            n for n, border in neighbours(self.world, group.id).items() if sails or not border.sea
        ]

    def foes(self, group: Group) -> list[Group]:
        return [
            g
            for n in self.near(group)
            if (g := self.world.groups.get(n)) and g.nation != self.nation.id
        ]


def arrive(world: World, god: God) -> Iterator[Command]:
    """The roomiest empty region, away from other players. With none left, an unplayed one."""

    def appeal(region: int) -> tuple[bool, int]:
        near = [
            world.groups.get(n) for n, border in neighbours(world, region).items() if not border.sea
        ]
        return region not in world.groups, sum(
            2 if not g else -3 if world.nations[g.nation].ruler else 1 for g in near
        )

    free = [
        r.id
        for r in world.regions
        if r.id not in world.groups or not world.nations[world.groups[r.id].nation].ruler
    ]
    if free:
        yield (
            "god people",
            {"region": world.regions[max(free, key=appeal)].name, "name": f"Folk of {god.name}"},
        )
        yield "god monolith", {}
        yield (
            "nation plan",
            {"works": "workshop, farm, workshop, farm, workshop, farm, temple, research"},
        )
    if god.ethos is None:
        yield (
            "ethos found",
            {"name": f"Way of {god.name}", "world_view": "Unique", "ideal": "Honor"},
        )


def _advance(seat: Seat, *wishes: str) -> Iterator[Command]:
    allowed, prices = (
        open_advancements(seat.world, seat.nation),
        seat.world.rules.economy.advancements,
    )
    if (wish := next((key for key in (*wishes, *allowed) if key in allowed), None)) and prices[
        wish
    ].tech <= seat.nation.tech:
        yield "nation advance", {"advancement": wish}


def _expand(seat: Seat, most: int) -> Iterator[Command]:
    """Monoliths first. Then new land, up to a number of regions."""
    world, ap = seat.world, seat.god.ap
    for group in seat.groups:
        if not world.regions[group.id].monolith and ap >= world.rules.gods.monolith_ap:
            ap -= world.rules.gods.monolith_ap
            yield "god monolith", {"region": seat.name(group.id)}
    empty = [(group, n) for group in seat.groups for n in seat.near(group) if n not in world.groups]
    if empty and len(seat.groups) < most:
        source, target = max(
            empty,
            key=lambda pair: (
                any(key.endswith(f":{pair[1]}") for key in pair[0].progress),
                pair[0].stock,
            ),
        )
        if ap >= people_cost(world, seat.god).ap + world.rules.gods.monolith_ap:
            yield "god people", {"region": seat.name(target), "name": "Kin"}
        elif source.stock >= 3:
            yield "nation settle", {"region": seat.name(target), "from": seat.name(source.id)}
    elif ap >= 10:
        for which in ("faith", "population"):
            if bare := [
                g
                for g in seat.groups
                if world.regions[g.id].features.get(which, 0) < 2 and seat.stat(g, which) < 10
            ]:
                yield "god shape", {"stat": which, "region": seat.name(bare[0].id)}


def _work(seat: Seat, group: Group, *luxuries: str) -> Iterator[Command]:
    """Keep Population and Production in step, and keep a garrison and walls against a neighbour in arms."""
    threat = max(
        (seat.stat(g, "offense") for g in seat.foes(group) if seat.world.nations[g.nation].ruler),
        default=0,
    )
    people, potential = seat.stat(group, "population"), seat.stat(group, "production")
    if (
        threat
        and group.stock >= 2
        and group.military < min(threat, harvest(seat.world, group).gathered // 2)
    ):
        yield "nation raise", {"region": seat.name(group.id)}
    if threat >= max(1, seat.stat(group, "defense") - 1):
        yield "nation build", {"improvement": "defense", "region": seat.name(group.id)}
    wants = ["production" if potential < people else "population"] * (min(people, potential) < 10)
    wants += [which for which in luxuries if seat.stat(group, which) < min(10, people + 1)]
    if wants and group.stock:
        yield (
            "nation build",
            {"improvement": wants[seat.world.week % len(wants)], "region": seat.name(group.id)},
        )
    if not group.plan:
        yield "nation plan", {"works": "research", "region": seat.name(group.id)}


def _bless(seat: Seat, reserve: int, most: int) -> Iterator[Command]:
    spare = max(0, seat.god.belief - reserve) // seat.world.rules.gods.bless_belief
    faithful = [g for g in seat.groups if g.patron == seat.god.id and seat.stat(g, "faith") < 10]
    for group in sorted(faithful, key=lambda g: seat.stat(g, "faith"))[: min(most, spare)]:
        yield "god bless", {"region": seat.name(group.id)}


def builder(seat: Seat) -> Iterator[Command]:
    yield from _advance(seat, "irrigation", "pottery", "sailing", "masonry")
    yield from _expand(seat, 99)
    yield from _bless(seat, 10, 2)
    natives = {
        g.nation: g
        for group in seat.groups
        for g in seat.foes(group)
        if not seat.world.nations[g.nation].ruler
    }
    for group in natives.values():
        yield (
            "nation influence",
            {"kind": "diplomacy", "region": seat.name(group.id), "confirm": True},
        )
    yield from _convert(seat, [g for g in seat.groups if g.patron != seat.god.id])
    for group in seat.groups:
        yield from _work(seat, group, "faith", *["culture"] * (group.id == seat.nation.capital))


def warlord(seat: Seat) -> Iterator[Command]:
    yield from _advance(seat, "bronze", "sailing", "statehood", "iron")
    yield from _expand(seat, 6)
    yield from _bless(seat, 40, 2)
    yield from _recruit(seat, 1)
    yield from _march(seat)
    for group in seat.groups:
        here, foes = seat.name(group.id), seat.foes(group)
        if foes and group.stock >= 2 and group.military < harvest(seat.world, group).gathered - 3:
            yield "nation raise", {"region": here}
        if foes and group.military >= 3 and group.training < 3:
            yield "nation train", {"region": here}
        yield from _work(seat, group, "faith")
    ruled = [g for g in seat.groups if g.patron != seat.god.id]
    yield from _convert(seat, ruled)


def _march(seat: Seat) -> Iterator[Command]:
    """On the weakest neighbours first, with every region that can help, where the odds are even or better."""
    idle = [group for group in seat.groups if group.military]
    foes = {foe.id: foe for group in idle for foe in seat.foes(group)}
    for prey in sorted(foes.values(), key=lambda foe: seat.stat(foe, "defense")):
        if front := sorted(
            (g for g in idle if prey.id in seat.near(g)), key=lambda g: -g.military - g.training
        ):
            strength = (
                seat.stat(front[0], "offense")
                + front[0].training
                + sum(g.military // 2 for g in front[1:])
            )
            if strength > seat.stat(prey, "defense") + prey.training:
                idle = [group for group in idle if group not in front]
                yield (
                    "nation attack",
                    {
                        "region": seat.name(prey.id),
                        "from": seat.name(front[0].id),
                        "support": "All",
                        "confirm": True,
                    },
                )


def _convert(seat: Seat, flocks: list[Group]) -> Iterator[Command]:
    for group in flocks:
        if seat.stat(group, "faith") <= 2 and seat.god.ap:
            yield "god guide", {"region": seat.name(group.id)}
    prey = min(
        (g for g in flocks if seat.stat(g, "faith")),
        key=lambda g: seat.stat(g, "faith"),
        default=None,
    )
    if prey and seat.stat(prey, "faith") <= 5 and seat.god.belief > 30:
        yield "god smite", {"region": seat.name(prey.id), "scale": "territory", "confirm": True}


def missionary(seat: Seat) -> Iterator[Command]:
    world, ethos = seat.world, seat.god.ethos
    yield from _advance(seat, "irrigation", "writing", "sailing")
    if ethos and not world.groups.where("ethos", ethos) and seat.god.ap >= 5:
        yield (
            "ethos found",
            {
                "name": f"Way of {seat.god.name} {world.week}",
                "world_view": "Unique",
                "ideal": "Honor",
            },
        )
    yield from _convert(seat, within_wrath(world, seat.god))
    yield from _expand(seat, 6)
    yield from _bless(seat, 40, 2)
    if ethos and seat.nation.dogma != ethos and share(world, seat.nation, ethos) > 0.5:
        yield "nation dogma", {"ethos": world.ethoi[ethos].name}
        yield "nation policy", {"policy": "persecute others"}
    yield from _recruit(seat, 2)
    for leader in leaders_of(world, seat.nation):
        heathens = [
            g
            for n in within_reach(world, leader)
            if (g := world.groups.get(n)) and g.ethos != leader.ethos
        ]
        if leader.is_free and leader.ethos == ethos and heathens:
            weakest = min(heathens, key=lambda g: strengths(world, g).conviction)
            yield (
                "leader preach",
                {"leader": leader.name, "region": seat.name(weakest.id), "confirm": True},
            )
    for group in seat.groups:
        yield from _work(seat, group, "faith")


def _recruit(seat: Seat, most: int) -> Iterator[Command]:
    living = leaders_of(seat.world, seat.nation)
    if len(living) < most and (not living or seat.nation.gold >= seat.world.rules.leaders.price):
        yield "leader recruit", {}


def relic_hunter(seat: Seat) -> Iterator[Command]:
    world = seat.world
    for dead in world.leaders.where("nation", seat.nation.id):
        if dead.dead and not dead.beatified:
            yield "god beatify", {"leader": dead.name}
    if lot(world) and seat.nation.gold >= 3:
        yield "relic bid", {"gold": min(12, seat.nation.gold)}
    yield from _recruit(seat, 4)
    yield from _advance(seat, "irrigation", "pottery", "sailing")
    yield from _expand(seat, 6)
    yield from _bless(seat, 10, 2)
    lost = world.relics.where("state", "lost")
    sites = [relic.site for relic in lost if relic.site] + [ruin.region for ruin in world.ruins]
    for leader in (each for each in leaders_of(world, seat.nation) if each.is_free):
        who, reach = {"leader": leader.name}, within_reach(world, leader)
        if site := next((region for region in sites if region in reach), None):
            yield "leader investigate", {**who, "region": seat.name(site), "confirm": True}
        elif unknown := [relic for relic in lost if not relic.site]:
            yield "relic research", {**who, "relic": unknown[0].name, "confirm": True}
        elif len(reach) > 1:
            yield (
                "leader move",
                {**who, "region": seat.name(reach[-1 - world.week % min(5, len(reach) - 1)])},
            )
    for group in seat.groups:
        yield from _work(seat, group, "faith")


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
        yield from STYLES[style](
            Seat(world, world.current(god), nation, list(world.groups_of(nation)))
        )
    elif world.week == 1 or style != "absentee":
        yield from arrive(world, god)
