"""The saga's war and dealings: marches, defence, sieges, sanctuary, betrayal, vaults and whispers."""

import pytest

from rules.base.event import EVERYONE
from rules.base.names import called
from rules.base.phrases import phrase
from rules.base.refusal import Refusal
from rules.catalogue import intent_of
from rules.computers.seats import seat_computer
from rules.core.battles import BattleFought
from rules.core.hostility import Betrayed
from rules.core.orders import OrderFailed, OrderFiled
from rules.core.sanctuary import SanctuaryBroken, SanctuaryGranted, in_sanctuary
from rules.dealings.offers import DealCameOut, OfferSettled, answer_offer, make_offer
from rules.dealings.treaties import sign
from rules.domains.working import work_miracle
from rules.draft import rehearse
from rules.gm.domains import grant_miracle
from rules.gods.glory import glory
from rules.gods.guide import guide
from rules.gods.smite import smite
from rules.relics.errands import sabotage, send_preacher, steal
from rules.relics.missions import resolve_missions
from rules.rivals.turn import answer_questions
from rules.view import seen_by
from rules.war.attacks import attack, resolve_attacks
from rules.war.conquest import Besieged
from rules.war.influence import influence, resolve_influence
from rules.war.marching import march, resolve_marches
from tests.support.domains import QUIET, saga_board


@pytest.fixture
def board():
    return saga_board(house_rules=QUIET)


def warnings(board, action, *args):
    return " ".join(map(str, rehearse(board.world, action.rule, *args).warnings))


def ally(board, one="Solenne", other="Tidemark"):
    board.do(sign, board.nation(one), board.nation(other), "peace", None)


def test_an_army_marches_and_attacks_in_one_week(board):
    aurel = board.god("Aurel")
    with pytest.raises(Refusal, match="no Military"):
        board.do(attack, aurel, "Saltmarsh")
    board.do(march, aurel, "Barleyholt")
    assert (
        seen_by(board.world, board.god("Morwen")).groups[board.group("Highmere").id].military == 3
    )
    board.do(attack, aurel, "Saltmarsh")
    assert intent_of(board.told(OrderFiled)[0].intent).attack[0] == (called("offense"), 3)
    board.close()
    assert board.told(BattleFought)[0].attacker.terms[0] == (called("offense"), 3)
    assert board.group("Highmere").military == 0


def test_a_unit_is_sent_only_once_and_only_through_its_own_land(board):
    aurel = board.god("Aurel")
    board.region("Rimefell", nation="Solenne")
    with pytest.raises(Refusal, match="through your own land"):
        board.do(march, aurel, "Rimefell", "Highmere")
    board.do(march, aurel, "Barleyholt", "Highmere", 2)
    with pytest.raises(Refusal, match="only 1 Military"):
        board.do(march, aurel, "Barleyholt", "Highmere", 2)
    with pytest.raises(Refusal, match="no paid Military"):
        board.do(march, aurel, "Highmere", "Barleyholt")


def test_a_march_warns_of_an_army_that_cannot_be_fed(board):
    told = warnings(board, march, board.god("Aurel"), board.region("Barleyholt"))
    assert "1 would go home" in told


@pytest.mark.parametrize("sallies", [False, True])
def test_a_defenders_neighbours_help_unless_they_attack(board, sallies):
    board.region("Barleyholt", military=1)
    board.region("Amber Waste", nation="Delvers")
    board.do(attack, board.god("Aurel"), "Saltmarsh")
    if sallies:
        board.do(attack, board.god("Morwen"), "Amber Waste", "Gullhaven")
    board.do(resolve_attacks)
    (held,) = (
        e.defender for e in board.told(BattleFought) if e.defender.region.name == "Saltmarsh"
    )
    assert ("from Gullhaven" in [str(term.label) for term in held.terms]) != sallies


def test_a_free_unit_does_not_attack(board):
    board.region("Saltmarsh", military=1)
    with pytest.raises(Refusal, match="only defends"):
        board.do(attack, board.god("Morwen"), "Barleyholt")


