"""The game as XLSX. Its Regions sheet imports again, so it stays in English. No cell is a formula."""

from collections.abc import Mapping
from io import BytesIO
from typing import Final

from bot.locales import listed, tr, worded
from rules.base import limits
from rules.base.names import called, fold, split_names, title
from rules.core.stats import military, stat
from rules.geography.borders import neighbours
from rules.gm.fields import name_of
from rules.gm.lands import LONGEST_CELL, as_cell
from rules.gods.glory import glory
from rules.ruleset.relics import ABILITIES
from rules.view import View
from rules.world import Character, Ethos, God, Leader, Nation, Region, Relic, Table

Cells = Mapping[str, str | int | None]


_STATS: Final = ("population", "production", "culture", "faith")
_TRAITS = ("lifestyle", "regional", "social")
# Each name may have quotes and a separator.
_MOST_LISTED = LONGEST_CELL // (limits.NAME_LENGTH + 5)


def _folded(regions: Table[Region]) -> frozenset[str]:
    return frozenset(fold(as_cell(region.name)) for region in regions)


def _list(view: View, names: list[str]) -> str:
    """With a separator that reads back: "Ash, Fen" may be the name of a third region."""
    known = view.regions.derive(_folded)
    # A name that cannot be read in a list is left to name the border from its own row.
    names = [name for name in names if list(split_names(name, known)) == [name]][:_MOST_LISTED]
    lists = [separator.join(names) for separator in (", ", "; ", " | ")]
    return next((text for text in lists if list(split_names(text, known)) == names), lists[0])


def _region(view: View, region: Region) -> Cells:
    near = list(neighbours(view, region.id).items())
    if len(near) > _MOST_LISTED:
        # Those that do not fit in the cell must have room to name the border in their own.
        near.sort(key=lambda each: len(neighbours(view, each[0])), reverse=True)
    borders = {as_cell(view.regions[other].name): border for other, border in near}
    land: Cells = {
        "Region": as_cell(region.name),
        "Terrain": title(region.terrain),
        "Neighbours": _list(view, [name for name, border in borders.items() if not border.sea]),
        "Sea links": _list(view, [name for name, border in borders.items() if border.sea]),
    }
    if not (group := view.groups.get(region.id)):
        return land
    nation = view.nations[group.nation]
    patron, ethos = view.patron(group.patron), view.ethoi.get(group.ethos)
    return {
        **land,
        "Nation": as_cell(nation.name),
        "Capital": "yes" if nation.capital == region.id else None,
        **{title(which): stat(view, group, which) for which in _STATS},
        "Military": military(view, group),
        "Defense": stat(view, group, "defense"),
        "Patron": as_cell(patron.name) if patron else name_of(None),
        "Ethos": as_cell(ethos.name) if ethos else name_of(None),
        "People": as_cell(group.people),
        "Species": as_cell(view.species_of(group)),
        **{title(kind): title(getattr(group, kind) or "none") for kind in _TRAITS},
    }


def _god(view: View, god: God) -> Cells:
    return {
        tr("God"): god.name,
        tr("Domain"): god.domain,
        tr("Belief"): god.belief if view.shows_purse_of(god.id) else None,
        tr("AP"): god.ap if view.shows_purse_of(god.id) else None,
        tr("Glory"): glory(view, god),
    }


def _nation(view: View, nation: Nation) -> Cells:
    return {
        tr("Nation"): nation.name,
        tr("Ruler"): name_of(view.gods.get(nation.ruler)),
        tr("Gold"): nation.gold if view.shows_purse_of(nation.ruler) else None,
        tr("Tech"): nation.tech if view.shows_purse_of(nation.ruler) else None,
        tr("Advancements"): listed(map(called, nation.advancements), "commas"),
    }


def _ethos(ethos: Ethos) -> Cells:
    return {
        tr("Ethos"): ethos.name,
        tr("World view"): worded(called(ethos.world_view)),
        tr("Ideals"): listed(map(called, ethos.ideals), "commas"),
        tr("Tradition"): ethos.tradition,
    }


def _leader(view: View, leader: Leader) -> Cells:
    return {
        tr("Leader"): leader.name,
        tr("Nation"): view.nations[leader.nation].name,
        tr("Place"): view.regions[leader.place].name,
        **{worded(called(ability)): getattr(leader, ability) for ability in ABILITIES},
    }


def _relic(view: View, relic: Relic) -> Cells:
    return {
        tr("Relic"): relic.name,
        tr("Power"): worded(called(relic.power)),
        tr("Bonus"): relic.bonus,
        tr("State"): worded(called(relic.state)),
        tr("With"): name_of(view.leaders.get(relic.holder) or view.nations.get(relic.vault)),
    }


def _character(character: Character) -> Cells:
    return {
        tr("Character"): character.name,
        tr("Cult"): worded(called(character.cult)),
        tr("Rank"): character.rank,
        **{worded(called(key)): score for key, score in character.scores.items()},
    }


def _sheets(view: View) -> dict[str, list[Cells]]:
    return {
        "Regions": [_region(view, region) for region in view.regions],
        tr("Gods"): [_god(view, god) for god in view.gods],
        tr("Nations"): [_nation(view, nation) for nation in view.nations],
        tr("Ethoi"): [_ethos(ethos) for ethos in view.ethoi],
        tr("Leaders"): [_leader(view, leader) for leader in view.leaders if not leader.dead],
        tr("Relics"): [_relic(view, relic) for relic in view.relics],
        tr("Characters"): [_character(character) for character in view.characters],
    }


def write_workbook(view: View) -> bytes:
    from xlsxwriter import Workbook

    saved = BytesIO()
    with Workbook(saved, {"in_memory": True}) as book:
        heading = book.add_format({"bold": True})
        for name, rows in _sheets(view).items():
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
