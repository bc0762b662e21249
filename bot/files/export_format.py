"""What an export in one file and an export in parts have in common."""

from collections.abc import Iterator
from typing import Any

from msgspec import Raw, Struct

from bot.files.uploads import json_as
from rules.base.phrases import phrase
from rules.base.refusal import Refusal

FORMAT = "divineweek"
WHOLE = phrase("a whole Divine Week export")
NEWEST = 2


class _Header(Struct):
    format: str = ""
    version: int = 0


def check_header(text: bytes, version: int) -> None:
    header = json_as(text, _Header, phrase("a Divine Week export"))
    if header.format != FORMAT:
        raise Refusal("That file is not a Divine Week export. `/gm export` makes one.")
    if header.version > NEWEST:
        raise Refusal("That export is from a newer Divine Week. The host must upgrade the bot.")
    if header.version > version:
        raise Refusal("That file comes from inside a part of an export. Give the zip, unopened.")


def rows_in(table: bytes | Raw) -> Iterator[dict[str, Any]]:
    """Decoded one at a time."""
    for row in json_as(table, list[Raw], WHOLE):
        yield json_as(row, dict[str, Any], WHOLE)
