"""Sheets of borders, with a row for each pair, a grid of marks, or lines joined by hyphens."""

import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from bot.files.spreadsheets import contents
from bot.files.spreadsheets.columns import Assigned, assign_columns
from bot.files.spreadsheets.lists import names_in
from bot.files.spreadsheets.reader import LEFT_OUT, Reader
from bot.files.spreadsheets.seas import sea_rows
from bot.files.spreadsheets.table import Column
from bot.files.spreadsheets.vocabulary import (
    AIDS,
    BORDERS,
    WORDS,
    column_like,
    fold_cell,
    is_water,
    is_yes,
)
from bot.locales import tr
from rules.base import limits
from rules.base.names import fold, quoted
from rules.base.refusal import Refusal
from rules.gm.lands import means_nobody
from rules.gm.readings import Basis, Reading

_MOST_MARKS = 20
_SPACED_DASH = re.compile(r"\s+[-–—<>]+\s+|\s*[-<]*>\s*|\s*--\s*")
_DASH = re.compile(r"[-–—]")


class Link(NamedTuple):
    row: int
    near: str
    far: str
    column: str
    """Which of the BORDERS it belongs in."""


class Sheet(NamedTuple):
    columns: dict[str, Column]
    """By the game's name for each."""
    links: list[Link] | None = None
    """Only in a sheet of borders, whose columns then say nothing of them."""
    left_out: Sequence[Column] = ()


def read_sheet(reader: Reader, columns: Sequence[Column], known: Collection[str]) -> Sheet:
    """`known` has the folded names of regions from elsewhere, which borders may refer to."""
    if grid := _grid(reader, columns):
        return grid
    assigned = assign_columns(reader, columns, may_pair=True)
    sheet = Sheet(assigned.columns, None, assigned.left_out)
    if "region" not in sheet.columns:
        return sheet
    if sheet.columns.keys() == {"region"} and not assigned.left_out:
        return sheet._replace(links=_lines(reader, sheet.columns["region"], known))
    if not _is_of_borders(reader, assigned):
        return sheet
    kept = {key: each for key, each in sheet.columns.items() if key not in (*BORDERS, *AIDS)}
    return Sheet(kept, links_in(sheet.columns, known, are_pairs=True), assigned.left_out)


def links_in(
    columns: Mapping[str, Column], known: Collection[str], *, are_pairs: bool = False
) -> list[Link]:
    """Among pairs, a column of land or sea tells of the crossing."""
    names = columns["region"].cells
    known = {*known, *contents.folded(columns["region"])}
    kinds = columns.get("kind", Column("", {})) if are_pairs else Column("", {})
    by_sea = sea_rows(kinds)
    links: list[Link] = []
    for key in BORDERS:
        for row, text in columns[key].cells.items() if key in columns else ():
            # Paradox's files end with a row of -1.
            is_void = names.get(row, "-1") == "-1" or means_nobody(text)
            if not is_void and fold(kinds.cells.get(row, "")) not in WORDS.barriers:
                column = "sea_links" if row in by_sea else key
                links += (Link(row, names[row], far, column) for far in names_in(text, known))
                _check_count(links)
    return links


def _check_count(links: Sequence[Link]) -> None:
    if len(links) > 2 * limits.BORDERS:
        raise Refusal("That file has over {most} borders, which is the limit.", most=limits.BORDERS)


def _each_row(reader: Reader, guess: str, basis: Basis) -> bool:
    options = {"borders": tr("A border"), "regions": tr("A region")}
    return reader.settle(Reading("rows", tr("Each row"), options, guess, basis)) == "borders"


def _is_of_borders(reader: Reader, assigned: Assigned) -> bool:
    columns = assigned.columns
    if "neighbours" not in columns:
        return False
    if assigned.is_paired:
        return _each_row(reader, "borders", Basis.SAFE if _rows_agree(columns) else Basis.DOUBTFUL)
    near, far = columns["region"], columns["neighbours"]
    known = contents.folded(near)
    if contents.share(far, lambda cell: len(names_in(cell[:1000], known)) == 1) < 1:
        return False
    is_bare = columns.keys() <= {"region", "kind", *BORDERS} and len(far.cells) == len(near.cells)
    if len(known) < len(near.cells):
        return _each_row(reader, "borders" if is_bare else "regions", Basis.DOUBTFUL)
    has_strangers = not contents.folded(far) <= known
    return is_bare and has_strangers and _each_row(reader, "regions", Basis.PLAIN)


def _rows_agree(columns: Mapping[str, Column]) -> bool:
    """Only a region's first row is read for its other columns, so the rest must say the same."""
    names = columns["region"].cells
    for key in columns.keys() - {"region", *BORDERS, *AIDS}:
        told = {(name, columns[key].cells.get(row)) for row, name in names.items()}
        if len(told) > len(set(names.values())):
            return False
    return True


