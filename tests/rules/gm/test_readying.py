"""What is made up for a map that lacks it."""

import random

import networkx as nx
import pytest

from rules.core.stats import stat
from rules.geography.borders import pieces_of
from rules.gm.importing import Imported, MapImport, import_map
from rules.gm.lands import Land
from tests.support.board import Board
from tests.support.invariants import check_world

ALL = frozenset({"borders", "terrain", "names", "peoples"})


def brought(rows, wanted=ALL, seed="one"):
    board = Board(preset="saga", seed=seed)
    lands = [Land(number, *row) for number, row in enumerate(rows, 2)]
    board.do(import_map, MapImport(lands, wanted=wanted))
    check_world(board.world)
    return board


@pytest.mark.parametrize("seed", range(12))
def test_made_up_borders_join_the_map_and_each_nation_by_land(seed):
    chance = random.Random(seed)
    rows = [
        (f"Land {n}", {"nation": chance.choice("AAAABBCDEFG") + "ria"} if n % 5 else {})
        for n in range(chance.choice([2, 7, 40, 120]))
    ]
    if seed % 2:
        rows[0][1]["neighbours"] = "Land 1"
    world = brought(rows).world
    assert len(pieces_of(world)) == 1
    land = nx.empty_graph(region.id for region in world.regions)
    land.add_edges_from((border.low, border.high) for border in world.borders if not border.sea)
    for nation in world.nations:
        assert nx.is_connected(land.subgraph(group.id for group in world.groups_of(nation)))


def test_drawn_islands_are_joined_by_the_shortest_crossings():
    def isle(name, x):
        return name, {}, ((x, 0, x + 9, 0, x + 9, 9, x, 9),)

    world = brought([isle("West", 0), isle("East", 90), isle("Middle", 40)]).world
    links = {(world.regions[b.low].name, world.regions[b.high].name, b.sea) for b in world.borders}
    assert links == {("West", "Middle", True), ("East", "Middle", True)}


def test_a_list_of_numbers_becomes_a_world_and_always_the_same_one():
    rows = [(str(number), {}) for number in range(40)]
    world, again = brought(rows).world, brought(rows, seed="another").world
    assert all(region.name.isalpha() for region in world.regions)
    assert world.regions.named("7").former_names == ("7",)
    assert len({region.terrain for region in world.regions}) > 4
    assert any(region.features for region in world.regions)
    assert 0 < len(world.groups) < 20
    for table in ("regions", "borders", "shapes", "nations", "groups", "ethoi"):
        assert getattr(world, table) == getattr(again, table)


def test_only_what_is_wanted_is_made_up():
    board = brought([(f"Region {number}", {}) for number in range(60)], frozenset({"peoples"}))
    assert board.told(Imported)[0].still_lacks == ["borders", "terrain", "names"]
    assert board.world.groups
    assert not board.world.borders


def test_made_up_features_and_another_ideal_leave_the_figures_as_in_the_file():
    figures = {"population": 5, "production": 4, "culture": 3, "faith": 2, "defense": 6}
    cells = {"ethos": "Old Way", **{which: str(figure) for which, figure in figures.items()}}
    board = brought([(name, cells) for name in ("Oak", "Fen", "Moor", "Crag")])

    def sheets():
        world = board.world
        return [{which: stat(world, group, which) for which in figures} for group in world.groups]

    first = sheets()
    assert first == [figures] * 4
    for ideal in board.world.rules.ethos.ideals:
        board.ethos("Old Way", board.world.rules.ethos.world_views[0], ideal)
        assert sheets() == first
