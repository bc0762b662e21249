"""The two exports of Azgaar's Fantasy Map Generator, read into one form."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from msgspec import Struct, field

from bot.files.spreadsheets import delimited
from bot.files.text import decoded
from bot.files.uploads import Upload, json_as
from rules.refusal import Refusal

ADVICE = "In Azgaar, choose Export, then JSON: Full, or GeoJSON: Cells."

_BIOMES = (
    "marine", "hot desert", "cold desert", "savanna", "grassland", "tropical seasonal forest",
    "temperate deciduous forest", "tropical rainforest", "temperate rainforest", "taiga", "tundra",
    "glacier", "wetland",
)  # fmt: skip
_SEA_LEVEL = 20


class Cell(NamedTuple):
    ring: Sequence[tuple[float, float]]
    """With y downwards."""
    neighbours: Sequence[int]
    height: float
    """On Azgaar's own scale, where land starts at 20."""
    biome: str
    people: float
    province: int
    state: int
    religion: int

    @property
    def is_land(self) -> bool:
        return self.height >= _SEA_LEVEL


class Chart(NamedTuple):
    cells: Mapping[int, Cell]
    provinces: Mapping[int, str] = {}
    states: Mapping[int, str] = {}
    religions: Mapping[int, str] = {}
    capitals: Sequence[int] = ()
    ruins: Mapping[int, str] = {}
    """These two are by cell."""


class _Entry(Struct):
    i: int = 0
    name: str = ""
    removed: bool = False
    population: float = 0
    center: int = -1


class _PackCell(Struct):
    i: int
    v: list[int]
    c: list[int]
    h: float
    biome: int = 0
    pop: float = 0
    burg: int = 0
    state: int = 0
    province: int = 0
    religion: int = 0


class _Vertex(Struct):
    p: tuple[float, float]


class _Marker(Struct):
    i: int = 0
    type: str = ""
    cell: int = -1


class _Pack(Struct):
    cells: list[_PackCell] = []
    vertices: list[_Vertex] = []
    burgs: list[_Entry | int | None] = []
    provinces: list[_Entry | int | None] = []
    states: list[_Entry | int | None] = []
    religions: list[_Entry | int | None] = []
    biomes: list[_Entry] = []
    markers: list[_Marker] = []


class _Settings(Struct, rename="camel"):
    population_rate: float = 1000
    urbanization: float = 1


class _Biomes(Struct):
    name: list[str] = []


class _Note(Struct):
    id: str = ""
    name: str = ""


class _Full(Struct, rename="camel"):
    pack: _Pack
    settings: _Settings = field(default_factory=_Settings)
    biomes_data: _Biomes = field(default_factory=_Biomes)
    notes: list[_Note] = []


class _Properties(Struct):
    id: int
    neighbors: list[int]
    height: float
    biome: int = 0
    population: float = 0
    state: int = 0
    province: int = 0
    religion: int = 0


class _Geometry(Struct):
    coordinates: tuple[list[tuple[float, float]]]


class _Feature(Struct):
    geometry: _Geometry
    properties: _Properties


class _Cells(Struct):
    features: list[_Feature]


def _living(entries: Sequence[Any]) -> dict[int, _Entry]:
    """Entry 0 means none, and a deleted one stays in the list."""
    return {
        each.i: each for each in entries if isinstance(each, _Entry) and each.i and not each.removed
    }


def _names(entries: Mapping[int, _Entry]) -> dict[int, str]:
    return {number: entry.name for number, entry in entries.items()}


def read_full(text: bytes) -> Chart:
    full = json_as(text, _Full, "Azgaar's Full JSON")
    pack = full.pack
    if not (pack.cells and pack.vertices):
        raise Refusal(f"That export has no cells, so it may be the Minimal JSON. {ADVICE}")
    if any(not 0 <= vertex < len(pack.vertices) for cell in pack.cells for vertex in cell.v):
        raise Refusal(f"That export is damaged: a cell has a corner that is not listed. {ADVICE}")
    biome_names = [biome.name for biome in pack.biomes] or full.biomes_data.name or _BIOMES
    biomes = dict(enumerate(biome_names))
    burgs = _living(pack.burgs)
    provinces = _living(pack.provinces)
    states = _living(pack.states)
    religions = _living(pack.religions)

    cells = {}
    for cell in pack.cells:
        townsfolk = burgs.get(cell.burg, _Entry()).population * full.settings.urbanization
        cells[cell.i] = Cell(
            ring=[pack.vertices[vertex].p for vertex in cell.v],
            neighbours=cell.c,
            height=cell.h,
            biome=biomes.get(cell.biome, "").lower(),
            people=(cell.pop + townsfolk) * full.settings.population_rate,
            province=cell.province if cell.province in provinces else 0,
            state=cell.state if cell.state in states else 0,
            religion=cell.religion if cell.religion in religions else 0,
        )
    capitals = [state.center for state in states.values()]
    return Chart(
        cells, _names(provinces), _names(states), _names(religions), capitals, _ruins(full)
    )


def _ruins(full: _Full) -> dict[int, str]:
    notes = {note.id: note.name for note in full.notes}
    return {
        marker.cell: notes.get(f"marker{marker.i}") or "Ancient Ruins"
        for marker in full.pack.markers
        if marker.type == "ruins"
    }


def read_cells(text: bytes, names: Upload | None) -> Chart:
    features = json_as(text, _Cells, "Azgaar's Cells GeoJSON").features
    cells = {feature.properties.id: _cell_of(feature) for feature in features}
    rows = _province_rows(names) if names else {}
    states = {
        cell.state: rows[cell.province].get("state", "")
        for cell in cells.values()
        if cell.province in rows
    }
    return Chart(cells, {number: row["province"] for number, row in rows.items()}, states)


def _cell_of(feature: _Feature) -> Cell:
    cell = feature.properties
    return Cell(
        ring=[(x, -y) for x, y in feature.geometry.coordinates[0]],
        neighbours=cell.neighbors,
        # Heights are in metres here: Azgaar's own, less 18, squared.
        height=max(_SEA_LEVEL, cell.height**0.5 + 18) if cell.height > 0 else 0,
        biome=_BIOMES[cell.biome] if 0 <= cell.biome < len(_BIOMES) else "",
        people=cell.population,
        province=cell.province,
        state=cell.state,
        religion=cell.religion,
    )


def _province_rows(names: Upload) -> Mapping[int, Mapping[str, str]]:
    text = decoded(names.data)
    for separator in ",;\t|":
        rows = delimited(text[:1_000_000], separator)
        headers = ([cell.strip().lower() for cell in row] for row in rows)
        if header := next((row for row in headers if {"id", "province"} <= set(row)), None):
            found = (dict(zip(header, map(str.strip, row), strict=False)) for row in rows)
            return {
                int(row["id"]): row
                for row in found
                if row.get("id", "").isdecimal() and "province" in row
            }
    raise Refusal(
        "The names file is not Azgaar's Provinces CSV: it has no Id and Province columns."
    )
