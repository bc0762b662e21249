"""A region's sheet."""

from collections.abc import Iterator

from bot.present.cards import Button, Card, lines, sections
from bot.present.ethoi import region_creed
from bot.present.text import bold, figure, key_name, name, names, plain, signed, sum_of
from rules.core.production import next_harvest
from rules.core.stats import stat, terms
from rules.geography.borders import neighbours
from rules.gods.spirit import spirit_of
from rules.names import title
from rules.nations.army import ARMY
from rules.nations.building import price_of, works_under_way
from rules.nations.settling import settlements_begun
from rules.ruleset.section import Stat
from rules.world import Group, Region, World


def region_sheet(world: World, region: Region) -> Card:
    region = world.current(region)
    land = ("The land", _land(world, region))
    group = world.groups.get(region.id)
    if group is None:
        return Card(name(region), "Nobody lives here.", sections(land))
    nation = world.nations[group.nation]
    rank = "Capital" if nation.capital == region.id else "A region"
    text = lines(f"{rank} of {bold(nation)}", _people(world, group))
    parts = sections(
        ("Stats", _stats(world, group)),
        ("Ethos", region_creed(world, group) if world.rules.systems.ethos else []),
        ("Works", _works(world, group)),
        land,
    )
    return Card(name(region), text, parts, [Button(nation.name, "nation", (nation.id,))])


def _people(world: World, group: Group) -> str:
    patron = world.patron(group.patron)
    kind = ", ".join([plain(group.species), *map(title, group.traits)])
    worship = f"They revere {bold(patron)}" if patron else "They revere no god"
    return f"The {plain(group.people)} ({kind}). {worship}, with Spirit {spirit_of(world, group)}."


def _stats(world: World, group: Group) -> list[str]:
    def how(which: Stat) -> str:
        return sum_of(terms(world, group, which)) or "none"

    population = stat(world, group, "population")
    people = population * world.rules.groups.people_per_rank
    potential = stat(world, group, "production")
    military = f"Offense: {how('offense')} / Defense: {how('defense')}"
    return [
        figure("Population", population, f"{how('population')} ({people:,} people)"),
        figure("Production", group.stock, _this_week(group)),
        f"↳ Potential {potential}: {how('production')}. {_next_week(world, group)}",
        figure("Culture", stat(world, group, "culture"), how("culture")),
        figure("Faith", stat(world, group, "faith"), how("faith")),
        figure("Military", strength(world, group), military),
    ]


def strength(world: World, group: Group) -> str:
    return f"{stat(world, group, 'offense')}/{stat(world, group, 'defense')}"


def _works(world: World, group: Group) -> list[str | None]:
    built = [f"{title(kind)} ×{count}" for kind, count in group.improvements.items()]
    begun = [
        f"{key_name(work)} {group.progress[work]}/{price_of(world, group, work)}"
        for work in works_under_way(world, group)
    ]
    if ARMY in group.progress:
        begun.append(f"A new unit {group.progress[ARMY]}/{world.rules.economy.unit_price}")
    for target, paid in settlements_begun(world, group).items():
        begun.append(f"Settling {name(world.regions[target])}, {paid} paid")
    return [
        f"Built: {plain(', '.join(built))}" if built else None,
        f"Under way: {', '.join(begun)}" if begun else None,
        f"Plan: {plain(', '.join(map(title, group.plan)))}" if group.plan else None,
        figure("Training", group.training, "added in battle") if group.training else None,
        f"Blessed with {title(group.next_blessing)} for next week" if group.next_blessing else None,
    ]


def _this_week(group: Group) -> str:
    told = f"{group.gathered} gathered"
    if group.upkeep:
        told += f" − {group.upkeep} upkeep"
    spent = group.gathered - group.upkeep - group.production
    if spent > 0:
        told += f" − {spent} spent"
    elif spent < 0:
        told += f" + {-spent} granted"
    if group.received:
        told += f" + {group.stock - group.production} received"
    return told


def _next_week(world: World, group: Group) -> str:
    crop = next_harvest(world, group)
    cut = group.military - crop.military
    unpaid = f", and {cut} Military goes home" if cut else ""
    return f"Next week gathers {crop.gathered}, leaving {crop.left}{unpaid}."


def _land(world: World, region: Region) -> Iterator[str]:
    features = [f"{signed(count)} {title(which)}" for which, count in region.features.items()]
    yield title(region.terrain) + (f", with features: {', '.join(features)}" if features else "")
    if region.monolith:
        raiser = world.gods.get(region.monolith_god)
        yield f"A Monolith of {name(raiser)} stands here" if raiser else "A Monolith stands here"
    for ruin in world.ruins.where("region", region.id):
        yield f"A ruin: {bold(ruin)}"
    if present := [leader for leader in world.leaders.where("place", region.id) if leader.is_free]:
        yield f"Leaders here: {names(present)}"
    borders = neighbours(world, region.id).items()
    if by_land := [world.regions[other] for other, border in borders if not border.sea]:
        yield f"Borders {names(by_land)}"
    if by_sea := [world.regions[other] for other, border in borders if border.sea]:
        yield f"By sea: {names(by_sea)}"


def region_line(world: World, group: Group) -> str:
    return (
        f"{bold(world.regions[group.id])} · Population {stat(world, group, 'population')}"
        f" · Production {group.stock} · Culture {stat(world, group, 'culture')}"
        f" · Faith {stat(world, group, 'faith')} · Military {strength(world, group)}"
    )
