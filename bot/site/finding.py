"""What the site's search reads. It finds the same lines and writing as `/chronicle search`."""

import sys
import unicodedata
from collections.abc import Iterator
from functools import cache

from bot.cards import File
from bot.cards.text import unmarked
from bot.locales import worded
from bot.model.prose import Prose
from bot.present.writing.search import wording
from bot.site.record import page_of, script
from rules.base.event import Event
from rules.base.names import fold, titled
from rules.world import Named

_BLOCK = 256


class Index:
    """A row is a label, which is not searched, a page, a title and a text."""

    def __init__(self) -> None:
        self._things: list[tuple[str, str, str, str]] = []
        self._writing: list[tuple[str, str, str, str]] = []
        self._lines: list[tuple[str, str, str, str]] = []

    def add_thing(self, thing: Named, about: Prose | None) -> None:
        text = " ".join([*thing.aliases, wording().text_of(about.text) if about else ""]).strip()
        kind = worded(titled(type(thing).__name__))
        self._things.append((kind, page_of(thing), thing.name, text))

    def add_writing(self, label: str, page: str, prose: Prose) -> None:
        place = f"{page}#story-{prose.id}"
        self._writing.append((label, place, prose.title, wording().text_of(prose.text)))

    def add_event(self, label: str, place: str, event: Event) -> None:
        if line := wording().line_of(event):
            self._lines.append((label, place, "", unmarked(line)))

    def files(self) -> Iterator[File]:
        """Names come first, then writing and then events, each with the newest first."""
        rows = [*self._things, *reversed(self._writing), *reversed(self._lines)]
        yield script("search-data.js", "INDEX", rows)
        yield script("search-folds.js", "FOLDS", _folds())


@cache
def _folds() -> dict[str, str]:
    """What `fold` makes of each character, where it does more than decompose it."""
    folds: dict[str, str] = {}
    for start in range(0, sys.maxunicode, _BLOCK):
        block = map(chr, range(start, start + _BLOCK))
        characters = [
            each for each in block if unicodedata.category(each) not in ("Cn", "Co", "Cs")
        ]
        # Most blocks have nothing to fold, and this passes over each at one go.
        if _is_folded("".join(characters)):
            folds |= {each: _folded(each) for each in characters if _is_folded(each)}
    return folds


def _is_folded(text: str) -> bool:
    return _folded(text) != unicodedata.normalize("NFKD", text)


def _folded(text: str) -> str:
    """Between two digits, since a space at either end would be dropped."""
    return fold.__wrapped__(f"0{text}0")[1:-1]
