"""The game as XLSX. Its Regions sheet imports again, and no cell is a formula."""

from collections.abc import Mapping
from io import BytesIO
from typing import Final

from rules.core.stats import military, stat
from rules.geography.borders import neighbours
from rules.gm.fields import name_of
from rules.gods.glory import glory
from rules.names import title
from rules.ruleset.relics import ABILITIES
from rules.world import Character, Ethos, God, Leader, Nation, Region, Relic, World

Cells = Mapping[str, str | int | None]


_STATS: Final = ("population", "production", "culture", "faith")
_TRAITS = ("lifestyle", "regional", "social")


def _region(world: World, region: Region) -> Cells:
    borders = {
        world.regions[other].name: border for other, border in neighbours(world, region.id).items()
    }
    land: Cells = {
        "Region": region.name,
        "Terrain": title(region.terrain),
        "Neighbours": ", ".join(name for name, border in borders.items() if not border.sea),
        "Sea links": ", ".join(name for name, border in borders.items() if border.sea),
    }
    if not (group := world.groups.get(region.id)):
        return land
    nation = world.nations[group.nation]
    return {
        **land,
        "Nation": nation.name,
        "Capital": "yes" if nation.capital == region.id else None,
        **{title(which): stat(world, group, which) for which in _STATS},
        "Military": military(world, group),
        "Patron": name_of(world.patron(group.patron)),
        "Ethos": name_of(world.ethoi.get(group.ethos)),
        "People": group.people,
        "Species": group.species,
        **{title(kind): title(getattr(group, kind) or "none") for kind in _TRAITS},
    }


def _god(world: World, god: God) -> Cells:
    return {
        "God": god.name,
        "Domain": god.domain,
        "Belief": god.belief,
        "AP": god.ap,
        "Glory": glory(world, god),
    }


def _nation(world: World, nation: Nation) -> Cells:
    return {
        "Nation": nation.name,
        "Ruler": name_of(world.gods.get(nation.ruler)),
        "Gold": nation.gold,
        "Tech": nation.tech,
        "Advancements": ", ".join(map(title, nation.advancements)),
    }


def _ethos(ethos: Ethos) -> Cells:
    return {
        "Ethos": ethos.name,
        "World view": title(ethos.world_view),
        "Ideals": ", ".join(map(title, ethos.ideals)),
        "Tradition": ethos.tradition,
    }


def _leader(world: World, leader: Leader) -> Cells:
    return {
        "Leader": leader.name,
        "Nation": world.nations[leader.nation].name,
        "Place": world.regions[leader.place].name,
        **{title(ability): getattr(leader, ability) for ability in ABILITIES},
    }


def _relic(world: World, relic: Relic) -> Cells:
    return {
        "Relic": relic.name,
        "Power": title(relic.power),
        "Bonus": relic.bonus,
        "State": title(relic.state),
        "With": name_of(world.leaders.get(relic.holder) or world.nations.get(relic.vault)),
    }


def _character(character: Character) -> Cells:
    return {
        "Character": character.name,
        "Cult": title(character.cult),
        "Rank": character.rank,
        **{title(key): score for key, score in character.scores.items()},
    }


def _sheets(world: World) -> dict[str, list[Cells]]:
    return {
        "Regions": [_region(world, region) for region in world.regions],
        "Gods": [_god(world, god) for god in world.gods],
        "Nations": [_nation(world, nation) for nation in world.nations],
        "Ethoi": [_ethos(ethos) for ethos in world.ethoi],
        "Leaders": [_leader(world, leader) for leader in world.leaders if not leader.dead],
        "Relics": [_relic(world, relic) for relic in world.relics],
        "Characters": [_character(character) for character in world.characters],
    }


def write_workbook(world: World) -> bytes:
    from xlsxwriter import Workbook

    saved = BytesIO()
    with Workbook(saved, {"in_memory": True}) as book:
        heading = book.add_format({"bold": True})
        for name, rows in _sheets(world).items():
            sheet = book.add_worksheet(name)
            columns = dict.fromkeys(column for row in rows for column in row)
            for x, column in enumerate(columns):
                sheet.write_string(0, x, column, heading)
                for y, row in enumerate(rows, 1):
                    value = row.get(column)
                    if isinstance(value, int):
                        sheet.write_number(y, x, value)
                    elif value:
                        sheet.write_string(y, x, value)
            sheet.freeze_panes(1, 1)
            sheet.autofit()
    return saved.getvalue()