def storm_elderwood(board, *homes):
    for home in homes:
        board.region(home, nation="Solenne", military=9)
        board.do(attack, board.god("Aurel"), "Elderwood", home)
    board.do(resolve_attacks)


def test_a_last_region_takes_defeats_in_two_weeks_and_its_god_then_has_sanctuary(board):
    for home in ("Ashford", "Stonecleft"):
        board.region(home, nation="Solenne", offense_features=3, training=3)
    board.region("Elderwood", military=0)
    storm_elderwood(board, "Ashford", "Stonecleft")
    battles = board.told(BattleFought)
    assert [(each.won, each.conquered) for each in battles] == [(True, False)] * 2
    assert (phrase("militia"), 2) in battles[0].defender.terms
    assert [each.until for each in board.told(Besieged)] == [5]
    board.do(lambda draft: draft.add(draft.world.campaign, week=1))
    storm_elderwood(board, "Ashford")
    assert board.nation("Greenward").capital is None
    board.god("Thessaly", born=-20)
    board.close()
    assert board.told(SanctuaryGranted)
    with pytest.raises(Refusal, match="sanctuary"):
        board.do(smite, board.god("Aurel"), "Elderwood")
    board.close(5)
    assert not in_sanctuary(board.world, board.god("Thessaly"))


def test_sanctuary_covers_only_a_gods_own_followers_and_ends_with_its_first_blow(board):
    board.god("Aurel", born=1)
    with pytest.raises(Refusal, match="sanctuary"):
        board.do(attack, board.god("Morwen"), "Barleyholt")
    with pytest.raises(Refusal, match="sanctuary"):
        board.do(influence, board.god("Morwen"), "propaganda", "Barleyholt")
    board.region("Ashford", nation="Solenne", patron="Thessaly")
    board.do(attack, board.god("Morwen"), "Ashford")
    assert "sanctuary" in warnings(board, smite, board.god("Aurel"), board.region("Saltmarsh"))
    board.do(smite, board.god("Aurel"), "Saltmarsh")
    board.close()
    assert board.told(SanctuaryBroken)
    assert not in_sanctuary(board.world, board.god("Aurel"))


WRONGS = {
    "smite": (smite, "Saltmarsh"),
    "guide": (guide, "Saltmarsh"),
    "curse": (work_miracle, "curse", "Saltmarsh"),
    "propaganda": (influence, "propaganda", "Saltmarsh"),
    "theft": (steal, "Horn"),
    "sabotage": (sabotage, "Horn"),
}


def seal_wrong(board, wrong):
    board.leader("Thief", "Solenne")
    board.relic("Horn", holder="Tidemark")
    board.region("Saltmarsh", faith=0 if wrong == "guide" else 2)
    action, *values = WRONGS[wrong]
    if wrong == "curse":
        values[-1] = board.region(values[-1])
    board.do(action, board.god("Aurel"), *values)


@pytest.mark.parametrize("wrong", WRONGS)
def test_any_hostile_order_betrays_a_partner(board, wrong):
    ally(board)
    seal_wrong(board, wrong)
    board.close()
    assert [each.partner.name for each in board.told(Betrayed)] == ["Tidemark"]
    assert not board.world.treaties


@pytest.mark.parametrize("wrong", WRONGS)
def test_one_sealed_before_the_treaty_is_called_off(board, wrong):
    seal_wrong(board, wrong)
    ally(board)
    board.close()
    assert "signed a treaty" in str(board.told(OrderFailed)[0].reason)
    assert board.world.treaties


@pytest.mark.parametrize(("roll", "caught"), [(10, False), (1, True)])
def test_spies_betray_only_if_they_are_caught(board, roll, caught):
    ally(board)
    board.region("Saltmarsh", culture=5)
    board.do(influence, board.god("Aurel"), "espionage", "Saltmarsh")
    board.do(resolve_influence, dice=[roll])
    assert bool(board.told(Betrayed)) == caught


def test_preaching_betrays_nobody():
    board = saga_board()
    ally(board)
    board.leader("Friar", "Solenne")
    board.do(send_preacher, board.god("Aurel"), "Saltmarsh")
    board.do(resolve_missions)
    assert board.world.treaties


