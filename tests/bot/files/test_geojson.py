"""Any GeoJSON, as atlases and drawing tools save one."""

import json
import zipfile
from io import BytesIO

import pytest

from bot.files.imports import read_import
from bot.files.spreadsheets import Context
from bot.files.uploads import Upload
from bot.maps.layout import land_of
from rules.base.refusal import Refusal
from rules.geography.coasts import is_coast
from rules.gm.importing import import_map
from rules.gm.readings import Basis
from rules.world import World
from tests.support.board import Board


def box(x, y, width=1, height=1):
    return [[x, y], [x + width, y], [x + width, y + height], [x, y + height], [x, y]]


def feature(*rings, **properties):
    geometry = {"type": "MultiPolygon", "coordinates": [[ring] for ring in rings]}
    return {"type": "Feature", "properties": properties, "geometry": geometry}


def named(*rings):
    return [feature(ring, name=name) for ring, name in zip(rings, "ABCDEFGHI", strict=False)]


def read(features, sheet=None, answers=None):
    whole = {"features": features} if isinstance(features, list) else features
    context = Context.of(World.blank())._replace(answers=answers or {})
    names = sheet and Upload("names.csv", sheet.encode())
    return read_import(Upload("map.json", json.dumps(whole).encode()), names, context)


def world_of(features, **options):
    board = Board()
    board.do(import_map, read(features, **options))
    return board.world


def links(world, *, sea=False):
    ends = ((each.low, each.high) for each in world.borders if each.sea == sea)
    return sorted("".join(sorted(world.regions[end].name for end in pair)) for pair in ends)


def land(world, name):
    return land_of(world.shapes[world.regions.named(name).id].outlines)


def cells(found, key):
    return {each.name: each.cells.get(key) for each in found.lands}


@pytest.mark.parametrize("scale", [0.001, 1, 500_000])
@pytest.mark.parametrize("side", [0.995, 1, 1.005])
def test_sides_are_borders_despite_gaps_and_overlaps_but_corners_are_not(scale, side):
    corners = [(0, 0), (1, 0), (0, 1), (1, 1), (2.2, 0.2)]
    rings = [
        box(x * scale, y * scale, side * scale, side * scale / (1 + (x > 2))) for x, y in corners
    ]
    world = world_of(named(*rings))
    assert links(world) == ["AB", "AC", "BD", "CD"]
    assert links(world, sea=True) == ["BE"]
    assert land(world, "C").centroid.y < land(world, "A").centroid.y


def test_a_region_amid_others_is_no_coast_though_its_corners_are_not_theirs():
    rings = box(0, 0, 9, 3), box(0, 3, 4, 2), box(4, 3, 1, 2), box(5, 3, 4, 2), box(0, 5, 9, 3)
    world = world_of(named(*rings))
    assert [each.name for each in world.regions if not is_coast(world, each.id)] == ["C"]


@pytest.mark.parametrize("has_hole", [True, False])
def test_a_tiny_enclave_borders_its_host_lies_inland_and_can_be_seen(has_hole):
    host, speck = named(box(0, 0, 9, 9), box(4, 4, 0.001, 0.001))
    if has_hole:
        host["geometry"]["coordinates"][0].append(box(4, 4, 0.001, 0.001))
    world = world_of([host, speck])
    assert links(world) == ["AB"]
    assert not is_coast(world, world.regions.named("B").id)
    assert land(world, "B").area > 1000


@pytest.mark.parametrize(
    "rings",
    [
        [box(170, 0, 10, 9), box(-180, 0, 10, 9)],
        [[[170, 0], [-170, 0], [-170, 9], [170, 9]]],
        [box(170, 0, 20, 9)],
    ],
)
def test_land_across_the_antimeridian_stays_in_one_piece(rings):
    world = world_of([feature(*rings, name="A"), feature(box(-170, 0, 9, 9), name="B")])
    assert links(world) == ["AB"]
    assert land(world, "A").geom_type == "Polygon"
    assert land(world, "A").area / land(world, "B").area == pytest.approx(20 / 9, rel=0.05)


@pytest.mark.parametrize("pole", [[], [[180, -90], [-180, -90]]])
def test_land_round_the_pole_is_a_band_at_the_foot_of_the_page(pole):
    coast = [[x, -70 + x % 40 / 10] for x in range(-180, 181, 20)]
    world = world_of(named(coast + pole, box(0, 0, 40, 40)))
    assert land(world, "A").bounds[1] > land(world, "B").bounds[3]
    assert 1 < land(world, "A").area / land(world, "B").area < 5


def test_a_far_islet_does_not_shrink_the_map():
    found = read([feature(box(0, 40, 5, 5), box(55, -21, 0.5, 0.5), name="A")])
    assert len(found.lands[0].outlines) == 1
    assert "1 outlying piece" in found.notes[0]


def test_odd_geometry_is_mended_or_left_out_with_a_note():
    bow_tie = [[1, 0, 5], [2, 1, 5], [2, 0], [1, 1, 5]]
    point = {"type": "Point", "coordinates": [0, 0]}
    mixed = {"type": "GeometryCollection", "geometries": [point, feature(box(0, 0))["geometry"]]}
    found = read(
        [
            {"geometry": mixed, "properties": {"name": "A"}},
            feature(bow_tie, name="B"),
            {"geometry": point, "properties": None},
            {"geometry": None},
            feature([[0, 0], [1, 1]]),
            feature([[0, None], [1, 1], [2, 0]]),
        ]
    )
    assert cells(found, "neighbours") == {"A": "B", "B": None}
    assert "1 point or line. I left out 3 features" in found.notes[0]


