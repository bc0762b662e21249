"""No sheet is a dead end, and nothing in doubt is taken unasked."""

from pathlib import Path

import pytest

from rules.base.refusal import Refusal
from tests.bot.files.test_spreadsheets import answered, column, doubts, read

SAMPLES = Path(__file__).parents[2] / "samples"


def sample(name):
    return (SAMPLES / f"{name}.csv").read_bytes()


def names(found):
    return [land.name for land in found.lands]


@pytest.mark.parametrize(
    "sheet",
    [
        "Provincia;Reino;Tipo de terreno;Provincias vecinas;Población\nA;N;Montañas;B;30.000.000",
        "Gebiet;Land;Gelände;Nachbarn;Einwohner\nA;N;Gebirge;B;30k",
        "Nom;Royaume;Terrain;Voisins;Habitants\nA;N;Montagnes;B;30k",
        "Região;Nação;Terreno;Vizinhos;População\nA;N;Montanhas;B;30k",
        "Regione;Regno;Terreno;Confini;Abitanti\nA;N;Montagna;B;30k",
        "Prowincja;Państwo;Teren;Sąsiedzi;Ludność\nA;N;Góry;B;30k",
        "ПРОВИНЦИЯ;Страна;Местность;Соседи;Население\nA;N;Горы;B;30k",
    ],
)
def test_other_languages_need_no_answers(sheet):
    found = read(f"{sheet}\nB")
    cells = dict(found.lands[0].cells)
    assert int(cells.pop("population")) >= 3
    assert (cells, doubts(found)) == ({"nation": "N", "terrain": "mountain", "neighbours": "B"}, [])


@pytest.mark.parametrize(
    ("name", "regions", "nations", "doubt"),
    [
        ("plural-heading", "Oakrest Dunmire", [None, None], []),
        ("russian-headings", "Дубрава Топь", ["Велмар"] * 2, []),
        ("spanish-headings", "Robledal Juncal Pedregal", ["Velmar", "Velmar", "Torvane"], []),
        ("colour-definitions", "Oakrest Dunmire Fenwick", [None] * 3, []),
        ("sum-last", "Oakrest Sum", ["Velmar"] * 2, []),
        ("sea-by-type", "Oakrest Fenwick", ["Velmar", "Torvane"], ["Rows of water"]),
        ("windows-1251", "Дубрава Топь", ["Велмар"] * 2, ["The file's letters"]),
        ("two-capitals", "Oakrest Dunmire Fenwick", ["Velmar"] * 3, ["The capital of “Velmar”"]),
        (
            "stray-marks",
            "Oakrest Dunmire Fenwick",
            ["Velmar", "Velmar", "none"],
            ["“Velmar.”", "“???”"],
        ),
    ],
)
def test_the_samples(name, regions, nations, doubt):
    found = read(sample(name))
    assert (names(found), column(found, "nation"), doubts(found)) == (
        regions.split(),
        nations,
        doubt,
    )


@pytest.mark.parametrize("header", ["", "Maakunta,Valtio,Maasto,Naapurit,Väki\n", "My world\n\n"])
def test_columns_are_known_by_what_they_hold(header):
    found = read(
        f'{header}Oak,Velmar,Hills,"Ash, Elm",40k\nAsh,Velmar,Swamp,Oak,20k\nElm,Orm,Forest,Oak,10k'
    )
    assert names(found) == ["Oak", "Ash", "Elm"]
    assert found.lands[0].cells == {
        "nation": "Velmar",
        "terrain": "mountain",
        "neighbours": "Ash, Elm",
        "population": "4",
    }
    assert "The first row" in doubts(found)


@pytest.mark.parametrize(
    "sheet",
    [
        "Oak\nAsh Vale\nSaxe-Elm",
        "Oak, Ash Vale, Saxe-Elm",
        "1. Oak\n2. Ash Vale\n3. Saxe-Elm",
        "1;200;40;40;Oak;x\n2;40;200;40;Ash Vale;x\n# The east\n3;40;40;200;Saxe-Elm;x;new",
        "2,Oak  ,Mon 19:00\n1,Ash Vale,Wed 10:00\n2,Saxe-Elm,Thu 18:00",
        "# id;name;owner\n# Each id is unique.\nid;name;owner\n1;Oak;\n2;Ash Vale;\n3;Saxe-Elm;",
    ],
)
def test_a_list_of_names_however_it_is_kept(sheet):
    assert names(read(sheet)) == ["Oak", "Ash Vale", "Saxe-Elm"]


def test_spare_colours_do_not_hide_the_names():
    rows = (
        f"{n};9;9;{n};{name};x" for n, name in enumerate(["Oak", "Ash", *["New"] * 3, *"xx"], 1)
    )
    found = read("\n".join(["province;red;green;blue;x;x", *rows]))
    assert names(found) == ["Oak", "Ash", "New", "New 2", "New 3"]


def test_names_with_hyphens_are_no_borders():
    regions = ["North-East", "North-West", "South-East"]
    assert names(read("\n".join(["Region", *regions]))) == regions


def test_the_gm_may_say_that_the_first_row_is_a_header():
    assert names(answered("Maakunta\nOak\nAsh", "The first row", "headings")) == ["Oak", "Ash"]


def test_any_of_hundreds_of_columns_can_be_chosen():
    rows = [[f"{row}{n}" for n in range(300)] for row in ("Q", "Oak", "Ash")]
    rows[0][0] = "Region"
    told = answered("\n".join(map(",".join, rows)), "“Q299”", "region")
    assert names(told) == ["Oak299", "Ash299"]


def test_either_capital_may_be_chosen():
    assert column(read(sample("two-capitals")), "capital") == ["Yes", "No", None]
    told = answered(sample("two-capitals"), "The capital of “Velmar”", "4")
    assert column(told, "capital") == [None, "No", "Yes"]


@pytest.mark.parametrize(
    ("sheet", "doubt"),
    [
        ("Region,God\nA,Sol?", ["“Sol?”"]),
        ("Region,Nation,Neighbours\nA,N,B\nA,M,C\nB,N,A", ["Each row"]),
        ("Region,Nation\nA,TBD", ["“TBD”"]),
        ("Region,Nation\nA,U.S.A.\nB,Velmar", []),
        ("Region,Is sea\nA,no\nB,yes", ["Rows of water"]),
        ("Region,Nation,Pop\nA,N,2\nB,N,3\nTotal,N,5", ["Rows that look like totals"]),
        ("Region,Pop\nA,2\nB,3\nTotal,9", ["Rows that look like totals"]),
        ("Region\nA\nSum", ["Rows that look like totals"]),
        ("Region\nChâteau d'Été\nGrößenwald".encode("cp1252"), []),
        ("Region\n東京都\n大阪府".encode("cp932"), ["The file's letters"]),
    ],
)
def test_what_is_in_doubt(sheet, doubt):
    assert doubts(read(sheet)) == doubt


def test_the_shores_of_a_sea_are_linked():
    assert column(read(sample("sea-by-type")), "sea_links") == ["Fenwick", None]


@pytest.mark.parametrize(
    ("data", "told"), [(b"%PDF-1.7\nstream", "not a spreadsheet"), (b"Region\n", "no regions")]
)
def test_what_holds_no_regions_is_refused(data, told):
    with pytest.raises(Refusal, match=told):
        read(data)
