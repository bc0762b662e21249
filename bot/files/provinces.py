"""Regions from an Azgaar map. No export lists a province's borders, terrain or religion, so its cells do."""

from collections import Counter, deque
from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean
from typing import NamedTuple, TypeVar

import networkx as nx
import numpy as np
import shapely

from bot.files.azgaar import Cell, Chart
from rules import limits
from rules.dice import SeededDice
from rules.geography.naming import coin_name
from rules.geography.outlines import Outlines, outlines_of
from rules.gm.importing import MapImport
from rules.gm.lands import Land
from rules.names import fold
from rules.refusal import Refusal

T = TypeVar("T")

_TERRAINS = {
    "desert": "desert",
    "tropical": "jungle",
    "forest": "forest",
    "taiga": "forest",
    "tundra": "glacier",
    "glacier": "glacier",
    "wetland": "marsh",
}
_MOUNTAIN_HEIGHT = 55
_SPAN = 8_000


class _Way(NamedTuple):
    """From a cell to the nearest province."""

    province: int
    steps: int
    by_sea: bool


def atlas_of(chart: Chart) -> MapImport:
    provinces, wild = _provinces(chart)
    names = _named(provinces, chart.provinces)
    states = _named({cell.state for cell in chart.cells.values()} - {0}, chart.states)
    religions = _named({cell.religion for cell in chart.cells.values()} - {0}, chart.religions)
    nearest = _nearest_provinces(chart.cells)
    links = _links(chart.cells, nearest)
    capitals = {chart.cells[cell].province for cell in chart.capitals if cell in chart.cells}
    ruins = {nearest[cell].province: name for cell, name in chart.ruins.items() if cell in nearest}
    most_people = max(map(_people, provinces.values())) or 1
    scale = _scale(chart)

    lands = []
    for number, cells in sorted(provinces.items()):
        population = max(1, round(8 * (max(0, _people(cells)) / most_people) ** 0.5))
        state = _commonest((cell.state, 1) for cell in cells)
        religion = _commonest((cell.religion, round(cell.people) + 1) for cell in cells)
        borders = links.get(number, {}).items()
        columns = {
            "terrain": _terrain(cells),
            "nation": states.get(state),
            "ethos": religions.get(religion),
            "population": str(population),
            "production": str(population // 2 + 1),
            "capital": "yes" if number in capitals else None,
            "neighbours": "\n".join(names[other] for other, by_sea in borders if not by_sea),
            "sea_links": "\n".join(names[other] for other, by_sea in borders if by_sea),
        }
        filled = {column: value for column, value in columns.items() if value}
        outlines = _outlines(cells, scale)
        lands.append(Land(number, names[number], filled, outlines, ruins.get(number)))

    notes = ["Population is scaled from 1 to 8 across the map."]
    if wild:
        notes.append("Land with no province is drawn, but is not played.")
    return MapImport(lands, notes, _outlines(wild, scale) if wild else ())


def _provinces(chart: Chart) -> tuple[dict[int, list[Cell]], list[Cell]]:
    """Each province's cells, and the land that is in none."""
    provinces: dict[int, list[Cell]] = {}
    for cell in filter(_is_ground, chart.cells.values()):
        provinces.setdefault(cell.province, []).append(cell)
    wild = provinces.pop(0, [])
    if not provinces:
        raise Refusal(
            "That map has no provinces. In Azgaar, regenerate them under Tools, and export again."
        )
    if len(provinces) > limits.ROWS["regions"]:
        raise Refusal(
            f"That map has {len(provinces):,} provinces, and the limit is {limits.ROWS['regions']:,} regions."
        )
    return provinces, wild


def _is_ground(cell: Cell) -> bool:
    return cell.is_land and len(cell.ring) >= 3


def _people(cells: Iterable[Cell]) -> float:
    return sum(cell.people for cell in cells)


def _scale(chart: Chart) -> float:
    corners = [corner for cell in chart.cells.values() for corner in cell.ring]
    longest_side = float(np.ptp(corners, axis=0).max())
    return _SPAN / (longest_side or 1)


def _named(numbers: Iterable[int], given: Mapping[int, str]) -> Mapping[int, str]:
    """Made up where none is given, and numbered where two are the same."""
    names: dict[int, str] = {}
    taken: set[str] = set()
    for number in sorted(numbers):
        name = given.get(number, "").strip()[: limits.NAME_LENGTH - 6]
        if not name:
            name = coin_name(SeededDice(f"{len(names)} {number}"), set(taken))
        names[number] = f"{name} {number}" if fold(name) in taken else name
        taken.add(fold(names[number]))
    return names


def _commonest(votes: Iterable[tuple[T, int]]) -> T:
    tally = Counter[T]()
    for choice, weight in votes:
        tally[choice] += weight
    return tally.most_common(1)[0][0]


def _terrain(cells: Sequence[Cell]) -> str:
    if fmean(cell.height for cell in cells) >= _MOUNTAIN_HEIGHT:
        return "mountain"
    return _commonest((_terrain_of_biome(cell.biome), 1) for cell in cells)


def _terrain_of_biome(biome: str) -> str:
    return next((terrain for word, terrain in _TERRAINS.items() if word in biome), "plains")


def _nearest_provinces(cells: Mapping[int, Cell]) -> Mapping[int, _Way]:
    nearest = {
        number: _Way(cell.province, 0, by_sea=False)
        for number, cell in cells.items()
        if cell.province and _is_ground(cell)
    }
    queue = deque(nearest)
    while queue:
        here = queue.popleft()
        way = nearest[here]
        for other in sorted(cells[here].neighbours):
            if other in cells and other not in nearest:
                by_sea = way.by_sea or not cells[other].is_land
                nearest[other] = _Way(way.province, way.steps + 1, by_sea)
                queue.append(other)
    return nearest


def _links(
    cells: Mapping[int, Cell], nearest: Mapping[int, _Way]
) -> Mapping[int, Mapping[int, bool]]:
    """Provinces that touch, and the shortest crossings that join the rest. True is by sea."""
    crossings = _crossings(cells, nearest)
    tree = nx.minimum_spanning_tree(crossings)
    links: dict[int, dict[int, bool]] = {province: {} for province in crossings}
    for one in crossings:
        for other, crossing in crossings[one].items():
            if crossing["weight"] == 0 or tree.has_edge(one, other):
                links[one][other] = crossing["by_sea"]
    return links


def _crossings(cells: Mapping[int, Cell], nearest: Mapping[int, _Way]) -> nx.Graph:
    """The shortest way between each two provinces whose surroundings meet."""
    graph = nx.Graph()
    for number, here in nearest.items():
        for there in (nearest[other] for other in cells[number].neighbours if other in nearest):
            if here.province == there.province:
                continue
            by_sea = here.by_sea or there.by_sea
            length = here.steps + there.steps + (0.5 if by_sea else 0)
            known = graph.get_edge_data(here.province, there.province)
            if known is None or length < known["weight"]:
                graph.add_edge(here.province, there.province, weight=length, by_sea=by_sea)
    return graph


def _outlines(cells: Sequence[Cell], scale: float) -> Outlines:
    rings = [np.round(np.array(cell.ring) * scale) for cell in cells]
    land = shapely.union_all([shapely.Polygon(ring).buffer(0) for ring in rings])
    return outlines_of(land) or (tuple(rings[0].astype(int).ravel().tolist()),)
