"""What a column holds, whatever its heading."""

import re
from collections.abc import Callable, Collection, Sequence
from itertools import islice

from bot.files.spreadsheets.figures import amount
from bot.files.spreadsheets.lists import names_in
from bot.files.spreadsheets.table import Column
from bot.files.spreadsheets.vocabulary import (
    WORDS,
    fold_cell,
    is_terrain,
    is_water,
    is_yes,
    words_in,
)
from rules.base.names import fold
from rules.gm.lands import is_broken

_SAMPLE = 200
_COLOUR = re.compile(r"#?[0-9a-f]{6}", re.IGNORECASE)


def values_of(column: Column) -> list[str]:
    """Those that say something."""
    return [
        cell
        for cell in column.cells.values()
        if fold_cell(cell) not in WORDS.placeholders and not is_broken(cell)
    ]


def folded(column: Column) -> set[str]:
    return {fold_cell(cell) for cell in column.cells.values()}


def share(column: Column, test: Callable[[str], object]) -> float:
    """Of a sample of its cells, those that pass."""
    sample = list(islice(column.cells.values(), _SAMPLE))
    return sum(bool(test(cell)) for cell in sample) / max(1, len(sample))


def is_flag(text: str) -> bool:
    return is_yes(text) or fold_cell(text) in {"no", "n", "false", "0", *WORDS.placeholders}


def _is_word(text: str) -> bool:
    is_code = _COLOUR.fullmatch(text) and not text.isalpha()
    return amount(text) is None and bool(words_in(text)) and not is_code


def holds_words(column: Column) -> bool:
    return share(column, _is_word) > 0.8 and share(column, is_flag) < 1


def holds_numbers(column: Column) -> bool:
    return share(column, str.isdecimal) > 0.9


def lists_names(column: Column) -> bool:
    """Words, and hardly any of them twice."""
    values = values_of(column)
    return holds_words(column) and len({fold_cell(each) for each in values}) > 0.8 * len(values)


def numbers_rows(column: Column) -> bool:
    """Whole numbers that rise, with few gaps."""
    if not all(cell.isdecimal() and len(cell) < 9 for cell in column.cells.values()):
        return False
    numbers = list(map(int, column.cells.values()))
    is_rising = len(numbers) > 1 and numbers == sorted(set(numbers))
    return is_rising and numbers[-1] - numbers[0] < 2 * len(numbers) and numbers[0] < 2


def colour_places(columns: Sequence[Column]) -> range:
    """Three columns that could be red, green and blue, after any that numbers the rows."""
    fits = [
        share(column, lambda cell: cell.isdecimal() and len(cell) < 4 and int(cell) < 256) > 0.9
        and not (place == 0 and numbers_rows(column))
        for place, column in enumerate(columns[:10])
    ]
    start = next((n for n in range(len(fits) - 2) if all(fits[n : n + 3])), None)
    return range(0) if start is None else range(start, start + 3)


def _is_land(text: str) -> bool:
    return not WORDS.land.isdisjoint(words_in(text))


def terrain_share(column: Column) -> float:
    """Nothing if it tells only land from sea."""
    if not share(column, lambda cell: is_terrain(cell) and not _is_land(cell)):
        return 0
    return share(column, lambda cell: is_terrain(cell) or is_water(cell))


def marks_sea(column: Column) -> bool:
    """It tells water from land, in words or by a yes under a heading such as "Is sea"."""
    if is_water(column.heading):
        return share(column, is_flag) == 1
    is_typed = not WORDS.kinds.isdisjoint(words_in(column.heading))
    marked = (cell for cell in set(column.cells.values()) if len(words_in(cell)) <= 2)
    if not any(is_water(cell) or fold_cell(cell) in WORDS.barriers for cell in marked):
        return False
    return is_typed or share(column, lambda cell: is_water(cell) or _is_land(cell)) > 0.8


def names_others(column: Column, regions: Column, known: Collection[str]) -> bool:
    """Its cells name regions other than their own row's, and not all the same few."""
    sample = list(islice(column.cells.items(), _SAMPLE))
    lists = {row: [fold(name) for name in names_in(cell[:1000], known)] for row, cell in sample}
    items = [name for names in lists.values() for name in names]
    if not items or sum(name in known for name in items) < 0.8 * len(items):
        return False
    own = sum(fold(regions.cells.get(row, "")) in names for row, names in lists.items())
    if len(items) > len(lists):
        return 2 * own < len(lists)
    return not own and not all(map(str.isdecimal, items))
