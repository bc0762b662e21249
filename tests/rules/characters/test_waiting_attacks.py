"""Death and retirement, while an attack waits."""

import pytest

from rules.actions.askers import Asker
from rules.base.refusal import Refusal
from rules.characters.condition import heal, hurt
from rules.characters.fighting import aim, defend
from rules.characters.making import create_character, edit_character, retire


@pytest.fixture
def duel(board):
    till = board.do(create_character, Asker(1), "Till", {"body": 5})
    brack = board.do(create_character, Asker(2), "Brack", {})
    return till, brack, board.do(aim, till, brack, ego=1)


def test_an_attack_ends_with_its_attackers_life(board, duel):
    board.do(hurt, duel[0], 100)
    assert not board.world.blows


def test_an_attacker_who_died_without_a_wound_strikes_no_blow(board, duel):
    till, brack, blow = duel
    board.do(lambda draft: draft.update(till, trauma=50))
    assert board.do(defend, Asker(2), blow.id, False, dice=[]) == brack
    assert not board.world.blows


@pytest.mark.parametrize(("action", "value"), [(heal, 100), (edit_character, {"psyche": 6})])
def test_only_a_gm_can_bring_back_the_dead(board, duel, action, value):
    board.do(hurt, duel[0], 100)
    with pytest.raises(Refusal, match="Till is dead"):
        board.do(action, duel[0], value, by=Asker(1))
    assert board.do(action, duel[0], value, by=Asker(9, is_gm=True))


def test_ego_comes_back_when_the_defender_retires(board, duel):
    till, brack, _ = duel
    assert board.world.current(till).ego_spent == 1
    board.do(retire, brack)
    assert (board.world.current(till).ego_spent, len(board.world.blows)) == (0, 0)
