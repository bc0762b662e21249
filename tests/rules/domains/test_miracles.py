"""Miracles, omens and the conflicts that they bring."""

from fractions import Fraction
from typing import get_args

import pytest

from bot.present.wording import words
from rules.base.refusal import Refusal
from rules.core.modifiers import quality
from rules.core.orders import OrderFailed, OrderFiled
from rules.dealings.conditions import lay_condition
from rules.domains.miracles import MiracleWorked, marks_for, price_of
from rules.domains.omens import Foretold, OmenFaded, back_omen, let_omens_fall
from rules.domains.working import resolve_other_miracles, work_miracle
from rules.effects.plights import PLIGHTS
from rules.gm.removing import remove
from rules.gods.conflict import ConflictSettled
from rules.gods.ruling import Side, rule_on_conflict
from rules.gods.smite import chance_of_smiting
from rules.ruleset import load_ruleset
from rules.ruleset.effects import Plight
from rules.view import seen_by
from rules.war.attacks import attack
from tests.support.domains import QUIET, saga_board
from tests.support.invariants import check_world

RULES = load_ruleset("saga")
SURE = """divinity = { resistance = 0, faith_divisor = 99 }
miracles = { gale.least_roll = 1, lost_art.least_roll = 1 }"""


def work(board, god, miracle, target):
    board.do(work_miracle, board.god(god), miracle, board.region(target))


def foretold_tempest():
    board = saga_board(house_rules=QUIET, morwen="storm")
    work(board, "Morwen", "tempest", "Highmere")
    board.close()
    (omen,) = board.world.omens
    return board, omen


def test_every_plight_has_its_test():
    assert set(PLIGHTS) == set(get_args(Plight))


@pytest.mark.parametrize("key", RULES.miracles)
def test_every_miracle_can_be_worked_and_is_felt(key):
    domain = next(
        (name for name, row in RULES.domains.items() if key in (row.lesser, row.great)), None
    )
    board = saga_board(house_rules=SURE, aurel=domain)
    board.leader("Saint", "Solenne", dead="yes")
    board.leader("Turncoat", "Tidemark")
    board.do(lay_condition, "Blight", "Highmere", "production", -1, 5)
    for mark in marks_for(board.world, board.god("Aurel"), RULES.miracles[key]):
        try:
            board.do(work_miracle, board.god("Aurel"), key, mark.target)
            break
        except Refusal:
            continue
    board.close(2 if RULES.miracles[key].is_great else 1)
    (worked,) = board.told(MiracleWorked)
    assert worked.came
    assert worked.felt or key in ("revelation", "lost_art")
    assert "{" not in words(worked)
    check_world(board.world)


def test_a_curse_is_resisted_by_faith_and_leaves_a_named_condition():
    board = saga_board(house_rules=QUIET)
    faith, production = (board.stat("Gullhaven", each) for each in ("faith", "production"))
    board.do(work_miracle, board.god("Aurel"), "curse", board.region("Gullhaven"), "Salt Rot")
    # 3 + Faith 4 ÷ 2, against d10 + 1.
    assert (faith, board.told(OrderFiled)[0].chance) == (4, 0.6)
    board.do(resolve_other_miracles, dice=[5, 2, 3])
    assert board.stat("Gullhaven", "faith") == faith - 1
    assert board.stat("Gullhaven", "production") == production - 2
    assert [each.name for each in board.world.conditions] == ["Salt Rot"]
    assert [god.belief for god in board.world.gods][:2] == [300 - 8 + 2, 300 - 7]


def test_a_ward_is_up_before_the_blow_and_is_renewed_not_doubled():
    board = saga_board(house_rules=QUIET)
    odds = chance_of_smiting(board.world, board.group("Saltmarsh"), "village")
    for called in ("Sea Wall", "Another Wall"):
        work(board, "Aurel", "curse", "Gullhaven")
        board.do(work_miracle, board.god("Morwen"), "ward", board.region("Gullhaven"), called)
        faith = board.stat("Gullhaven", "faith")
        board.close()
        assert board.told(MiracleWorked)[1].needed == 3 + faith // 2 + 3
    assert quality(board.world, board.group("Saltmarsh"), "ward") == 3
    assert chance_of_smiting(board.world, board.group("Saltmarsh"), "village") == odds - Fraction(
        3, 10
    )


def test_what_cannot_be_worked_says_why():
    board = saga_board(morwen="storm")
    for miracle, target, why in (
        ("plague", "Highmere", "not a miracle of Morwen"),
        ("curse", "Gullhaven", "Gullhaven is yours"),
        ("ward", "Highmere", "your own, and Highmere is not"),
        ("curse", "Ashford", "no people"),
    ):
        with pytest.raises(Refusal, match=why):
            work(board, "Morwen", miracle, target)
    work(board, "Morwen", "ward", "Gullhaven")
    with pytest.raises(Refusal, match="one lesser miracle a week"):
        work(board, "Morwen", "curse", "Highmere")
    board.god("Morwen", rank="fledgling")
    with pytest.raises(Refusal, match="higher Divine Rank"):
        work(board, "Morwen", "tempest", "Highmere")
    board.god("Aurel", born=1)
    with pytest.raises(Refusal, match="sanctuary"):
        work(board, "Thessaly", "curse", "Highmere")


