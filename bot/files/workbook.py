"""The game as XLSX. Its Regions sheet imports again, and no cell is a formula."""

from collections.abc import Iterable, Iterator, Mapping
from io import BytesIO

from rules.geography.borders import neighbours
from rules.gm.fields import name_of
from rules.gods.glory import glory
from rules.names import title
from rules.nations.stats import military, stat
from rules.ruleset.relics import ABILITIES
from rules.world import Region, World

Cells = Mapping[str, str | int | None]


def _region(world: World, region: Region) -> Cells:
    links = neighbours(world, region.id).items()
    by_land, by_sea = (
        ", ".join(world.regions[n].name for n, b in links if b.sea == sea) for sea in (False, True)
    )
    land: Cells = {
        "Region": region.name,
        "Terrain": title(region.terrain),
        "Neighbours": by_land,
        "Sea links": by_sea,
    }
    if not (group := world.groups.get(region.id)):
        return land
    nation = world.nations[group.nation]
    return {
        **land,
        "Nation": nation.name,
        "Capital": "yes" if nation.capital == region.id else None,
        **{
            title(which): stat(world, group, which)
            for which in ("population", "production", "culture", "faith")
        },
        "Military": military(world, group),
        "Patron": name_of(world.patron(group.patron)),
        "Ethos": name_of(world.ethoi.get(group.ethos)),
        "People": group.people,
        "Species": group.species,
        **{
            title(kind): title(getattr(group, kind) or "none")
            for kind in ("lifestyle", "regional", "social")
        },
    }


def _sheets(world: World) -> Iterator[tuple[str, Iterable[Cells]]]:
    yield "Regions", (_region(world, region) for region in world.regions)
    yield (
        "Gods",
        (
            {
                "God": g.name,
                "Domain": g.domain,
                "Belief": g.belief,
                "AP": g.ap,
                "Glory": glory(world, g),
            }
            for g in world.gods
        ),
    )
    yield (
        "Nations",
        (
            {
                "Nation": n.name,
                "Ruler": name_of(world.gods.get(n.ruler)),
                "Gold": n.gold,
                "Tech": n.tech,
                "Advancements": ", ".join(map(title, n.advancements)),
            }
            for n in world.nations
        ),
    )
    yield (
        "Ethoi",
        (
            {
                "Ethos": e.name,
                "World view": title(e.world_view),
                "Ideals": ", ".join(map(title, e.ideals)),
                "Tradition": e.tradition,
            }
            for e in world.ethoi
        ),
    )
    yield (
        "Leaders",
        (
            {
                "Leader": each.name,
                "Nation": world.nations[each.nation].name,
                "Place": world.regions[each.place].name,
            }
            | {title(ability): getattr(each, ability) for ability in ABILITIES}
            for each in world.leaders
            if not each.dead
        ),
    )
    yield (
        "Relics",
        (
            {
                "Relic": r.name,
                "Power": title(r.power),
                "Bonus": r.bonus,
                "State": title(r.state),
                "With": name_of(world.leaders.get(r.holder) or world.nations.get(r.vault)),
            }
            for r in world.relics
        ),
    )
    yield (
        "Characters",
        (
            {
                "Character": c.name,
                "Cult": title(c.cult),
                "Rank": c.rank,
                **{title(k): n for k, n in c.scores.items()},
            }
            for c in world.characters
        ),
    )


def write_workbook(world: World) -> bytes:
    from xlsxwriter import Workbook

    with Workbook(saved := BytesIO(), {"in_memory": True}) as book:
        heading = book.add_format({"bold": True})
        for name, found in _sheets(world):
            rows = list(found)
            sheet, columns = (
                book.add_worksheet(name),
                dict.fromkeys(column for row in rows for column in row),
            )
            for x, column in enumerate(columns):
                sheet.write_string(0, x, column, heading)
                for y, value in enumerate((row.get(column) for row in rows), 1):
                    if value not in (None, ""):
                        (sheet.write_number if isinstance(value, int) else sheet.write_string)(
                            y, x, value
                        )
            sheet.freeze_panes(1, 1)
            sheet.autofit()
    return saved.getvalue()
