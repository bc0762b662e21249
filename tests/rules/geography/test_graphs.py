"""The small graph routines agree with NetworkX, which making a world does not load."""

import subprocess
import sys
from itertools import pairwise
from random import Random

import networkx as nx
import pytest

from rules.geography.graphs import cheapest_way, graph_of, islands_of, spanning_tree

SIZE = 30


@pytest.mark.parametrize("seed", range(10))
def test_islands_trees_and_ways_are_those_of_networkx(seed):
    theirs, chance = nx.gnm_random_graph(SIZE, 35, seed), Random(seed)
    nx.set_edge_attributes(theirs, {pair: chance.random() for pair in theirs.edges}, "weight")

    def cost_of(one, other):
        return theirs[one][other]["weight"]

    pairs = sorted(theirs.edges, key=lambda pair: cost_of(*pair))
    islands = islands_of(SIZE, pairs)
    assert islands == list(nx.connected_components(theirs))
    assert set(spanning_tree(pairs)) == set(nx.minimum_spanning_tree(theirs).edges)
    for start, goal in pairwise(max(islands, key=len)):
        way = cheapest_way(graph_of(SIZE, pairs), start, goal, cost_of)
        assert way == nx.dijkstra_path(theirs, start, goal)


def test_making_a_world_loads_only_numpy_and_shapely():
    code = "import sys, rules.geography.filling, rules.geography.islands; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "shapely" in loaded
    assert {"networkx", "scipy", "matplotlib"}.isdisjoint(loaded)
