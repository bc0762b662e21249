"""The names in a cell, however they are joined."""

import re
from collections.abc import Collection, Sequence

from rapidfuzz import fuzz, process

from bot.files.spreadsheets.vocabulary import fold_cell
from rules.base.names import fold, split_names

_BRACKETED = re.compile(r"[\[{(](.*)[\]})]", re.DOTALL)
_HYPHENS = re.compile(r"[-–—:>]+")
_SPACES = re.compile(r"\s+")
_MOST_PIECES = 200
_PIECES_IN_A_NAME = 6
_A_SLIP = 88


def names_in(text: str, known: Collection[str]) -> list[str]:
    """`known` has folded names, each of which stays whole whatever it holds."""
    if fold(text) not in known and (inner := _BRACKETED.fullmatch(text)):
        text = re.sub(r"""(^|,)\s*(['"])(.*?)\2(?=\s*(?:,|$))""", r"\1\3", inner[1])
    return [name for item in split_names(text, known) for name in _parted(item, known)]


def _parted(item: str, known: Collection[str]) -> Sequence[str]:
    if fold(item) in known:
        return [item]
    hyphened, spaced = _cut(item, _HYPHENS, known), _cut(item, _SPACES, known)
    if len(hyphened) > 1 and all(fold(name) in known for name in hyphened):
        return hyphened
    # "Fen 2" is not Fen and the region whose id is 2.
    is_alike = len({name.isdecimal() for name in spaced}) == 1
    if is_alike and all(fold(name) in known or name.isdecimal() for name in spaced):
        return spaced
    if any(fold(name) in known for name in hyphened) and not _is_a_slip(item, known):
        return hyphened
    return [item]


def _is_a_slip(item: str, known: Collection[str]) -> bool:
    like = process.extractOne(fold_cell(item), list(known), scorer=fuzz.ratio)
    return like is not None and like[1] >= _A_SLIP


def _cut(item: str, marks: re.Pattern[str], known: Collection[str]) -> list[str]:
    """At the marks, so as to leave the fewest unknown pieces, and then the fewest pieces."""
    found = list(marks.finditer(item))
    if not found or len(found) > _MOST_PIECES:
        return [item]
    starts = [0, *(mark.end() for mark in found)]
    ends = [*(mark.start() for mark in found), len(item)]
    best: list[tuple[int, int, list[str]]] = [(0, 0, [])]
    for last, end in enumerate(ends):
        ways = []
        for first in range(max(0, last - _PIECES_IN_A_NAME), last + 1):
            name = item[starts[first] : end].strip()
            is_known = not name or fold(name) in known
            if is_known or first == last:
                unknown, count, names = best[first]
                ways.append((unknown + (not is_known), count + 1, [*names, name]))
        best.append(min(ways))
    return list(filter(None, best[-1][2]))
