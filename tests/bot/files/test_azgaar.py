"""Azgaar's Cells GeoJSON, its Provinces CSV, and the files that are mistaken for them."""

import json
import zipfile
from io import BytesIO
from pathlib import Path

import pytest

from bot.files.heights import gauge_of
from bot.files.imports import read_import
from bot.files.spreadsheets.reader import Context
from bot.files.uploads import Upload
from rules.base.refusal import Refusal
from rules.gm.importing import import_map
from tests.support.board import Board
from tests.support.invariants import check_world

SAMPLE = Path(__file__).parents[4] / "shared/samples/azgaar"
UNITS = {"feet": 3.281, "metres": 1, "fathoms": 0.5468}
HEADER = "Id,Province,Full Name,Form,State,Color,Capital,Area mi2,Total Population,Burgs"
BURGS = "Id,Burg,Province,State\n1,Pellwick,Dunmire,Torvane"
STATES = "Id,State,Full Name,Form,Color,Capital,Culture,Type,Expansionism\n1,A,A,Duchy,#fff,B,C,D,1"


def strip(*cells, corners=None):
    """Square cells in a row. Unless it says otherwise, each is a province and a state."""
    features = []
    for n, cell in enumerate(cells):
        ring = corners or [[n, 0], [n + 1, 0], [n + 1, 1], [n, 1], [n, 0]]
        usual = {"id": n, "height": 4, "biome": 4, "type": "island", "population": 900}
        usual |= {"state": n + 1, "province": n + 1, "neighbors": [n - 1, n + 1]}
        geometry = {"type": "Polygon", "coordinates": [ring]}
        features.append({"geometry": geometry, "properties": usual | cell})
    return json.dumps({"features": features})


def layer(kind, coordinates):
    geometry = {"type": kind, "coordinates": coordinates}
    return json.dumps({"features": [{"geometry": geometry, "properties": {"id": "river1"}}]})


def row(number, name="Oak", state="Velmar", people=900, full="Oak County", capital="Quay"):
    return f"{number},{name},{full},County,{state},#aabbcc,{capital},90,{people},1"


def table(*rows):
    return "\n".join([HEADER, *rows])


TWO = strip({}, {})
NAMES = table(row(1, "Öak"), row(2, "Dun", "Torvane"))


def upload(data):
    return Upload("file", data.encode() if isinstance(data, str) else data)


def imported(file, names=None):
    found = read_import(upload(file), names and upload(names))
    board = Board()
    board.do(import_map, found)
    check_world(board.world)
    return board.world, " ".join(found.notes)


def names_of(rows):
    return [each.name for each in rows]


def zipped(*files):
    with zipfile.ZipFile(saved := BytesIO(), "w") as archive:
        for n, data in enumerate(files):
            archive.writestr(f"folder/{n}", data)
    return saved.getvalue()


@pytest.mark.parametrize("exponent", [1.5, 1.8, 1.93, 2, 2.2])
@pytest.mark.parametrize("unit", UNITS)
def test_heights_give_away_their_unit(unit, exponent):
    levels = list(range(21, 90, 2))
    heights = [round((level - 18) ** exponent * UNITS[unit]) for level in levels]
    gauge = gauge_of(heights)
    assert (str(gauge.unit), [gauge.level(height) for height in heights]) == (unit, levels)


def test_hills_in_feet_are_not_mountains():
    world, notes = imported(strip({"height": 13}, {"height": 1588}, {"height": 8203}))
    assert [region.terrain for region in world.regions] == ["plains", "plains", "mountain"]
    assert "as feet" in notes


def test_heights_in_no_known_unit_are_owned_up_to():
    world, notes = imported(
        strip(*({"height": 77.7 * (level - 18) ** 2} for level in (20, 40, 70)))
    )
    assert [region.terrain for region in world.regions] == ["plains", "plains", "mountain"]
    assert "none of Azgaar's units" in notes


def test_a_high_lake_is_water():
    world, _ = imported(strip({}, {"type": "lake", "height": 400, "province": 0}, {}))
    assert (len(world.regions), [border.sea for border in world.borders]) == (2, [True])


@pytest.mark.parametrize("first", [1, 0])
def test_a_state_with_no_province_is_a_nation_of_one_region(first):
    whole = {"province": 0, "state": 7}
    world, notes = imported(strip({"province": first}, whole, whole))
    assert (len(world.nations), len(world.regions), len(world.borders)) == (2, 2, 1)
    assert names_of(world.nations)[1] == names_of(world.regions)[1]
    assert "A state with no province" in notes


def test_land_with_no_province_and_made_up_names_are_told():
    world, notes = imported(strip({"religion": 1}, {"province": 0, "state": 0}))
    assert (len(world.regions), len(world.wilds)) == (1, 1)
    assert "About 50% of the land is in no province" in notes
    assert "made up names for 1 region, 1 nation and 1 ethos" in notes
    assert "made up names" not in imported(TWO, NAMES)[1]


@pytest.mark.parametrize("corner", [[None, None], [-179.9, 89.9]])
def test_a_map_with_no_positions_keeps_its_borders_and_warns(corner):
    world, notes = imported(strip({}, {}, corners=[corner] * 4))
    assert (len(world.regions), len(world.borders), len(world.shapes)) == (2, 1, 0)
    assert "made up the map's shapes" in notes


def test_one_shapeless_province_leaves_the_others_their_shapes():
    world, notes = imported(strip({}, {}, {}).replace("[0, 0]", "[null, null]"))
    assert (len(world.regions), len(world.shapes)) == (3, 2)
    assert "gives no shape for" in notes


