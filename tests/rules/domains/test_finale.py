"""The free great miracles with which an age, or a game, ends."""

import pytest

from rules.base.dice import SeededDice
from rules.base.refusal import Refusal
from rules.computers.advice import suggested_week
from rules.computers.appraisers.domains.miracles import finale, oppositions
from rules.computers.mind import adviser
from rules.computers.outlook import Outlook
from rules.core.orders import OrderFailed, OrderFiled
from rules.domains.finale import FinaleBegan
from rules.domains.miracles import MiracleWorked
from rules.domains.omens import back_omen
from rules.domains.working import work_miracle
from rules.effects.marks import target_named
from rules.gods.ending import set_end
from rules.gods.measures import measures_of
from rules.ruleset import load_ruleset
from rules.view import seen_by
from rules.war.attacks import attack
from tests.support.domains import QUIET, saga_board

RULES = load_ruleset("saga")
CALM = """divinity = { prayer_percent = 0, resistance = 0, faith_divisor = 99 }
miracles.lost_art.least_roll = 1
systems.events = false
relics.find_percent = 0
ages.weeks = {weeks}"""


def table(weeks=3, **domains):
    board = saga_board(house_rules=CALM.replace("{weeks}", str(weeks)), **domains)
    board.god("Aurel", rank="fledgling", belief=0)
    return board


def aim(board, god, miracle, target):
    wanted = RULES.miracles[miracle].target
    board.do(work_miracle, board.god(god), miracle, target_named(board.world, target, wanted))


def test_it_is_free_at_any_rank_from_three_closes_out_and_falls_at_the_last():
    board = table(4, aurel="storm")
    with pytest.raises(Refusal, match="higher Divine Rank"):
        aim(board, "Aurel", "tempest", "Gullhaven")
    board.close()
    assert board.told(FinaleBegan) == [FinaleBegan(4)]
    aim(board, "Aurel", "tempest", "Gullhaven")
    assert board.told(OrderFiled)[0].cost.belief == 0
    board.close()
    (omen,) = board.world.omens
    with pytest.raises(Refusal, match="only in Week 4"):
        board.do(back_omen, board.god("Morwen"), omen.id, True)
    board.close()
    assert not board.told(MiracleWorked)
    with pytest.raises(Refusal, match="too late"):
        aim(board, "Aurel", "tempest", "Saltmarsh")
    board.do(back_omen, board.god("Morwen"), omen.id, True)
    board.close()
    (worked,) = board.told(MiracleWorked)
    assert [god.name for god in worked.opposers] == ["Morwen"]
    assert not board.world.omens


def test_aiming_again_moves_the_one_miracle():
    board = table(aurel="storm")
    for target in ("Gullhaven", "Elderwood"):
        aim(board, "Aurel", "tempest", target)
        board.close()
    board.close()
    assert [each.target.name for each in board.told(MiracleWorked)] == ["Elderwood"]


def test_a_final_week_is_an_end_too_and_the_finale_moves_with_it():
    board = saga_board(house_rules=QUIET, aurel="storm", morwen="death")
    board.god("Aurel", rank="fledgling")
    board.do(set_end, 3, None)
    aim(board, "Aurel", "tempest", "Gullhaven")
    board.do(set_end, 9, None)
    board.close()
    assert "end has been moved" in str(board.told(OrderFailed)[0].reason)
    board.do(set_end, 4, None)
    aim(board, "Aurel", "tempest", "Gullhaven")
    board.close()
    board.do(set_end, 3, None)
    board.close()
    assert [each.miracle for each in board.told(MiracleWorked)] == ["tempest"]


MOVES = {
    "war": ("Barleyholt", "land"),
    "harvest": ("Solenne", "worship"),
    "sea": ("Gullhaven", "ethos"),
    "storm": ("Gullhaven", "worship"),
    "sun": ("Solenne", "worship"),
    "death": ("Gullhaven", "ethos"),
    "knowledge": ("Solenne", "relics"),
    "craft": ("Highmere", "works"),
    "trickery": ("Gullhaven", "worship"),
    "love": ("Tidemark", "ethos"),
    "wild": ("Tidemark", "worship"),
    "law": ("Tidemark", "worship"),
}


@pytest.mark.parametrize("domain", RULES.domains)
def test_each_domains_miracle_moves_a_contest(domain):
    target, contest = MOVES[domain]

    def lead(is_aimed):
        board = table(2, aurel=domain)
        if is_aimed:
            aim(board, "Aurel", RULES.domains[domain].great, target)
        board.close()
        if domain == "war":
            board.region("Barleyholt", military=1)
            board.region("Saltmarsh", military=3)
            board.do(attack, board.god("Aurel"), board.region("Saltmarsh"))
        board.dice = SeededDice("the last close")
        board.close()
        own, rival = (measures_of(board.world, board.god(g))[contest] for g in ("Aurel", "Morwen"))
        return own - rival

    assert lead(True) > lead(False)


def ideas_of(board, god, appraiser):
    view = seen_by(board.world, board.god(god))
    mind = adviser()._replace(cautious=False)
    return list(appraiser.ideas(Outlook(view, mind, SeededDice(""))))


def test_a_computer_god_strikes_the_leader_who_then_opposes_it():
    board = table(aurel="law")
    board.close()
    for region in ("Gullhaven", "Saltmarsh"):
        board.region(region, population=9, faith=9)
    (idea,) = ideas_of(board, "Aurel", finale)
    assert idea.moves[0].values["target"].name in ("Gullhaven", "Saltmarsh")
    aim(board, "Aurel", "judgement", "Tidemark")
    assert not ideas_of(board, "Aurel", finale)
    board.close()
    (side,) = ideas_of(board, "Morwen", oppositions)
    assert side.moves[0].values["against"]
    assert side.worth > 0


def test_advice_offers_a_miracle_that_harms_nobody():
    board = table(aurel="harvest")
    ideas = suggested_week(seen_by(board.world, board.god("Aurel")))
    aimed = [m.values for idea in ideas for m in idea.moves if m.action is work_miracle]
    (target,) = (each["target"] for each in aimed if each["miracle"] == "turning_year")
    assert board.group(target.name).nation == board.nation("Solenne").id