@pytest.mark.parametrize(("guard", "state"), [(5, "vault"), (6, "held")])
def test_a_vault_is_guarded(board, guard, state):
    board.leader("Thief", "Solenne", charisma=5)
    board.relic("Horn", holder="Tidemark")
    board.do(steal, board.god("Aurel"), "Horn")
    assert board.told(OrderFiled)[0].chance == pytest.approx(0.5 * 0.5)
    board.do(resolve_missions, dice=[1, guard, 100][: 3 if state == "vault" else 2])
    assert board.relic("Horn").state == state


def test_a_relic_brings_less_glory_in_a_vault(board):
    board.leader("Bearer", "Solenne")
    bare = glory(board.world, board.god("Aurel"))
    gains = []
    for holder in ("Solenne", "Bearer"):
        board.relic("Horn", holder=holder)
        gains.append(glory(board.world, board.god("Aurel")) - bare)
    assert gains == [4, 8]


def test_a_private_offer_reaches_two_gods_and_only_its_treaty_comes_out(board):
    offer = board.do(
        make_offer, board.god("Aurel"), "Tidemark", "3 gold", treaty="peace", private=True
    )
    assert {report.audience for report in board.reports} == {
        board.god(g).id for g in ("Aurel", "Morwen")
    }
    seen = [bool(seen_by(board.world, god).offers) for god in (*board.world.gods, None)]
    assert seen == [True, True, False, False]
    board.do(answer_offer, board.god("Morwen"), offer.id, True)
    assert not board.told(OfferSettled, EVERYONE)
    (public,) = board.told(DealCameOut, EVERYONE)
    assert (public.deal.treaty, public.deal.give.gold) == ("peace", 0)


@pytest.mark.parametrize("taker", ["Tidemark", "Delvers"])
def test_the_computer_keeps_a_private_offer_private(taker):
    board = saga_board()
    board.do(seat_computer, board.god("Morwen"))
    board.do(make_offer, board.god("Aurel"), taker, want="5 gold", private=True)
    board.do(answer_questions)
    assert board.told(OfferSettled, board.god("Aurel").id)
    assert not [report for report in board.reports if report.audience == EVERYONE]


def test_a_besieged_region_falls_however_many_defeats_it_takes_to_empty_it(board):
    for home in ("Ashford", "Stonecleft", "Fernhollow"):
        board.region(home, nation="Solenne", offense_features=3, training=3)
    board.region("Elderwood", military=5)
    storm_elderwood(board, "Ashford")
    board.do(lambda draft: draft.add(draft.world.campaign, week=1))
    storm_elderwood(board, "Ashford", "Stonecleft", "Fernhollow")
    assert board.nation("Greenward").capital is None


def test_units_that_have_just_arrived_do_not_march_on(board):
    aurel = board.god("Aurel")
    board.region("Ashford", nation="Solenne", military=2)
    board.do(march, aurel, "Highmere", "Ashford")
    for _ in range(3):
        board.do(march, aurel, "Barleyholt", "Highmere", 1)
    board.region("Highmere", military=1)
    board.do(resolve_marches, dice=[])
    assert board.group("Barleyholt").military == 1


def test_guiding_a_partners_followers_abroad_betrays_it(board):
    ally(board)
    board.region("Underdeep", patron="Morwen", faith=0)
    assert "Tidemark" in warnings(board, guide, board.god("Aurel"), board.region("Underdeep"))


def test_a_partner_is_not_annexed_and_a_sanctuary_is_not_robbed(board):
    ally(board, "Greenward", "Delvers")
    with pytest.raises(Refusal, match="treaty"):
        board.do(influence, board.god("Thessaly"), "diplomacy", "Underdeep")
    board.god("Morwen", born=1)
    with pytest.raises(Refusal, match="sanctuary"):
        seal_wrong(board, "theft")


def test_a_miracle_on_a_nation_stops_at_its_gods_own_followers(board):
    board.god("Morwen", born=1)
    board.region("Gullhaven", patron="Aurel")
    board.do(grant_miracle, board.god("Thessaly"), "Stampede, Tidemark")
    assert (board.group("Gullhaven").military, board.group("Saltmarsh").military) == (1, 2)
