"""Which rows are regions, as against totals, notes and repeats."""

from collections import Counter
from collections.abc import Collection, Mapping
from math import isclose

from bot.files.spreadsheets.figures import FIGURES, amount
from bot.files.spreadsheets.reader import LEFT_OUT, Reader
from bot.files.spreadsheets.table import Column
from bot.files.spreadsheets.vocabulary import BORDERS, WORDS, fold_cell, words_in
from bot.locales import tr
from rules.base import limits
from rules.base.names import fold, split_list
from rules.base.refusal import Refusal
from rules.gm.lands import is_readable, means_nobody
from rules.gm.problems import rows_named
from rules.gm.readings import Basis, Reading

# Totals, notes and seas are rows too, so there may be more rows than regions.
_MOST_ROWS = 2 * limits.ROWS["regions"]


def region_names(reader: Reader, columns: Mapping[str, Column]) -> dict[int, str]:
    """By row."""
    filled = {n for column in columns.values() for n in column.cells}
    if len(filled) > _MOST_ROWS:
        raise Refusal(
            "That file has over {most} regions, which is the limit.", most=limits.ROWS["regions"]
        )
    counts = Counter(columns["region"].cells.values())
    names = {n: name for n, name in columns["region"].cells.items() if _is_a_name(name, counts)}
    if nameless := sorted(filled - names.keys()):
        worded = [key for key in columns if key not in FIGURES]
        is_sum = all(_is_sum(columns, worded, number) for number in nameless)
        basis = Basis.SAFE if is_sum else Basis.DOUBTFUL
        options = {LEFT_OUT: tr("Left out")}
        reader.settle(
            Reading("rows", tr("Rows with no name"), options, LEFT_OUT, basis, rows=nameless)
        )
    totals, summaries = _totals(reader, columns, names)
    if totals:
        reader.notes.append(tr("{rows}: a total, which I left out.", rows=rows_named(totals)))
    remarks = [
        number
        for number, name in names.items()
        if len(name) > limits.NAME_LENGTH
        and " " in name
        and sum(number in column.cells for column in columns.values()) == 1
    ]
    dropped = set(totals)
    options = {LEFT_OUT: tr("Left out"), "regions": tr("Regions")}
    for subject, rows, basis in (
        (tr("Rows that look like totals"), summaries, Basis.DOUBTFUL),
        (tr("Rows that hold only a remark"), remarks, Basis.SAFE),
    ):
        reading = Reading("rows", subject, options, LEFT_OUT, basis, rows=rows)
        if rows and not reader.settle(reading):
            dropped.update(rows)
    return {number: name for number, name in names.items() if number not in dropped}


def _is_a_name(text: str, counts: Mapping[str, int]) -> bool:
    """A mark that fills the place of one, such as "???" or a repeated "x", is not."""
    is_filler = fold_cell(text) in WORDS.placeholders and len(text) <= 3
    return not (is_filler and (counts[text] > 1 or not text.isalpha()))


def _is_sum(columns: Mapping[str, Column], worded: Collection[str], number: int) -> bool:
    cells = (columns[key].cells.get(number, "") for key in worded)
    return all(not words or WORDS.summaries.intersection(words) for words in map(words_in, cells))


def _totals(
    reader: Reader, columns: Mapping[str, Column], names: Mapping[int, str]
) -> tuple[list[int], list[int]]:
    """The sure ones and the likely ones. A region may be called Sum, but a total is not land."""

    def cells(number: int, *keys: str) -> list[str]:
        return [columns[key].cells.get(number, "") for key in keys if key in columns]

    borders = {
        n: {fold(each) for cell in cells(n, *BORDERS) for each in split_list(cell)} for n in names
    }
    bordered, places = set[str]().union(*borders.values()), set(map(fold, names.values()))
    owners = Counter("".join(cells(number, "nation")) for number in names)
    counts = Counter(names.values())
    totals: list[int] = []
    summaries: list[int] = []
    for number, name in names.items():
        if WORDS.totals.union(WORDS.summaries).isdisjoint(words_in(name)):
            continue
        has_terrain = any(
            is_readable(reader.rules, "terrain", cell) for cell in cells(number, "terrain")
        )
        if has_terrain or fold(name) in bordered or borders[number] & places:
            continue
        if fold(name).strip(":") not in WORDS.totals:
            if WORDS.summaries.intersection(words_in(name)) and any(cells(number, *FIGURES)):
                summaries.append(number)
            continue
        owner = "".join(cells(number, "nation"))
        is_owned = owners[owner] > 1 and bool(owner) and not means_nobody(owner)
        figures = [columns[key] for key in FIGURES if any(cells(number, key))]
        sizes = [_against_the_rest(column, number) for column in figures]
        if "sum" in sizes or (not sizes and len(columns) > 1 and not is_owned):
            (summaries if is_owned or (owner and not sizes) else totals).append(number)
        elif counts[name] > 1 or not (is_owned or set(sizes) == {"less"}):
            summaries.append(number)
    return totals, summaries


def _against_the_rest(column: Column, number: int) -> str:
    """Whether a figure is the "sum" of its column, "less" than another in it, or "more"."""
    figure = amount(column.cells[number]) or 0
    rest = [amount(text) or 0 for row, text in column.cells.items() if row != number]
    if isclose(figure, sum(rest), rel_tol=0.01):
        return "sum"
    return "less" if figure < max(rest, default=0) else "more"


def without_repeats(reader: Reader, names: Mapping[int, str]) -> dict[int, str]:
    firsts = {fold(name): number for number, name in reversed(list(names.items()))}
    repeats = [number for number, name in names.items() if firsts[fold(name)] != number]
    if not repeats:
        return dict(names)
    options = {"numbered": tr("Numbered, as in Fen 2"), LEFT_OUT: tr("Left out")}
    reading = Reading(
        "rows", tr("Repeated names"), options, "numbered", Basis.DOUBTFUL, rows=repeats
    )
    is_numbered, read = reader.settle(reading), dict(names)
    counts: dict[str, int] = {}
    for number in repeats:
        name = names[number]
        if not is_numbered:
            del read[number]
            continue
        while fold(read[number]) in firsts:
            counts[fold(name)] = counts.get(fold(name), 1) + 1
            read[number] = f"{name} {counts[fold(name)]}"
    return read


def place_loners(reader: Reader, rows: Mapping[int, dict[str, str]]) -> None:
    """People with no nation. A nation merged down its rows is saved in the first alone."""
    loners = [
        number
        for number, cells in rows.items()
        if amount(cells.get("population", "")) and means_nobody(cells.get("nation", "none"))
    ]
    if not loners:
        return
    options = {
        "own": tr("Each that is new becomes a nation"),
        "above": tr("An empty cell is the nation above"),
        "empty": tr("Empty land"),
    }
    subject = tr("People with no nation")
    taken = reader.settle(Reading("rows", subject, options, "own", Basis.SAFE, rows=loners))
    above, lone = "", set(loners)
    for number, cells in rows.items():
        if number in lone and taken == "above" and above:
            cells.setdefault("nation", above)
        elif number in lone and taken == "empty":
            for key in cells.keys() - {"terrain", *BORDERS}:
                del cells[key]
        above = cells.get("nation", above)
