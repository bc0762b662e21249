"""Divine acts."""

import icepool
import pytest

from rules.base.refusal import Refusal
from rules.core.orders import OrderFailed, OrderFiled
from rules.core.stats import shift_stat
from rules.dealings.conditions import lay_condition
from rules.gods import pantheons
from rules.gods.favours import bless, swell
from rules.gods.guide import Guided, guide, resolve_guiding
from rules.gods.income import belief_income
from rules.gods.land import shape_land
from rules.gods.peoples import create_people
from rules.gods.smite import resolve_smiting, smite


@pytest.fixture
def rivals(board):
    """Sol rules A and Nyx rules C, in a line from A to E."""
    board.road(*"ABCDE")
    for god, capital in (("Sol", "A"), ("Nyx", "C")):
        board.god(god, born=-3, peoples_created=1)
        board.nation(f"{god}land", ruler=god, capital=capital)
    return board


def test_land_takes_two_features_a_stat_in_own_or_empty_regions(rivals):
    sol = rivals.god("Sol")
    for region in ("A", "A", "B"):
        rivals.do(shape_land, sol, "Faith", rivals.region(region))
    assert (rivals.stat("A", "faith"), rivals.god("Sol").ap) == (3, 9)
    for region, why in (("A", "the most"), ("C", "not a region of")):
        with pytest.raises(Refusal, match=why):
            rivals.do(shape_land, sol, "faith", rivals.region(region))


def test_a_swell_passes_ten_feeds_the_harvest_and_lapses_unless_kept(rivals):
    rivals.region("A", population=10, production=20)
    rivals.do(swell, rivals.god("Sol"), ranks=3)
    rivals.do(swell, rivals.god("Sol"), ranks=2, keep=True)
    assert (rivals.stat("A", "population"), rivals.god("Sol").ap) == (13, 10)
    rivals.close()
    assert (rivals.stat("A", "population"), rivals.group("A").gathered) == (12, 13)
    rivals.close()
    assert rivals.stat("A", "population") == 10


@pytest.mark.parametrize(("roll", "faith"), [(4, 4), (5, 5)])
def test_a_blessing_lasts_next_week_and_may_raise_faith(rivals, roll, faith):
    rivals.region("A", faith=4)
    rivals.do(bless, rivals.god("Sol"), "defence", dice=[roll])
    assert (rivals.stat("A", "faith"), rivals.god("Sol").belief) == (faith, 45)
    with pytest.raises(Refusal, match="already"):
        rivals.do(bless, rivals.god("Sol"))
    for defense in (0, 1, 0):
        assert rivals.stat("A", "defense") == defense
        rivals.close()


@pytest.mark.parametrize(("scale", "times"), [("household", 1), ("village", 2), ("territory", 3)])
def test_a_smite_shows_its_exact_chance(rivals, scale, times):
    rivals.region("C", faith=3)
    rivals.do(smite, rivals.god("Sol"), rivals.region("C"), scale)
    (filed,) = rivals.told(OrderFiled)
    assert filed.cost.belief == 3 * times
    assert filed.chance == float((icepool.d10 + times > 5 + 3).probability(True))


@pytest.mark.parametrize(
    ("roll", "faith", "beliefs"), [(6, 1, [41 + 6, 50 - 21]), (5, 3, [41 - 21, 50 + 6])]
)
def test_a_smite_is_a_conflict_either_way_and_a_tie_loses(rivals, roll, faith, beliefs):
    rivals.region("C", faith=3)
    rivals.do(smite, rivals.god("Sol"), rivals.region("C"), "territory")
    rivals.do(resolve_smiting, dice=[roll, 2, 3])
    assert rivals.stat("C", "faith") == faith
    assert [god.belief for god in rivals.world.gods] == beliefs


def test_what_cannot_be_smitten(rivals):
    rivals.region("D", faith=2)
    rivals.region("B", faith=0)
    rivals.god("Nyx", born=1)
    for region, why in (
        ("A", "followers of"),
        ("B", "no Faith"),
        ("C", "sanctuary"),
        ("D", "more than 2"),
    ):
        with pytest.raises(Refusal, match=why):
            rivals.do(smite, rivals.god("Sol"), rivals.region(region))


def test_guiding_changes_the_patron_alone_and_leaves_faith_at_one(rivals):
    rivals.region("C", social="shamanistic", temple=2, farm=1, monolith="yes", faith=0)
    rivals.do(guide, rivals.god("Sol"), rivals.region("C"))
    rivals.do(resolve_guiding)
    group = rivals.group("C")
    assert (group.patron, group.nation) == (rivals.god("Sol").id, rivals.nation("Nyxland").id)
    assert (rivals.stat("C", "faith"), group.improvements) == (1, {"farm": 1})
    assert belief_income(rivals.world, rivals.god("Nyx")) == 0


