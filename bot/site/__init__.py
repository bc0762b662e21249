"""The chronicle as a static site: no network, and nothing but public facts."""

import zlib
from collections.abc import Iterator
from importlib.resources import files
from pathlib import Path

from babel.messages.extract import extract

from bot.cards import File
from bot.cards.zips import zipped
from bot.locales import worded
from bot.maps.fonts import FACES
from bot.site.atlas import atlas_files
from bot.site.pages import Book
from bot.site.record import Record, script
from rules.base.phrases import Phrase

__all__ = ["Record", "marked_in_scripts", "site_zips"]

_ZIP_OVERHEAD = 400
_SCRIPTS = ("page.js", "atlas.js", "search.js")


def marked_in_scripts() -> Iterator[tuple[str, int, str]]:
    """Each template that a script words, with its file and its line."""
    for name in _SCRIPTS:
        with files("bot.site").joinpath(name).open("rb") as source:
            for line, template, _, _ in extract(
                "javascript", source, {"tr": None, "trParts": None}
            ):
                yield name, line, str(template)


def _files(record: Record) -> Iterator[File]:
    yield from Book(record).files()
    if record.base:
        yield from atlas_files(record, record.base)
    templates = (template for _, _, template in marked_in_scripts())
    yield script("words.js", "WORDS", {each: worded(Phrase(each)) for each in templates})
    for name in ("style.css", *_SCRIPTS):
        yield File(name, files("bot.site").joinpath(name).read_bytes())
    yield File("cinzel.ttf", Path(FACES["capitals"]).read_bytes())
    yield File("cinzel-licence.txt", files("fontpkg_cinzel").joinpath("LICENSE").read_bytes())


def site_zips(record: Record, limit: int) -> list[File]:
    """One zip, or several within the limit, to be unpacked into one folder."""
    parts: list[list[File]] = []
    room = 0
    for file in _files(record):
        size = len(zlib.compress(file.data, 1)) + _ZIP_OVERHEAD
        if size > room:
            parts.append([])
            room = limit
        parts[-1].append(file)
        room -= size
    if len(parts) == 1:
        return [zipped("chronicle.zip", parts[0])]
    return [zipped(f"chronicle-{n}.zip", part) for n, part in enumerate(parts, 1)]
