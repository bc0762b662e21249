"""The two exports of Azgaar's Fantasy Map Generator, read into one form."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

import msgspec
from msgspec import Raw, Struct, field

from bot.files.heights import SEA_LEVEL, Gauge, gauge_of
from bot.locales import tr
from rules.base.phrases import phrase
from rules.base.refusal import Refusal

T = TypeVar("T")

ADVICE = phrase("In Azgaar, choose Export, then JSON: Full, or GeoJSON: Cells.")

_BIOMES = (
    "marine", "hot desert", "cold desert", "savanna", "grassland", "tropical seasonal forest",
    "temperate deciduous forest", "tropical rainforest", "temperate rainforest", "taiga", "tundra",
    "glacier", "wetland",
)  # fmt: skip
_WATERS = ("ocean", "lake")
_FURTHEST = 1e12


class Cell(NamedTuple):
    ring: Sequence[tuple[float, float]]
    """With y downwards. Empty if the file does not say where the cell is."""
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
        return self.height >= SEA_LEVEL


class Chart(NamedTuple):
    cells: Mapping[int, Cell]
    provinces: Mapping[int, str] = {}
    states: Mapping[int, str] = {}
    religions: Mapping[int, str] = {}
    capitals: Sequence[int] = ()
    ruins: Mapping[int, str] = {}
    """These two are by cell."""
    notes: Sequence[str] = ()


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
    p: tuple[float | None, float | None]


class _Marker(Struct):
    i: int = 0
    type: str = ""
    cell: int = -1
    name: str | None = None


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
    type: str = ""
    biome: int = 0
    population: float | None = 0
    state: int = 0
    province: int = 0
    religion: int = 0


class _Geometry(Struct):
    type: str = ""
    coordinates: list[Any] = []


class _Feature(Struct):
    properties: _Properties
    geometry: _Geometry | None = None


class _Cells(Struct):
    features: list[_Feature]


class _AnyFeature(Struct):
    properties: dict[str, Raw] | None = None


class _Layer(Struct):
    features: list[Raw] = []


def _read(text: bytes | Raw, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(text, type=kind, strict=False)
    except msgspec.DecodeError:
        raise Refusal(
            "That map lacks some of what Azgaar writes, so it may be damaged or edited. {advice}",
            advice=ADVICE,
        ) from None


def _ring(corners: Sequence[Any]) -> list[tuple[float, float]]:
    """Azgaar writes null for a position that it could not work out."""
    try:
        points = msgspec.convert(corners, list[tuple[float, ...]], strict=False)
        ring = [(x, y) for x, y, *_ in points]
    except (msgspec.ValidationError, ValueError):
        return []
    return ring if all(abs(x) + abs(y) < _FURTHEST for x, y in ring) else []


def _living(entries: Sequence[Any]) -> dict[int, _Entry]:
    """Entry 0 means none, and a deleted one stays in the list."""
    return {
        each.i: each for each in entries if isinstance(each, _Entry) and each.i and not each.removed
    }


def _names(entries: Mapping[int, _Entry]) -> dict[int, str]:
    return {number: entry.name for number, entry in entries.items()}


def read_full(text: bytes) -> Chart:
    full = _read(text, _Full)
    pack = full.pack
    if not (pack.cells and pack.vertices):
        raise Refusal(
            "That export has no land in it, so it may be the Minimal JSON. {advice}", advice=ADVICE
        )
    if any(not 0 <= vertex < len(pack.vertices) for cell in pack.cells for vertex in cell.v):
        raise Refusal(
            "That export is damaged: a cell has a corner that is not listed. {advice}",
            advice=ADVICE,
        )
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
            ring=_ring([pack.vertices[vertex].p for vertex in cell.v]),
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
    """A marker holds its own name. Before September 2026, its note did."""
    notes = {note.id: note.name for note in full.notes}
    return {
        marker.cell: marker.name or notes.get(f"marker{marker.i}") or "Ancient Ruins"
        for marker in full.pack.markers
        if marker.type == "ruins"
    }


def read_cells(text: bytes) -> Chart:
    features = _read(text, _Cells).features
    gauge = gauge_of(each.properties.height for each in features if _is_land(each.properties))
    cells = {feature.properties.id: _cell_of(feature, gauge) for feature in features}
    notes = [gauge.note, tr("A GeoJSON has no ruins or capitals, so I chose the capitals.")]
    if any(cell.is_land and not cell.biome for cell in cells.values()):
        notes.append(
            tr("A GeoJSON does not name the biomes that you added, so I read them as plains.")
        )
    return Chart(cells, notes=notes)


def is_cells(text: bytes) -> bool:
    """As against any other GeoJSON, whose properties are a sheet's columns."""
    try:
        features = msgspec.json.decode(text, type=_Layer).features
        first = [msgspec.json.decode(each, type=_AnyFeature) for each in features[:1]]
    except msgspec.DecodeError:
        return False
    return any({"neighbors", "height"} <= set(each.properties or ()) for each in first)


def _is_land(cell: _Properties) -> bool:
    """A lake can lie high above the sea."""
    return cell.type not in _WATERS if cell.type else cell.height > 0


def _cell_of(feature: _Feature, gauge: Gauge) -> Cell:
    cell = feature.properties
    return Cell(
        ring=[(x, -y) for x, y in _ring(_outer_corners(feature.geometry))],
        neighbours=cell.neighbors,
        height=gauge.level(cell.height) if _is_land(cell) else 0,
        biome=_BIOMES[cell.biome] if 0 <= cell.biome < len(_BIOMES) else "",
        people=cell.population or 0,
        province=cell.province,
        state=cell.state,
        religion=cell.religion,
    )


def _outer_corners(geometry: _Geometry | None) -> Sequence[Any]:
    """Mapping programs may save a polygon again as a group of one."""
    match geometry:
        case _Geometry("MultiPolygon", [[list(corners), *_], *_]):
            return corners
        case _Geometry(_, [list(corners), *_]):
            return corners
    return ()
