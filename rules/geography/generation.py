"""A new map: land raised from the sea, cut into regions, joined up and named."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import chain, combinations
from typing import Any

import numpy as np
import shapely

from rules.base import limits
from rules.base.names import whole_number
from rules.base.phrases import phrase
from rules.draft import Draft
from rules.geography.climate import features_of, terrains_of
from rules.geography.graphs import Pair, islands_of, spanning_tree
from rules.geography.naming import TONGUES, Tongue, coin_distinct_name, names_in_use
from rules.geography.outlines import (
    Points,
    cells_around,
    even_points,
    noise,
    shared_edges,
    weathered,
)
from rules.world import Border, Region, Shape

_LAND_SHARE = 0.55
ISLAND_SHARE = 12
_LONGEST_STRAIT = 2.3
_SMALL_ISLAND = 3


def generate_map(draft: Draft, size: int) -> None:
    """Fill a blank world with exactly this many empty regions, all reachable from each other."""
    whole_number(size, phrase("The number of regions"), least=2, most=limits.ROWS["regions"])
    chance = np.random.default_rng(draft.dice.roll(2**31))
    cells = _raise_land(chance, size)
    middles = shapely.get_coordinates(shapely.centroid(cells))
    land = [(a, b) for a, b, _ in shared_edges(cells)]

    regions = name_regions(draft, chance, middles, range(size))
    shapes = zip(regions, weathered(cells, chance, grain(size)), strict=True)
    draft.put(*regions, *(Shape(region.id, outlines) for region, outlines in shapes))
    join_up(draft, [region.id for region in regions], land, middles)


def name_regions(
    draft: Draft, chance: np.random.Generator, middles: Points, new: Sequence[int]
) -> list[Region]:
    """Regions for the `new` among these places, each with its climate and its tongue."""
    taken, regions = names_in_use(draft.world), []
    terrains = terrains_of(chance, middles, draft.rules.groups.terrains)
    tongues = tongues_of(chance, middles)
    for n, region_id in zip(new, draft.new_ids(len(new)), strict=True):
        name = coin_distinct_name(draft.dice, taken, tongues[n])
        features = features_of(draft.dice, terrains[n], draft.rules.gods.most_features)
        regions.append(Region(region_id, name, terrains[n], features))
    return regions


def tongues_of(chance: np.random.Generator, middles: Points) -> list[Tongue]:
    size = len(middles)
    heartlands = middles[chance.choice(size, min(size, len(TONGUES)), replace=False)]
    return [TONGUES[nearest] for nearest in _distances(middles, heartlands).argmin(axis=1)]


def join_up(
    draft: Draft,
    ids: Sequence[int],
    land: Sequence[Pair],
    middles: Points,
    no_ports: Collection[int] = (),
) -> None:
    """Add the borders of `land` that are missing, and sea links between its parts."""
    links = dict.fromkeys(_sea_links(land, middles, no_ports), True)
    links |= dict.fromkeys(land, False)
    borders = {(min(ids[a], ids[b]), max(ids[a], ids[b])): sea for (a, b), sea in links.items()}
    for border in draft.world.borders:
        borders.pop((border.low, border.high), None)
    numbered = zip(draft.new_ids(len(borders)), borders.items(), strict=True)
    draft.put(*(Border(n, low, high, sea) for n, ((low, high), sea) in numbered))


def grain(size: int) -> float:
    """Outlines are coarser where each region will be drawn small."""
    if size <= 30:
        return 0.05
    return 0.1 if size <= 400 else 0.2


def _raise_land(chance: np.random.Generator, size: int) -> Any:
    """The highest cells of a sea in which each is about 1 across."""
    height = np.sqrt(size / _LAND_SHARE * 3 / 4) + 1.5
    corner = np.array([height * 4 / 3, height])
    frame = shapely.box(0, 0, *corner)
    points = even_points(chance, frame)
    cells = cells_around(points, frame)
    from_middle = np.abs(points / corner * 2 - 1)
    relief = noise(chance, height * 0.65)(points) + 0.55 * noise(chance, height * 0.3)(points)
    relief += 0.35 * noise(chance, 3)(points) - 3 * (from_middle**4).sum(axis=1)
    relief -= 100 * shapely.intersects(cells, frame.exterior)
    # The last few are raised offshore, so that a world of any size has its islands.
    mainland = np.argsort(-relief)[: size - size // ISLAND_SHARE]
    ashore = shapely.STRtree(cells).query(cells[mainland], "intersects")[1]
    relief[np.setdiff1d(np.arange(len(cells)), ashore)] += 50
    relief[mainland] += 60
    return cells[np.sort(np.argsort(-relief)[:size])]


def _distances(ones: Points, others: Points) -> Points:
    return np.asarray(np.linalg.norm(ones[:, None] - others[None], axis=2))


def _sea_links(land: Sequence[Pair], middles: Points, no_ports: Collection[int]) -> Iterator[Pair]:
    """The shortest crossings that join every island, and a few narrow straits besides."""
    islands = [sorted(island.difference(no_ports)) for island in islands_of(len(middles), land)]
    widths, ports = {}, {}
    for a, b in combinations(range(len(islands)), 2):
        gaps = _distances(middles[islands[a]], middles[islands[b]])
        row, column = np.unravel_index(gaps.argmin(), gaps.shape)
        widths[a, b], ports[a, b] = gaps.min(), (islands[a][row], islands[b][column])
    crossings = sorted(widths, key=widths.__getitem__)
    tree = set(spanning_tree(crossings))
    links = Counter(chain.from_iterable(tree))
    for ends in crossings:
        lonely = any(links[end] < 2 and len(islands[end]) <= _SMALL_ISLAND for end in ends)
        if ends in tree:
            yield ports[ends]
        elif widths[ends] < _LONGEST_STRAIT + lonely:
            links.update(ends)
            yield ports[ends]
