from io import BytesIO
from itertools import combinations

import pytest
from PIL import Image
from shapely import box

from bot.campaign.maps import LAYERS
from bot.present.maps.base import base_of
from bot.present.maps.drawing import draw_map
from bot.present.maps.layers import layer_of
from bot.present.maps.layout import all_outlines, land_of
from rules.start import begin
from rules.survey import survey
from tests.support.board import Board


@pytest.mark.parametrize("size", [12, 100, 400])
def test_every_region_has_a_label_that_meets_no_other(board, size):
    board.do(begin, "generated", size)
    labels = base_of(board.world).labels
    boxes = [box(x - s.width / 2, y - n * 0.8, x + s.width / 2, y + n) for x, y, n, s in labels]
    assert not any(one.intersection(other).area for one, other in combinations(boxes, 2))


@pytest.mark.parametrize("count", [1, 2, 3, 30])
@pytest.mark.parametrize("joined", [True, False])
def test_a_world_typed_in_by_hand_is_drawn(board, count, joined):
    names = [f"Région {n} " + "W" * (n % 3 * 30) for n in range(count)]
    board.road(*names) if joined else list(map(board.region, names))
    for layer in LAYERS:
        picture = Image.open(BytesIO(draw_map(board.world, layer, survey(board.world)).data))
        assert picture.width >= 1600
    assert all(patch.mask.sum() > 1000 for patch in base_of(board.world).patches)


def test_made_up_shapes_touch_only_where_regions_border():
    world = Board.sample().world
    outlines = all_outlines([region.id for region in world.regions], list(world.borders), {})
    pairs = combinations(sorted(outlines), 2)
    touching = {(a, b) for a, b in pairs if land_of(outlines[a]).distance(land_of(outlines[b])) < 1}
    assert touching == {(border.low, border.high) for border in world.borders if not border.sea}


def test_a_region_added_to_a_drawn_map_becomes_an_island(board):
    board.do(begin, "generated", 12)
    board.region("Atlantis", neighbours=next(iter(board.world.regions)).name)
    assert base_of(board.world).patches[-1].mask.sum() > 1000


def test_a_conquest_is_marked_and_nations_keep_their_fills():
    board = Board.sample()
    before = survey(board.world)
    board.nation("Greenward", add_regions="Saltmarsh, Ashford, Rimefell")
    old, new = (layer_of("nations", board.world, s, before) for s in (before, survey(board.world)))
    assert {h.name: h.fill for h in old.legend} == {h.name: h.fill for h in new.legend}
    assert "Changed: Ashford, Saltmarsh and Rimefell. Regions held: Greenward, 4;" in new.alt_text(
        board.world
    )
