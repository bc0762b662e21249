"""A GeoJSON's features, as polygons with their properties in words."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

import msgspec
import numpy as np
from msgspec import Raw, Struct

from bot.files.uploads import json_as
from bot.locales import listed, tr_plural
from rules.base.phrases import phrase
from rules.base.refusal import Refusal
from rules.geography.outlines import Points

Rings = list[Points]
"""A polygon's outline, and then its holes."""

_WHAT = phrase("a GeoJSON")
_FURTHEST = 1e12
# Mapping programs write these for a figure that nobody knows.
_NO_DATA = {"-99", "-999", "-9999", "NA"}
_Coordinates = list[list[list[float]]]


class Feature(NamedTuple):
    polygons: list[Rings]
    properties: Mapping[str, str]


class _Node(Struct):
    """A collection, a feature or a geometry."""

    type: str = ""
    id: Any = None
    features: list["_Node | None"] = []
    geometries: list["_Node | None"] = []
    geometry: "_Node | None" = None
    properties: Any = None
    coordinates: Raw = Raw()


def read_features(text: bytes, notes: list[str]) -> dict[int, Feature]:
    """Those that have land, by their place in the file."""
    root = json_as(text, _Node, _WHAT)
    members = root.features or root.geometries or [root]
    features, marks = {}, 0
    for number, member in enumerate(members, 1):
        geometries = list(_geometries(member))
        polygons = [rings for geometry in geometries for rings in _polygons(geometry)]
        if member and polygons:
            features[number] = Feature(polygons, _properties(member))
        elif any(each.type.endswith(("Point", "LineString")) for each in geometries):
            marks += 1
    if not features:
        if marks:
            raise Refusal(
                "That GeoJSON has only points or lines, such as markers, rivers or routes. "
                "Export the layer that has the regions as polygons. In Azgaar, that is "
                "GeoJSON: Cells."
            )
        raise Refusal("That GeoJSON is empty: it has no polygon that could be a region.")
    if left_out := _left_out(marks, len(members) - len(features) - marks):
        notes.append(left_out)
    return features


def _left_out(marks: int, shapeless: int) -> str:
    points = tr_plural(
        "I left out {count} point or line.", "I left out {count} points and lines.", marks
    )
    broken = tr_plural(
        "I left out {count} feature whose shape is missing or broken.",
        "I left out {count} features whose shapes are missing or broken.",
        shapeless,
    )
    return listed([points if marks else "", broken if shapeless else ""], "sentences")


def _geometries(node: _Node | None) -> Iterator[_Node]:
    if node:
        yield node
        for inner in (node.geometry, *node.geometries):
            yield from _geometries(inner)


def _polygons(geometry: _Node) -> Iterator[Rings]:
    try:
        if geometry.type == "Polygon":
            polygons = [msgspec.json.decode(geometry.coordinates, type=_Coordinates, strict=False)]
        elif geometry.type == "MultiPolygon":
            polygons = msgspec.json.decode(
                geometry.coordinates, type=list[_Coordinates], strict=False
            )
        else:
            return
    except msgspec.DecodeError:
        return
    for polygon in polygons:
        rings = [_ring(corners) for corners in polygon]
        if rings and len(rings[0]):
            yield [ring for ring in rings if len(ring)]


def _ring(corners: list[list[float]]) -> Points:
    """Closed, and without heights. It is empty if it encloses nothing."""
    ring = np.array([corner[:2] for corner in corners + corners[:1] if len(corner) > 1])
    is_sound = len(ring) > 3 and (np.abs(ring) < _FURTHEST).all()
    return ring if is_sound and np.linalg.matrix_rank(ring - ring[0]) == 2 else np.empty((0, 2))


def _properties(feature: _Node) -> dict[str, str]:
    given = feature.properties if isinstance(feature.properties, dict) else {}
    cells = {key: _cell(value) for key, value in {"id": feature.id, **given}.items()}
    return {key: text for key, text in cells.items() if text and text not in _NO_DATA}


def _cell(value: object) -> str:
    match value:
        case bool():
            return "yes" if value else "no"
        case float() if not value.is_integer():
            # With three decimals, it could be taken for thousands.
            return f"{value:.4f}"
        case int() | float():
            return str(int(value))
        case str():
            return " ".join(value.replace("\0", "").split())
        case list():
            return ", ".join(map(_cell, value))
    return ""
