"""Regions from an Azgaar map. No export lists a province's borders, terrain or religion, so its cells do."""

from collections import Counter, deque
from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean
from typing import NamedTuple, TypeVar

import networkx as nx
import numpy as np
import shapely

from bot.files.azgaar import Cell, Chart
from bot.files.spreadsheets.drawn import SPAN
from bot.locales import listed, tr, tr_plural
from rules.base import limits
from rules.base.dice import SeededDice
from rules.base.names import fold
from rules.base.phrases import Phrase, plural_phrase
from rules.base.refusal import Refusal
from rules.geography.naming import coin_name
from rules.geography.outlines import Outlines, outlines_of
from rules.gm.importing import MapImport
from rules.gm.lands import Land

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
_MOST_NAMED = 8
_REGIONS = plural_phrase("{count} region", "{count} regions", 0)
_NATIONS = plural_phrase("{count} nation", "{count} nations", 0)
_ETHOI = plural_phrase("{count} ethos", "{count} ethoi", 0)


class _Way(NamedTuple):
    """From a cell to the nearest province."""

    province: int
    steps: int
    by_sea: bool


def atlas_of(chart: Chart) -> MapImport:
    chart, whole_states = _with_whole_states(chart)
    provinces, wild = _provinces(chart)
    ground = [cell for cell in chart.cells.values() if cell.is_land]
    states = _named({cell.state for cell in ground} - {0}, chart.states, "state")
    religions = _named({cell.religion for cell in ground} - {0}, chart.religions, "religion")
    given = {**chart.provinces, **{number: states[state] for number, state in whole_states.items()}}
    names = _named(provinces, given, "province")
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

    followed = {land.cells.get("ethos") for land in lands}
    ethoi = {number: name for number, name in religions.items() if name in followed}
    notes = [
        *chart.notes,
        *_made_up(
            _unnamed(provinces.keys() - whole_states.keys(), chart.provinces, _REGIONS),
            _unnamed(states, chart.states, _NATIONS),
            _unnamed(ethoi, chart.religions, _ETHOI),
        ),
        tr("Population is scaled from 1 to 8 across the map, and I made up Production to suit it."),
    ]
    if whole_states:
        which = _some([states[state] for state in whole_states.values()])
        notes.append(
            tr("A state with no province becomes a nation of one region: {names}.", names=which)
        )
    if lost := len(religions) - len(ethoi):
        notes.append(
            tr_plural(
                "I left out {count} religion that no region mostly follows.",
                "I left out {count} religions that no region mostly follows.",
                lost,
            )
        )
    lands, shape_notes = _drawable(lands)
    drawn = bool(lands[0].outlines)
    if wild:
        share = max(1, round(100 * len(wild) / len(ground)))
        if drawn:
            notes.append(
                tr(
                    "About {share}% of the land is in no province. It is drawn, but is not played.",
                    share=share,
                )
            )
        else:
            notes.append(
                tr("About {share}% of the land is in no province. It is left out.", share=share)
            )
    return MapImport(lands, [*shape_notes, *notes], _outlines(wild, scale) if drawn else ())


def _some(names: Sequence[str]) -> str:
    more = len(names) - _MOST_NAMED
    if more > 0:
        return listed([*names[:_MOST_NAMED], plural_phrase("{count} more", "{count} more", more)])
    return listed(names)


def _unnamed(numbers: Iterable[int], given: Mapping[int, str], counted: Phrase) -> Phrase | None:
    count = sum(not fold(given.get(number, "")) for number in numbers)
    return counted.filled(count=count) if count else None


def _made_up(*counts: Phrase | None) -> list[str]:
    if not any(counts):
        return []
    return [
        tr(
            "I made up names for {things}. JSON: Full has the real ones. For a GeoJSON, give "
            "the Provinces CSV as “names” to keep those of provinces and states.",
            things=listed(filter(None, counts)),
        )
    ]


def _drawable(lands: Sequence[Land]) -> tuple[list[Land], list[str]]:
    """With a warning, if the file gives some of them no shape."""
    shaped = [land for land in lands if land.outlines]
    shapeless = [land for land in lands if not land.outlines]
    if not shapeless:
        return shaped, []
    if len(shapeless) < len(shaped):
        which = _some([land.name for land in shapeless])
        return shaped + shapeless, [
            tr("The file gives no shape for {names}, so I made islands up.", names=which)
        ]
    warning = tr(
        "The file's positions are missing or all in one spot, so I made up the map's shapes. "
        "Its borders are real. For the real shapes, export the map again as JSON: Full."
    )
    return [land._replace(outlines=()) for land in lands], [warning]


def _with_whole_states(chart: Chart) -> tuple[Chart, dict[int, int]]:
    """A state that leads in no province gets one of all its land. With each new one's state."""
    states: dict[int, list[tuple[int, int]]] = {}
    for cell in chart.cells.values():
        if cell.is_land:
            states.setdefault(cell.province, []).append((cell.state, 1))
    leading = {_commonest(votes) for province, votes in states.items() if province}
    lacking = {state for votes in states.values() for state, _ in votes} - leading - {0}
    first = max([0, *states, *chart.provinces]) + 1
    numbers = {state: number for number, state in enumerate(sorted(lacking), first)}
    cells = {
        number: cell._replace(province=numbers[cell.state]) if cell.state in numbers else cell
        for number, cell in chart.cells.items()
    }
    return chart._replace(cells=cells), {number: state for state, number in numbers.items()}


def _provinces(chart: Chart) -> tuple[dict[int, list[Cell]], list[Cell]]:
    """Each province's cells, and the land that is in none."""
    provinces: dict[int, list[Cell]] = {}
    for cell in chart.cells.values():
        if cell.is_land:
            provinces.setdefault(cell.province, []).append(cell)
    wild = provinces.pop(0, [])
    if not provinces:
        raise Refusal(
            "That map has no provinces or states. In Azgaar, regenerate them under Tools, and export again."
        )
    if len(provinces) > limits.ROWS["regions"]:
        raise Refusal(
            "That map has {provinces} provinces, and the limit is {most} regions.",
            provinces=len(provinces),
            most=limits.ROWS["regions"],
        )
    return provinces, wild


def _people(cells: Iterable[Cell]) -> float:
    return sum(cell.people for cell in cells)


def _scale(chart: Chart) -> float:
    corners = [corner for cell in chart.cells.values() for corner in cell.ring]
    longest_side = float(np.ptp(corners, axis=0).max()) if corners else 0
    return SPAN / max(longest_side, 1e-6)


def _named(numbers: Iterable[int], given: Mapping[int, str], kind: str) -> Mapping[int, str]:
    """Made up where none is given, and numbered where two are the same."""
    names: dict[int, str] = {}
    taken: set[str] = set()
    for number in sorted(numbers):
        name = given.get(number, "").strip()[: limits.NAME_LENGTH - 6]
        if not fold(name):
            name = coin_name(SeededDice(f"{kind} {number}"), set(taken))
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
        if cell.province and cell.is_land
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
    """Never simplified, since a running game knows its own map again by these very corners."""
    rings = [np.round(np.array(cell.ring) * scale) for cell in cells if len(set(cell.ring)) >= 3]
    land = shapely.union_all([shapely.Polygon(ring).buffer(0) for ring in rings])
    return outlines_of(land)
