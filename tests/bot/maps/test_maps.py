from io import BytesIO
from itertools import combinations

import numpy as np
import pytest
from PIL import Image
from shapely import Polygon, box

from bot.campaign.maps import LAYERS
from bot.maps import bases
from bot.maps.bygones import former_forms, patches_for
from bot.maps.closeups import closer, own_realm, with_homes
from bot.maps.drawing import draw_map, draw_timelapse, picture_of
from bot.maps.ground import plain_ground
from bot.maps.layers import Moment, scene_of
from bot.maps.layout import all_outlines, land_of
from bot.maps.margins import legend_of
from bot.maps.palette import BANNERS, channels, thread_on
from bot.maps.pen import Frame
from bot.maps.plan import SEA, plan_of, without
from bot.maps.scene import Base, Holder, geography_of
from bot.maps.sheet import sheet_for
from rules.core.battles import BattleFought
from rules.core.colours import COLOURS
from rules.dealings.conditions import lay_condition
from rules.gods.smite import smite
from rules.start import begin
from rules.survey import survey
from rules.view import seen_by
from rules.war.attacks import attack
from tests.support.board import Board


def scene_in(world, layer="nations", before=None, events=()):
    return scene_of(world, layer, Moment(survey(world), before, events))


@pytest.fixture
def base_of(tmp_path):
    return lambda world: Base(geography_of(world), tmp_path)


def drawn(base, scene, is_ornate=True):
    sheet = sheet_for(bases.plan_for(base), scene, 1, is_ornate=is_ornate)
    return picture_of(bases.ground_for(base, sheet.frame, is_ornate), sheet)


@pytest.mark.parametrize("size", [5, 100, 400])
def test_nearly_every_region_has_a_label_and_none_meets_another(board, base_of, size):
    board.do(begin, "generated", size)
    _, room = drawn(base_of(board.world), scene_in(board.world), is_ornate=False)
    boxes = [box(x - w / 2, y - h / 2, x + w / 2, y + h / 2) for x, y, w, h in room.boxes]
    assert len(boxes) > 0.95 * size
    assert not any(one.intersection(other).area for one, other in combinations(boxes, 2))


@pytest.mark.parametrize(
    ("count", "joined"), [(1, True), (2, False), (3, True), (30, True), (30, False)]
)
def test_a_world_typed_in_by_hand_is_drawn(board, base_of, count, joined):
    names = [f"Région {n} " + "W" * (n % 3 * 30) for n in range(count)]
    board.road(*names) if joined else list(map(board.region, names))
    base, first = base_of(board.world), next(iter(board.world.regions)).id
    scenes = [scene_in(board.world, layer) for layer in LAYERS]
    for scene in (*scenes, closer(board.world, first, scenes[0])):
        assert Image.open(BytesIO(draw_map(base, scene, True).data)).width >= 1200
    assert all(Polygon(land.rings[0]).area > 1000 for land in bases.plan_for(base).lands.values())


def test_made_up_shapes_touch_only_where_regions_border():
    world = Board.sample().world
    outlines = all_outlines([region.id for region in world.regions], list(world.borders), {})
    pairs = combinations(sorted(outlines), 2)
    touching = {(a, b) for a, b in pairs if land_of(outlines[a]).distance(land_of(outlines[b])) < 1}
    assert touching == {(border.low, border.high) for border in world.borders if not border.sea}


def test_wrinkled_outlines_touch_where_regions_border(board):
    board.do(begin, "generated", 60)
    edges = plan_of(geography_of(board.world)).edges
    touching = {tuple(sorted(e[:2])) for e in edges if e.outside != SEA and len(e.points) > 3}
    borders = {(each.low, each.high) for each in board.world.borders if not each.sea}
    assert touching <= borders
    assert len(touching) > 0.9 * len(borders)


def test_a_region_added_to_a_drawn_map_becomes_an_island(board):
    board.do(begin, "generated", 12)
    island = board.region("Atlantis", neighbours=next(iter(board.world.regions)).name)
    assert Polygon(plan_of(geography_of(board.world)).lands[island.id].rings[0]).area > 1000


def test_each_players_ribbon_is_on_its_own_land(base_of):
    world = Board.sample().world
    base, scene = base_of(world), scene_in(world)
    pixels, plan = np.asarray(drawn(base, scene)[0])[2::4, 2::4], bases.plan_for(base)
    for nation in (each for each in world.nations if each.ruler):
        wears = (pixels == channels(scene.nations[nation.id].colour)).all(axis=2)
        own = np.isin(plan.grid, [plan.lands[group.id].number for group in world.groups_of(nation)])
        assert (wears & own).sum() > max(150, 10 * (wears & ~own).sum())


def test_a_conquest_is_marked_and_nations_keep_their_colours():
    board = Board.sample()
    before, old = survey(board.world), scene_in(board.world)
    board.nation("Greenward", add_regions="Saltmarsh, Ashford, Rimefell")
    new = scene_in(board.world, before=before)
    assert old.nations == new.nations
    assert "Changed: Ashford, Saltmarsh and Rimefell. Regions held: Greenward, 4;" in new.alt


def test_every_colour_has_a_paint_of_its_own():
    assert list(BANNERS) == list(COLOURS)
    assert len(set(BANNERS.values())) == 24


