"""Whatever is played, the invariants hold and every event can be stored and worded."""

import random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.present.wording import words
from rules.world import TABLES
from tests.support.board import Board
from tests.support.invariants import check_world
from tests.support.random_play import RandomPlay


def survives_storage(thing):
    return msgspec.json.decode(msgspec.json.encode(thing), type=type(thing)) == thing


@pytest.mark.parametrize("preset", ["book", "saga"])
@settings(max_examples=10)
@given(st.integers(0, 2**32))
def test_random_play_keeps_the_world_whole(preset, seed):
    play_at_random(preset, seed)


@pytest.mark.parametrize("seed", range(3))
def test_so_does_random_play_under_fog(seed):
    play_at_random("saga", seed, "[systems]\nfog = true")


def play_at_random(preset, seed, house_rules=""):
    board = Board.sample(seed=str(seed), preset=preset, house_rules=house_rules)
    for god in board.world.gods if preset == "saga" else ():
        board.god(god.name, ap=60, belief=400, rank="elder")
    for nation in ("Solenne", "Tidemark", "Greenward"):
        board.leader(f"Hero of {nation}", nation)
        for relic in ("Cup", "Horn"):
            board.relic(f"{relic} of {nation}", holder=f"Hero of {nation}")
    players, allowed = RandomPlay(board, random.Random(seed)), 0
    for step in range(1, 601):
        if step % 50 == 0:
            check_world(board.world)
            board.close()
            assert not board.world.orders
            check_world(board.world)
        elif not players.act():
            continue
        allowed += 1
        assert all(words(r.event) and survives_storage(r.event) for r in board.reports)
    assert allowed > 40
    assert all(survives_storage(row) for kind in TABLES for row in board.world.table(kind))
