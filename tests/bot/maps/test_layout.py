"""Any borders at all can be drawn, even those that no flat map could have."""

import networkx as nx
import pytest
from shapely import Polygon

from bot.maps.plan import plan_of
from bot.maps.scene import geography_of
from rules.world import Border, Region, World


def hub_on_a_road():
    graph = nx.path_graph(200)
    graph.add_edges_from((0, n) for n in range(1, 61))
    return graph


GRAPHS = {
    "a hub on a road": hub_on_a_road,
    "a star": lambda: nx.star_graph(199),
    "a star among islands": lambda: nx.compose(nx.star_graph(60), nx.empty_graph(200)),
    "complete": lambda: nx.complete_graph(60),
    "three houses and three wells": lambda: nx.complete_bipartite_graph(3, 3),
    "knots apart": lambda: nx.caveman_graph(4, 15),
    "a tree": lambda: nx.Graph((n, n // 2) for n in range(1, 400)),
    "at random": lambda: nx.gnm_random_graph(80, 400, seed=1),
}


def world_of(graph):
    regions = [Region(n + 1, f"Land {n}", "plains") for n in graph]
    ends = [sorted((a + 1, b + 1)) for a, b in graph.edges]
    return World.blank().put(*regions, *(Border(10_000 + n, *pair) for n, pair in enumerate(ends)))


@pytest.mark.parametrize("kind", GRAPHS)
def test_every_region_has_land_that_can_be_seen(kind):
    plan = plan_of(geography_of(world_of(GRAPHS[kind]())))
    assert min(sum(Polygon(ring).area for ring in land.rings) for land in plan.lands.values()) > 30
