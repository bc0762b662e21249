"""Unrest and revolt, and the unplayed nations."""

import pytest

from rules.base.refusal import Refusal
from rules.computers.advice import suggested_week
from rules.computers.mind import REGENTS
from rules.computers.unplayed.sittings import govern_unplayed
from rules.core.battles import BattleFought
from rules.dealings.offers import OfferSettled, make_offer
from rules.dealings.treaties import sign
from rules.events.blows import let_perils_strike
from rules.events.hosts import HostFought
from rules.events.remedies import meet_peril, resolve_remedies
from rules.events.unrest import foretell_revolts, stir_unrest, unrest_terms
from rules.gm.events import play_event
from rules.gm.gods import retire_god
from rules.lab.findings import findings_of
from rules.lab.season import SeasonPlan, play_season
from rules.nations.trade import answer_proposal, seek_trade
from rules.rivals.turn import answer_questions
from rules.ruleset import load_ruleset
from rules.view import seen_by
from rules.war.attacks import attack
from rules.war.conquest import take_region
from rules.war.influence import influence, resolve_influence
from tests.support.domains import saga_board


def unrest(board, region):
    return {str(label): value for label, value in unrest_terms(board.world, board.group(region))}


def stir(board, dice=None):
    def week(draft):
        draft.add(draft.world.campaign, week=1)
        stir_unrest(draft)
        let_perils_strike(draft)
        foretell_revolts(draft)

    board.do(week, dice=dice)


@pytest.fixture
def conquered():
    board = saga_board()
    board.do(take_region, board.nation("Solenne"), board.group("Saltmarsh"))
    board.region("Saltmarsh", social="none")
    board.region("Saltmarsh", military=0)
    return board


def test_what_raises_and_lowers_unrest(conquered):
    assert unrest(conquered, "Saltmarsh") == {
        "Conquest": 3,
        "far from the capital": 1,
        "a foreign creed": 1,
    }
    conquered.nation("Solenne", dogma="The Golden Round", policy="persecute others")
    conquered.region("Saltmarsh", military=5, culture=6)
    calmed = unrest(conquered, "Saltmarsh")
    assert (calmed["persecution"], calmed["garrison"], calmed["Culture"]) == (2, -3, -2)
    assert unrest(conquered, "Barleyholt")["Official Dogma"] == -2
    assert "Official Dogma" not in calmed


def test_a_conquest_left_alone_revolts_after_a_warning(conquered):
    for _ in range(5):
        assert not conquered.world.perils
        stir(conquered)
    assert [peril.card for peril in conquered.world.perils] == ["revolt"]
    stir(conquered, dice=[10, 1])
    assert conquered.world.nations[conquered.group("Saltmarsh").nation].name == "Saltmarsh"
    assert unrest(conquered, "Saltmarsh").get("Conquest") is None


def test_a_garrison_crushes_a_revolt_and_calm_ends_one(conquered):
    conquered.do(play_event, "revolt", "Saltmarsh")
    stir(conquered, dice=[1, 10])
    assert (conquered.group("Saltmarsh").alienation, len(conquered.world.perils)) == (2, 0)
    conquered.do(play_event, "revolt", "Saltmarsh")
    conquered.region("Saltmarsh", military=3, culture=6)
    stir(conquered, dice=[])
    assert not conquered.told(HostFought)
    assert not conquered.world.perils


def test_propaganda_stops_at_four_and_its_rebels_join_its_god(conquered):
    conquered.region("Saltmarsh", alienation=3)
    conquered.region("Fernhollow", nation="Greenward")
    for god in ("Morwen", "Thessaly"):
        conquered.do(influence, conquered.god(god), "propaganda", "Saltmarsh")
    conquered.do(resolve_influence, dice=[10, 10])
    assert conquered.group("Saltmarsh").alienation == 4
    stir(conquered)
    stir(conquered, dice=[10, 1])
    assert conquered.group("Saltmarsh").nation == conquered.nation("Tidemark").id


def test_a_capital_never_revolts(conquered):
    conquered.nation("Solenne", capital="Saltmarsh")
    for _ in range(6):
        stir(conquered)
    assert (conquered.group("Saltmarsh").alienation, len(conquered.world.perils)) == (4, 0)


def test_advice_garrisons_a_region_on_the_brink():
    board = saga_board()
    board.region("Ashford", nation="Solenne")
    board.region("Stonecleft", nation="Solenne")
    board.region("Rimefell", nation="Solenne")
    board.region("Rimefell", alienation=3, ethos="The Drowned Oath", production=8, population=8)
    board.region("Rimefell", culture=3)
    board.nation("Solenne", policy="ban all")
    board.harvest()
    whys = [str(idea.why) for idea in suggested_week(seen_by(board.world, board.god("Aurel")))]
    assert "its Alienation is 3, and rising" in whys


def natives(temperament, venture):
    rules = f"[temperaments.only]\nabout = 'x'\nstyle = 'warlord'\narmy = 1\nmost_regions = 3\nventures.{venture} = 1"
    board = saga_board(house_rules=rules)
    board.nation("Delvers", temperament=temperament)
    board.region("Underdeep", military=8)
    return board


def sit(board):
    """Go on to the next close at which the regent of the Delvers sits."""
    seat = list(board.world.nations).index(board.nation("Delvers"))
    weeks = (seat - board.world.week - 1) % REGENTS.weeks + 1
    board.do(lambda draft: draft.add(draft.world.campaign, week=weeks))
    board.do(govern_unplayed)


