"""A line of the ruleset's wording, as an event keeps it."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct

from rules.base.phrases import Text, content
from rules.ruleset import Ruleset, load_ruleset


class Line(Struct, frozen=True, array_like=True, omit_defaults=True):
    """Only a GM's own words are stored. The book's are looked up when they are shown."""

    path: tuple[str, ...]
    own: str | None = None

    @property
    def text(self) -> Text:
        return content(_look_up(load_ruleset(), self.path)) if self.own is None else self.own


def line_of(rules: Ruleset, *path: str) -> Line:
    text = _look_up(rules, path)
    return Line(path, None if text == _look_up(load_ruleset(), path) else text)


def _look_up(rules: Ruleset, path: tuple[str, ...]) -> str:
    found: Any = rules
    for key in path:
        if isinstance(found, tuple):
            found = {str(place): each for place, each in enumerate(found)}
        found = found.get(key) if isinstance(found, Mapping) else getattr(found, key, None)
    return found or ""
