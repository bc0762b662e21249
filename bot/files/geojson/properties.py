"""Features' properties as a sheet's columns, with what is known of the usual atlases."""

import re
from collections.abc import Collection, Mapping, Sequence

from bot.files.spreadsheets.figures import amount
from bot.files.spreadsheets.reader import LEFT_OUT, Reader
from bot.files.spreadsheets.table import Column
from bot.files.spreadsheets.vocabulary import WORDS, column_called, column_like, words_in
from bot.locales import tr
from rules.base import limits
from rules.base.dice import SeededDice
from rules.base.names import fold, quoted
from rules.geography.naming import coin_name
from rules.gm.readings import Basis, Reading

# What Natural Earth, GADM and geoBoundaries call things, best first.
_NAMES = ("name", "shapename", *(f"name_{level}" for level in range(5, -1, -1)), "name_en", "admin")
_ATLAS = {
    "nation": ("sovereignt", "admin", "name_0", "shapegroup"),
    "population": ("pop_est",),
    "production": ("gdp_md", "gdp_md_est"),
}
_ATLAS_MARKS = {"featurecla", "scalerank", "sovereignt", "gid_0", "shapegroup"}
_NAME_LIKE = re.compile("nam|nom|naam|label|title")
_MOST_COLUMNS = 200
_UNUSED = (LEFT_OUT, Basis.PLAIN)


def columns_from(properties: Mapping[int, Mapping[str, str]]) -> list[Column]:
    cells: dict[str, dict[int, str]] = {}
    for row, given in properties.items():
        for heading, text in given.items():
            cells.setdefault(heading, {})[row] = text
    columns = [Column(heading, each) for heading, each in cells.items()]
    if _ATLAS_MARKS.intersection(heading.lower() for heading in cells):
        columns = _of_an_atlas(columns)
    # The menus list the columns in this order, so those that matter come first.
    columns.sort(key=lambda each: (each.heading.lower() not in _NAMES, not meaning_of(each)))
    return columns[:_MOST_COLUMNS]


def meaning_of(column: Column) -> str | None:
    return column.guess[0] if column.guess else column_like(column.heading)


def _of_an_atlas(columns: Sequence[Column]) -> list[Column]:
    """Of its scores of properties, many only sound like the game's, as INCOME_GRP does."""
    by_heading = {column.heading.lower(): column for column in columns}
    guesses = {heading: None if column_called(heading) else _UNUSED for heading in by_heading}
    for key, headings in _ATLAS.items():
        added = [each for each in by_heading if column_called(each) == key]
        if heading := next((each for each in (*added, *headings) if each in by_heading), None):
            # If one country held every region, the gods would have no land to take.
            is_whole = key == "nation" and _distinct(by_heading[heading]) == 1
            guesses[heading] = _UNUSED if is_whole else (key, Basis.SAFE)
    guessed = [column._replace(guess=guesses[column.heading.lower()]) for column in columns]
    if {"sovereignt", "admin"} <= by_heading.keys() and "capital" not in by_heading:
        guessed += _homelands(by_heading["sovereignt"], by_heading["admin"])
    return guessed


def _homelands(sovereigns: Column, countries: Column) -> list[Column]:
    """Without this, a dependency that is listed first would be its sovereign's capital."""
    rows = {name: row for row, name in sovereigns.cells.items() if countries.cells.get(row) == name}
    marks = dict.fromkeys(rows.values(), "yes")
    return [Column(tr("Homeland"), marks, ("capital", Basis.SAFE))] if marks else []


def _distinct(column: Column) -> int:
    return len(set(column.cells.values()))


