"""Finding a sheet's header, under any titles, or finding that it has none."""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import islice, zip_longest
from statistics import median_high
from typing import NamedTuple

from bot.files.spreadsheets.vocabulary import (
    WORDS,
    column_called,
    column_like,
    fold_cell,
    is_terrain,
    is_yes,
    words_in,
)
from rules.base import limits

MOST_COLUMNS = limits.ROWS["regions"] + 100
"""A grid of borders has one for each region."""
_HEADER_ROWS = 50
_COMMENT = re.compile(r"#\s+\S|##|//")
_NUMERAL = re.compile(r"[-+~#]?\d[\d.,\s]*[kKmM%]?")
_PAIR_WORDS = WORDS.starts | WORDS.ends
_HEADING_WORDS = WORDS.asides | WORDS.kinds

Rows = Iterable[Sequence[str]]
_Top = Sequence[Sequence[str]]


class Header(NamedTuple):
    """The better of two is the greater."""

    names_regions: bool
    known_columns: int
    place: int
    is_grid: bool = False
    is_data: bool = False
    """The table begins here, with no headings."""

    @property
    def is_sure(self) -> bool:
        return self.is_grid or self.known_columns > 0


def top_of(rows: Rows) -> list[list[str]]:
    return [trimmed(row) for row in islice(rows, _HEADER_ROWS)]


def trimmed(row: Sequence[str]) -> list[str]:
    return [cell.strip() for cell in row[:MOST_COLUMNS]]


def is_comment(row: Sequence[str]) -> bool:
    return bool(row and _COMMENT.match(row[0]))


def width_of(row: Sequence[str]) -> int:
    return sum(map(bool, row))


def keys_in(row: Sequence[str], key_of: Callable[[str], str | None]) -> set[str | None]:
    return set(map(key_of, filter(None, row))) - {None}


def find_header(rows: Rows) -> Header:
    top = top_of(rows)
    if (known := _best_known(top)).known_columns:
        # A grid's own headings are names, which may hold a word such as Territory.
        grids = (place for place in range(known.place + 1) if _heads_a_grid(top, place))
        place = next(grids, None)
        return known if place is None else known._replace(place=place, is_grid=True)
    filled = [place for place, row in enumerate(top) if any(row) and not is_comment(row)]
    if not filled:
        return Header(False, 0, 0, is_data=True)
    for place in filled[:5]:
        if _heads_a_grid(top, place):
            return Header(False, 0, place, is_grid=True)
    usual = median_high(width_of(top[place]) for place in filled)
    first = next(place for place in filled if width_of(top[place]) >= min(2, usual))
    if _heads_pairs(top[first]):
        return Header(False, 2, first)
    below = [top[place] for place in filled if place > first]
    return Header(False, 0, first, is_data=not _stands_out(top[first], below))


def _best_known(top: _Top) -> Header:
    """The row with the most known columns. By choice, it names regions."""
    named = guessed = Header(False, 0, 0)
    # A comment may describe the header, and so comes second to it.
    for place, row in sorted(enumerate(top), key=lambda each: is_comment(each[1])):
        known, likely = keys_in(row, column_called), keys_in(row, column_like)
        if "region" in known and len(known) > named.known_columns and not _is_value(top, place):
            named = Header(True, len(known), place)
        if len(likely) > max(1, guessed.known_columns) and not _is_among_data(top, place):
            guessed = Header(False, len(likely), place)
    # A title such as "Regions" is no header, if a fuller one follows it.
    is_title = named.place < guessed.place and (
        width_of(top[named.place]) == 1 or guessed.known_columns > 2 * named.known_columns
    )
    return named if named.names_regions and not is_title else guessed


def _is_value(top: _Top, place: int) -> bool:
    """Its word for a region recurs in rows that differ, as Territory does in a column of types."""
    row = top[place]
    at = [n for n, cell in enumerate(row) if cell and column_called(cell) == "region"]
    others = [other for other in top if other != row and width_of(other) == width_of(row)]
    return all(sum(other[n : n + 1] == [row[n]] for other in others) > 1 for n in at)


def _is_among_data(top: _Top, place: int) -> bool:
    """A row such as "Northern Territory, Kingdom of Velmar" only sounds like a header."""
    row = top[place]
    follows_its_like = place > 0 and width_of(top[place - 1]) >= width_of(row)
    is_figured = any(map(_NUMERAL.fullmatch, row))
    is_loose = len(keys_in(row, column_called)) < 2 and not is_comment(top[place - 1])
    return is_loose and (follows_its_like or is_figured)


def _heads_pairs(row: Sequence[str]) -> bool:
    return len(row) >= 2 and all(map(_heads_an_end, row[:2]))


def _heads_an_end(cell: str) -> bool:
    words = words_in(cell)
    return len(cell) > 1 and len(words) in (1, 2) and words[0] in _PAIR_WORDS


def _heads_a_grid(top: _Top, place: int) -> bool:
    """Its cells are the names that run down the side, and marks lie between."""
    row, below = top[place], [each for each in top[place + 1 :] if any(each)]
    if width_of(row) < 2 or not below:
        return False
    side = min(next(n for n, cell in enumerate(each) if cell) for each in below)
    headings = {fold_cell(cell) for cell in row[side + 1 :] if cell}
    labels = {fold_cell(each[side]) for each in below if each[side]}
    if len(headings & labels) < max(2, 0.6 * len(labels)):
        return False
    marks = {fold_cell(cell) for each in below for cell in set(each[side + 1 :]) if cell}
    corner = fold_cell(row[side])
    has_names = any(not mark.isdigit() and len(mark) > 1 for mark in marks & labels)
    return not has_names and not (corner and corner in marks | labels)


def _stands_out(row: Sequence[str], below: _Top) -> bool:
    """It differs from the rows beneath, as headings do in any language."""
    votes = 0
    for cell, *under in zip_longest(row, *below, fillvalue=""):
        values = list(filter(None, under))
        if not cell:
            continue
        is_known = column_like(cell) or fold_cell(cell) in _HEADING_WORDS
        is_over_figures = values and all(map(_NUMERAL.fullmatch, values))
        if _NUMERAL.fullmatch(cell) or cell in values or is_terrain(cell) or is_yes(cell):
            votes -= 1
        elif is_over_figures or (is_known and len(words_in(cell)) == 1):
            votes += 2
        elif values and 2 * len(set(values)) <= len(values):
            votes += 1
    return votes > 0
