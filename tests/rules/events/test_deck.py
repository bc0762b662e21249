"""Cards, perils and their remedies."""

import re
from collections import Counter
from pathlib import Path

import pytest

from bot.present.wording import words
from rules.base.refusal import Refusal
from rules.core.orders import OrderFiled
from rules.domains.working import work_miracle
from rules.effects.kinds.creeds import SectArose
from rules.effects.kinds.leaders import ConscienceTried
from rules.ethos.spread import preach
from rules.ethos.status import strengths
from rules.events.blows import PerilHeldOff, PerilStruck, let_perils_strike
from rules.events.deck import CardPlayed, chances_by_nation
from rules.events.hosts import HostFought
from rules.events.perils import PerilEnded, PerilForetold
from rules.events.remedies import PerilMet, meet_peril, resolve_remedies
from rules.gm.events import lift_peril, play_event, playable_cards
from rules.gm.removing import remove
from rules.lab.season import SeasonPlan, play_week, set_table
from rules.nations.trade import open_route
from rules.relics.abilities import score
from rules.relics.ruins import RuinEntered, create_ruin, explore
from rules.ruleset import load_ruleset
from tests.support.board import Board
from tests.support.domains import saga_board
from tests.support.invariants import check_world

RULES = load_ruleset("saga")


def next_week(board, dice=None):
    board.do(lambda draft: draft.add(draft.world.campaign, week=1))
    board.do(let_perils_strike, dice=dice)


def only_peril(board):
    (peril,) = board.world.perils
    return peril


def test_the_deck_is_large_and_each_long_peril_can_be_fought():
    drawn = [card for card in RULES.cards.values() if card.weight]
    running = [card for card in drawn if card.weeks > 1]
    assert len(drawn) >= 40
    assert len(running) >= 8
    assert all(card.omen and card.remedies for card in running)


@pytest.mark.parametrize("key", [k for k in playable_cards(RULES) if RULES.cards[k].is_peril])
def test_every_peril_gives_a_weeks_warning_and_ends(key):
    board = saga_board()
    before = board.group("Barleyholt").nation, board.stat("Barleyholt", "population")
    board.do(play_event, key, "Barleyholt")
    peril = only_peril(board)
    board.do(let_perils_strike, dice=[])
    assert (board.group("Barleyholt").nation, board.stat("Barleyholt", "population")) == before
    for _ in range(RULES.cards[key].weeks):
        next_week(board)
        check_world(board.world)
    assert peril.id not in board.world.perils


def test_a_season_draws_no_card_twice_in_ten_weeks_and_spares_those_in_sanctuary():
    draft, drawn = set_table(SeasonPlan("saga", gods=4, weeks=14), "deck"), Counter()
    for week in range(1, 12):
        play_week(draft)
        for event in (report.event for report in draft.reports):
            if isinstance(event, CardPlayed | PerilForetold) and RULES.cards[event.card].weight:
                drawn[event.card] += 1
                assert week > 4 or RULES.cards[event.card].lucky or event.cast.god is None
    assert len(drawn) >= 8
    assert set(drawn.values()) == {1}


def test_misfortune_leans_on_the_leader_and_fortune_on_the_last():
    board = saga_board()
    realms = [board.nation(name).id for name in ("Solenne", "Tidemark", "Greenward")]
    for lucky, wanted in ((False, [8, 5, 2]), (True, [2, 5, 8])):
        chances = chances_by_nation(board.world, realms, lucky=lucky)
        assert [chances[each] for each in realms] == wanted


def test_a_plague_follows_the_trade_routes():
    board = saga_board()
    board.do(open_route, board.nation("Solenne"), board.nation("Delvers"))
    board.do(play_event, "plague", "Barleyholt")
    people = board.stat("Barleyholt", "population")
    next_week(board)
    assert board.stat("Barleyholt", "population") == people - 1
    assert only_peril(board).region == board.region("Underdeep").id


