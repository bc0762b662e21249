"""Regions from an Azgaar map. No export lists a province's borders, terrain or religion, so its cells do."""

from collections import Counter, deque
from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean
from typing import TypeVar

import networkx as nx
import numpy as np
import shapely

from bot.files.azgaar import Cell, Chart
from rules import limits
from rules.dice import SeededDice
from rules.geography.naming import coin_name
from rules.geography.outlines import Outlines, outlines_of
from rules.gm.importing import Atlas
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


def atlas_of(chart: Chart) -> Atlas:
    provinces: dict[int, list[Cell]] = {}
    for cell in chart.cells.values():
        if cell.is_land and len(cell.ring) >= 3:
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
    names = _named(provinces, chart.provinces)
    states = _named({cell.state for cell in chart.cells.values()} - {0}, chart.states)
    religions = _named({cell.religion for cell in chart.cells.values()} - {0}, chart.religions)
    nearest = _nearest_provinces(chart.cells)
    links, most = (
        _links(chart.cells, nearest),
        max(sum(c.people for c in cells) for cells in provinces.values()) or 1,
    )
    capitals = {chart.cells[cell].province for cell in chart.capitals if cell in chart.cells}
    ruins = {nearest[cell][0]: name for cell, name in chart.ruins.items() if cell in nearest}
    scale, lands = (
        _SPAN / (np.ptp([p for c in chart.cells.values() for p in c.ring], axis=0).max() or 1),
        [],
    )
    for number, cells in sorted(provinces.items()):
        population = max(1, round(8 * (max(0, sum(cell.people for cell in cells)) / most) ** 0.5))
        columns = {
            "terrain": _terrain(cells),
            "nation": states.get(_commonest((cell.state, 1) for cell in cells)),
            "ethos": religions.get(
                _commonest((cell.religion, round(cell.people) + 1) for cell in cells)
            ),
            "population": str(population),
            "production": str(population // 2 + 1),
            "capital": "yes" if number in capitals else None,
            "neighbours": "\n".join(
                names[n] for n, sea in links.get(number, {}).items() if not sea
            ),
            "sea_links": "\n".join(names[n] for n, sea in links.get(number, {}).items() if sea),
        }
        lands.append(
            Land(
                number,
                names[number],
                {k: v for k, v in columns.items() if v},
                _outlines(cells, scale),
                ruins.get(number),
            )
        )
    notes = [
        "Population is scaled from 1 to 8 across the map.",
        *["Land with no province is drawn, but is not played."] * bool(wild),
    ]
    return Atlas(lands, notes, _outlines(wild, scale) if wild else ())


def _named(numbers: Iterable[int], given: Mapping[int, str]) -> Mapping[int, str]:
    """Made up where none is given, and numbered where two are the same."""
    names, taken = dict[int, str](), set[str]()
    for number in sorted(numbers):
        name = given.get(number, "").strip()[: limits.NAME_LENGTH - 6] or coin_name(
            SeededDice(f"{len(names)} {number}"), set(taken)
        )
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
    return _commonest(
        (next((t for word, t in _TERRAINS.items() if word in cell.biome), "plains"), 1)
        for cell in cells
    )


def _nearest_provinces(cells: Mapping[int, Cell]) -> Mapping[int, tuple[int, int, bool]]:
    """For each cell: the nearest province, the steps to it, and whether those cross water."""
    nearest = {
        n: (cell.province, 0, False)
        for n, cell in cells.items()
        if cell.is_land and cell.province and len(cell.ring) >= 3
    }
    queue = deque(nearest)
    while queue:
        province, steps, wet = nearest[here := queue.popleft()]
        for other in sorted(cells[here].neighbours):
            if other in cells and other not in nearest:
                nearest[other] = (province, steps + 1, wet or not cells[other].is_land)
                queue.append(other)
    return nearest


def _links(
    cells: Mapping[int, Cell], nearest: Mapping[int, tuple[int, int, bool]]
) -> Mapping[int, Mapping[int, bool]]:
    """Provinces that touch, and the shortest crossings that join the rest. True is by sea."""
    graph = nx.Graph()
    for here, (one, steps, wet) in nearest.items():
        for other, further, also_wet in (
            nearest[n] for n in cells[here].neighbours if n in nearest
        ):
            length = steps + further + 0.5 * (wet or also_wet)
            if (
                one != other
                and length < graph.get_edge_data(one, other, {"weight": np.inf})["weight"]
            ):
                graph.add_edge(one, other, weight=length, sea=wet or also_wet)
    tree = nx.minimum_spanning_tree(graph)
    return {
        a: {
            b: way["sea"] for b, way in graph[a].items() if not way["weight"] or tree.has_edge(a, b)
        }
        for a in graph
    }


def _outlines(cells: Sequence[Cell], scale: float) -> Outlines:
    land = shapely.union_all(
        [shapely.Polygon(np.round(np.array(cell.ring) * scale)).buffer(0) for cell in cells]
    )
    return outlines_of(land) or (
        tuple(np.round(np.array(cells[0].ring) * scale).astype(int).ravel().tolist()),
    )
