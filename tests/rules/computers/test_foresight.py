"""A hard god tries whole plans on its own view, and carries out the best."""

import os
import random

import pytest
from msgspec.structs import replace

from rules.base.dice import SeededDice
from rules.computers.hope import expected_laurels, hope_of
from rules.computers.mind import FORESIGHT, Leaning, mind_of
from rules.computers.outlook import Outlook
from rules.draft import play
from rules.lab.season import SeasonPlan, play_week, set_table
from rules.rivals import foresight
from rules.rivals.turn import act_on, play_computers, think
from rules.view import seen_by
from rules.world import Computer
from tests.support.board import Board
from tests.support.random_play import RandomPlay


def table_at(week, house_rules=""):
    """The first of its gods is hard, and has yet to play."""
    draft = set_table(SeasonPlan("saga", house_rules, gods=3), "foresight")
    while draft.world.week < week:
        play_week(draft)
    return draft.world.put(replace(first(draft.world), level="hard"))


def first(world):
    return next(iter(world.computers))


def run(world, action, *args, **options):
    return play(world, SeededDice("public"), SeededDice("secret"), action, *args, **options)


@pytest.fixture(scope="module")
def world():
    return table_at(6)


@pytest.fixture
def closes(monkeypatch):
    """Each world on which a close was rehearsed."""
    worlds, closed = [], foresight._closed
    monkeypatch.setattr(
        foresight, "_closed", lambda each, seed: worlds.append(each) or closed(each, seed)
    )
    return worlds


@pytest.mark.parametrize("place", [0, 1])
def test_it_keeps_the_plan_that_turns_out_better(world, monkeypatch, place):
    sound = FORESIGHT.leanings[0]
    leanings = [Leaning({"growth": 0.01, "faith": 0.01, "learning": 0.01}, {})]
    leanings.insert(place, sound)
    monkeypatch.setattr(foresight, "FORESIGHT", replace(FORESIGHT, leanings=tuple(leanings)))
    assert run(world, think, first(world)).result.leaning == sound


def test_it_carries_out_the_plan_that_it_tried(world, closes):
    thought = run(world, think, first(world))
    assert (thought.world, thought.reports) == (world, ())
    acted = run(world, act_on, first(world), thought.result).world
    # An order's details may name a new recruit, whom other dice rolled in the rehearsal.
    sealed, *tried = (
        [(order.intent.kind, order.cost) for order in each.orders] for each in (acted, *closes[-2:])
    )
    assert sealed
    assert sealed in tried


@pytest.mark.parametrize("fog", ["true", "false"])
def test_it_rehearses_nothing_that_it_may_not_know(closes, fog):
    world = table_at(6, f"systems.fog = {fog}")
    own = first(world)
    ordered = run(world.without(own), play_computers).world.put(own)
    assert ordered.orders
    run(ordered, think, own)
    assert len(closes) == FORESIGHT.closes
    for rehearsed in closes:
        assert {order.god for order in rehearsed.orders} <= {own.id}
        assert not any(god.ap for god in rehearsed.gods if god.id != own.id)
        assert [each.id for each in rehearsed.renowns if each.ambitions] == [own.id]


@pytest.mark.parametrize("worlds", [1, 2, 3, 100])
def test_a_wider_world_gets_fewer_closes(world, closes, monkeypatch, worlds):
    narrow = replace(FORESIGHT, regions=worlds * len(world.regions))
    monkeypatch.setattr(foresight, "FORESIGHT", narrow)
    assert run(world, think, first(world)).result
    assert len(closes) == {1: 0, 2: 2, 3: 3, 100: FORESIGHT.closes}[worlds]


@pytest.mark.parametrize("seat", [{"level": "normal"}, {"stand_in": True}])
def test_no_other_seat_looks_ahead_or_follows_a_resolve(world, seat):
    resolve = run(world, think, first(world)).result
    changed = world.put(computer := replace(first(world), **seat))
    assert run(changed, think, computer).result is None
    assert (
        run(changed, act_on, computer, resolve).world == run(changed, act_on, computer, None).world
    )


def test_hope_grows_with_a_gain_and_falls_with_a_rivals(world):
    def hope(each):
        view = seen_by(each, each.gods[first(each).id])
        return hope_of(Outlook(view, mind_of(first(each)), SeededDice("")))

    def with_a_laurel(computer):
        return world.put(replace(world.renowns[computer.id], laurels={1: 1}))

    own, rival, _ = world.computers
    assert hope(with_a_laurel(own)) > hope(world) > hope(with_a_laurel(rival))


@pytest.mark.parametrize(
    ("score", "rivals", "laurels"),
    [(9, [5, 3], 4), (4, [5, 3], 3), (5, [5, 3], 3.5), (2, [5, 3], 0), (0, [0, 0], 0)],
)
def test_a_settled_contest_is_worth_its_prize(score, rivals, laurels):
    assert expected_laurels(score, rivals, 0.01, [4, 3]) == pytest.approx(laurels)


@pytest.mark.parametrize("seed", range(int(os.environ.get("FORESEEN_GAMES", "2"))))
def test_it_can_take_over_whatever_players_have_done(monkeypatch, seed):
    """A view lacks rows that the real close can count on, above all under fog."""
    monkeypatch.setattr(foresight, "FORESIGHT", replace(FORESIGHT, closes=2))
    board = Board.sample(seed=str(seed), preset="saga", house_rules="systems.fog = true")
    for god in board.world.gods:
        board.god(god.name, ap=60, belief=400, rank="elder")
    for nation in ("Solenne", "Tidemark", "Greenward"):
        board.leader(f"Hero of {nation}", nation)
        board.relic(f"Cup of {nation}", holder=f"Hero of {nation}")
    players = RandomPlay(board, random.Random(seed))
    for _ in range(5):
        for _ in range(50):
            players.act()
        for god in board.world.gods.where("retired", False):
            computer = Computer(god.id, "warlord", "hard")
            assert run(board.world.put(computer), think, computer).result
        board.close()
