"""Borders as other games keep them: alone, beside a sheet of regions, or over a game."""

import pytest

from bot.files.spreadsheets import Context, read_spreadsheet
from bot.files.uploads import Upload
from rules.gm.importing import import_map
from tests.bot.files.test_any_sheet import sample
from tests.bot.files.test_spreadsheets import doubts
from tests.support.board import Board
from tests.support.invariants import check_world

REGIONS = "ID,Name,Owner\n1,Oak,N\n2,Ash Vale,N\n3,Saxe-Elm,M"
CHAIN = {("Ash Vale", "Oak", False), ("Ash Vale", "Saxe-Elm", False)}
BY_NAME = [
    "From,To\nOak,Ash Vale\nAsh Vale,Saxe-Elm",
    "Province 1;Province 2\nOak;Ash Vale\nSaxe-Elm;Ash Vale",
    "Ash Vale,Oak\nAsh Vale,Saxe-Elm\nOak,Ash Vale",
    ",Oak,Ash Vale,Saxe-Elm\nOak,-,x,\nAsh Vale,,-,x\nSaxe-Elm,,,-",
    "Region\tSaxe-Elm\tOak\tAsh Vale\nOak\t0\t1\t1\nAsh Vale\t1\t1\t1\nSaxe-Elm\t1\t0\t1",
    "Oak,0,1,0\nAsh Vale,1,0,1\nSaxe-Elm,0,1,0",
    "name,borders\nOak,\nAsh Vale,Oak-Saxe-Elm\nSaxe-Elm,",
    "name,borders\nOak,[]\nAsh Vale,\"['Oak', 'Saxe-Elm']\"\nSaxe-Elm,[]",
    "name,Neighbour 1,Neighbour 2\nOak,,\nAsh Vale,Oak,Saxe-Elm\nSaxe-Elm,,",
    "Oak - Ash Vale\nAsh Vale - Saxe-Elm",
    "Oak: Ash Vale\nAsh Vale: Oak, Saxe-Elm\nSaxe-Elm: Ash Vale",
    "Oak,Ash Vale\nAsh Vale,Oak,Saxe-Elm\nSaxe-Elm,Ash Vale",
]
BY_ID = ["source,target\n1,2\n2,3", ",1,2,3\n1,0,1,0\n2,1,0,1\n3,0,1,0", "1-2\n2-3"]
CROSSINGS = "From;To;Type;Through;Comment\n1;3;sea;9;\n1;2;impassable;-1;\n-1;-1;;-1;"


def upload(sheet):
    return sheet and Upload("", sheet.encode() if isinstance(sheet, str) else sheet)


def bring(board, sheet, second=None, context=None):
    found = read_spreadsheet(upload(sheet), context or Context.of(board.world), upload(second))
    board.do(import_map, found)
    check_world(board.world)
    return found


def borders(board):
    regions = board.world.regions
    return {
        (*sorted(regions[end].name for end in (border.low, border.high)), border.sea)
        for border in board.world.borders
    }


@pytest.mark.parametrize(
    ("name", "count"), [("border-pairs", 2), ("border-grid", 2), ("hyphen-borders", 3)]
)
def test_the_samples(name, count):
    found = bring(board := Board(), sample(name))
    assert (len(board.world.regions), len(borders(board)), doubts(found)) == (3, count, [])


@pytest.mark.parametrize("sheet", BY_NAME)
def test_alone(sheet):
    bring(board := Board(), sheet)
    assert (len(board.world.regions), borders(board)) == (3, CHAIN)


@pytest.mark.parametrize("how", ["beside", "over"])
@pytest.mark.parametrize("sheet", [*BY_NAME, *BY_ID, "Oak-Ash Vale\nSaxe-Elm-Ash Vale"])
def test_with_regions_from_elsewhere(sheet, how):
    bring(board := Board(), REGIONS, sheet if how == "beside" else None)
    if how == "over":
        bring(board, sheet)
    assert (len(board.world.regions), len(board.world.groups), borders(board)) == (3, 3, CHAIN)


@pytest.mark.parametrize("files", [(REGIONS, CROSSINGS), (CROSSINGS, REGIONS)])
def test_a_column_marks_sea_crossings_and_the_files_go_either_way_round(files):
    found = bring(board := Board(), *files)
    assert (borders(board), doubts(found)) == ({("Oak", "Saxe-Elm", True)}, [])


def test_a_few_crossings_take_no_border_away_and_their_numbers_are_in_doubt():
    bring(board := Board(), REGIONS, BY_NAME[0])
    assert doubts(bring(board, CROSSINGS)) == ["The numbers"]
    assert borders(board) == CHAIN | {("Oak", "Saxe-Elm", True)}


def test_a_comment_tells_which_regions_the_numbers_are():
    bring(board := Board(), REGIONS)
    bring(board, "From;To;Type;Comment\n70;81;sea;Saxe-Elm-Oak")
    assert borders(board) == {("Oak", "Saxe-Elm", True)}


def test_the_whole_maps_borders_replace_the_old():
    bring(board := Board(), REGIONS, "From,To\nOak,Saxe-Elm")
    bring(board, BY_NAME[0])
    assert borders(board) == CHAIN


def test_a_misspelt_end_is_in_doubt_and_makes_no_region():
    bring(board := Board(), REGIONS)
    assert "“Ash Vail”" in doubts(bring(board, "From,To\nAsh Vail,Oak\nAsh Vale,Saxe-Elm"))
    assert (len(board.world.regions), borders(board)) == (3, CHAIN)


def test_a_grid_may_have_a_total_and_a_heading_that_is_spelt_otherwise():
    grid = ",Oak,Ash Vale,S. Elm\nOak,,1,\nAsh Vale,,,1\nSaxe-Elm,,,\n"
    assert doubts(bring(board := Board(), grid)) == ["“S. Elm”"]
    assert borders(board) == CHAIN
    bring(board := Board(), sample("border-grid") + b"Total,2,1,1")
    assert (len(board.world.regions), len(borders(board))) == (3, 2)


def test_each_file_keeps_its_own_answers():
    files = upload("Name,Alias\nX,Oak\nY,Ash"), upload("p,q,r\n1,Oak,Ash")
    context = Context.of(Board().world)
    for subject, label in (
        ("The first row (second file)", "Headings"),
        ("“Alias”", "Region"),
        ("“q” (second file)", "Region"),
        ("“r” (second file)", "Neighbours"),
    ):
        readings = read_spreadsheet(files[0], context, files[1]).readings
        (reading,) = [each for each in readings if each.subject == subject]
        option = next(key for key, name in reading.options.items() if name == label)
        context = context.answering(reading, option)
    bring(board := Board(), files[0].data, files[1].data, context)
    assert borders(board) == {("Ash", "Oak", False)}


def test_a_large_map_as_a_grid_or_as_pairs():
    near = {a: {(a + step) % 250 for step in range(1, 21)} for a in range(250)}
    grid = [["", *(f"R{a}" for a in near)]]
    grid += ([f"R{a}", *(str(int(b in near[a])) for b in near)] for a in near)
    pairs = [["From", "To"], *([f"R{a}", f"R{b}"] for a in near for b in near[a])]
    for rows in (grid, pairs):
        found = read_spreadsheet(upload("\n".join(map(",".join, rows))))
        assert [land.cells["neighbours"].count("R") for land in found.lands] == [20] * 250
