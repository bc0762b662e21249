"""Telling what kind of file a GM has brought."""

import re

from msgspec import Raw, Struct

from bot.files.azgaar import ADVICE, is_cells, read_cells, read_full
from bot.files.campaigns import read_export
from bot.files.foreign_maps import refuse_foreign_map
from bot.files.painted.renaming import read_later_names
from bot.files.parts import Part, part_in
from bot.files.pictures import is_picture
from bot.files.province_names import table_kind, with_names
from bot.files.spreadsheets import Context, read_spreadsheet
from bot.files.uploads import Upload, json_as, json_text, unpacked
from bot.locales import tr
from bot.store import Dump
from rules.base.phrases import phrase
from rules.base.refusal import Refusal
from rules.gm.importing import MapImport

_JSON = re.compile(rb"[\xef\xbb\xbf\xff\xfe\x00\s]*[{\[][\x00\s]*[\"{}\[\]]")
_WANTED = phrase("a Divine Week export, a GeoJSON or an Azgaar map")


class _Marks(Struct):
    """Raw, so that looking costs no memory."""

    format: Raw = Raw()
    pack: Raw = Raw()
    features: Raw = Raw()
    geometry: Raw = Raw()
    geometries: Raw = Raw()
    coordinates: Raw = Raw()

    @property
    def is_geojson(self) -> bool:
        return any((self.features, self.geometry, self.geometries, self.coordinates))


def read_import(
    upload: Upload, names: Upload | None, context: Context | None = None
) -> MapImport | Dump | Part:
    if part := part_in(upload):
        return part
    refuse_foreign_map(upload)
    upload, *others = sorted(unpacked(upload), key=lambda file: not _JSON.match(file.data))
    if upload.name.lower().endswith((".map", ".map.gz", ".gz")):
        raise Refusal("A .map file is Azgaar's own save. {advice}", advice=ADVICE)
    given = [upload, *others, *(unpacked(names) if names else ())]
    if pictures := [file for file in given if is_picture(file.data)]:
        return _painted(pictures, [file for file in given if file not in pictures], context)
    if names:
        names = unpacked(names)[0]
    if not _JSON.match(upload.data) and (kind := table_kind(upload)):
        if not (names and _is_azgaar_map(names)):
            raise _only_a_table(kind)
        upload, names = names, upload
    if not _JSON.match(upload.data):
        if others:
            raise Refusal("That zip holds 2 files. Put in only the one to import.")
        return _sheet_or_names(upload, names, context)
    return _from_json(json_text(upload), names or next(iter(others), None), context)


def _from_json(text: bytes, names: Upload | None, context: Context | None) -> MapImport | Dump:
    marks = json_as(text, _Marks, _WANTED)
    if marks.format:
        return read_export(text)
    if not (marks.pack or marks.is_geojson):
        raise Refusal("That file is not {wanted}. {advice}", wanted=_WANTED, advice=ADVICE)
    if not (marks.pack or is_cells(text)):
        from bot.files.geojson import read_geojson

        return read_geojson(text, names, context)
    from bot.files.provinces import atlas_of

    if marks.pack:
        return _without(names, atlas_of(read_full(text)))
    chart = read_cells(text)
    encoding = context.encoding if context else None
    return atlas_of(with_names(chart, names, encoding) if names else chart)


def _painted(pictures: list[Upload], names: list[Upload], context: Context | None) -> MapImport:
    if len(pictures) > 1 or len(names) > 1:
        raise Refusal("Give one picture, and at most one file of names.")
    from bot.files.painted.regions import read_painted

    return read_painted(pictures[0], next(iter(names), None), context)


def _sheet_or_names(upload: Upload, borders: Upload | None, context: Context | None) -> MapImport:
    if borders or not (context and context.numbered):
        return read_spreadsheet(upload, context, borders)
    renaming, asked = read_later_names(upload, context)
    found = renaming or read_spreadsheet(upload, context)
    return found._replace(readings=[*asked, *found.readings])


def _is_azgaar_map(upload: Upload) -> bool:
    if not _JSON.match(upload.data):
        return False
    marks = json_as(json_text(upload), _Marks, _WANTED)
    return bool(marks.pack or marks.features) and not marks.format


def _only_a_table(kind: str) -> Refusal:
    if kind == "Provinces":
        return Refusal(
            "That is Azgaar's Provinces CSV, which has names but no map. Give it as "
            "“names”, with the Cells GeoJSON as “file”, or give the Full JSON alone. "
            "{advice}",
            advice=ADVICE,
        )
    return Refusal(
        "That is Azgaar's {kind} CSV, which has no map in it. {advice}", kind=kind, advice=ADVICE
    )


def _without(names: Upload | None, map_import: MapImport) -> MapImport:
    if not names:
        return map_import
    note = tr("I did not use the names file, since this map has its own names.")
    return map_import._replace(notes=[*map_import.notes, note])
