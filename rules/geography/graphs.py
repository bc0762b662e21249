"""Graphs of numbered places. NetworkX would add 13 MB to the bot for as long as it runs."""

import heapq
from collections.abc import Callable, Iterable, Sequence
from typing import TypeAlias

Pair: TypeAlias = tuple[int, int]
Graph: TypeAlias = Sequence[Sequence[int]]
"""The neighbours of each place."""


def graph_of(size: int, pairs: Iterable[Pair]) -> Graph:
    graph: list[list[int]] = [[] for _ in range(size)]
    for one, other in pairs:
        graph[one].append(other)
        graph[other].append(one)
    return graph


def islands_of(size: int, pairs: Iterable[Pair]) -> list[set[int]]:
    """The sets of places that can reach each other, in the order of their lowest."""
    islands = {place: {place} for place in range(size)}
    for pair in pairs:
        _unite(islands, *pair)
    return list({id(island): island for island in islands.values()}.values())


def spanning_tree(pairs: Sequence[Pair]) -> list[Pair]:
    """Those that join what no earlier ones have joined. Give the shortest first."""
    islands = {place: {place} for pair in pairs for place in pair}
    return [pair for pair in pairs if _unite(islands, *pair)]


def _unite(islands: dict[int, set[int]], one: int, other: int) -> bool:
    """False if they were on one island already."""
    smaller, larger = sorted((islands[one], islands[other]), key=len)
    if smaller is larger:
        return False
    larger.update(smaller)
    islands.update(dict.fromkeys(smaller, larger))
    return True


def cheapest_way(
    graph: Graph, start: int, goal: int, cost_of: Callable[[int, int], float]
) -> list[int]:
    """The places on it, with both ends. The goal must be within reach."""
    ways, seen = [(0.0, [start])], set[int]()
    while True:
        cost, way = heapq.heappop(ways)
        if (end := way[-1]) == goal:
            return way
        if end not in seen:
            seen.add(end)
            for place in set(graph[end]) - seen:
                heapq.heappush(ways, (cost + cost_of(end, place), [*way, place]))
