"""Spreadsheets as people save them, Azgaar's maps, and the limits."""

import json
import subprocess
import sys
import zipfile
from io import BytesIO
from pathlib import Path

import pytest
import xlsxwriter

from bot.files.imports import read_import
from bot.files.uploads import Upload
from bot.files.workbook import write_workbook
from rules.base.refusal import Refusal
from rules.dealings.conditions import lay_condition
from rules.geography.borders import neighbours, rings_around
from rules.gm.importing import import_map
from rules.view import seen_by_umpire
from tests.support.board import Board
from tests.support.invariants import check_world

AZGAAR = Path(__file__).parents[4] / "shared/samples/azgaar"
ROWS = [
    [
        "Region",
        "Nation",
        "Terrain",
        "Neighbours",
        "Population",
        "Military",
        "Patron",
        "Ethos",
        "Social",
    ],
    ["Château d'If", "Française", "Plains", "Fen, Moor", "9", "3/5", "Sól", "Dawn", "Militaristic"],
    ["Fen", "Française", "Marsh", "", "2", "0", "Sól", "None", ""],
    ["Moor", "", "Mountain", "Fen", "", "", "", "", ""],
]


def text_of(rows, separator=",", ending="\n"):
    return ending.join(
        separator.join(f'"{c}"' if separator in c else c for c in row) for row in rows
    )


def workbook(rows, corner=(0, 0)):
    with xlsxwriter.Workbook(saved := BytesIO(), {"strings_to_numbers": True}) as book:
        book.add_worksheet("Notes").write(0, 0, "Name")
        sheet = book.add_worksheet()
        for n, row in enumerate(rows):
            sheet.write_row(corner[0] + n, corner[1], row)
    return saved.getvalue()