@pytest.mark.parametrize("whole", [feature(box(0, 0)), feature(box(0, 0))["geometry"]])
def test_a_lone_feature_or_geometry_is_a_region_with_a_made_up_name(whole):
    assert read(whole).lands[0].name.isalpha()
    numbered = read(whole, answers={("rows", "Shapes with no name"): "numbered"})
    assert numbered.lands[0].name == "Region 1"


def test_pixels_can_be_read_downwards():
    features = named(box(0, 0, 300, 300), box(0, 300, 300, 300))
    world = world_of(features, answers={("rows", "Coordinates"): "pixels"})
    assert land(world, "A").centroid.y < land(world, "B").centroid.y


@pytest.mark.parametrize(
    ("name", "nation", "rest"),
    [
        ("NAME", "SOVEREIGNT", {"ADMIN": "Isle", "INCOME_GRP": "2. High", "POP_YEAR": 2019}),
        ("name", "admin", {"featurecla": "Admin-1", "region": "West", "name_len": 3}),
        ("NAME_2", "COUNTRY", {"GID_0": "VEL", "NAME_1": "North", "VARNAME_2": "NA"}),
        ("shapeName", "shapeGroup", {"shapeID": "12B4", "shapeType": "ADM1"}),
        ("Label", "owner", {"fill": "#555555", "stroke-width": 2, "fid": 1}),
    ],
)
def test_the_usual_atlases_are_read_without_doubt(name, nation, rest):
    rows = enumerate([("Oak", "Velmar"), ("Fen", "Torvane")])
    found = read([feature(box(x, 0), **rest, **{name: a, nation: b}) for x, (a, b) in rows])
    assert cells(found, "nation") == {"Oak": "Velmar", "Fen": "Torvane"}
    assert found.columns == {"region", "nation", "neighbours", "sea_links"}
    assert Basis.DOUBTFUL not in {each.basis for each in found.readings}


def test_headcounts_are_ranks_and_minus_99_is_unknown():
    counts = {"A": 9e7, "B": 9e5, "C": -99}
    features = [
        feature(box(x, 0), NAME=name, POP_EST=count, POP_RANK=17, scalerank=1)
        for x, (name, count) in enumerate(counts.items())
    ]
    assert cells(read(features), "population") == {"A": "10", "B": "1", "C": None}


def test_shapes_that_share_a_name_are_one_region_unless_they_differ():
    def twins(owner):
        return [feature(box(0, 0), name="A", owner="V"), feature(box(2, 0), name="A", owner=owner)]

    assert [len(each.outlines) for each in read(twins("V")).lands] == [2]
    assert [each.name for each in read(twins("T")).lands] == ["A", "A 2"]


def test_a_sheet_adds_figures_by_name_or_names_by_id():
    found = read(named(box(0, 0), box(1, 0)), "Region,Population\nb,4\nZ,2")
    assert cells(found, "population") == {"A": None, "B": "4"}
    assert "Row 3 of the sheet" in " ".join(found.notes)
    found = read([feature(box(x, 0), fid=x) for x in (7, 8)], "ID,Region,Pop\n8,Oak,3\n7,Fen,2")
    assert cells(found, "population") == {"Fen": "2", "Oak": "3"}
    with pytest.raises(Refusal, match="No row of the names sheet"):
        read(named(box(0, 0)), "Region,Population\nZ,2")


def test_too_many_shapes_are_refused():
    with pytest.raises(Refusal, match="2,001 shapes, and the limit is 2,000"):
        read([feature(box(x, 0), name=f"R{x}") for x in range(2001)])


def test_a_pile_of_shapes_is_refused():
    with pytest.raises(Refusal, match="on top of one another"):
        read(named(*[box(0, 0)] * 9))


def zipped(*names):
    with zipfile.ZipFile(data := BytesIO(), "w") as archive:
        for name in names:
            archive.writestr(name, "x")
    return data.getvalue()


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b'{"type": "Topology", "objects": {}}', "TopoJSON.*as GeoJSON"),
        (b'<?xml version="1.0"?>\n<kml xmlns="">', "KML.*as GeoJSON"),
        (b'<?xml version="1.0"?>\n<svg width="9">', "SVG.*as a PNG"),
        (zipped("a.shp", "a.dbf", "a.shx", "a.prj"), "shapefile.*as GeoJSON"),
    ],
    ids=["topojson", "kml", "svg", "shapefile"],
)
def test_other_formats_are_told_how_to_convert(data, words):
    with pytest.raises(Refusal, match=words):
        read_import(Upload("map", data), None)


def test_a_sovereign_has_its_capital_at_home():
    lands = enumerate(["Isle", "Velmar", "Torvane"])
    features = [
        feature(box(x, 0), NAME=name, ADMIN=name, SOVEREIGNT="Torvane" if x == 2 else "Velmar")
        for x, name in lands
    ]
    world = world_of(features)
    assert world.regions[world.nations.named("Velmar").capital].name == "Velmar"
