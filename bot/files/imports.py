"""Telling what kind of file a GM has brought."""

import re

from msgspec import Raw, Struct

from bot.files.azgaar import ADVICE, read_cells, read_full
from bot.files.campaigns import read_export
from bot.files.parts import Part, part_in
from bot.files.spreadsheets import read_spreadsheet
from bot.files.uploads import Upload, json_as, json_text, unpacked
from bot.store import Dump
from rules.gm.importing import MapImport
from rules.refusal import Refusal

_JSON = re.compile(rb"[\xef\xbb\xbf\xff\xfe\x00\s]*[{\[][\x00\s]*[\"{}\[\]]")
_WANTED = "a Divine Week export, or an Azgaar map"


class _Marks(Struct):
    """Raw, so that looking costs no memory."""

    format: Raw = Raw()
    pack: Raw = Raw()
    features: Raw = Raw()


def read_import(upload: Upload, names: Upload | None) -> MapImport | Dump | Part:
    if part := part_in(upload):
        return part
    upload, *others = sorted(unpacked(upload), key=lambda file: not _JSON.match(file.data))
    if upload.name.lower().endswith((".map", ".map.gz", ".gz")):
        raise Refusal(f"A .map file is Azgaar's own save. {ADVICE}")
    if not _JSON.match(upload.data):
        if others:
            raise Refusal("That zip holds 2 files. Put in only the one to import.")
        return read_spreadsheet(upload)
    text = json_text(upload)
    marks = json_as(text, _Marks, _WANTED)
    if marks.format:
        return read_export(text)
    if not (marks.pack or marks.features):
        raise Refusal(f"That file is not {_WANTED}. {ADVICE}")
    from bot.files.provinces import atlas_of

    if marks.pack:
        return atlas_of(read_full(text))
    if names:
        return atlas_of(read_cells(text, unpacked(names)[0]))
    return atlas_of(read_cells(text, others[0] if others else None))
