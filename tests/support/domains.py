"""The sample campaign on the `saga` preset."""

from tests.support.board import Board


def saga_board(seed="board", house_rules="", **domains):
    """Its gods are rich, and of a rank that can work great miracles."""
    board = Board.sample(preset="saga", seed=seed, house_rules=house_rules)
    for god in ("Aurel", "Morwen", "Thessaly"):
        board.god(god, ap=200, belief=300, rank="lesser", domains=domains.get(god.lower()))
    return board


QUIET = """divinity.prayer_percent = 0
systems.ethos = false
systems.events = false
systems.ages = false
relics.find_percent = 0"""
"""House rules under which a close does little but what was ordered."""
