"""The rest of a world, raised around the lands that its gods have made."""

from collections.abc import Mapping, Sequence

import numpy as np

from rules.base.dice import Dice
from rules.draft import Draft
from rules.geography.generation import ISLAND_SHARE, join_up, name_regions
from rules.geography.graphs import cheapest_way, spanning_tree
from rules.geography.outlines import Points, noise
from rules.geography.void import ELBOW_ROOM, Void, places_of, void_of
from rules.world import Region, Shape

LEAST_GAP = 3
"""Steps between two homes, so that no region borders both."""
_HINTERLAND = 7
"""The places around each home that are sure to be land."""
_TRIES = 12


def fill_in(draft: Draft, size: int, lands: Mapping[int, Sequence[Region]]) -> dict[int, int]:
    """Make at least this many regions, all joined up. Each god in `lands` is given a home region."""
    void = void_of(draft.world.campaign.void_seed)
    chance = np.random.default_rng(draft.dice.roll(2**31))
    drawn = places_of(draft.world, void)
    wishes = {god: [drawn[land.id] for land in own] for god, own in lands.items()}
    world = draft.world
    ruled = [drawn[group.id] for group in world.groups if world.nations[group.nation].ruler]
    homes = _homes(void, draft.dice, wishes, set(drawn.values()), ruled)
    relief = _relief(void, chance, [*drawn.values(), *homes.values()], size)
    sure = {*drawn.values(), *_hinterlands(void, list(homes.values()), relief)}
    sure |= _bridges(void, list(homes.values()), relief)
    places = _land(void, relief, sure, size)

    regions = {place: region for region, place in drawn.items()}
    new = [n for n, place in enumerate(places) if place not in regions]
    for n, region in zip(new, name_regions(draft, chance, void.middles[places], new), strict=True):
        regions[places[n]] = region.id
        draft.put(region, Shape(region.id, void.outlines[places[n]]))
    numbers = {place: n for n, place in enumerate(places)}
    land = [
        (numbers[a], numbers[b]) for a in places for b in void.graph[a] if b > a and b in numbers
    ]
    ids, inland = [regions[place] for place in places], [numbers[home] for home in homes.values()]
    join_up(draft, ids, land, void.middles[places], no_ports=inland)
    return {god: regions[place] for god, place in homes.items()}


def _homes(
    void: Void, dice: Dice, wishes: Mapping[int, Sequence[int]], raised: set[int], ruled: list[int]
) -> dict[int, int]:
    """The dice say who chooses first, and the try that leaves most gods in their own land wins."""
    steps = {god: void.steps_from(own) for god, own in wishes.items()}
    tries = []
    for _ in range(_TRIES):
        homes: dict[int, int] = {}
        gaps = void.steps_from([])
        for god in dice.shuffled(wishes):
            cost = 10.0 * steps[god] + np.maximum(0, ELBOW_ROOM - gaps) * 3
            cost[list(raised.difference(wishes[god]))] = np.inf
            cost[ruled] = np.inf
            cost[wishes[god][0]] -= 5
            cost[gaps < LEAST_GAP] = np.inf
            homes[god] = int(cost.argmin())
            gaps = np.minimum(gaps, void.steps_from([homes[god]]))
        tries.append(homes)
        if all(home == wishes[god][0] for god, home in homes.items()):
            break
    return min(tries, key=lambda homes: sum(steps[god][home] for god, home in homes.items()))


def _relief(void: Void, chance: np.random.Generator, made: Sequence[int], size: int) -> Points:
    """High near what the gods made, and rough enough for bays and capes."""
    middles = void.middles
    anchors = middles[list(made)] if made else np.zeros((1, 2))
    nearest = np.min([void.distances_from(anchor) for anchor in anchors], axis=0)
    middle = (anchors.min(axis=0) + anchors.max(axis=0)) / 2
    outwards = np.linalg.norm((middles - middle) * (0.7, 1), axis=1) / np.sqrt(size / 4)
    rough = noise(chance, np.sqrt(size) * 0.7)(middles) + 0.6 * noise(chance, 3.5)(middles)
    return np.asarray(0.8 * rough - 0.45 * nearest - 1.2 * outwards**2)


def _hinterlands(void: Void, homes: Sequence[int], relief: Points) -> set[int]:
    """Around each home, as many places that are nearer to it than to any other."""
    steps, found = {home: void.steps_from([home]) for home in homes}, set(homes)
    for home in homes:
        rivals = void.steps_from([other for other in homes if other != home])
        own = set(np.flatnonzero(steps[home] < np.minimum(3, rivals)).tolist())
        first = sorted(void.graph[home], key=lambda place: -relief[place])
        land = [home, *first[:4]]
        shore = own.intersection(near for each in land for near in void.graph[each]) - set(land)
        land += sorted(sorted(shore), key=lambda place: -relief[place])
        found.update(land[: 1 + _HINTERLAND])
    return found


def _bridges(void: Void, homes: Sequence[int], relief: Points) -> set[int]:
    """Short ways overland that join every home to the rest, so that none is safe on an island."""
    lowness = (relief.max() - relief) / np.ptp(relief)
    steps = {home: void.steps_from([home]) for home in homes}
    pairs = [(home, other) for home in homes for other in homes if other > home]
    # Among equal gaps, that of the home which is named first wins.
    named = list(dict.fromkeys(home for pair in pairs for home in pair))
    pairs.sort(key=lambda pair: (steps[pair[0]][pair[1]], min(map(named.index, pair))))
    ways = (
        cheapest_way(void.graph, one, other, lambda a, b: 1 + lowness[a] + lowness[b])
        for one, other in spanning_tree(pairs)
    )
    return {place for way in ways for place in way}


def _land(void: Void, relief: Points, sure: set[int], size: int) -> list[int]:
    """The highest places. The last few are raised offshore, so that the world has islands."""
    highest = [place for place in np.argsort(-relief).tolist() if place not in sure]
    islands = size // ISLAND_SHARE
    mainland = sure.union(highest[: max(0, size - islands - len(sure))])
    offshore = void.steps_from(mainland) > 1
    return sorted(mainland.union([place for place in highest if offshore[place]][:islands]))
