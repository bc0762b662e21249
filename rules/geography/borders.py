"""Which regions touch, and how many steps lie between them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from rules.base.refusal import Refusal
from rules.draft import Draft
from rules.world import Border, Region, Table, World


def neighbours(world: World, region_id: int) -> Mapping[int, Border]:
    """The regions one step away, each with the border or sea link that leads there."""
    return world.borders.derive(_adjacency).get(region_id, {})


def _adjacency(borders: Table[Border]) -> Mapping[int, Mapping[int, Border]]:
    adjacent: dict[int, dict[int, Border]] = {}
    for border in borders:
        adjacent.setdefault(border.low, {})[border.high] = border
        adjacent.setdefault(border.high, {})[border.low] = border
    return adjacent


class Surroundings(NamedTuple):
    one_step: Sequence[int] = ()
    two_steps: Sequence[int] = ()
    either: frozenset[int] = frozenset()


def surroundings(world: World, region_id: int) -> Surroundings:
    return world.borders.derive(_surroundings).get(region_id) or Surroundings()


def _surroundings(borders: Table[Border]) -> Mapping[int, Surroundings]:
    adjacent, found = borders.derive(_adjacency), {}
    for region, first in adjacent.items():
        second = {far for near in first for far in adjacent[near]} - {region, *first}
        found[region] = Surroundings(sorted(first), sorted(second), frozenset(second.union(first)))
    return found


def rings_around(world: World, centres: Iterable[int]) -> Iterator[list[int]]:
    """The regions 0 steps from the nearest centre, then 1 step, and on until none is left."""
    adjacent = world.borders.derive(_adjacency)
    seen = set(centres)
    ring = sorted(seen)
    while ring:
        yield ring
        beyond: set[int] = set()
        for near in ring:
            beyond.update(adjacent.get(near, ()))
        ring = sorted(beyond - seen)
        seen.update(ring)


def pieces_of(world: World) -> list[list[int]]:
    """The sets of regions that can reach each other, the largest first."""
    pieces, seen = [], set[int]()
    for region in world.regions:
        if region.id not in seen:
            pieces.append([each for ring in rings_around(world, [region.id]) for each in ring])
            seen.update(pieces[-1])
    return sorted(pieces, key=len, reverse=True)


def regions_within(world: World, centres: Iterable[int], steps: int) -> list[int]:
    """The centres too, and the nearest first."""
    rings = islice(rings_around(world, centres), max(0, steps) + 1)
    return [region for ring in rings for region in ring]


def steps_between(world: World, start: int, goal: int) -> int | None:
    """The length of the shortest route, or None where there is none."""
    return next((n for n, ring in enumerate(rings_around(world, [start])) if goal in ring), None)


def join(draft: Draft, one: Region, other: Region, *, sea: bool = False) -> None:
    if one.id == other.id:
        raise Refusal("{region} cannot border itself.", region=one.name)
    if border := neighbours(draft.world, one.id).get(other.id):
        draft.update(border, sea=sea)
    else:
        draft.create(Border, low=min(one.id, other.id), high=max(one.id, other.id), sea=sea)
