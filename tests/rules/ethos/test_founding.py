"""Founding, schism, Dogma and natural relations."""

import pytest

from rules.base.refusal import Refusal
from rules.core.orders import OrderFiled
from rules.ethos.dogma import declare_dogma, set_policy
from rules.ethos.founding import found, resolve_foundings, schism
from rules.ethos.kinship import natural_relations
from rules.ethos.status import strengths
from rules.gods.glory import glory
from rules.gods.peoples import create_people, resolve_peoples
from rules.war.influence import influence


@pytest.fixture
def sol(board):
    board.road("A", "B", "C")
    board.god("Sol")
    board.nation("Realm", ruler="Sol", capital="A")
    return board.god("Sol")


def test_the_first_is_free_and_starts_at_8_and_13(board, sol):
    before = glory(board.world, sol)
    board.do(found, sol, "Dawn", "Celestial", "Honour", "mercy")
    sol = board.god("Sol")
    assert (sol.ap, sol.ethos, strengths(board.world, board.group("A"))) == (
        15,
        board.group("A").ethos,
        (8, 13),
    )
    assert glory(board.world, sol) == before + 1
    board.do(create_people, sol, board.region("B"), "Kin")
    board.do(resolve_peoples)
    assert board.group("B").ethos == sol.ethos


def test_later_ones_are_sealed_and_eight_weeks_apart(board, sol):
    board.do(found, sol, "Dawn", "celestial", "honor", "mercy")
    with pytest.raises(Refusal, match="one or two"):
        board.do(schism, sol, "Dusk", None, "hearth")
    board.do(schism, sol, "Dusk", None, "trickery")
    board.do(resolve_foundings)
    dawn, dusk = board.world.ethoi
    assert (dusk.ideals, dusk.parent, board.god("Sol").ap) == (("mercy", "trickery"), dawn.id, 10)
    assert dusk.tradition != dawn.tradition
    board.close(7)
    with pytest.raises(Refusal, match="Week 9"):
        board.do(schism, sol, "Night")
    board.close()
    board.do(schism, sol, "Night")


def test_opposed_ideals_are_refused(board, sol):
    with pytest.raises(Refusal, match="exclude"):
        board.do(found, sol, "Dawn", "unique", "pacifism", "militarism")


def test_a_dogma_takes_thirty_percent_and_then_stays(board, sol):
    board.ethos("Dawn", "unique", "honor")
    board.region("A", ethos="Dawn", population=2)
    board.region("B", nation="Realm", ethos="none", population=7)
    with pytest.raises(Refusal, match="holds 22%"):
        board.do(declare_dogma, sol, "dawn")
    with pytest.raises(Refusal, match="needs an Official Dogma"):
        board.do(set_policy, sol, "persecute others")
    board.region("A", population=3)
    board.do(declare_dogma, sol, "dawn")
    board.do(set_policy, sol, "persecute others")
    board.region("A", population=0)
    assert strengths(board.world, board.group("A")) == (3, 11)
    assert board.do(declare_dogma, sol, "none").policy == "tolerance"


@pytest.mark.parametrize(
    ("theirs", "policy", "relations"),
    [
        ("Dawn", "ban all", 2),
        ("Noon", "tolerance", 1),
        ("Noon", "ban all", 0),
        ("Dusk", "ban all", -2),
        ("none", "freedom", 1),
    ],
)
def test_natural_relations_are_added_to_diplomacy(board, sol, theirs, policy, relations):
    for name, ideals in (("Dawn", "honor"), ("Noon", "honor"), ("Dusk", "trickery")):
        board.ethos(name, "unique", ideals)
    board.region("A", ethos="Dawn")
    board.region("B", ethos=theirs)
    assert (
        natural_relations(board.world, board.nation("Realm"), board.nation("B", policy=policy))
        == relations
    )
    board.do(influence, sol, "diplomacy", board.region("B"))
    assert board.told(OrderFiled)[0].chance == (5 + relations) / 10


def test_a_dogma_resists_propaganda(board, sol):
    board.ethos("Dawn", "unique", "honor")
    board.region("B", ethos="Dawn")
    board.nation("B", dogma="Dawn")
    board.do(influence, sol, "propaganda", board.region("B"))
    assert board.told(OrderFiled)[0].chance == 0.4


def test_a_dogma_stands_for_its_nation_in_place_of_the_capital(board, sol):
    board.ethos("Dawn", "unique", "honor")
    board.region("B", ethos="Dawn")
    assert (
        natural_relations(board.world, board.nation("Realm", dogma="Dawn"), board.nation("B")) == 2
    )


def test_a_lookalike_is_neither_sealed_nor_founded(board, sol):
    board.do(found, sol, "Dawn", "celestial", "honor", "mercy")
    with pytest.raises(Refusal, match="already exists"):
        board.do(schism, sol, "D\u0430wn", None, "trickery")
    board.do(schism, sol, "Dusk", None, "trickery")
    board.ethos("Dusk\ufe0f", "unique", "honor")
    board.do(resolve_foundings)
    assert [ethos.name for ethos in board.world.ethoi] == ["Dawn", "Dusk\ufe0f"]