def _lines(reader: Reader, column: Column, known: Collection[str]) -> list[Link] | None:
    """Each line is a region, and then its neighbours."""
    marks = _SPACED_DASH if contents.share(column, _SPACED_DASH.search) > 0.5 else _DASH
    if contents.share(column, marks.search) < 0.8:
        return None
    lines = {row: _line(text, marks, known) for row, text in column.cells.items()}
    counts = Counter(fold(name) for names in lines.values() for name in names)
    is_known = 2 * len(counts.keys() & known) > len(counts)
    recur = sum(count > 1 for count in counts.values())
    if all(len(names) < 2 for names in lines.values()) or not (is_known or recur):
        return None
    is_likely = 3 * recur >= len(counts) and column_like(column.heading) != "region"
    guess = "borders" if is_known or is_likely else "regions"
    if not _each_row(reader, guess, Basis.SAFE if is_known else Basis.DOUBTFUL):
        return None
    links = [
        Link(row, names[0], far, "neighbours") for row, names in lines.items() for far in names[1:]
    ]
    _check_count(links)
    column.cells.update({row: names[0] for row, names in lines.items() if names})
    return links


def _line(text: str, marks: re.Pattern[str], known: Collection[str]) -> list[str]:
    names = names_in(text, known)
    parts = ([name] if fold(name) in known else marks.split(name) for name in names)
    return [part.strip() for each in parts for part in each if part.strip()]


def _grid(reader: Reader, columns: Sequence[Column]) -> Sheet | None:
    side = next((column for column in columns if column.cells), None)
    if side is None or not (marked := _grid_columns(side, columns)):
        return None
    for row, name in list(side.cells.items()):
        if fold_cell(name) in WORDS.totals and name not in marked.values():
            for column in columns:
                column.cells.pop(row, None)
    marked |= _respelt(reader, side, columns, marked)
    others = [each for each in columns if each is not side and id(each) not in marked]
    headed = [
        side._replace(guess=("region", Basis.PLAIN)),
        *(each for each in others if each.cells),
    ]
    marks = [
        (row, marked[id(column)], mark)
        for column in columns
        if id(column) in marked
        for row, mark in column.cells.items()
        if row in side.cells and side.cells[row] != marked[id(column)]
    ]
    meanings = _meanings(reader, Counter(mark for *_, mark in marks))
    links = [
        Link(row, side.cells[row], far, meanings[mark])
        for row, far, mark in marks
        if meanings[mark]
    ]
    _check_count(links)
    reader.notes.append(tr("I read the sheet as a grid of borders."))
    return Sheet(assign_columns(reader, headed).columns, links)


def _grid_columns(side: Column, columns: Sequence[Column]) -> dict[int, str]:
    """The region that each column of marks stands for, by the column's identity."""
    names = {fold_cell(name): name for name in side.cells.values()}
    others = [column for column in columns if column is not side]
    headed = {id(each): names[key] for each in others if (key := fold_cell(each.heading)) in names}
    if len(headed) >= max(2, 0.6 * len(names)):
        return headed
    is_square = len(others) == len(side.cells) > 2 and all(
        (not each.heading or each.heading.isdecimal())
        and contents.share(each, contents.is_flag) == 1
        for each in others
    )
    return dict(zip(map(id, others), side.cells.values(), strict=True)) if is_square else {}


def _respelt(
    reader: Reader, side: Column, columns: Sequence[Column], marked: Mapping[int, str]
) -> dict[int, str]:
    """A column may be headed otherwise than its row, so those left over are matched in order."""
    taken = set(marked.values())
    names = [name for name in side.cells.values() if name not in taken]
    spare = [
        each
        for each in columns
        if each is not side and id(each) not in marked and contents.share(each, contents.is_flag)
    ]
    options = {LEFT_OUT: tr("Left out")} | {name: name for name in names}
    found = {}
    for column, name in zip(spare, names, strict=False):
        reading = Reading("neighbours", quoted(column.heading), options, name, Basis.DOUBTFUL)
        if answer := reader.settle(reading):
            found[id(column)] = answer
    return found


def _meanings(reader: Reader, marks: Counter[str]) -> dict[str, str]:
    options = {
        "neighbours": tr("A border"),
        "sea_links": tr("A sea link"),
        LEFT_OUT: tr("No border"),
    }
    meanings, asked = {}, 0
    for mark, _ in marks.most_common():
        if is_yes(mark) or mark == "1.0":
            meanings[mark] = "neighbours"
        elif contents.is_flag(mark) or mark in ("0.0", ".", "-1"):
            meanings[mark] = LEFT_OUT
        else:
            is_sea = is_water(mark) or fold(mark) in ("s", "~")
            meanings[mark] = "sea_links" if is_sea else "neighbours"
            if (asked := asked + 1) <= _MOST_MARKS:
                basis = Basis.SAFE if is_water(mark) else Basis.DOUBTFUL
                reading = Reading("neighbours", quoted(mark), options, meanings[mark], basis)
                meanings[mark] = reader.settle(reading)
    return meanings
