"""A second import makes the game match the file, and its preview tells all that it changes."""

import csv
import random
from io import StringIO

import pytest

from bot.files.imports import read_import
from bot.files.uploads import Upload
from bot.present.gm.imports import import_details
from bot.present.wording import news_card
from rules.core.stats import stat
from rules.gm.importing import Imported, import_map
from rules.gods.seats import seat_player
from rules.ruleset.section import STATS
from rules.world import Border, Campaign, Group, Nation
from tests.support.board import Board
from tests.support.invariants import check_world

FIRST = """\
Region,Nation,Terrain,Neighbours,Population,Production,Culture,Faith,Military,Patron,Ethos
Highmere,Solene,Plains,"Fen, Moor",9,7,7,3,3/5,Aurel,The Golden Round
Fen,Solene,Marsh,,2,1,1,1,0,Aurel,None
Moor,,Mountain
Karth,Karthia,Plains,"Moor, Highmere",4,3,2,2,1,Morwen,Old Way
Dun,Karthia,Plains,Karth,3,3,2,2,1,Morwen,Old Way
"""
CORRECTED = """\
Region,Nation,Terrain,Neighbours,Population,Production,Culture,Faith,Military,Patron,Ethos
Highmere,Solenne,Plains,"Fen, Moor",9,4,7,3,3/5,Aurel,The Golden Round
Fen,Solenne,Marsh,Highmere,2,1,1,1,0,Aurel,None
Moor,,Mountain,"Highmere, Karth"
Karth,Karthia,Plains,"Moor, Dun",4,3,2,2,1,Morwen,Old Way
Dun,None,Plains,Karth,0,0,0,0,0,None,None
"""


def bring(board, sheet):
    """Import the sheet, and return its preview without the markup."""
    before = board.view
    board.do(import_map, read_import(Upload("sheet.csv", sheet.encode()), None))
    check_world(board.world)
    details = [part.text for part in import_details(before, board.view)]
    return "\n".join([news_card(board.told(Imported)).text, *details]).replace("**", "")


def borders(world):
    return {
        (frozenset(world.regions[end].name for end in (border.low, border.high)), border.sea)
        for border in world.borders
    }


@pytest.fixture
def game():
    board = Board()
    bring(board, FIRST)
    board.do(seat_player, board.god("Aurel"), 1)
    board.leader("Ilse", serves="Solene")
    return board


def test_a_corrected_sheet(game):
    nation = game.nation("Solene")
    told = bring(game, CORRECTED)
    assert game.world.nation_of(game.god("Aurel")).name == "Solenne"
    assert game.leader("Ilse").nation == game.nation("Solenne").id == nation.id
    assert game.region("Dun").id not in game.world.groups
    fresh = Board()
    bring(fresh, CORRECTED)
    assert borders(game.world) == borders(fresh.world)
    for line in (
        "Renamed nation: Solene → Solenne",
        "Production 7 → 4",
        "Dun: emptied. Karthia loses it",
        "Removed: Highmere – Karth",
    ):
        assert line in told


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Solene", "Kingdom of Solene"),
        ("Aurel", "Auriel"),
        ("Aurel", "Aurél"),
        ("The Golden Round", "Golden Round"),
        ("Old Way", "Old Ways"),
        ("Highmere", "Highmeer"),
        ("Highmere", "High Mere"),
        ("Fen", "Fenn"),
    ],
)
def test_what_is_respelt_is_renamed_and_nothing_comes_or_goes(game, old, new):
    before = game.world
    assert f": {old} → {new}" in bring(game, FIRST.replace(old, new))
    assert all(was and now for was, now in game.world.changes_since(before))


@pytest.mark.parametrize(
    ("old", "new"), [("North Fen", "South Fen"), ("Ward 12", "Ward 13"), ("Ash II", "Ash III")]
)
def test_a_sibling_is_not_a_respelling(old, new):
    board = Board()
    bring(board, FIRST.replace("Dun", old))
    assert f"Not in the file, and kept: {old}" in bring(board, FIRST.replace("Dun", new))
    assert (frozenset({old, "Karth"}), False) in borders(board.world)


def test_a_like_name_somewhere_else_is_a_new_region(game):
    assert "Renamed" not in bring(game, FIRST.replace("Dun,Karthia,Plains,Karth", "Dunn,,,Fen"))