def zip_of(**files):
    with zipfile.ZipFile(saved := BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return saved.getvalue()


def imported(data, name="file", names=None):
    board = Board()
    board.do(import_map, read_import(Upload(name, data), names and Upload("names", names)))
    check_world(board.world)
    return board


def test_what_a_sheet_becomes():
    board = imported(text_of(ROWS).encode())
    world, seat = board.world, "Château d'If"
    assert [board.stat(seat, which) for which in ("population", "offense", "defense")] == [9, 3, 5]
    assert (len(world.borders), len(world.groups), board.group("Fen").ethos) == (3, 2, None)
    assert (board.nation("Francaise").ruler, board.nation("Francaise").capital) == (
        board.god("Sol").id,
        board.region(seat).id,
    )


SAVED = {
    **{
        f"in {e}": text_of(ROWS, ending="\r\n").encode(e) for e in ("utf-8-sig", "utf-16", "cp1252")
    },
    **{f"parted by {s!r}": text_of(ROWS, s).encode() for s in ";\t|"},
    "under a title, between empty rows": text_of(
        [["My game; regions"], [], ROWS[0], [""] * 9, *ROWS[1:], [], ["Total"]]
    ).encode(),
    "in another order": text_of([row[::-1] for row in ROWS]).encode(),
    "spelled otherwise": text_of(
        [
            [
                "REGION",
                "nation",
                " Terrain",
                "Neighbors",
                "Pop.",
                "Military",
                "God",
                "Religion",
                "Traits",
            ],
            *ROWS[1:],
        ]
    ).encode(),
    "with an unknown column": text_of([[*row, "Notes"] for row in ROWS]).encode(),
    "as a workbook": workbook(ROWS, (3, 2)),
    "with spaces round its commas": "\n".join(
        " , ".join(f'"{c}"' for c in r) for r in ROWS
    ).encode(),
    "with noughts for empty land": text_of(
        [*ROWS[:3], ["Moor", "None", "Mountain", "Fen", "0", "0/0", "None", "none", "-"]]
    ).encode(),
    "zipped": zip_of(sheet=text_of(ROWS)),
}


@pytest.mark.parametrize("how", SAVED)
def test_however_it_is_saved_a_sheet_gives_the_same_world(how):
    assert imported(SAVED[how]).world == imported(text_of(ROWS).encode()).world


def test_every_problem_is_named_with_its_row():
    with pytest.raises(
        Refusal,
        match=r"(?s)Row 2.*#REF!.*Row 2.*“Mor”.*Moor.*Row 4.*cannot be a region",
    ):
        imported(b"Region,Terrain,Neighbours,Faith\nFen,#REF!,Mor,1\nMoor,,,1\nNone,,,")


def test_a_workbook_imports_again_and_holds_no_formula():
    board = Board.sample()
    board.region("Ashford", name="=SUM(A1, 2)")
    saved = write_workbook(seen_by_umpire(board.world))
    assert b"<f>" not in zipfile.ZipFile(BytesIO(saved)).read("xl/worksheets/sheet1.xml")
    again = imported(saved)
    for region in board.world.regions:
        near = [
            {
                (b.world.regions[n].name, link.sea)
                for n, link in neighbours(b.world, b.region(region.name).id).items()
            }
            for b in (board, again)
        ]
        assert near[0] == near[1]
        for which in ("population", "production", "culture", "faith", "offense") * (
            region.id in board.world.groups
        ):
            assert again.stat(region.name, which) == board.stat(region.name, which)


def small_azgaar():
    """Two provinces side by side, the sea, an island, and land of a province that was deleted."""
    cells = [(1, 25), (2, 70), (0, 5), (3, 25), (4, 25)]
    return {
        "settings": {"populationRate": "1000", "urbanization": "1"},
        "pack": {
            "cells": [
                {
                    "i": n,
                    "v": [2 * n, 2 * n + 1, 2 * n + 3, 2 * n + 2],
                    "c": [m for m in (n - 1, n + 1) if 0 <= m < 5],
                    "h": h,
                    "biome": 1,
                    "pop": 100 * (n + 1),
                    "state": 1,
                    "province": p,
                    "religion": n % 2,
                }
                for n, (p, h) in enumerate(cells)
            ],
            "vertices": [{"p": [n // 2 * 10, n % 2 * 10]} for n in range(12)],
            "provinces": [
                0,
                {"i": 1, "name": "Ash"},
                {"i": 2, "name": "Ash"},
                {"i": 3, "name": "Isle"},
                {"i": 4, "removed": True},
            ],
            "states": [{"i": 0, "name": "Neutrals"}, {"i": 1, "name": "Realm"}],
            "religions": [{"i": 0, "name": "No religion"}, {"i": 1, "name": "Dawn"}],
            "biomes": [{"name": "Marine"}, {"name": "Wetland"}],
            "markers": [{"i": 1, "type": "ruins", "cell": 4}],
        },
    }


def test_azgaars_traps():
    board = imported(json.dumps(small_azgaar()).encode("utf-16"))
    world = board.world
    assert [(r.name, r.terrain) for r in world.regions] == [
        ("Ash", "marsh"),
        ("Ash 2", "mountain"),
        ("Isle", "marsh"),
    ]
    assert ([b.sea for b in world.borders], [e.name for e in world.ethoi]) == (
        [False, True],
        ["Dawn"],
    )
    assert [ruin.region for ruin in world.ruins] == [board.region("Isle").id]


@pytest.mark.parametrize(
    ("name", "data"), [("a.map", b"1.89|File"), ("a.json", b'{"pack": {"states": []}}')]
)
def test_the_wrong_azgaar_export_names_the_right_one(name, data):
    with pytest.raises(Refusal, match="JSON: Full"):
        imported(data, name)


@pytest.mark.skipif(not AZGAAR.exists(), reason="the sample map is not at hand")
def test_both_real_exports_give_the_same_map():
    full = imported((AZGAAR / "mones-full.json").read_bytes()).world
    names = "Id,Province,State\n" + "\n".join(
        f"{n},{r.name}," for n, r in enumerate(full.regions, 1)
    )
    cells = imported((AZGAAR / "mones-cells.geojson").read_bytes(), names=names.encode()).world
    assert len(full.regions) == sum(map(len, rings_around(full, [1]))) == 22
    assert (cells.regions, cells.borders) == (full.regions, full.borders)


PAST_A_LIMIT = {
    "2,000 regions": lambda: b"Region\n" + b"".join(b"R%d\n" % n for n in range(2_000_000)),
    "500 nations": lambda: b"Region,Nation\n" + b"".join(b"R%d,N%d\n" % (n, n) for n in range(501)),
    "200 gods": lambda: (
        b"Region,Nation,God\n" + b"".join(b"R%d,N,G%d\n" % (n, n) for n in range(201))
    ),
    "limit is 80": lambda: b"Region\n" + b"x" * 81,
    "100 MiB": lambda: zip_of(big=bytes(101 * 2**20)),
    "2,000 leaders": lambda: zip_of(
        export=b'{"format": "divineweek", "schema": 1, "tables": {"leaders": [%s{}]}}'
        % (b'{"a":1},' * 8_000_000)
    ),
    "over 2,000 regions": lambda: zip_of(sheet=b"Region\n" + b"Somewhere\n" * 9_000_000),
    "32 levels": lambda: b"[" * 20_000_000,
    "XFD1048576": lambda: workbook([["Region"]], (1_048_575, 16_383)),
}
UNDER_A_CAP = """
import resource, sys
from bot.files.imports import read_import
from bot.files.uploads import Upload
from rules import Refusal
from rules.draft import rehearse
from rules.gm.importing import import_map
from rules.world import World

resource.setrlimit(resource.RLIMIT_DATA, (700 * 2**20,) * 2)
for path in sys.argv[1:]:
    try:
        rehearse(World.blank(), import_map, read_import(Upload(path, open(path, "rb").read()), None))
    except Refusal as refusal:
        print(repr(str(refusal)))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="it caps memory as Linux does")
def test_each_limit_is_refused_by_name_under_a_memory_cap(tmp_path):
    files = [tmp_path / str(n) for n in range(len(PAST_A_LIMIT))]
    for file, make in zip(files, PAST_A_LIMIT.values(), strict=True):
        file.write_bytes(make())
    told = subprocess.run(
        [sys.executable, "-c", UNDER_A_CAP, *files], capture_output=True, text=True, check=True
    )
    assert [
        limit
        for limit, line in zip(PAST_A_LIMIT, told.stdout.splitlines(), strict=True)
        if limit not in line
    ] == []


def test_a_people_has_one_trait_of_each_type():
    with pytest.raises(Refusal, match="one trait of each type"):
        imported(b"Region;Traits\nFen;Tribal, Nomadic")


def test_an_unclosed_quote_is_refused():
    with pytest.raises(Refusal, match="unclosed quote"):
        imported(b'Region,Notes\nFen,"big\nMoor,small')


def test_the_right_tab_is_read_with_its_merged_cells():
    with xlsxwriter.Workbook(saved := BytesIO()) as book:
        book.add_worksheet("Nations").write_row(0, 0, ["Name", "God", "Capital", "Religion"])
        sheet = book.add_worksheet("Land")
        sheet.write_row(0, 0, ["Region", "Nation"])
        sheet.write_column(1, 0, ["Fen", "Moor"])
        sheet.merge_range("B2:B3", "Rome")
    assert read_import(Upload("", saved.getvalue()), None).notes == [
        "I read the tab “Land”, and not “Nations”."
    ]
    assert [nation.name for nation in imported(saved.getvalue()).world.nations] == ["Rome"]


def test_importing_an_unchanged_workbook_changes_no_people():
    board = Board.sample()
    board.do(lay_condition, "Plague", "Barleyholt", "production", -2, 3)
    board.region("Highmere", swell=3)
    before = board.world
    board.do(import_map, read_import(Upload("", write_workbook(seen_by_umpire(before))), None))
    assert board.world.groups == before.groups


def test_a_broken_formula_is_named_with_its_row():
    with xlsxwriter.Workbook(saved := BytesIO()) as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["Region", "Nation"])
        sheet.write(1, 0, "Fen")
        sheet.write_formula(1, 1, "=Gone!A1", None, "#REF!")
    for data in (saved.getvalue(), b"Region,Nation\nFen,#REF!"):
        with pytest.raises(Refusal, match="Row 2: Nation holds #REF!"):
            imported(data)


def test_a_hidden_tab_is_not_read_and_a_wide_one_is():
    with xlsxwriter.Workbook(saved := BytesIO()) as book:
        old, new = book.add_worksheet("Old"), book.add_worksheet("New")
        old.write_row(0, 0, ["Region", "Nation", "Terrain"])
        old.write(1, 0, "Moor")
        new.write_column(0, 0, ["Region", "Fen"])
        new.write_row(0, 26, ["Notes"])
        new.write("AA5000", "a stray note")
        new.activate()
        old.hide()
    assert [region.name for region in imported(saved.getvalue()).world.regions] == ["Fen"]


def test_every_row_with_too_many_cells_is_named():
    with pytest.raises(Refusal, match=r"Rows 2 and 4: there are more cells.*in quotes"):
        imported(b"Region,Neighbours\nA,B,C\nB,A\nC,A,B")


def test_a_new_region_that_borders_a_fresh_map_joins_it():
    board = imported(b"Region\nFen\nMoor")
    board.do(import_map, read_import(Upload("", b'Region,Neighbours\nHill,"Fen, Moor"'), None))
    assert (len(board.world.regions), len(board.world.borders)) == (3, 2)
