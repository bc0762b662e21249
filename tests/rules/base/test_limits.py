import pytest
from msgspec.structs import replace

from bot.model.prose import checked_text
from rules.actions.askers import Asker
from rules.base.refusal import Refusal
from rules.characters.making import create_character
from rules.gods.guide import guide
from tests.support.board import Board

ADD = {
    "leaders": lambda board, name: board.leader(name, "Solenne"),
    "relics": lambda board, name: board.relic(name),
    "characters": lambda board, name: board.do(
        create_character, Asker(1), name, {"cult": "judges"}
    ),
}


def with_copies(board, row, count):
    board.world = board.world.put(*(replace(row, id=10_000 + n) for n in range(count)))


@pytest.mark.parametrize("kind", ADD)
def test_the_two_thousandth_is_the_last(kind):
    board = Board.sample()
    with_copies(board, ADD[kind](board, "First"), 1_998)
    ADD[kind](board, "Last")
    with pytest.raises(Refusal, match=f"2,000 {kind}"):
        ADD[kind](board, "Too many")


def test_a_god_seals_two_hundred_orders_a_week():
    board = Board.sample()
    aurel = board.god("Aurel", ap=999)
    board.do(guide, aurel, board.region("Saltmarsh"))
    with_copies(board, next(iter(board.world.orders)), 198)
    board.do(guide, aurel, board.region("Gullhaven"))
    with pytest.raises(Refusal, match="200 orders"):
        board.do(guide, aurel, board.region("Elderwood"))


def test_a_story_has_four_thousand_characters():
    assert checked_text("x" * 4_000)
    with pytest.raises(Refusal, match="4,000"):
        checked_text("x" * 4_001)
