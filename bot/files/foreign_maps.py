"""Maps in formats that the bot does not read, and how to convert each."""

import re
from pathlib import PurePosixPath

from bot.files.uploads import Upload, opened_zip
from rules.base.phrases import phrase
from rules.base.refusal import Refusal

_SHAPEFILE = phrase("a shapefile")
_KML = phrase("KML")
_BY_ENDING = {
    ".shp": _SHAPEFILE,
    ".shx": _SHAPEFILE,
    ".kml": _KML,
    ".kmz": _KML,
    ".gpkg": phrase("a GeoPackage"),
    ".topojson": phrase("TopoJSON"),
}
_BY_CONTENT = {
    rb"\A\x00\x00\x27\x0a": _SHAPEFILE,
    rb"<kml[\s>]": _KML,
    rb'"type"\s*:\s*"Topology"|"arcs"\s*:\s*\[': phrase("TopoJSON"),
    rb'"esriGeometry': phrase("Esri's JSON"),
}
_SVG = re.compile(rb"\A\W*<.*<svg[\s>]|\A\W*<svg[\s>]", re.DOTALL)
_HEAD = 2_000


def refuse_foreign_map(upload: Upload) -> None:
    names, head = [upload.name], upload.data[:_HEAD]
    if head.startswith(b"PK"):
        with opened_zip(upload.data) as archive:
            names += archive.namelist()
    elif _SVG.search(head):
        raise Refusal(
            "I cannot read an SVG. Open it in Inkscape or a browser, and save it as a PNG with "
            "each region in a flat colour. Then import that."
        )
    endings = {PurePosixPath(name).suffix.lower() for name in names}
    kinds = [kind for ending, kind in _BY_ENDING.items() if ending in endings]
    kinds += [kind for mark, kind in _BY_CONTENT.items() if re.search(mark, head)]
    if kinds:
        raise Refusal(
            "That is {kind}, which I cannot read. Open it at mapshaper.org or in QGIS, and "
            "export it as GeoJSON. Then import that.",
            kind=kinds[0],
        )
