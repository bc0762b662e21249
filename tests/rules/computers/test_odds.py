"""The odds that a player is shown, against how often it comes about in real closes."""

from math import sqrt

import pytest

from rules.actions.quotes import quote
from rules.base.dice import SeededDice
from rules.computers.odds import chance_of_order, chance_to_fall, risk_of
from rules.core.battles import BattleFought
from rules.domains.miracles import MiracleWorked
from rules.domains.omens import back_omen
from rules.domains.working import work_miracle
from rules.draft import play
from rules.events.blows import PerilStruck
from rules.events.hosts import HostFought
from rules.events.remedies import meet_peril
from rules.gm.events import play_event
from rules.gods.guide import Guided, guide
from rules.gods.smite import smite
from rules.view import seen_by
from rules.war.army import raise_army
from rules.war.attacks import attack
from rules.war.marching import march
from rules.week import close_week
from tests.support.domains import saga_board

CLOSES = 150
CALM = "divinity.prayer_percent = 0\nsystems.ages = false\nsystems.ethos = false"


@pytest.fixture
def board():
    board = saga_board(house_rules=CALM, morwen="storm")
    board.nation("Solenne", gold=50)
    return board


def aurels(board):
    return seen_by(board.world, board.god("Aurel"))


def assert_agrees(board, shown, kind, holds=lambda _: True):
    """To within three standard errors, and so exactly where it is sure."""
    times = 0
    for seed in range(CLOSES if 0 < shown < 1 else 15):
        dice = SeededDice(f"odds {seed}")
        reports = play(board.world, dice, dice, close_week, board.world.week).reports
        times += any(isinstance(each.event, kind) and holds(each.event) for each in reports)
    closes = seed + 1
    assert abs(times / closes - shown) <= 3 * sqrt(shown * (1 - shown) / closes)


def peril_due(board, card, place):
    board.do(play_event, card, place)
    (peril,) = board.world.perils
    board.do(lambda draft: draft.update(peril, week=draft.world.week))
    return board.world.current(peril)


def sealed_chance(board, action, *args):
    view = aurels(board)
    chance = chance_of_order(view, quote(view, action.move(view.viewer, *args)).order)
    board.do(action, board.god("Aurel"), *args)
    return chance


def test_a_horde_meets_the_recruits_the_marchers_and_their_leader(board):
    horde, aurel = peril_due(board, "horde", "Barleyholt"), board.god("Aurel")
    board.leader("Ilsabet", "Solenne", place="Barleyholt")
    bare = risk_of(aurels(board), horde).chance
    board.do(raise_army, aurel, board.region("Barleyholt"), 1)
    board.do(march, aurel, board.region("Barleyholt"), board.region("Highmere"), 3)
    shown = risk_of(aurels(board), horde).chance
    assert 0 < shown < bare - 0.2
    assert risk_of(board.view, horde).chance == bare
    assert_agrees(board, shown, HostFought, lambda fought: fought.won)


def test_a_peril_counts_an_unsure_remedy(board):
    plague = peril_due(board, "plague", "Barleyholt")
    board.do(meet_peril, board.god("Aurel"), plague.id, "shut the gates")
    shown = risk_of(aurels(board), plague).chance
    assert shown == 0.25
    assert_agrees(board, shown, PerilStruck, lambda struck: struck.peril.id == plague.id)


def test_a_revolt_in_a_calm_region_is_no_risk(board):
    revolt = peril_due(board, "revolt", "Barleyholt")
    board.do(march, board.god("Aurel"), board.region("Barleyholt"), board.region("Highmere"))
    assert risk_of(aurels(board), revolt).chance == 0
    assert_agrees(board, 0, HostFought)


def test_an_attack_counts_its_recruits(board):
    board.do(march, board.god("Aurel"), board.region("Barleyholt"), board.region("Highmere"))
    board.do(raise_army, board.god("Aurel"), board.region("Barleyholt"), 1)
    shown = sealed_chance(board, attack, board.region("Saltmarsh"))
    assert 0 < shown < 1
    assert_agrees(board, shown, BattleFought, lambda fought: fought.won)


@pytest.mark.parametrize(
    ("faith", "smites", "curses", "sure"),
    [
        (0, False, False, 1),
        (1, False, False, 0),
        (3, True, False, 0),
        (1, True, False, None),
        (1, False, True, None),
        (2, True, True, None),
    ],
)
def test_guiding_counts_what_shakes_faith_first(board, faith, smites, curses, sure):
    marsh = board.region("Saltmarsh", faith=faith)
    if smites:
        board.do(smite, board.god("Aurel"), marsh)
    if curses:
        board.do(work_miracle, board.god("Aurel"), "curse", marsh)
    shown = sealed_chance(board, guide, marsh)
    assert 0 < shown < 1 if sure is None else shown == sure
    assert_agrees(board, shown, Guided)


def test_an_omen_counts_the_side_that_the_god_took(board):
    board.do(work_miracle, board.god("Morwen"), "tempest", board.region("Barleyholt"))
    board.close()
    (omen,) = board.world.omens
    alone = chance_to_fall(aurels(board), omen)
    board.do(back_omen, board.god("Aurel"), omen.id, True)
    shown = chance_to_fall(aurels(board), omen)
    assert shown < alone == chance_to_fall(board.view, omen)
    assert_agrees(board, shown, MiracleWorked, lambda worked: worked.came)
