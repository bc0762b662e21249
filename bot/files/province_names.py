"""Azgaar's Provinces CSV, which names the provinces and states of a Cells GeoJSON."""

import csv
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from statistics import median_low
from typing import NamedTuple

from bot.files.azgaar import Chart
from bot.files.spreadsheets.table import separator_of
from bot.files.tabs import read_tabs
from bot.files.text import ENCODINGS, decoding
from bot.files.uploads import Upload
from bot.locales import tr, tr_plural
from rules.base.phrases import Phrase, content, joined, phrase
from rules.base.refusal import Refusal

WHERE = phrase("In Azgaar, open Tools, then Provinces, and press the download button.")

_TABLES = {
    "Burgs": {"burg"},
    "Provinces": {"province", "form", "color"},
    "States": {"state", "form", "color"},
    "Religions": {"believers"},
    "Cultures": {"namesbase"},
    "Biomes": {"biome", "habitability"},
    "Rivers": {"river", "basin"},
    "Routes": {"route", "group"},
    "Markers": {"icon", "note"},
}
_OF_A_GMS_SHEET = {"region", "neighbours", "neighbors", "borders", "terrain"}
_COLOUR = re.compile(r"#[0-9a-f]{3,8}|url\(.*", re.IGNORECASE)
_LONGEST = 1_000_000
_LONGEST_LINE = 10_000
_HEADER_ROWS = 50
_MOST_NAMED = 10

_Rows = Sequence[Sequence[str]]


class _Province(NamedTuple):
    name: str
    state: str
    people: int | None


def table_kind(upload: Upload) -> str | None:
    """Which of Azgaar's tables this is, going by its headings."""
    for line in upload.data[:4_000].replace(b"\0", b"").lower().splitlines():
        headings = {words.decode().strip() for words in re.findall(rb"[a-z ]+", line)}
        if "id" in headings and not headings & _OF_A_GMS_SHEET:
            return next((kind for kind, marks in _TABLES.items() if marks <= headings), None)
    return None


