"""The columns of an uploaded sheet, be it text or a workbook."""

import csv
import re
from collections.abc import Mapping, Sequence

from bot.files.spreadsheets.header import Header, Rows, find_header, top_of
from bot.files.spreadsheets.reader import Reader
from bot.files.spreadsheets.table import Column, columns_of, delimited, separator_of
from bot.files.spreadsheets.vocabulary import fold_cell
from bot.files.tabs import is_workbook, read_tabs
from bot.files.text import ENCODINGS, USUAL, decoding, likeliest, looks_western
from bot.files.uploads import Upload
from bot.locales import listed, tr, worded
from rules.base.names import quoted
from rules.base.phrases import content
from rules.base.refusal import Refusal
from rules.gm.readings import Basis, Reading

_CONTROL = re.compile(r"[\x00-\x08]")
_BULLET = re.compile(r"(?:[-*•]|\d+[.)])\s+(?=\S)")


def sheet_columns(reader: Reader, upload: Upload) -> list[Column]:
    if is_workbook(upload.data):
        return _from_workbook(reader, read_tabs(upload.data))
    text = _text(reader, upload.data)
    if text.startswith("%PDF") or len(_CONTROL.findall(text[:1000])) > 3:
        raise Refusal("That file is not a spreadsheet. Save it as XLSX, ODS or CSV.")
    try:
        separator = separator_of(text)
        top = top_of(delimited(text[:100_000], separator))
        return _table(reader, top, delimited(text, separator, strict=True))
    except csv.Error as error:
        raise Refusal(
            "That file cannot be read as a spreadsheet: {error}. Look for an unclosed quote.",
            error=str(error),
        ) from None


def _text(reader: Reader, data: bytes) -> str:
    subject = tr("The file's letters")
    stated = reader.answer("file", subject) or reader.context.encoding
    text, encoding = decoding(data, stated or likeliest(data))
    if encoding not in ENCODINGS or text.isascii():
        return text
    sample = quoted(_first_accented(text))
    if stated:
        basis, why = Basis.CHOSEN, tr("as in {sample}", sample=sample)
    else:
        basis = Basis.SAFE if encoding == USUAL and looks_western(text) else Basis.DOUBTFUL
        why = tr(
            "it is not Unicode. If {sample} is wrong, change this or give an encoding",
            sample=sample,
        )
    options = {key: worded(content(name)) for key, name in ENCODINGS.items()}
    reader.settle(Reading("file", subject, options, stated or encoding, basis, why))
    return text


def _first_accented(text: str) -> str:
    at = next(re.finditer(r"[^\x00-\x7f]", text)).start()
    cells = re.split(r'[,;|"\t\r\n]', text[max(0, at - 20) : at + 20])
    return next(cell for cell in cells if not cell.isascii())


def _from_workbook(reader: Reader, tabs: Mapping[str, Sequence[Sequence[str]]]) -> list[Column]:
    """One tab is read: by choice, one with a column that is really called Region."""
    headers = {tab: find_header(rows) for tab, rows in tabs.items() if rows}

    def claim(tab: str) -> tuple[bool, bool, int, int]:
        header = headers[tab]
        headings = tabs[tab][header.place] if header.names_regions else ()
        says_region = any(fold_cell(heading).startswith("region") for heading in headings)
        size = 0 if header.known_columns else len(tabs[tab])
        return says_region, header.names_regions, header.known_columns, size

    best = max(headers, key=claim, default="")
    if len(headers) > 1:
        options = {tab: quoted(tab) for tab in headers}
        best = reader.settle(Reading("file", tr("The tab"), options, best, Basis.PLAIN))
    if others := [quoted(tab) for tab in headers if tab != best]:
        reader.notes.append(
            tr("I read the tab {tab}, and not {others}.", tab=quoted(best), others=listed(others))
        )
    rows = tabs.get(best, [])
    return _table(reader, top_of(rows), rows)


def _table(reader: Reader, top: Sequence[Sequence[str]], rows: Rows) -> list[Column]:
    header = find_header(top)
    if not header.is_sure and any(map(any, top)):
        header = _asked(reader, top, header)
    columns = columns_of(rows, header)
    filled = [column for column in columns if column.cells]
    is_one_line = len({row for column in filled for row in column.cells}) == 1
    if header.is_data and is_one_line and len(filled) > 1:
        names = (name for column in filled for name in column.cells.values())
        return [Column("", dict(enumerate(names, 1)))]
    if len(filled) == 1 and all(map(_BULLET.match, filled[0].cells.values())):
        cells = {n: _BULLET.sub("", text, count=1) for n, text in filled[0].cells.items()}
        return [Column(filled[0].heading, cells)]
    return columns


def _asked(reader: Reader, top: Sequence[Sequence[str]], header: Header) -> Header:
    options = {"headings": tr("Headings"), "data": tr("Part of the map")}
    why = tr("it is {row}", row=quoted(", ".join(filter(None, top[header.place]))))
    guess = "data" if header.is_data else "headings"
    reading = Reading("file", tr("The first row"), options, guess, Basis.DOUBTFUL, why)
    return header._replace(is_data=reader.settle(reading) == "data")