def test_a_raid_on_a_player_is_foretold_and_a_treaty_calls_it_off():
    board = natives("only", "raid")
    sit(board)
    assert not board.told(BattleFought)
    (raid,) = board.world.perils
    warned = board.world
    stir(board)
    assert board.told(BattleFought)[0].defender.region.id == raid.region
    board.world = warned
    board.do(sign, board.nation("Delvers"), board.nation("Greenward"), "peace", None)
    stir(board, dice=[])
    assert not board.world.perils


def test_a_raid_on_another_unplayed_nation_is_fought_at_once():
    board = natives("only", "raid")
    board.do(retire_god, board.god("Thessaly"))
    sit(board)
    assert board.told(BattleFought)[0].attacker.nation == board.nation("Delvers").ref
    assert not board.world.perils


def test_without_events_it_only_builds_and_defends():
    board = natives("raider", "raid")
    board.house_rules("systems.events = false")
    before = board.group("Underdeep").improvements
    for _ in range(4):
        sit(board)
        assert not any((board.told(BattleFought), board.world.perils, board.world.routes))
    assert len(board.world.groups_of(board.nation("Delvers"))) == 1
    assert board.group("Underdeep").improvements != before


def test_a_regent_leaves_no_trace():
    board = natives("only", "raid")
    before = board.world
    sit(board)
    after = board.world
    assert after.perils
    assert (after.gods, after.computers, after.orders) == (
        before.gods,
        before.computers,
        before.orders,
    )
    assert (board.nation("Delvers").ruler, after.campaign.veiled_for) == (None, None)


def test_a_hermit_strikes_back():
    board = natives("only", "rest")
    sit(board)
    assert not board.world.perils
    board.do(attack, board.god("Thessaly"), "Underdeep")
    board.close()
    assert board.nation("Delvers").grudges == {board.nation("Greenward").id: 12}
    board.region("Underdeep", military=8)
    for _ in range(4):
        sit(board)
    assert board.world.perils.where("card", "raid")


def test_it_settles_up_to_its_size():
    board = natives("only", "settle")
    for _ in range(4):
        sit(board)
    assert len(board.world.groups_of(board.nation("Delvers"))) == 3


def test_it_offers_trade_once_and_the_offer_lapses():
    board = natives("only", "trade")
    sit(board)
    (route,) = board.world.routes
    asked = board.world
    sit(board)
    assert not board.world.routes
    board.world = asked
    board.do(answer_proposal, board.god("Thessaly"), route.id, True)
    assert board.world.trade_partners(board.nation("Greenward")) == [board.nation("Delvers").id]


@pytest.mark.parametrize(("temperament", "routes"), [("trader", 1), ("hermit", 0)])
def test_its_temperament_answers_a_proposal_of_trade(temperament, routes):
    board = natives(temperament, "rest")
    board.do(seek_trade, board.god("Thessaly"), "Delvers")
    board.do(answer_questions)
    assert [route.open for route in board.world.routes] == [True] * routes


def test_it_takes_a_good_deal_but_cannot_be_milked():
    board = natives("trader", "rest")
    board.nation("Greenward", tech=50)
    answers = []
    for give in ("1 tech", "10 tech", "10 tech"):
        board.do(make_offer, board.god("Thessaly"), "Delvers", give, "2 gold")
        board.do(answer_questions)
        answers.append(board.told(OfferSettled)[-1].how)
    assert answers == ["countered", "accepted", "declined"]
    assert (board.nation("Delvers").gold, len(board.world.gods)) == (3, 3)


def test_a_world_with_no_god_goes_on():
    season = play_season(SeasonPlan("saga", gods=0), "godless")
    world = findings_of([season], load_ruleset("saga")).world
    assert min(world.border_months.value, world.ethos_months.value) > 0.5
    assert 0 < world.largest_nation < 0.5


def test_a_conqueror_has_a_week_before_the_regions_peril_strikes(conquered):
    conquered.do(play_event, "revolt", "Saltmarsh")
    conquered.do(lambda draft: draft.add(draft.world.campaign, week=1))
    conquered.do(take_region, conquered.nation("Tidemark"), conquered.group("Saltmarsh"))
    conquered.do(let_perils_strike, dice=[])
    assert conquered.world.perils


def test_nobody_buys_a_region_in_revolt(conquered):
    conquered.nation("Delvers", gold=40)
    conquered.do(play_event, "revolt", "Saltmarsh")
    conquered.do(make_offer, conquered.god("Aurel"), "Delvers", "Saltmarsh", "1 gold")
    conquered.do(answer_questions)
    assert conquered.told(OfferSettled)[0].how == "declined"


def test_only_its_ruler_grants_a_region_a_charter(conquered):
    conquered.do(play_event, "revolt", "Saltmarsh")
    (peril,) = conquered.world.perils
    with pytest.raises(Refusal, match="only its ruler"):
        conquered.do(meet_peril, conquered.god("Morwen"), peril.id, "grant a charter")


def test_tribute_reaches_the_raider_and_buys_some_quiet():
    board = natives("only", "raid")
    board.nation("Greenward", gold=8)
    sit(board)
    (raid,) = board.world.perils
    purse = board.nation("Delvers").gold
    board.do(meet_peril, board.god("Thessaly"), raid.id, "pay tribute")
    board.do(resolve_remedies)
    assert board.nation("Delvers").gold == purse + 8
    sit(board)
    assert not board.world.perils
