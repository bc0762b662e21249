"""Which regions touch, and how many steps lie between them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from rules.draft import Draft
from rules.refusal import Refusal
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


def two_steps(world: World) -> Mapping[int, tuple[Sequence[int], Sequence[int], frozenset[int]]]:
    """For each region that has a border: those one step away, those two steps away, and both."""
    return world.borders.derive(_two_steps)


def _two_steps(
    borders: Table[Border],
) -> Mapping[int, tuple[Sequence[int], Sequence[int], frozenset[int]]]:
    adjacent, steps = borders.derive(_adjacency), {}
    for region, first in adjacent.items():
        second = {far for near in first for far in adjacent[near]} - {region, *first}
        steps[region] = (sorted(first), sorted(second), frozenset(second.union(first)))
    return steps


def rings_around(world: World, centres: Iterable[int]) -> Iterator[list[int]]:
    """The regions 0 steps from the nearest centre, then 1 step, and on until none is left."""
    adjacent = world.borders.derive(_adjacency)
    seen = set(centres)
    ring = sorted(seen)
    while ring:
        yield ring
        ring = sorted({far for near in ring for far in adjacent.get(near, ()) if far not in seen})
        seen.update(ring)


def steps_between(world: World, start: int, goal: int) -> int | None:
    """The length of the shortest route, or None where there is none."""
    return next((n for n, ring in enumerate(rings_around(world, [start])) if goal in ring), None)


def join(draft: Draft, one: Region, other: Region, *, sea: bool = False) -> None:
    if one.id == other.id:
        raise Refusal(f"{one.name} cannot border itself.")
    if border := neighbours(draft.world, one.id).get(other.id):
        draft.update(border, sea=sea)
    else:
        draft.create(Border, low=min(one.id, other.id), high=max(one.id, other.id), sea=sea)