def test_the_sun_burns_a_plague_away():
    board = saga_board(aurel="sun")
    board.do(play_event, "plague", "Barleyholt")
    board.do(
        work_miracle, board.god("Aurel"), RULES.domains["sun"].lesser, board.region("Barleyholt")
    )
    board.close()
    assert not board.world.perils.where("card", "plague")


def test_a_horde_that_wins_becomes_a_nation_of_raiders():
    board = saga_board()
    board.do(play_event, "horde", "Barleyholt")
    next_week(board, dice=[10, 1])
    (fought,) = board.told(HostFought)
    assert ("from Highmere", 1) in [(str(label), value) for label, value in fought.defender.terms]
    nation = board.world.nations[board.group("Barleyholt").nation]
    assert (nation.name, nation.ruler, nation.temperament) == (fought.host.name, None, "raider")


def test_a_beaten_host_is_gone_and_sanctuary_holds_one_off():
    board = saga_board()
    board.do(play_event, "horde", "Highmere")
    next_week(board, dice=[1, 10])
    assert not board.world.perils
    board.do(play_event, "fire mountain", "Highmere")
    board.god("Aurel", born=3)
    next_week(board)
    assert str(board.told(PerilHeldOff)[0].by) == "Sanctuary"


@pytest.mark.parametrize(("dice", "slain"), [([5], True), ([6, 100], False)])
def test_a_monster_is_harder_to_slay_as_it_grows(dice, slain):
    board = saga_board()
    board.leader("Hero", "Tidemark", combat=7)
    board.do(play_event, "the worm", "Barleyholt")
    next_week(board)
    board.do(meet_peril, board.god("Morwen"), only_peril(board).id, "slay it")
    assert board.told(OrderFiled)[0].chance == 0.5
    board.do(resolve_remedies, dice=dice)
    assert (not board.world.perils, board.nation("Tidemark").gold) == (slain, 15 if slain else 5)


def test_a_second_remedy_replaces_the_first_and_a_late_one_costs_nothing():
    board = saga_board()
    board.nation("Solenne", gold=20)
    board.do(play_event, "fire mountain", "Barleyholt")
    peril = only_peril(board).id
    for god, remedy in (
        ("Aurel", "stop its mouth"),
        ("Aurel", "move the town"),
        ("Morwen", "stop its mouth"),
    ):
        board.do(meet_peril, board.god(god), peril, remedy)
    board.do(resolve_remedies, dice=[])
    assert [each.remedy for each in board.told(PerilMet)] == ["move_the_town"]
    assert (board.god("Aurel").ap, board.god("Morwen").ap, board.nation("Solenne").gold) == (
        200,
        200,
        12,
    )


def test_a_gm_calls_a_peril_off_and_one_outlives_no_region_or_system():
    board = saga_board()
    board.do(play_event, "revolt", "Barleyholt")
    board.do(lift_peril, only_peril(board))
    assert board.group("Barleyholt").alienation == 2
    board.do(play_event, "locusts", "Barleyholt")
    board.do(remove, board.region("Barleyholt"))
    assert not board.world.perils
    board.do(play_event, "locusts", "Highmere")
    board.house_rules("systems.events = false")
    next_week(board)
    assert board.told(PerilEnded)[0].how == "faded"


def test_a_gm_is_told_why_a_card_cannot_be_played():
    board = saga_board()
    for card, target, why in (
        ("heros creed", "Highmere", "falls on a leader"),
        ("flood", "Ashford", "no people"),
        ("revolt", "Highmere", "cannot revolt"),
        ("mutiny", "Nowhere", "Nowhere"),
        ("the ransom fund", None, "fits nowhere"),
    ):
        with pytest.raises(Refusal, match=why):
            board.do(play_event, card, target)


