"""ODS and XLS workbooks are read as XLSX ones are."""

import struct

import pytest

from rules.base.refusal import Refusal
from tests.bot.files.test_any_sheet import SAMPLES
from tests.bot.files.test_imports import imported, zip_of

XLS = (SAMPLES / "merged.xls").read_bytes()
SPACES = " ".join(
    f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
    for name in ("office", "table", "text")
)


def cell(text, more=""):
    kind = 'office:value-type="string"'
    return f"<table:table-cell {kind} {more}><text:p>{text}</text:p></table:table-cell>"


def ods(*rows, last=""):
    """As office programs do, it ends with a million empty rows."""
    body = "".join(f"<table:table-row>{row}</table:table-row>" for row in rows)
    rest = last or '<table:table-cell table:number-columns-repeated="1024"/>'
    content = (
        f"<office:document-content {SPACES}><office:body><office:spreadsheet>"
        f'<table:table table:name="Land">{body}'
        f'<table:table-row table:number-rows-repeated="1048000">{rest}</table:table-row>'
        "</table:table></office:spreadsheet></office:body></office:document-content>"
    )
    parts = {"content.xml": content, "META-INF/manifest.xml": "<manifest/>"}
    return zip_of(mimetype="application/vnd.oasis.opendocument.spreadsheet", **parts)


HEADER = cell("Region") + cell("Nation") + cell("Population")
ODS = ods(
    HEADER,
    cell("Fen") + cell("Rome", 'table:number-rows-spanned="2"') + cell(3),
    cell("Moor") + "<table:covered-table-cell/>" + cell(4),
)


@pytest.mark.filterwarnings("error::DeprecationWarning")
@pytest.mark.parametrize("data", [ODS, XLS], ids=["ods", "xls"])
def test_it_is_read_with_its_merged_cells(data):
    same = imported(b"Region,Nation,Population\nFen,Rome,3\nMoor,Rome,4")
    assert imported(data).world == same.world


REFUSED = {
    "Row 2: Nation holds #REF!": ods(HEADER, cell("Fen") + cell("#REF!", 'office:string-value=""')),
    "row 1048001 and column 900": ods(
        HEADER, last=cell("x", 'table:number-columns-repeated="900"')
    ),
    "row 65536 and column 256": XLS.replace(
        struct.pack("<IIHH", 0, 3, 0, 3), struct.pack("<IIHH", 0, 65_536, 0, 256)
    ),
    "cannot be read": XLS[:700],
}


@pytest.mark.parametrize("told", REFUSED)
def test_what_is_broken_or_too_large_is_refused(told):
    with pytest.raises(Refusal, match=told):
        imported(REFUSED[told])