def test_sealed_orders_are_on_their_owners_map_and_then_attacks_on_everyones():
    board = Board.sample()
    unsealed = scene_in(seen_by(board.world, None))
    aurel, morwen = board.god("Aurel"), board.god("Morwen")
    source, target = board.region("Saltmarsh"), board.region("Barleyholt")
    board.do(attack, morwen, "Barleyholt", "Saltmarsh")
    board.do(smite, morwen, "Highmere")

    def realm(god):
        view = seen_by(board.world, god)
        return own_realm(view, scene_in(seen_by(board.world, None)))

    assert scene_in(seen_by(board.world, None)) == unsealed
    assert [arrow[:3] for arrow in realm(morwen).arrows] == [("attack", source.id, target.id)]
    assert "order" in realm(morwen).spots[board.region("Highmere").id].signs
    assert realm(aurel).arrows == []
    assert not any("order" in spot.signs for spot in realm(aurel).spots.values())
    board.close()
    events = board.told(BattleFought)
    for layer in LAYERS:
        (arrow,) = scene_in(board.world, layer, events=events).arrows
        assert (arrow.kind != "held") == events[0].won
        assert arrow[1:3] == (source.id, target.id)


def test_a_lost_or_damaged_base_is_drawn_again(base_of):
    world = Board.sample().world
    base = base_of(world)
    first = draw_map(base, scene_in(world), True).data
    base.plan_file.unlink()
    base.painting_file.write_bytes(b"damaged")
    bases.plan_for.cache_clear()
    bases.ground_for.cache_clear()
    assert draw_map(base, scene_in(world), True).data == first
    assert sorted(base.folder.iterdir()) == [base.painting_file, base.plan_file]


def test_homes_are_marked():
    world = Board.sample().world
    ashford = world.regions.named("Ashford").id
    scene = with_homes([ashford], scene_in(world))
    assert [spot.name for spot in scene.spots.values() if "home" in spot.signs] == ["Ashford"]


@pytest.mark.parametrize("weeks", [1, 3])
def test_a_timelapse_has_a_frame_for_each_week(base_of, weeks):
    world = Board.sample().world
    scenes = [scene_in(world)._replace(heading=f"Week {n}") for n in range(weeks)]
    assert Image.open(BytesIO(draw_timelapse(base_of(world), scenes, False).data)).n_frames == weeks


@pytest.mark.parametrize("is_ornate", [True, False])
def test_a_ribbon_has_its_pattern_with_or_without_ornament(base_of, is_ornate):
    world = Board.sample().world
    scene, tidemark = scene_in(world), world.nations.named("Tidemark")
    thread = channels(thread_on(scene.nations[tidemark.id].colour))
    pixels = np.asarray(drawn(base_of(world), scene, is_ornate)[0])
    assert (pixels == thread).all(axis=2).sum() > 300


def test_the_legend_can_be_read_on_a_phone():
    scene = scene_in(Board.sample().world)
    one_name = scene._replace(spots={}, legend=[Holder("HHH", "#f6ead0")])
    legend = np.asarray(legend_of(one_name, 390).convert("L"))
    letters = legend[:, 200:] < 128
    assert letters.any(axis=1).sum() >= 8


@pytest.mark.parametrize(
    ("target", "stat", "amount", "sign", "region"),
    [
        ("Highmere", "defense", 2, "boon", "Highmere"),
        ("Ashford", "production", -1, "bane", "Ashford"),
        ("Highmere", "unrest", 1, "bane", "Highmere"),
        ("Highmere", "grounded", 1, "bane", "Highmere"),
        ("Solenne", "faith", 1, "boon", "Highmere"),
        ("Ray", "combat", -1, "bane", "Highmere"),
    ],
)
def test_a_condition_has_a_sign_while_it_lasts(target, stat, amount, sign, region):
    def marked():
        spots = scene_in(board.world).spots.values()
        return [(each, s.name) for s in spots for each in s.signs if each in ("boon", "bane")]

    board = Board.sample()
    board.leader("Ray", serves="Solenne")
    board.do(lay_condition, "A Working", target, stat, amount, 2)
    board.close()
    assert marked() == [(sign, region)]
    board.close()
    assert marked() == []


def test_patches_put_the_ground_back_as_it_was(board):
    board.do(begin, "generated", 12)
    first, *_ = board.world.regions
    island = board.region("Atlantis", neighbours=first.name)
    geography = geography_of(board.world)
    plan, today = plan_of(geography), geography.terrains
    frame = Frame(*plan.size)
    before_it = {region: each for region, each in today.items() if region != island.id}
    weeks = [before_it | {first.id: "glacier"}, today | {first.id: "cavern"}, today]
    patches = patches_for(plan, today, weeks, frame, False)
    for week in weeks:
        ground = plain_ground(plan, today, frame).convert("RGBA")
        for form in former_forms(today, week):
            ground.alpha_composite(patches[form].picture, patches[form][1:])
        truth = plain_ground(without(plan, today.keys() - week.keys()), week, frame)
        apart = np.abs(np.asarray(ground.convert("RGB"), int) - np.asarray(truth)).max(axis=2)
        assert (apart > 40).sum() < 100
    assert len(patches) == 3
