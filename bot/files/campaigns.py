"""The whole campaign as JSON, with its history and its secrets."""

import msgspec
from msgspec import Raw, Struct

from bot.files.uploads import json_as
from bot.store import Dump
from rules import limits
from rules.refusal import Refusal

FORMAT = "divineweek"
VERSION = 1
_WHOLE = "a whole Divine Week export"


class _Header(Struct):
    format: str = ""
    version: int = 0


class _Unread(Struct):
    """Raw, so that rows can be counted before they take up memory."""

    tables: dict[str, Raw]


class _Row(Struct, gc=False):
    pass


def write_export(dump: Dump) -> bytes:
    return msgspec.json.encode(
        {"format": FORMAT, "version": VERSION, "schema": dump.schema, "tables": dump.tables}
    )


def read_export(text: bytes) -> Dump:
    header = json_as(text, _Header, "a Divine Week export")
    if header.format != FORMAT:
        raise Refusal("That file is not a Divine Week export. `/gm export` makes one.")
    if header.version > VERSION:
        raise Refusal("That export is from a newer Divine Week. The host must upgrade the bot.")
    _check_size(json_as(text, _Unread, _WHOLE))
    return json_as(text, Dump, _WHOLE)


def _check_size(export: _Unread) -> None:
    for table, most in limits.ROWS.items():
        if table in export.tables and len(json_as(export.tables[table], list[_Row], _WHOLE)) > most:
            raise Refusal(f"That export has over {most:,} {table}, which is the limit.")
