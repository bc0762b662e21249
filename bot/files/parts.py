"""An export too big for one upload. Each part is a zip of batches of rows, with a label."""

import secrets
from collections.abc import Iterator, Sequence
from functools import partial
from io import BytesIO
from typing import Annotated, NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

import msgspec
from msgspec import Meta, Struct

from bot.cards import File
from bot.files.export_format import FORMAT, check_header, rows_in
from bot.files.uploads import LARGEST_UNPACKED, MIB, Upload, check_depth, json_as, opened_zip
from bot.store.dump import Batch, Dump
from rules.base.phrases import Joined, Phrase, phrase, plural_phrase
from rules.base.refusal import Refusal

VERSION = 2
MOST_PARTS = 100
LARGEST_EXPORT = 100 * MIB
"""All the parts together, since they wait in memory for the last one."""

_LABEL = "divineweek-part.json"
_LARGEST_BATCH = 16 * MIB
_ENTRY_OVERHEAD = 200
_LABEL_ROOM = 600


class Label(Struct, frozen=True):
    format: str
    version: int
    schema: int
    export: str
    """The same in every part of one export, and in no other."""
    part: Annotated[int, Meta(ge=1)]
    parts: Annotated[int, Meta(ge=1, le=MOST_PARTS)]


class Part(NamedTuple):
    label: Label
    data: bytes


def write_parts(name: str, limit: int, dump: Dump) -> list[File]:
    zips = _packed(dump, limit)
    if len(zips) > MOST_PARTS or sum(len(each.getbuffer()) for each in zips) > LARGEST_EXPORT:
        raise Refusal(
            "Even zipped, this campaign is over {most} MiB, which is the limit. The host "
            "can give you a backup.",
            most=LARGEST_EXPORT // MIB,
        )
    export = secrets.token_hex(8)
    files = []
    for number, packed in enumerate(zips, 1):
        label = Label(FORMAT, VERSION, dump.schema, export, number, len(zips))
        with ZipFile(packed, "a") as archive:
            archive.writestr(_LABEL, msgspec.json.encode(label))
        ending = f"-part-{number}-of-{len(zips)}" if len(zips) > 1 else ""
        files.append(File(f"{name}{ending}.zip", packed.getvalue()))
    return files


def _packed(dump: Dump, limit: int) -> list[BytesIO]:
    """Each zip is within `limit`, and unpacks to no more than an import allows."""
    zips: list[BytesIO] = []
    batches = enumerate(dump.batches())
    entries = ((f"{n:06}-{table}.json", msgspec.json.encode(rows)) for n, (table, rows) in batches)
    entry = next(entries, None)
    while entry:
        zips.append(BytesIO())
        room, unpacked_room = limit - _LABEL_ROOM, LARGEST_UNPACKED - _LABEL_ROOM
        with ZipFile(zips[-1], "w", ZIP_DEFLATED) as archive:
            # JSON always shrinks, so what fits before it is packed fits after.
            while entry and len(entry[1]) + _ENTRY_OVERHEAD <= min(room, unpacked_room):
                archive.writestr(*entry)
                written = archive.getinfo(entry[0])
                room -= written.compress_size + _ENTRY_OVERHEAD
                unpacked_room -= written.file_size
                entry = next(entries, None)
            if not archive.namelist():
                raise Refusal("This server's upload limit is too small for an export.")
    return zips


def part_in(upload: Upload) -> Part | None:
    """None if the file is anything else."""
    if not upload.data.startswith(b"PK"):
        return None
    with opened_zip(upload.data) as archive:
        if _LABEL not in archive.namelist():
            return None
        text = _read(archive, _LABEL)
    check_header(text, VERSION)
    label = json_as(text, Label, phrase("a part of a Divine Week export"))
    if label.part > label.parts:
        raise Refusal(
            "That export is damaged: it has no part {part} of {parts}.",
            part=label.part,
            parts=label.parts,
        )
    return Part(label, upload.data)


def with_part(held: Sequence[Part], part: Part) -> list[Part]:
    """Those of another export are dropped, and a part that comes twice is kept once."""
    same = [each for each in held if each.label.export == part.label.export]
    parts = [*(each for each in same if each.label.part != part.label.part), part]
    if sum(len(each.data) for each in parts) > LARGEST_EXPORT:
        raise Refusal(
            "Those parts come to over {most} MiB, which is the limit.", most=LARGEST_EXPORT // MIB
        )
    return sorted(parts, key=lambda each: each.label.part)


def missing_from(parts: Sequence[Part]) -> Phrase | None:
    """A sentence that names the parts still to come, if any are."""
    count = parts[0].label.parts
    missing = sorted(set(range(1, count + 1)) - {part.label.part for part in parts})
    if not missing:
        return None
    return plural_phrase(
        "That export has {parts} parts, and part {numbers} is missing.",
        "That export has {parts} parts, and parts {numbers} are missing.",
        len(missing),
        parts=count,
        numbers=Joined(tuple(missing)),
    )


def joined(parts: Sequence[Part]) -> Dump:
    return Dump(parts[0].label.schema, partial(_batches, parts))


def _batches(parts: Sequence[Part]) -> Iterator[Batch]:
    for part in parts:
        with opened_zip(part.data) as archive:
            for name in archive.namelist():
                if name != _LABEL:
                    table = name.partition("-")[2].removesuffix(".json")
                    yield Batch(table, rows_in(_read(archive, name)))


def _read(archive: ZipFile, name: str) -> bytes:
    size = archive.getinfo(name).file_size
    if size > _LARGEST_BATCH:
        raise Refusal(
            "That export is damaged: a file in it is over {most} MiB.", most=_LARGEST_BATCH // MIB
        )
    text = archive.open(name).read(size)
    check_depth(text)
    return text
