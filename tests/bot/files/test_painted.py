"""Painted maps, as people make and save them."""

from io import BytesIO

import pytest
import shapely
from PIL import Image

from bot.files.imports import read_import
from bot.files.spreadsheets import Context
from bot.files.uploads import Upload
from rules.base.refusal import Refusal
from rules.world import World
from tests.support.paintings import paint, saved, shaded

COUNT = 20


def read(data, names=None, **answers):
    named = Upload("names.txt", names.encode()) if names else None
    found = read_import(Upload("map.png", data), named)
    for word, option in answers.items():
        (reading,) = [each for each in found.readings if word in each.subject]
        context = Context.of(World.blank()).answering(reading, option)
        found = read_import(Upload("map.png", data), named, context)
    return found


def resized(picture, scale, how=Image.Resampling.LANCZOS):
    return picture.resize([round(side * scale) for side in picture.size], how)


def on_its_side(picture):
    exif = Image.Exif()
    exif[0x0112] = 6
    return saved(picture.rotate(90, expand=True), "JPEG", exif=exif)


def jpeg(picture, quality=75):
    return saved(picture, "JPEG", quality=quality)


LARGE = {"size": (1200, 800)}
PICTURES = {
    "Paint": ({}, saved),
    "thick outlines": ({"outline": 7}, saved),
    "only outlines": ({"fill": "white", "sea": (255, 255, 255), "outline": 1}, saved),
    "only outlines, JPEG": ({"fill": "white", "sea": (255, 255, 255), "outline": 1}, jpeg),
    "nations": ({"fill": "nations", "outline": 1, "ink": "gray"}, saved),
    "nations, JPEG": ({"fill": "nations", "outline": 1}, jpeg),
    "lettered": ({"lettered": True, **LARGE}, saved),
    "furnished": ({"furnished": True, "lettered": True, **LARGE}, saved),
    "furnished, JPEG": ({"furnished": True, "lettered": True}, jpeg),
    "anti-aliased": ({"outline": 3, **LARGE}, lambda p: saved(resized(p, 0.45))),
    "enlarged": ({}, lambda p: saved(resized(p, 1.6, Image.Resampling.BICUBIC))),
    "poor JPEG": ({"lettered": True, **LARGE}, lambda p: jpeg(p, 35)),
    "JPEG with no outlines": ({"outline": 0}, jpeg),
    "JPEG saved as PNG": ({}, lambda p: saved(Image.open(BytesIO(jpeg(p))))),
    "transparent sea": ({"sea": (0, 0, 0, 0)}, saved),
    "black sea": ({"sea": (0, 0, 0), "outline": 0}, saved),
    "palette": ({}, lambda p: saved(p.quantize(64))),
    "GIF": ({"sea": (0, 0, 0, 0)}, lambda p: saved(p, "GIF")),
    "dithered GIF": ({}, lambda p: saved(p.convert("P"), "GIF")),
    "WebP": ({}, lambda p: saved(p, "WEBP")),
    "Paradox": ({"fill": "close", "outline": 0}, lambda p: saved(p, "BMP")),
    "on its side": ({}, on_its_side),
}


def places_of(found, painting):
    """Which of the painted shapes each region is, by its name."""
    drawn = [
        shapely.MultiPolygon(
            [shapely.Polygon(zip(r[::2], r[1::2], strict=True)) for r in land.outlines]
        )
        for land in found.lands
    ]
    ours, theirs = shapely.total_bounds(drawn), shapely.total_bounds(painting.shapes)
    middles = shapely.get_coordinates(shapely.centroid(drawn))
    middles = (middles - ours[:2]) * (theirs[2] - theirs[0]) / (ours[2] - ours[0]) + theirs[:2]
    nearest = shapely.STRtree(painting.shapes).nearest(shapely.points(middles))
    return {land.name: place for land, place in zip(found.lands, nearest.tolist(), strict=True)}


def pairs_of(found, places, column):
    return {
        tuple(sorted((places[land.name], places[other])))
        for land in found.lands
        for other in land.cells.get(column, "").splitlines()
    }


@pytest.mark.parametrize("kind", PICTURES)
def test_the_regions_and_borders_are_those_that_were_painted(kind):
    options, save = PICTURES[kind]
    painting = paint(COUNT, **options)
    found = read(save(painting.picture))
    places = places_of(found, painting)
    assert sorted(places.values()) == list(range(COUNT))
    true = {each[:2] for each in painting.borders}
    edges = [shape.exterior for shape in painting.shapes]
    clear = {(a, b) for a, b in true if edges[a].buffer(1).intersection(edges[b]).length > 20}
    bordering = pairs_of(found, places, "neighbours")
    assert clear <= bordering
    # A JPEG can blur away a tip that is thinner than its 16-pixel blocks of colour.
    blur = 16 if "JPEG" in kind else 0
    assert all(edges[a].distance(edges[b]) < blur for a, b in bordering - true)
    assert {other for _, other in pairs_of(found, places, "sea_links")} == {COUNT - 1}
    nations = {land.cells.get("nation") for land in found.lands} - {None}
    assert len(nations) == (len(set(painting.colours)) if "nations" in kind else 0)