@pytest.mark.parametrize(("policy", "zeal"), [("ban all", 10), ("tolerance", 12), ("freedom", 14)])
def test_a_nations_policy_answers_a_sect(policy, zeal):
    board = saga_board()
    board.nation("Solenne", policy=policy)
    board.do(play_event, "zealots", "Barleyholt")
    sect = board.world.ethoi[board.told(SectArose)[0].ethos.id]
    parent = board.world.ethoi[sect.parent]
    assert (sect.ideals, sect.tradition != parent.tradition) == (parent.ideals, True)
    assert strengths(board.world, board.group("Barleyholt")) == (zeal, 17)


def test_a_new_cult_is_safe_for_three_weeks():
    board = saga_board()
    board.close()
    board.do(play_event, "zealots", "Barleyholt")
    rival, kept = board.world.ethoi.named("The Drowned Oath"), []
    for _ in range(4):
        attempt = board.do(preach, rival, "Human", 100, board.group("Barleyholt"))
        kept.append(not attempt.converted)
        board.do(lambda draft: draft.add(draft.world.campaign, week=1))
    assert kept == [True, True, True, False]


def test_gains_to_conviction_are_capped():
    board = saga_board(house_rules="spread.conviction_reward = [50]\nspread.attacks_suffered = 0")
    gains = set()
    for _ in range(8):
        board.close()
        gains |= {group.conviction for group in board.world.groups}
    assert max(gains) == 5


def test_ideals_give_and_take_only_with_the_system():
    book, saga = Board.sample(), saga_board()
    changes = [
        saga.stat("Gullhaven", s) - book.stat("Gullhaven", s) for s in ("offense", "culture")
    ]
    assert changes == [1, -1]


def test_a_persecuted_leader_is_less_loyal_and_may_leave():
    board = saga_board()
    leader = board.leader("Doubter", "Solenne", loyalty=7, ethos="The Old Roots")
    board.nation("Solenne", dogma="The Golden Round", policy="persecute others")
    assert score(board.world, leader, "loyalty") == 7 + 1 - 3
    board.relic("Cup", holder="Doubter")
    board.do(lambda draft: draft.update(leader, loyalty=0))
    board.do(play_event, "flight of the faithful", "Doubter")
    assert board.told(ConscienceTried)[0].refuge.name == "Greenward"
    assert board.leader("Doubter").nation == board.nation("Greenward").id
    assert board.relic("Cup").vault == board.nation("Solenne").id


@pytest.mark.parametrize(
    ("roll", "ability"), [(2, "combat"), (4, "charisma"), (5, "diplomacy"), (6, "loyalty")]
)
def test_a_ruin_tells_a_trial_of_the_ability_that_it_tests(roll, ability):
    board = saga_board()
    ruin, leader = board.do(create_ruin, board.region("Ashford")), board.leader("Hero", "Solenne")
    board.do(explore, leader, ruin, dice=[roll, 10, 1, 100])
    met, end = board.told(RuinEntered)[0].tale
    assert (RULES.ordeals[met.path[1]].ability, end.path[2]) == (ability, "failed")


@pytest.mark.parametrize(
    ("toml", "fault"),
    [
        ('[cards.x]\ntold = "a"', "effects needs"),
        ('[cards.x]\ntold = "a"\nhost = "conquers"', "omen"),
        ('[cards.flood]\ntold = "{king}"', "can name only"),
        ('[cards.horde]\ncalled = "{it}"', "place, word"),
        ("[cards.raid]\nweight = 3", "weight of 0"),
    ],
)
def test_a_faulty_card_is_refused_with_its_key(toml, fault):
    with pytest.raises(Refusal, match=fault):
        load_ruleset("saga", toml)


def test_the_manuals_own_card_is_played():
    manual = (Path(__file__).parents[3] / "docs" / "content.md").read_text("utf-8")
    board = saga_board(house_rules="\n".join(re.findall(r"```toml\n(.*?)```", manual, re.DOTALL)))
    board.do(play_event, "wolves", None)
    next_week(board)
    assert "took the lambs of **Elderwood**" in words(board.told(PerilStruck)[0])
    with pytest.raises(Refusal, match=r"drop cards\.wolves, which is in play"):
        board.house_rules("")