def with_names(reader: Reader, columns: Sequence[Column], rows: Collection[int]) -> list[Column]:
    """The first column names the regions, and has a name for every row."""
    chosen, basis = _naming(reader, columns)
    names = chosen or Column(tr("Made-up names"), {})
    cells = {row: name[: limits.NAME_LENGTH - 5] for row, name in names.cells.items()}
    if nameless := [row for row in rows if not fold(cells.get(row, ""))]:
        cells |= _made_up(reader, nameless, cells.values())
    others = [
        column._replace(guess=_UNUSED) if meaning_of(column) == "region" else column
        for column in columns
        if column is not chosen
    ]
    return [Column(names.heading, dict(sorted(cells.items())), ("region", basis)), *others]


def _naming(reader: Reader, columns: Sequence[Column]) -> tuple[Column | None, Basis]:
    answers = reader.context.answers
    for column in columns:
        if answers.get(("column", quoted(column.heading))) == "region":
            return column, Basis.CHOSEN
    free = [each for each in columns if ("column", quoted(each.heading)) not in answers]
    worded = [each for each in free if _is_worded(each)]
    most = max(map(_distinct, worded), default=0)
    varied = [each for each in worded if 2 * _distinct(each) > most]
    known = {each.heading.lower(): each for each in worded}
    unknown = [each for each in varied if not WORDS.asides.intersection(words_in(each.heading))]
    for basis, candidates in (
        (Basis.SAFE, [each for each in worded if each.guess and each.guess[0] == "region"]),
        (Basis.PLAIN, [each for each in varied if column_called(each.heading) == "region"]),
        (Basis.SAFE, [known[heading] for heading in _NAMES if heading in known]),
        (Basis.SAFE, [each for each in varied if column_like(each.heading) == "region"]),
        (Basis.SAFE, [each for each in unknown if _NAME_LIKE.search(each.heading.lower())]),
        (Basis.SAFE, [each for each in free if column_called(each.heading) == "region"]),
        (Basis.DOUBTFUL, [each for each in varied if _may_be_names(each)]),
    ):
        if candidates:
            return max(candidates, key=_distinct) if basis is Basis.PLAIN else candidates[0], basis
    return None, Basis.SAFE


def _is_worded(column: Column) -> bool:
    """Not figures, nor the colours that drawing tools add."""
    words = sum(amount(cell) is None and cell[0] not in "#-" for cell in column.cells.values())
    return 2 * words > len(column.cells)


def _may_be_names(column: Column) -> bool:
    has_digits = any(map(str.isdigit, "".join(column.cells.values())))
    is_free = column_like(column.heading) in (None, "nation")
    return is_free and not has_digits and _distinct(column) == len(column.cells)


def _made_up(reader: Reader, rows: Sequence[int], given: Collection[str]) -> dict[int, str]:
    options = {"coined": tr("Made-up names"), "numbered": tr("Numbered, as in Region 7")}
    reading = Reading("rows", tr("Shapes with no name"), options, "coined", Basis.SAFE, rows=rows)
    if reader.settle(reading) == "numbered":
        return {row: f"Region {row}" for row in rows}
    taken = set(map(fold, given))
    return {row: coin_name(SeededDice(f"shape {row}"), taken) for row in rows}


def joined_rows(reader: Reader, columns: Sequence[Column]) -> dict[int, int]:
    """For each row, the row whose region it is a part of. Islands are often saved one by one."""
    names, *others = columns
    firsts: dict[str, int] = {}
    heads = {row: firsts.setdefault(fold(name), row) for row, name in names.cells.items()}
    if not (repeats := [row for row, head in heads.items() if head != row]):
        return heads
    telling = [each for each in others if meaning_of(each) or _is_worded(each)]
    are_alike = all(
        each.cells.get(row) == each.cells.get(heads[row])
        for each in telling
        if each.heading != "id"
        for row in repeats
    )
    options = {"joined": tr("Parts of one region"), "apart": tr("Separate regions")}
    guess = "joined" if are_alike else "apart"
    subject = tr("Shapes that share a name")
    taken = reader.settle(Reading("rows", subject, options, guess, Basis.SAFE, rows=repeats))
    return heads if taken == "joined" else {row: row for row in heads}
