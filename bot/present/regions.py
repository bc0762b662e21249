"""A region's sheet."""

from bot.present.cards import Button, Card, lines, sections
from bot.present.text import bold, figure, name, names, plain, signed, sum_of
from rules.geography.borders import neighbours
from rules.gods.spirit import spirit_of
from rules.names import title
from rules.nations.production import harvest
from rules.nations.stats import stat, terms
from rules.ruleset.section import Stat
from rules.world import Group, Region, World


def region_sheet(world: World, region: Region) -> Card:
    region, group = world.current(region), world.groups.get(region.id)
    land = ("The land", _land(world, region))
    if group is None:
        return Card(name(region), "Nobody lives here.", sections(land))
    nation = world.nations[group.nation]
    built = [f"{title(kind)} ×{count}" for kind, count in group.improvements.items()]
    return Card(
        name(region),
        lines(
            f"{'Capital' if nation.capital == region.id else 'A region'} of {bold(nation)}",
            _people(world, group),
        ),
        sections(("Stats", _stats(world, group)), ("Built", [", ".join(built)]), land),
        [Button(nation.name, "nation", (nation.id,))],
    )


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
    return [
        figure("Population", population, f"{how('population')} ({people:,} people)"),
        figure("Production", group.production, _this_week(group)),
        f"↳ Potential {stat(world, group, 'production')}: {how('production')}. "
        + _next_week(world, group),
        figure("Culture", stat(world, group, "culture"), how("culture")),
        figure("Faith", stat(world, group, "faith"), how("faith")),
        figure(
            "Military",
            strength(world, group),
            f"Offense: {how('offense')} / Defense: {how('defense')}",
        ),
    ]


def strength(world: World, group: Group) -> str:
    return f"{stat(world, group, 'offense')}/{stat(world, group, 'defense')}"


def _this_week(group: Group) -> str:
    spent = group.gathered - group.upkeep - group.production
    return (
        f"{group.gathered} gathered"
        + (f" − {group.upkeep} upkeep" if group.upkeep else "")
        + (f" − {spent} spent" if spent > 0 else f" + {-spent} granted" if spent else "")
    )


def _next_week(world: World, group: Group) -> str:
    crop = harvest(world, group)
    cut = group.military - crop.military
    return f"Next week gathers {crop.gathered}, leaving {crop.left}" + (
        f", and {cut} Military goes home." if cut else "."
    )


def _land(world: World, region: Region) -> list[str | None]:
    features = [f"{signed(count)} {title(which)}" for which, count in region.features.items()]
    borders = neighbours(world, region.id)
    by_land = names(world.regions[other] for other, border in borders.items() if not border.sea)
    by_sea = names(world.regions[other] for other, border in borders.items() if border.sea)
    raiser = world.gods.get(region.monolith_god)
    return [
        title(region.terrain) + (f", with features: {', '.join(features)}" if features else ""),
        f"A Monolith{f' of {name(raiser)}' if raiser else ''} stands here"
        if region.monolith
        else None,
        f"Borders {by_land}" if by_land else None,
        f"By sea: {by_sea}" if by_sea else None,
    ]


def region_line(world: World, group: Group) -> str:
    return (
        f"{bold(world.regions[group.id])} · Population {stat(world, group, 'population')}"
        f" · Production {group.production} · Culture {stat(world, group, 'culture')}"
        f" · Faith {stat(world, group, 'faith')} · Military {strength(world, group)}"
    )
