"""Any GeoJSON: each polygon is a region, and its properties are a sheet's columns."""

from bot.files.geojson.features import Rings, read_features
from bot.files.geojson.projection import projected
from bot.files.geojson.properties import columns_from, joined_rows, with_names
from bot.files.geojson.sheet import with_sheet
from bot.files.geojson.touching import borders_of, tolerance_of
from bot.files.spreadsheets import Context, read_table, reader_for, sheet_columns
from bot.files.spreadsheets.drawn import Drawing
from bot.files.uploads import Upload
from rules.base import limits
from rules.base.refusal import Refusal
from rules.gm.importing import MapImport

# Several features may be parts of one region.
_MOST_FEATURES = 5 * limits.ROWS["regions"]


def read_geojson(text: bytes, names: Upload | None, context: Context | None) -> MapImport:
    reader = reader_for(context)
    features = read_features(text, reader.notes)
    _check_count(len(features), _MOST_FEATURES)
    columns = columns_from({row: feature.properties for row, feature in features.items()})
    if names:
        columns = with_sheet(reader, columns, sheet_columns(reader, names))
    columns = with_names(reader, columns, features.keys())
    polygons: dict[int, list[Rings]] = {}
    for row, head in joined_rows(reader, columns).items():
        polygons.setdefault(head, []).extend(features[row].polygons)
    _check_count(len(polygons), limits.ROWS["regions"])
    shapes = projected(reader, polygons)
    if not shapes:
        raise Refusal("That GeoJSON is empty: it has no polygon that could be a region.")
    columns = [
        each._replace(cells={row: cell for row, cell in each.cells.items() if row in shapes})
        for each in columns
    ]
    tolerance = tolerance_of(shapes)
    drawing = Drawing(shapes, borders_of(shapes, tolerance), tolerance=tolerance)
    return read_table(reader, columns, drawing)


def _check_count(shapes: int, most: int) -> None:
    if shapes > most:
        raise Refusal(
            "That GeoJSON has {shapes} shapes, and the limit is {most} regions. Keep a part of "
            "the map, or merge shapes, at mapshaper.org or in QGIS.",
            shapes=shapes,
            most=limits.ROWS["regions"],
        )