def test_a_player_left_landless_is_the_first_thing_told(game):
    told = bring(game, FIRST.replace("Solene", "Karthia"))
    assert "Aurel has a player, and is left with no land" in told.splitlines()[0]
    assert "has a player" not in bring(game, FIRST.replace("Karthia", "Solene"))


def test_columns_that_the_file_lacks_change_nothing(game):
    game.region("Fen", sea_links="Dun")
    before = game.world
    bring(game, "Region,Terrain\nHighmere,Plains\nFen,\nMoor,\nKarth,\nDun,")
    bring(game, FIRST)
    assert game.world == before


def test_an_empty_cell_means_none_where_there_can_be_none(game):
    bring(game, "Region,Nation,Patron,Population\nKarth,Karthia,,\nDun,,Morwen,3")
    assert (game.group("Karth").patron, game.stat("Karth", "population")) == (None, 4)
    assert game.group("Dun").nation == game.nation("Dun").id


def random_sheet(chance):
    regions = ["Highmere", "Fen", "Moor", "Karth", chance.choice(["Dunmarch", "Dunmarsh"]), "Tor"]
    regions = chance.sample(regions, chance.randint(4, 6))
    cells = {
        "Nation": [chance.choice(["Solene", "Solenne"]), "Karthia", "Vael", ""],
        "Terrain": ["Plains", "Marsh", "Mountain"],
        "Neighbours": [*regions, ""],
        "Sea links": [*regions, *[""] * 9],
        "Population": "0139",
        "Defense": "25",
        "Military": "12",
        "Faith": "03",
        "Capital": ["yes", "", ""],
        "People": ["Reedfolk", "Hillmen", ""],
        "Species": ["Elf", "Human"],
        "Social": ["Militaristic", ""],
        "Patron": [chance.choice(["Aurel", "Auriel"]), "Morwen", ""],
        "Ethos": ["Old Way", "Dawn", ""],
    }
    columns = chance.sample(list(cells), chance.randint(1, len(cells)))
    rows = [[region, *(chance.choice(cells[column]) for column in columns)] for region in regions]
    csv.writer(saved := StringIO()).writerows([["Region", *columns], *rows])
    return saved.getvalue()


# The words that tell of each stored field. A trait may give a unit, and unbelief goes with the ethos.
WORDS = {
    "colour": ("Ruler",),
    "military": ("Military", "Traits"),
    "race": ("Species",),
    "social": ("Traits",),
    "unbelief": ("Ethos",),
}


def is_told(before, world, old, new, told):
    """Whether some line names this changed row, and each field of it that differs."""
    row = new or old
    if isinstance(row, Border):
        return " – ".join(world.regions[end].name for end in (row.low, row.high)) in told
    name = world.regions[row.id].name if isinstance(row, Group) else row.name
    if not old and not isinstance(row, Group):
        return any(line.startswith("New") and name in line for line in told.splitlines())
    kinds = ("Capital", "Ruler")
    lines = [line for line in told.splitlines() if name in line.split(": ")[0].split(", ")]
    about = " ".join(
        line for line in lines if isinstance(row, Nation) == any(word in line for word in kinds)
    )
    if not (old and new):
        return ("peopled" if new else "emptied") in about
    for field in row.__struct_fields__:
        if getattr(old, field) == getattr(new, field):
            continue
        if field == "name":
            if f"{old.name} → {new.name}" not in told:
                return False
        elif field == "adjustments":
            totals = {
                w: (stat(before, old, w), stat(world, new, w)) for w in STATS if w != "offense"
            }
            moved = [f"{w.title()} {a} → {b}" for w, (a, b) in totals.items() if a != b]
            if not about or not all(edit in about for edit in moved):
                return False
        elif not any(word in about for word in WORDS.get(field, [field.title()])):
            return False
    return True


@pytest.mark.parametrize("seed", range(40))
def test_nothing_changes_untold_and_the_same_file_again_changes_nothing(game, seed):
    chance = random.Random(seed)
    for _ in range(3):
        before, sheet = game.world, random_sheet(chance)
        told = bring(game, sheet)
        for old, new in game.world.changes_since(before):
            if not isinstance(new, Campaign):
                assert is_told(before, game.world, old, new, told), f"{old}\n{new}\n{told}"
        after = game.world
        assert "nothing changes" in bring(game, sheet)
        assert game.world == after
