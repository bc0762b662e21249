"""Sheets that were not made for this game."""

from io import BytesIO

import pytest
import xlsxwriter

from bot.files.spreadsheets import Context, read_spreadsheet
from bot.files.spreadsheets.figures import amount
from bot.files.uploads import Upload
from rules.base.refusal import Refusal
from rules.gm.importing import import_map
from rules.gm.readings import Basis
from rules.world import World
from tests.support.board import Board
from tests.support.invariants import check_world

LEDGER = """sep=;
Age of Embers: turn 14;;;;;;;;
;;;;;;;;
ID;Province Name;Region;Controlled by;Land;Stats;;;Notes
;;;;Terrain type;Inhabitants;Culture;Troops;
1;Oakrest;North;Velmar;Rolling hills;95 000;Velmari;12k;the seat
2;Dunmire;North;Velmar;Swamp;40k;Velmari;3000;
3;Saltby;South;Torvane;Coastal desert;12.500,5;Torvi;—;"taken; turn 9"
4;The Waste;South;Unclaimed;Tundra;n/a;—;n/a;
;;;;;147.500;;15000;
"""


def read(sheet, context=None):
    context = context or Context.of(World.blank())
    found = read_spreadsheet(
        Upload("", sheet.encode() if isinstance(sheet, str) else sheet), context
    )
    board = Board()
    board.do(import_map, found)
    check_world(board.world)
    return found


def column(found, key):
    return [land.cells.get(key) for land in found.lands]


def doubts(found):
    return [each.subject for each in found.readings if each.basis is Basis.DOUBTFUL]


def answered(sheet, subject, option):
    (reading,) = [each for each in read(sheet).readings if each.subject == subject]
    return read(sheet, Context.of(World.blank()).answering(reading, option))


@pytest.mark.parametrize(
    ("text", "number"),
    {
        "12,000": 12_000,
        "12.000": 12_000,
        "12\u202f000": 12_000,
        "12'000": 12_000,
        "1.2M": 1_200_000,
        "1,2 Mio.": 1_200_000,
        "1.250M": 1_250_000,
        "40k": 40_000,
        "1,20,000": 120_000,
        "1.234,5": 1234.5,
        "1,234.5": 1234.5,
        "2,5": 2.5,
        "0.125": 0.125,
        "~300": 300,
        "5000 men": 5000,
        "1.2E+06": 1_200_000,
        "900 (est.)": 900,
        "lots": None,
        "-4": None,
        "1.2.3": None,
        "3-5": None,
        "2024-03-05": None,
    }.items(),
)
def test_figures_as_people_write_them(text, number):
    assert amount(text) == number


def test_another_games_ledger_needs_no_answers():
    found = read(LEDGER)
    assert [land.name for land in found.lands] == ["Oakrest", "Dunmire", "Saltby", "The Waste"]
    assert column(found, "nation") == ["Velmar", "Velmar", "Torvane", "Unclaimed"]
    assert column(found, "terrain") == ["mountain", "marsh", "desert", "glacier"]
    assert column(found, "population") == ["10", "4", "1", None]
    assert column(found, "people") == ["Velmari", "Velmari", "Torvi", None]
    assert column(found, "military") == ["5", "3", None, None]
    assert doubts(found) == []


def test_millions_are_scaled_across_the_map_unless_the_gm_says_not():
    sheet = "Region,Pop\nA,4M\nB,1M\nC,40k\nD,0"
    assert column(read(sheet), "population") == ["10", "5", "1", "0"]
    told = answered(sheet, "Population figures", "1")
    assert column(told, "population") == ["10", "10", "4", "0"]


