"""A view hides by default."""

from rules.gods.guide import guide
from rules.relics.ruins import create_ruin
from rules.view import seen_by
from rules.view.public import PUBLIC
from rules.world import God, Ruin
from tests.support.board import Board


def test_only_fields_that_exist_are_declared_public():
    assert all(names <= set(kind.__struct_fields__) for kind, names in PUBLIC.items())


def test_what_is_not_declared_is_hidden(monkeypatch):
    board = Board.sample()
    board.do(create_ruin, board.region("Ashford"))
    monkeypatch.setitem(PUBLIC, God, PUBLIC[God] - {"domain"})
    monkeypatch.delitem(PUBLIC, Ruin)
    assert {god.domain for god in board.view.gods} == {""}
    assert not board.view.ruins


def test_a_god_sees_its_own_secrets_and_no_others():
    board = Board.sample()
    aurel, morwen = board.god("Aurel"), board.god("Morwen")
    bell = board.relic("Bell", lost_in="Ashford")
    known_to = (board.nation("Solenne").id, board.nation("Greenward").id)
    board.do(lambda draft: draft.update(bell, known_to=known_to))
    board.do(guide, aurel, board.region("Underdeep"))
    own, other = seen_by(board.world, aurel), seen_by(board.world, morwen)
    assert (len(own.sealed), own.viewer.ap, own.known.current(aurel).ap) == (
        1,
        aurel.ap - 1,
        aurel.ap,
    )
    assert (own.current(bell).site, own.current(bell).known_to) == (bell.site, known_to[:1])
    for seen in (other, other.known):
        assert (len(seen.orders), seen.current(aurel).ap, seen.current(bell).site) == (
            0,
            0,
            None,
        )
