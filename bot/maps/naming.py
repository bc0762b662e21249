"""Names made short enough for a map, with no two made the same."""

from collections.abc import Iterable, Mapping
from textwrap import wrap

from rapidfuzz.distance import Prefix

from bot.cards.text import shortened

REGION_LETTERS = 26
NATION_LETTERS = 28
_LINE_LETTERS = 13


def short_names(names: Iterable[str], longest: int) -> Mapping[str, str]:
    """By name. Those that begin alike are cut at the front, up to where they differ."""
    return _told_apart(set(names), longest, 0)


def _told_apart(names: set[str], longest: int, start: int) -> dict[str, str]:
    alike: dict[str, set[str]] = {}
    for name in sorted(names):
        label = shortened(f"…{name[start:]}" if start else name, longest)
        alike.setdefault(label, set()).add(name)
    labels: dict[str, str] = {}
    for label, group in alike.items():
        if len(group) == 1:
            labels[group.pop()] = label
            continue
        shared = min(group)[: Prefix.similarity(min(group), max(group))]
        # From the start of a word, if that is near enough to show the difference.
        word = shared.rfind(" ") + 1
        is_near = word > start and len(shared) - word < longest // 2
        labels |= _told_apart(group, longest, word if is_near else max(start + 1, len(shared) - 3))
    return _numbered_if_alike(labels)


def _numbered_if_alike(labels: dict[str, str]) -> dict[str, str]:
    """Two names with different fronts may have been cut to the same end."""
    seen: set[str] = set()
    for name, label in labels.items():
        number = 1
        while labels[name] in seen:
            number += 1
            labels[name] = f"{label} ({number})"
        seen.add(labels[name])
    return labels


def lines_of(name: str) -> list[str]:
    """A region's name is broken between its words."""
    return wrap(name, _LINE_LETTERS, break_long_words=False)