@pytest.mark.parametrize(
    ("sheet", "doubt"),
    [
        ("Region,Pop\nA,3\nB,4\nC,40000", "Population figures"),
        ("Region,Pop\nA,1.200\nB,3.500", "Population figures"),
        ("Region,Pop\nA,3\nB,4\nC,lots", "“lots”"),
        ("Region,Terrain\nA,Crystal spires", "“Crystal spires”"),
        ("Region,Terrain,Borders\nA,Plains,B\nB,Deep ocean,A", "“Deep ocean”"),
        ("Region,Borders\nMoor,\nFen,Mor", "“Mor”"),
        ("Region\nFen\nfen\nFen 2", "Repeated names"),
        ("Region,Pop\nFen,2\nVelmar total,2", "Rows that look like totals"),
        ("Region,Nation\nFen,Velmar\n,Torvane", "Rows with no name"),
        ("Nation,Population\nVelmar,3\nTorvane,4", "“Nation”"),
        ("Region,State,Owner\nFen,East,Velmar", "“State”"),
    ],
)
def test_what_is_ambiguous_is_in_doubt(sheet, doubt):
    assert doubts(read(sheet)) == [doubt]


def test_neighbours_may_be_ids():
    found = read("ID,Name,Adjacent to\n1,Fen,2 3\n2,Moor,1\n3,Hill,")
    assert column(found, "neighbours") == ["Moor, Hill", "Fen", None]


def test_traits_and_capitals_in_other_words():
    found = read('Region,Nation,Traits,Capital\nA,N,"Warlike, Traders, Tribal",★\nB,N,Nomads,')
    assert column(found, "traits") == ["militaristic, Tribal", "nomadic"]
    assert column(found, "capital") == ["yes", None]


def test_a_nation_may_hold_for_the_rows_beneath():
    told = answered("Nation,Region,Pop\nN,A,1\n,B,2\nM,C,3", "People with no nation", "above")
    assert column(told, "nation") == ["N", "N", "M"]


def test_a_region_may_be_called_sum():
    found = read("Region,Neighbours,Pop\nOakrest,Sum,1\nSum,,2\nTotal,,3")
    assert [land.name for land in found.lands] == ["Oakrest", "Sum"]


def test_another_tab_can_be_chosen():
    with xlsxwriter.Workbook(saved := BytesIO()) as book:
        for tab in ("Turn 1", "Turn 2"):
            book.add_worksheet(tab).write_column(0, 0, ["Province", f"Fen of {tab}"])
    assert answered(saved.getvalue(), "The tab", "Turn 2").lands[0].name == "Fen of Turn 2"


@pytest.mark.parametrize(("name", "encoding"), [("Łęgowo", "cp1250"), ("Дубрава", "cp1251")])
def test_a_file_that_is_not_unicode_can_be_read_otherwise(name, encoding):
    sheet = f"Region\n{name}".encode(encoding)
    assert doubts(read(sheet)) == ["The file's letters"]
    assert read(sheet, Context.of(World.blank(), encoding)).lands[0].name == name
    assert [each.topic for each in read(f"Region\n{name}").readings] == ["column"]


def test_problems_are_grouped_by_cause():
    rows = "".join(f"R{n},#REF!,{'x' * (81 + n)}\n" for n in range(90))
    with pytest.raises(Refusal) as refusal:
        read(f"Region,Nation,God\n{rows}")
    _, broken, long = str(refusal.value).splitlines()
    assert broken.startswith("Rows 2, 3, 4, 5 and 86 more: Nation holds #REF!")
    assert long.endswith("the limit is 80. Likewise rows 3, 4, 5, 6 and 85 more.")


def test_a_total_may_have_words_in_it():
    assert len(read("Region,Terrain,Borders\nFen,Marsh,\nTotal,Mixed,none").lands) == 1


def test_hundreds_are_ranks_only_under_the_games_own_heading():
    assert column(read("Region,Military\nA,800\nB,200"), "military") == ["800", "200"]
    assert column(read("Region,Troops\nA,800\nB,200"), "military") == ["5", "3"]


def test_a_label_above_the_table_is_not_its_header():
    found = read("Name:,Embers,\nProvince name,Held by,Inhabitants\nFen,Velmar,20k")
    assert [(land.name, land.cells) for land in found.lands] == [
        ("Fen", {"nation": "Velmar", "population": "2"})
    ]