def test_a_people_with_any_faith_left_is_not_guided(rivals):
    rivals.region("C", faith=1)
    rivals.do(guide, rivals.god("Sol"), rivals.region("C"))
    rivals.do(resolve_guiding)
    [failure] = rivals.told(OrderFailed)
    assert "Its Faith was 1" in str(failure.reason)
    assert (rivals.group("C").patron, rivals.god("Sol").ap) == (rivals.god("Nyx").id, 15)


def test_dice_decide_between_guides_and_the_loser_is_refunded(rivals):
    rivals.region("E", faith=0)
    for god in rivals.world.gods:
        rivals.do(guide, god, rivals.region("E"))
    start, winners = rivals.world, set()
    for _ in range(12):
        rivals.world = start
        rivals.do(resolve_guiding)
        winners |= {event.god.name for event in rivals.told(Guided)}
        assert len(rivals.told(OrderFailed)) == 1
        assert sorted(god.ap for god in rivals.world.gods) == [14, 15]
    assert winners == {"Sol", "Nyx"}


def test_later_peoples_are_sealed_dearer_and_on_the_border(rivals):
    nyx = rivals.god("Nyx")
    with pytest.raises(Refusal, match="does not border"):
        rivals.do(create_people, nyx, rivals.region("E"), "Far")
    for region in "BD":
        rivals.do(create_people, nyx, rivals.region(region), region, lifestyle="none")
    assert [order.cost.ap for order in rivals.world.orders] == [6, 9]
    rivals.close()
    assert (rivals.group("D").nation, rivals.group("D").lifestyle) == (
        rivals.group("C").nation,
        "tribal",
    )


def test_a_pantheon_takes_consent_shares_worship_and_dissolves(rivals):
    sol, nyx, eos = rivals.god("Sol"), rivals.god("Nyx"), rivals.god("Eos")
    rivals.region("A", population=10, faith=6)
    rivals.region("C", faith=0)
    petition = rivals.do(pantheons.seek_pantheon, sol, "The Court", "nyx")
    with pytest.raises(Refusal, match="not waiting for Eos"):
        rivals.do(pantheons.answer_petition, eos, petition.id, True)
    rivals.do(pantheons.seek_pantheon, nyx, "the court")
    rivals.do(pantheons.revere, sol, rivals.region("A"))
    assert [(god.ap, belief_income(rivals.world, god)) for god in rivals.world.gods] == [
        (13, 3),
        (13, 3),
        (15, 0),
    ]

    petition = rivals.do(pantheons.seek_pantheon, eos, "The Court")
    assert rivals.do(pantheons.answer_petition, sol, petition.id, True)
    rivals.do(pantheons.answer_petition, nyx, petition.id, False)
    rivals.do(pantheons.leave_pantheon, nyx)
    assert (len(rivals.world.pantheons), rivals.group("A").patron) == (0, sol.id)


def test_a_lost_term_leaves_no_debt(rivals):
    rivals.region("A", monolith="yes", faith=0)
    rivals.region("A", patron="Nyx")
    rivals.region("A", temple=1)
    assert rivals.stat("A", "faith") == 1
    assert rivals.do(shift_stat, rivals.group("A"), "faith", -5) == -1


def test_agreeing_to_a_pantheon_tells_nothing_of_the_others_orders(rivals):
    petition = rivals.do(pantheons.seek_pantheon, rivals.god("Sol", ap=2), "Court", "Nyx")
    rivals.do(guide, rivals.god("Sol"), rivals.region("C"))
    assert rivals.do(pantheons.answer_petition, rivals.god("Nyx"), petition.id, True) is None


def test_a_smite_fails_if_house_rules_drop_its_scale(rivals):
    rivals.house_rules("smite.faith_loss.nation = 3")
    rivals.do(smite, rivals.god("Sol"), rivals.region("C"), "nation")
    rivals.house_rules("")
    rivals.do(resolve_smiting, dice=[])
    assert rivals.told(OrderFailed)


def test_a_condition_lies_on_top_of_a_converts_faith_and_leaves_no_trace(rivals):
    rivals.do(lay_condition, "Doubt", "C", "faith", -2, 3)
    rivals.do(guide, rivals.god("Sol"), rivals.region("C"))
    rivals.do(resolve_guiding)
    assert rivals.stat("C", "faith") == 0
    rivals.do(lambda draft: draft.remove(*draft.world.conditions))
    assert rivals.stat("C", "faith") == 1
