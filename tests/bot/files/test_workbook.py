"""The XLSX export imports again, whatever things are called."""

import random

import pytest

from bot.files.imports import read_import
from bot.files.uploads import Upload
from bot.files.workbook import write_workbook
from rules.base.refusal import Refusal
from rules.core.stats import military, stat
from rules.geography.borders import join, neighbours
from rules.gm.fields import name_of
from rules.gm.importing import Imported, import_map
from rules.ruleset.section import STATS
from tests.support.board import Board

NAMES = [
    *("Sum", "Total", "Grand total", "Region", "Nation", "yes", "TRUE"),
    *("Ash", "Fen", "Ash, Fen", "Fen; Moor", "Salt and Iron", "Up/Down", 'The "Deep"'),
    *("=1+1", "=SUM(A1, 2)", "+44", "-5", "@home", "'quoted", "007", "0", "1.50", "1e3", "1,000"),
    *("2024-01-02", "1/2", "12:30", "50%", "_x0041_", "<r>Bold</r>", "Château d'If", "東京"),
    *("Empty", "Unclaimed", "n/a", "?", "“Empty”", "No god", "#REF!", "TBD", "Neutral"),
]


def oddly_named(seed):
    chance, board = random.Random(seed), Board.sample()
    board.close(seed % 3)
    for table in ("regions", "nations", "gods", "ethoi"):
        things = list(getattr(board.world, table))
        for thing, name in zip(things, chance.sample(NAMES, len(NAMES)), strict=False):
            board.do(lambda draft, row, new: draft.update(row, name=new), thing, name)
    regions = list(board.world.regions)
    for _ in range(6):
        board.do(join, *chance.sample(regions, 2), sea=chance.random() < 0.5)
    for group in chance.sample(list(board.world.groups), 4):
        figures = {which: chance.randint(0, 10) for which in ("defense", "faith", "production")}
        board.region(
            board.world.regions[group.id].name,
            people=chance.choice(NAMES),
            population=chance.randint(0, 13),
            **figures,
        )
    return board


def figures_of(world):
    found = {}
    for region in world.regions:
        near = {world.regions[n].name: link.sea for n, link in neighbours(world, region.id).items()}
        found[region.name] = [region.terrain, near]
        if group := world.groups.get(region.id):
            nation = world.nations[group.nation]
            found[region.name] += [
                (nation.name, nation.capital == region.id, group.people, world.species_of(group)),
                (name_of(world.patron(group.patron)), name_of(world.ethoi.get(group.ethos))),
                (group.traits, military(world, group)),
                {which: stat(world, group, which) for which in STATS},
            ]
    return found


@pytest.mark.parametrize("seed", range(20))
def test_a_workbook_gives_the_same_map_elsewhere_and_changes_nothing_at_home(seed):
    home, elsewhere = oddly_named(seed), Board()
    before = home.world
    sheet = read_import(Upload("week.xlsx", write_workbook(home.view)), None)
    elsewhere.do(import_map, sheet)
    assert figures_of(elsewhere.world) == figures_of(before)
    home.do(import_map, sheet)
    assert list(home.world.changes_since(before)) == []
    assert home.told(Imported)[0].unchanged


def test_a_name_that_is_all_commas_keeps_its_borders():
    home, elsewhere = Board.sample(), Board()
    home.region("Ashford", name="a, b, c, d, e, f, g")
    elsewhere.do(import_map, read_import(Upload("week.xlsx", write_workbook(home.view)), None))
    assert figures_of(elsewhere.world) == figures_of(home.world)


def test_a_region_with_more_neighbours_than_a_cell_holds_keeps_them_all():
    rows = "".join(f"{'x' * 75} {n},Hub\n" for n in range(450))
    home, elsewhere = Board(), Board()
    sheet = Upload("a.csv", f"Region,Neighbours\n{rows}Hub".encode())
    home.do(import_map, read_import(sheet, None))
    elsewhere.do(import_map, read_import(Upload("week.xlsx", write_workbook(home.view)), None))
    assert figures_of(elsewhere.world) == figures_of(home.world)


def test_an_older_games_lookalike_regions_are_not_taken_for_one():
    home = Board.sample()
    for region, name in zip(list(home.world.regions), ("Hope", "\u041dope"), strict=False):
        home.do(lambda draft, row, new: draft.update(row, name=new), region, name)
    with pytest.raises(Refusal, match="names look the same"):
        home.do(import_map, read_import(Upload("a.csv", b"Region,Terrain\nHope,Marsh"), None))


def test_an_older_games_lookalike_nations_keep_their_names():
    home = Board.sample()
    for nation, name in zip(list(home.world.nations), ("Hope", "\u041dope"), strict=False):
        home.do(lambda draft, row, new: draft.update(row, name=new), nation, name)
    before, first = home.world, next(iter(home.world.nations))
    sheet = f"Region,Nation\n{before.regions[first.capital].name},Hope"
    home.do(import_map, read_import(Upload("a.csv", sheet.encode()), None))
    assert home.world.nations == before.nations
