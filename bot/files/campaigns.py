"""The whole campaign, with its history and its secrets: one JSON file, or parts if that is too big."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import groupby
from operator import attrgetter

import msgspec
from msgspec import Raw, Struct

from bot.cards import File
from bot.files.export_format import FORMAT, WHOLE, check_header, rows_in
from bot.files.parts import Part, joined, missing_from, part_in, with_part, write_parts
from bot.files.uploads import Upload, json_as, json_text, unpacked
from bot.store.dump import Batch, Dump, check_count
from rules.base import limits
from rules.base.refusal import Refusal

_ONE_FILE = 1
"""The format's version. Releases that know no parts can still read it."""


class _Unread(Struct):
    """Raw, so that rows can be counted before they take up memory."""

    schema: int
    tables: dict[str, Raw]


class _Row(Struct, gc=False):
    pass


def write_export(name: str, limit: int, dump: Dump) -> list[File]:
    """Each file is within `limit` bytes."""
    text = bytearray()
    for piece in _as_json(dump):
        text += piece
        if len(text) > limit:
            return write_parts(name, limit, dump)
    return [File(f"{name}.json", bytes(text))]


def _as_json(dump: Dump) -> Iterator[bytes]:
    yield f'{{"format":"{FORMAT}","version":{_ONE_FILE},"schema":{dump.schema},"tables":{{'.encode()
    for place, (table, batches) in enumerate(groupby(dump.batches(), attrgetter("table"))):
        yield f'{"," if place else ""}"{table}":['.encode()
        comma = b""
        for batch in batches:
            if batch.rows:
                yield comma + msgspec.json.encode(batch.rows)[1:-1]
                comma = b","
        yield b"]"
    yield b"}}"


def read_export(text: bytes) -> Dump:
    check_header(text, _ONE_FILE)
    export = json_as(text, _Unread, WHOLE)
    for table in limits.ROWS.keys() & export.tables.keys():
        check_count(table, len(json_as(export.tables[table], list[_Row], WHOLE)))
    return Dump(export.schema, partial(_batches, export.tables))


def _batches(tables: Mapping[str, Raw]) -> Iterator[Batch]:
    for table, rows in tables.items():
        yield Batch(table, rows_in(rows))


def read_files(files: Sequence[Upload]) -> Dump:
    """An export's one file, or all its parts in any order."""
    parts: Sequence[Part] = ()
    for file in files:
        if part := part_in(file):
            if parts and parts[0].label.export != part.label.export:
                raise Refusal(
                    "{file} is part of another export than {first}.",
                    file=file.name,
                    first=files[0].name,
                )
            parts = with_part(parts, part)
        elif len(files) > 1:
            raise Refusal(
                "{file} is not a part of an export. Give one export at a time.", file=file.name
            )
        else:
            return read_export(json_text(unpacked(file)[0]))
    if missing := missing_from(parts):
        raise Refusal(missing)
    return joined(parts)