def with_names(chart: Chart, names: Upload, encoding: str | None) -> Chart:
    if (kind := table_kind(names)) not in (None, "Provinces"):
        raise Refusal(
            "The names file is Azgaar's {kind} CSV. I need its Provinces CSV. {advice}",
            kind=kind,
            advice=WHERE,
        )
    tables, read_as = _readings(names, encoding)
    provinces = _provinces_in(tables)
    state_of, people = _totals(chart)
    known = {number: each for number, each in provinces.items() if number in state_of}
    states = _state_names(known, state_of)
    # A province can be listed with no land left, and then has no people.
    strangers = sum(number not in known and each.people != 0 for number, each in provinces.items())
    misplaced = sum(
        bool(each.state) and states[state_of[number]] != each.state
        for number, each in known.items()
    )
    # A file for only one state is sound, but is too short to be excused a difference.
    excused = max(1, len(provinces) // 5) if 2 * len(known) >= len(state_of) else 0
    if not known or strangers > excused:
        raise _of_another_map(phrase("it lists provinces that this map does not have"))
    if misplaced > excused:
        raise _of_another_map(phrase("its provinces belong to other states"))
    if _miscounted(known, people) > max(1, len(known) // 2):
        raise _of_another_map(phrase("its provinces have other populations"))
    notes = list(chart.notes)
    if read_as in ENCODINGS and not all((p.name + p.state).isascii() for p in known.values()):
        notes.append(
            tr(
                "I read the names file as {encoding}. If names look wrong, give an encoding.",
                encoding=content(ENCODINGS[read_as]),
            )
        )
    if odd := strangers + misplaced:
        notes.append(
            tr_plural(
                "The names file and the map disagree on {count} province. "
                "I followed the map. Check that both come from the same save.",
                "The names file and the map disagree on {count} provinces. "
                "I followed the map. Check that both come from the same save.",
                odd,
            )
        )
    named = {number: each.name for number, each in known.items()}
    return chart._replace(provinces=named, states=states, notes=notes)


def _of_another_map(why: Phrase) -> Refusal:
    return Refusal(
        "The names file seems to be from another map: {why}. Export both files from "
        "the same map, or use JSON: Full, which needs no names file.",
        why=why,
    )


def _totals(chart: Chart) -> tuple[dict[int, int], dict[int, float]]:
    """Each province's state, and its people."""
    states = defaultdict[int, Counter[int]](Counter)
    people = defaultdict[int, float](float)
    for cell in chart.cells.values():
        if cell.province and cell.is_land:
            states[cell.province][cell.state] += 1
            people[cell.province] += cell.people
    return {number: tally.most_common(1)[0][0] for number, tally in states.items()}, people


def _state_names(provinces: Mapping[int, _Province], state_of: Mapping[int, int]) -> dict[int, str]:
    names = defaultdict[int, Counter[str]](Counter)
    for number, province in provinces.items():
        if province.state:
            names[state_of[number]][province.state] += 1
    return {state: tally.most_common(1)[0][0] for state, tally in names.items()}


def _miscounted(provinces: Mapping[int, _Province], people: Mapping[int, float]) -> int:
    """Compared as shares, since the author may have changed the scale between the two exports."""
    ratios = [people[number] / each.people for number, each in provinces.items() if each.people]
    usual = median_low(ratios or [1])
    return sum(not 0.8 * usual <= ratio <= 1.25 * usual for ratio in ratios)


def _provinces_in(tables: Iterable[_Rows]) -> dict[int, _Province]:
    for rows in tables:
        for place, row in enumerate(rows[:_HEADER_ROWS]):
            if {"id", "province"} <= {cell.strip().lower() for cell in row}:
                return _under(_trimmed(row), enumerate(rows[place + 1 :], place + 2))
    raise Refusal(
        "The names file is not Azgaar's Provinces CSV: it has no Id and Province columns. {advice}",
        advice=WHERE,
    )


def _readings(names: Upload, encoding: str | None) -> tuple[Iterable[_Rows], str | None]:
    """Each tab, or the one table of a text, with its encoding."""
    if names.data.startswith(b"PK"):
        return read_tabs(names.data).values(), None
    text, read_as = decoding(names.data, encoding)
    lines = text[:_LONGEST].splitlines(keepends=True)
    return [_rows(lines, separator_of(text))], read_as


def _rows(lines: Sequence[str], separator: str) -> list[list[str]]:
    try:
        return list(csv.reader(lines, delimiter=separator, strict=True))
    except csv.Error:
        # A quote is part of a name, and must not swallow the rows below.
        return [next(csv.reader([line[:_LONGEST_LINE]], delimiter=separator)) for line in lines]


def _under(
    header: Sequence[str], rows: Iterable[tuple[int, Sequence[str]]]
) -> dict[int, _Province]:
    headings = [heading.strip().lower() for heading in header]
    provinces, unclear = {}, []
    for line, row in rows:
        cells = _trimmed(row)
        if len(cells) > len(header):
            cells = _rejoined(cells)
        found = dict(zip(headings, map(str.strip, cells), strict=False))
        if (number := _whole(found.get("id", ""))) is None:
            continue
        # The colour comes after the names, so if it is in its place then so are they.
        if len(cells) != len(header) and _is_shifted(cells, found, len(header)):
            unclear.append(line)
        people = _whole(found.get("total population", ""))
        provinces[number] = _Province(found.get("province", ""), found.get("state", ""), people)
    if unclear:
        raise Refusal(
            "In the names file, a name has a comma in row {rows}, and I cannot tell which "
            "name. Put that name in quotes, or use JSON: Full.",
            rows=joined(map(str, unclear[:_MOST_NAMED])),
        )
    if not provinces:
        raise Refusal("The names file lists no provinces. {advice}", advice=WHERE)
    return provinces


def _is_shifted(cells: Sequence[str], found: Mapping[str, str], width: int) -> bool:
    if _COLOUR.fullmatch(found.get("color", "")):
        return False
    return len(cells) > width or any(map(_COLOUR.fullmatch, cells))


def _rejoined(cells: Sequence[str]) -> list[str]:
    """Azgaar quotes nothing. A comma in a name has a space after it, and its own have none."""
    whole = [cells[0]]
    for cell in cells[1:]:
        if cell.startswith(" "):
            whole[-1] += f",{cell}"
        else:
            whole.append(cell)
    return whole


def _trimmed(row: Sequence[str]) -> list[str]:
    cells = list(row)
    while cells and not cells[-1].strip():
        cells.pop()
    return cells


def _whole(text: str) -> int | None:
    found = re.fullmatch(r"(\d{1,12})([.,]00?)?", text)
    return int(found[1]) if found else None
