"""Other games' figures, such as headcounts, as this game's ranks."""

import re
from collections.abc import Mapping
from math import floor, sqrt

from bot.files.spreadsheets.reader import LEFT_OUT, Reader, rows_by_value
from bot.files.spreadsheets.table import Column
from bot.files.spreadsheets.vocabulary import COLUMNS, WORDS, column_called, words_in
from bot.locales import listed, tr
from rules.base.names import fold, quoted
from rules.gm.lands import is_broken, is_readable
from rules.gm.readings import Basis, Reading
from rules.gm.values import highest

FIGURES = ("population", "production", "culture", "faith", "military", "defense")

_UNITS = {
    **dict.fromkeys(("k", "thousand", "thousands"), 10**3),
    **dict.fromkeys(("m", "mn", "mil", "mio", "million", "millions"), 10**6),
    **dict.fromkeys(("b", "bn", "billion", "billions"), 10**9),
}
_FIGURE = re.compile(
    r"(?:[~≈<>$€£]|ca?\.|about|approx\.?)?\s*(?P<digits>\d[\d.,'’\s]*?)(?P<power>e[+-]?\d{1,2})?"
    rf"\s*(?P<unit>{'|'.join(_UNITS)})?\.?\s*(?:[+%*?$€£]|\s[a-z]+|\(.*\))?"
)
_GROUPED = re.compile(r"[1-9]\d{0,2}([.,])(?:\d{2,3}\1)*\d{3}")
_ONE_POINT = re.compile(r"[1-9]\d{0,2}\.\d{3}")
_LONGEST = 40
_MOST_STRAYS = 50


def amount(text: str, *, point_groups: bool = True) -> float | None:
    """The number in "12,000", "1.2M", "~40k" or "1.234,5". `point_groups` makes 1.200 over 1,000."""
    match = _FIGURE.fullmatch(text.strip().lower()) if len(text) <= _LONGEST else None
    if not match:
        return None
    digits = re.sub(r"['’\s]", "", match["digits"])
    has_decimals = match["unit"] or match["power"] or not point_groups
    if _GROUPED.fullmatch(digits) and not (has_decimals and _ONE_POINT.fullmatch(digits)):
        digits = re.sub("[.,]", "", digits)
    elif parts := re.fullmatch(r"(.*)([.,])(\d*)", digits):
        if parts[2] in parts[1]:
            return None
        digits = f"{re.sub('[.,]', '', parts[1])}.{parts[3]}"
    return float(digits + (match["power"] or "")) * _UNITS.get(match["unit"], 1)


def read_figures(reader: Reader, key: str, column: Column) -> dict[int, str]:
    cells = dict(column.cells)
    odd = {n: text for n, text in cells.items() if not is_readable(reader.rules, key, text)}
    strays = {n: text for n, text in odd.items() if amount(text) is None and not is_broken(text)}
    amounts = {n: found for n, text in cells.items() if (found := amount(text)) is not None}
    excess = max(amounts.values(), default=0) / reader.rules.max_rank
    is_large = excess > (1 if key == "population" else 2)
    # Under the game's own heading, a figure that the game can hold means what it says.
    is_foreign = bool(amounts.keys() & odd.keys()) or (
        is_large and not column_called(column.heading)
    )
    if is_foreign or is_large:
        cells |= _ranks(reader, key, column, amounts, is_foreign=is_foreign)
    options = {LEFT_OUT: tr("Left empty")} | {str(n): str(n) for n in range(11)}
    for text, rows in list(rows_by_value(strays).items())[:_MOST_STRAYS]:
        basis = Basis.SAFE if fold(text) in WORDS.placeholders else Basis.DOUBTFUL
        taken = reader.settle(Reading(key, quoted(text), options, LEFT_OUT, basis, rows=rows))
        cells |= dict.fromkeys(rows, taken)
    return cells


def _ranks(
    reader: Reader, key: str, column: Column, amounts: Mapping[int, float], *, is_foreign: bool
) -> dict[int, str]:
    rules, largest = reader.rules, max(amounts.values())
    # An army as large as a people can be would eat all that its region makes.
    top = max(1, rules.max_rank // 2) if key in ("military", "defense") else rules.max_rank
    options = {
        "written": tr("Ranks, as written"),
        "scaled": tr("Scaled from 1 to {top} across the map", top=top),
    }
    if key == "population":
        options["1"] = tr("Headcounts, at {people} to a rank", people=rules.people_per_rank)
        options |= {"1000": tr("Thousands of people"), "1000000": tr("Millions of people")}

    def rank(row: int, way: str) -> int:
        figure = amounts[row]
        if way == "written":
            figure = amount(column.cells[row], point_groups=False) or 0
            return min(_rounded(figure), highest(rules, key))
        if not figure:
            return 0
        if way == "scaled":
            return max(1, _rounded(top * sqrt(figure / largest)))
        if way == "1" and figure <= top:
            return _rounded(figure)
        return max(1, min(top, _rounded(figure * int(way) / rules.people_per_rank)))

    way, basis = _way(reader, key, column, amounts) if is_foreign else ("written", Basis.PLAIN)
    ends = dict.fromkeys(pick(amounts, key=amounts.__getitem__) for pick in (min, max))
    subject = tr("{column} figures", column=COLUMNS[key])
    way = reader.settle(Reading("figures", subject, options, way, basis))
    shown = listed(
        (
            tr("{typed} is {rank}", typed=quoted(column.cells[row]), rank=rank(row, way))
            for row in ends
        ),
        "commas",
    )
    reader.readings[-1] = reader.readings[-1]._replace(why=shown)
    return {row: str(rank(row, way)) for row in amounts}


def _way(
    reader: Reader, key: str, column: Column, amounts: Mapping[int, float]
) -> tuple[str, Basis]:
    top = reader.rules.max_rank
    figures = [figure for figure in amounts.values() if figure]
    small = sum(figure <= top for figure in figures)
    unit = next((_UNITS[word] for word in words_in(column.heading) if word in _UNITS), 1)
    if small == len(figures) and (unit == 1 or key != "population"):
        return "written", Basis.SAFE
    # Among ranks, one large figure may be a slip. And 1.200 is about one, or over a thousand.
    is_mixed = 2 * small >= len(figures) and unit == 1
    pointed = [text for text in column.cells.values() if "." in text]
    is_unclear = bool(pointed) and all(map(_ONE_POINT.fullmatch, pointed))
    basis = Basis.DOUBTFUL if is_mixed or is_unclear else Basis.SAFE
    if key != "population":
        return "written" if is_mixed and max(figures) <= 2 * top else "scaled", basis
    ranks = [figure * unit / reader.rules.people_per_rank for figure in figures]
    too_large = sum(rank > top + 0.5 for rank in ranks)
    fits = max(ranks, default=0) >= 0.1 and 4 * too_large <= len(ranks)
    if (fits or is_mixed) and unit <= 10**6:
        return str(unit), basis
    return "scaled", basis


def _rounded(figure: float) -> int:
    return floor(figure + 0.5)