def test_a_gale_stops_an_attack_that_was_already_sealed():
    board = saga_board(house_rules=QUIET, aurel="storm")
    board.do(attack, board.god("Morwen"), board.region("Barleyholt"))
    work(board, "Aurel", "gale", "Barleyholt")
    assert board.told(OrderFiled)[0].chance == 0.7
    board.do(resolve_other_miracles, dice=[4])
    board.close()
    assert "No army can enter Barleyholt while “Gale” lasts" in str(
        board.told(OrderFailed)[0].reason
    )


def test_a_great_miracle_costs_the_best_income_so_far():
    board = saga_board(morwen="storm")
    tempest = RULES.miracles["tempest"]
    assert price_of(board.world, board.god("Morwen"), tempest) == 30
    assert price_of(board.world, board.god("Morwen", best_income=40), tempest) == 120


def test_an_omen_falls_a_week_after_it_appears():
    board, _ = foretold_tempest()
    assert board.told(Foretold, audience=0)
    assert board.group("Highmere").military == 3
    board.do(let_omens_fall, dice=[10, 1, 1])
    assert board.group("Highmere").military == 0
    assert board.told(ConflictSettled)[0].scale == "territory"


def test_each_side_moves_the_odds_and_a_contest_is_of_continent_scale():
    board, omen = foretold_tempest()
    with pytest.raises(Refusal, match="your own"):
        board.do(back_omen, board.god("Morwen"), omen.id, False)
    board.do(back_omen, board.god("Thessaly"), omen.id, False)
    for god in ("Thessaly", "Aurel"):
        board.do(back_omen, board.god(god), omen.id, True)
    belief = board.god("Aurel").belief
    board.do(let_omens_fall, dice=[5, 2, 2, 4])
    (worked,), (conflict,) = board.told(MiracleWorked), board.told(ConflictSettled)
    assert (worked.needed, worked.came, len(worked.opposers)) == (2 + 4, False, 2)
    assert conflict.scale == "continent"
    assert board.god("Aurel").belief == belief - 10 + 2 * 5


def test_an_omen_whose_target_has_gone_is_paid_back():
    board, omen = foretold_tempest()
    board.do(back_omen, board.god("Aurel"), omen.id, True)
    before = [god.belief for god in board.world.gods]
    board.do(remove, board.region("Highmere"))
    board.do(let_omens_fall, dice=[])
    assert board.told(OmenFaded)
    assert [god.belief for god in board.world.gods] == [before[0], before[1] + 30, before[2]]


def test_a_trickster_signs_only_its_failures():
    board = saga_board(house_rules=QUIET, morwen="trickery")
    work(board, "Morwen", "curse", "Highmere")
    sealed = board.world
    board.do(resolve_other_miracles, dice=[10])
    public = [report for report in board.reports if report.audience == 0]
    assert [report.cause for report in public] == [None]
    assert "Morwen" not in repr(public)
    board.world = sealed
    board.do(resolve_other_miracles, dice=[1, 1, 1])
    assert board.told(MiracleWorked)[0].cast.god.name == "Morwen"
    work(board, "Morwen", "stolen_altars", "Highmere")
    board.close()
    owners = [next(iter(seen_by(board.world, god).omens)).god for god in board.world.gods]
    assert owners == [None, board.god("Morwen").id, None]


def test_staged_fights_mint_no_belief():
    board = saga_board(house_rules=QUIET)

    def win(god, target, *faces):
        work(board, god, "curse", target)
        board.do(resolve_other_miracles, dice=[10, *faces])
        return board.told(ConflictSettled)[0].stakes[0]

    assert win("Aurel", "Gullhaven", 3, 1).change == 3
    assert win("Morwen", "Highmere", 1).spared == "lately"
    board.do(rule_on_conflict, "household", Side("Aurel", roll=4), Side("Morwen", roll=1))
    assert board.told(ConflictSettled)[0].stakes[0].change == 4
    board.close(4)
    assert win("Morwen", "Highmere", 2, 1).change == 2
    board.god("Thessaly", belief=0)
    assert win("Aurel", "Elderwood", 1).spared == "nothing to win"


def test_winners_share_no_more_than_the_losers_had():
    board, omen = foretold_tempest()
    board.do(back_omen, board.god("Aurel", belief=13), omen.id, True)
    board.do(back_omen, board.god("Thessaly"), omen.id, False)
    board.do(let_omens_fall, dice=[10, 4, 4, 1])
    assert [stake.change for stake in board.told(ConflictSettled)[0].stakes] == [3, 0, -3]


def test_a_blessing_does_not_fall_on_a_conqueror_and_a_new_gods_peace_is_no_refuge():
    board = saga_board(house_rules=QUIET, aurel="war", morwen="storm")
    work(board, "Aurel", "host", "Barleyholt")
    work(board, "Morwen", "tempest", "Highmere")
    board.close()
    board.region("Barleyholt", nation="Tidemark")
    board.god("Aurel", born=2)
    board.close()
    assert [each.miracle for each in board.told(OmenFaded)] == ["host"]
    assert [each.miracle for each in board.told(MiracleWorked)] == ["tempest"]


def test_the_odds_of_an_attack_count_a_sealed_fury():
    def odds(board):
        board.do(attack, board.god("Morwen"), board.region("Barleyholt"))
        return board.told(OrderFiled)[0].chance

    plain, furious, stronger = (saga_board(morwen="war") for _ in range(3))
    work(furious, "Morwen", "fury", "Saltmarsh")
    for board in (plain, furious, stronger):
        board.region("Barleyholt", military=6)
    stronger.do(lay_condition, "Rage", "Saltmarsh", "offense", 3, 1)
    assert odds(plain) < odds(furious) == odds(stronger)