def stripes():
    picture = Image.new("RGB", (90, 30), (200, 40, 40))
    picture.paste((40, 200, 40), (30, 0, 60, 30))
    picture.paste((40, 40, 200), (60, 0, 90, 30))
    return picture


@pytest.mark.parametrize(
    "names",
    [
        "province;red;green;blue;x;x\n1;40;40;200;Fen;x\n2;200;40;40;Oak;x\n3;40;200;40;Moor;x",
        "0;0;0;0;x;x\n1;40;40;200;Fen;x\n2;200;40;40;Oak;x\n3;40;200;40;Moor;x\n4;9;9;9;Spare;x",
        "Name,Colour\nFen,#2828C8\nOak,#c82828\nMoor,28c828",
        'Farbe,Gebiet\n"40,40,200",Fen\n"rgb(200, 40, 40)",Oak\n"41,198,40",Moor',
        "Region\tR\tG\tB\nFen\t40\t40\t200\nOak\t200\t40\t40\nMoor\t40\t200\t40",
        "Number,Name\n3,Fen\n1,Oak\n2,Moor",
        "3,Fen\n1,Oak\n2,Moor",
        "3. Fen\n1) Oak\n2 - Moor",
        "Oak\r\n\r\nMoor\r\nFen\r\n",
        "Region\nOak\nMoor\nFen",
        "Oak, Moor, Fen",
    ],
)
def test_names_come_by_colour_by_number_or_in_order(names):
    found = read(saved(stripes()), names)
    assert [land.name for land in found.lands] == ["Oak", "Moor", "Fen"]
    assert pairs_of(found, {"Oak": 1, "Moor": 2, "Fen": 3}, "neighbours") == {(1, 2), (2, 3)}


def test_a_sheet_gives_figures_too():
    found = read(saved(stripes()), "Colour,Province,Owner,Pop\n#c82828,Oak,Velmar,4")
    assert (found.lands[0].cells["nation"], found.lands[0].cells["population"]) == ("Velmar", "4")
    assert len(found.lands) == 3


def test_a_named_colour_is_one_region_with_its_islands():
    picture = stripes()
    picture.paste((200, 40, 40), (68, 8, 82, 22))
    names = "1;200;40;40;Oak\n2;40;200;40;Moor\n3;40;40;200;Fen"
    assert [land.name for land in read(saved(picture), names).lands] == ["Oak", "Moor", "Fen"]
    assert len(read(saved(picture), names, several="nothing").lands) == 4


def test_the_sea_and_the_nations_can_be_changed():
    data = saved(paint(8, (300, 200), fill="nations").picture)
    assert len(read(data, sea="none").lands) == 9
    assert not any("nation" in land.cells for land in read(data, several="nothing").lands)


def test_corners_that_only_meet_are_no_border():
    picture = Image.new("RGB", (124, 124))
    for left in (0, 64):
        for top in (0, 64):
            picture.paste("white", (left, top, left + 60, top + 60))
    found = read(saved(picture))
    places = {land.name: land.row for land in found.lands}
    assert pairs_of(found, places, "neighbours") == {(1, 2), (1, 3), (2, 4), (3, 4)}


def chequered():
    tiles = Image.frombytes("L", (81, 81), bytes(n % 2 * 120 + 100 for n in range(81 * 81)))
    return saved(resized(tiles, 8, Image.Resampling.NEAREST))


@pytest.mark.parametrize(
    ("make", "names", "cause"),
    [
        (lambda: jpeg(shaded(grain=8)), None, "not in flat colours"),
        (lambda: saved(shaded()), None, "not in flat colours"),
        (lambda: saved(Image.new("RGB", (50, 50), "red")), None, "only one patch"),
        (lambda: saved(Image.new("RGB", (1, 1), "red")), None, "flat colours"),
        (lambda: saved(Image.new("1", (6000, 6000))), None, "26 megapixels"),
        (lambda: saved(stripes())[:80], None, "damaged"),
        (lambda: saved(stripes(), "TIFF"), None, "Save it again as a PNG"),
        (chequered, None, "limit is 2,000 regions"),
        (lambda: saved(stripes()), "1;9;9;9;Oak;x\n2;90;9;9;Fen;x", "None of the colours"),
    ],
)
def test_what_is_no_map_is_refused_with_its_cause(make, names, cause):
    with pytest.raises(Refusal, match=cause):
        read(make(), names)