@pytest.mark.parametrize(
    ("odd", "region", "nation"),
    [
        ({"full": "Oak, Crown County"}, "Oak", "Velmar"),
        ({"name": "Oak, Upper", "full": "Oak, Upper County"}, "Oak, Upper", "Velmar"),
        ({"state": "Velmar, the Free"}, "Oak", "Velmar, the Free"),
        ({"full": '"Oak\nCounty"'}, "Oak", "Velmar"),
        ({"full": '"Old" Oak, County'}, "Oak", "Velmar"),
        ({"capital": "Quay,Old"}, "Oak", "Velmar"),
        ({"name": '"Oak,Upper"'}, "Oak,Upper", "Velmar"),
    ],
)
def test_a_comma_in_a_name_shifts_nothing(odd, region, nation):
    world, _ = imported(TWO, table(row(1, **odd), row(2, "Dun", "Torvane")))
    assert names_of(world.regions) == [region, "Dun"]
    assert (names_of(world.nations), len(world.borders)) == ([nation, "Torvane"], 1)


SAVED = {
    **{
        encoding: (TWO.encode(encoding), NAMES.replace("\n", "\r\n").encode(encoding))
        for encoding in ("utf-8-sig", "utf-16", "cp1252")
    },
    "with positions as text": (TWO.replace("[0, 0]", '["0", "0.0"]'), NAMES),
    "swapped": (NAMES, TWO),
    "swapped, in utf-16": (NAMES.encode("utf-16"), TWO.encode("utf-16")),
    "in one zip": (zipped(NAMES, TWO), None),
    "in two zips": (zipped(TWO), zipped(NAMES)),
    "with semicolons": (TWO, NAMES.replace(",", ";")),
}


@pytest.mark.parametrize("how", SAVED)
def test_however_they_are_saved_the_two_files_give_the_same_world(how):
    world, notes = imported(*SAVED[how])
    assert world == imported(TWO, NAMES)[0]
    assert ("Windows-1252" in notes) == (how == "cp1252")


def test_the_names_file_is_read_in_the_encoding_given():
    names = upload(table(row(1, "Дубрава"), row(2)).encode("cp1251"))
    found = read_import(upload(TWO), names, Context.of(Board().world, "cp1251"))
    assert found.lands[0].name == "Дубрава"


SIX = strip(*({"state": 1, "population": 100 * 2**n} for n in range(6)))
WRONG = {
    "Burgs CSV. I need": (TWO, BURGS),
    "States CSV. I need": (TWO, STATES),
    "Burgs CSV, which has no map": (BURGS, None),
    "States CSV, which has no map": (STATES, None),
    "names but no map": (NAMES, None),
    "Provinces CSV, which": (NAMES, '{"format": "divineweek"}'),
    "no Id and Province": (TWO, layer("Point", [0, 0])),
    "lists no provinces": (TWO, HEADER),
    "this map does not have": (TWO, table(*map(row, range(1, 9)))),
    "belong to other states": (SIX, table(*(row(n, state=f"S{n % 2}") for n in range(1, 7)))),
    "another map": (SIX, table(row(1), row(2, state="Torvane"))),
    "other populations": (SIX, table(*map(row, range(1, 7)))),
    "comma in row 2": (TWO, table(row(1, "Oak,Upper"))),
    "rivers or routes": (layer("LineString", [[0, 0], [1, 1]]), None),
    "markers": (layer("Point", [0, 0]), NAMES),
    "is empty": ('{"features": []}', None),
    "damaged or edited": (strip({"height": "tall"}), None),
    "no provinces or states": (strip({"province": 0, "state": 0}), None),
}


@pytest.mark.parametrize("words", WRONG)
def test_the_wrong_file_is_named_in_plain_words(words):
    with pytest.raises(Refusal, match=words) as refusal:
        imported(*WRONG[words])
    assert "$" not in str(refusal.value)


def test_a_gms_own_sheet_with_an_id_column_is_not_taken_for_azgaars():
    world, notes = imported("Id,Province,State\n1,Oak,Velmar", NAMES)
    assert names_of(world.regions) == ["Oak"]
    assert "did not use the names file" in notes


@pytest.mark.skipif(not SAMPLE.exists(), reason="the sample map is not at hand")
@pytest.mark.parametrize("unit", UNITS)
def test_a_real_map_has_the_terrain_of_its_full_export_in_any_unit(unit):
    full, _ = imported((SAMPLE / "mones-full.json").read_bytes())
    cells = json.loads((SAMPLE / "mones-cells.geojson").read_bytes())
    for feature in cells["features"]:
        feature["properties"]["height"] = round(feature["properties"]["height"] * UNITS[unit])
    world, notes = imported(json.dumps(cells))
    assert [each.terrain for each in world.regions] == [each.terrain for each in full.regions]
    assert f"as {unit}" in notes


@pytest.mark.parametrize(
    ("marker", "notes", "name"),
    [
        ({"name": "Ruined Fort"}, {}, "Ruined Fort"),
        ({}, {"notes": [{"id": "marker3", "name": "Ruined Temple"}]}, "Ruined Temple"),
        ({"name": None}, {}, "Ancient Ruins"),
    ],
)
def test_a_ruin_is_named_by_its_marker_or_by_an_older_files_note(marker, notes, name):
    pack = {
        "cells": [{"i": 0, "c": [], "v": [0, 1, 2], "h": 30, "pop": 5, "state": 1, "province": 1}],
        "vertices": [{"p": point} for point in ([0, 0], [90, 0], [0, 90])],
        "states": [{"i": 0, "name": "Neutrals"}, {"i": 1, "name": "Velmar"}],
        "provinces": [0, {"i": 1, "name": "Oak"}],
        "markers": [{"i": 3, "type": "ruins", "cell": 0} | marker],
    }
    world, _ = imported(json.dumps({"pack": pack} | notes))
    assert [ruin.name for ruin in world.ruins] == [name]
