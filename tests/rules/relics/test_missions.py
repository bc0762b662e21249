"""Operations, ruins, and the ways that relics come in."""

import icepool
import pytest

from rules.base.refusal import Refusal
from rules.core.orders import OrderFiled
from rules.core.production import gold_income
from rules.gods.glory import glory
from rules.relics.abilities import chance_to_pass, put_to_test, score
from rules.relics.auction import Outbid, bid, lot, open_auction, resolve_auction
from rules.relics.custody import give_relic
from rules.relics.making import beatify, find_relics, next_relic
from rules.relics.missions import resolve_missions, send
from rules.relics.operations import Searched
from rules.relics.ruins import Discovered, RuinEntered, create_ruin, explore, uncover_ruins
from rules.war.attacks import attack, resolve_attacks
from rules.war.influence import influence, resolve_influence
from tests.support.board import Board, ScriptedDice


def bo_tries(board, operation, *dice, region=None, subject=None):
    board.do(send, board.god("Nyx"), operation, None, region and board.region(region), subject)
    chance = board.told(OrderFiled)[0].chance
    board.do(resolve_missions, dice=dice)
    return chance


@pytest.mark.parametrize(
    ("relic", "combat"),
    [
        ({}, 6),
        ({"damaged": "yes"}, 5),
        ({"language": "RED"}, 6),
        ({"language": "Blue"}, 5),
        ({"ethos": "Way"}, 5),
    ],
)
def test_a_bonus_needs_the_right_holder(quest, relic, combat):
    quest.ethos("Way", "unique", "honor")
    quest.relic("Horn", **relic)
    assert score(quest.world, quest.leader("Ada"), "combat") == combat


def test_only_the_best_relic_counts_and_a_ten_always_fails(quest):
    quest.relic("Blade", holder="Ada", bonus=6)
    ada = quest.leader("Ada")
    assert (
        score(quest.world, ada, "combat"),
        float(chance_to_pass(quest.world, ada, "combat")),
    ) == (11, 0.9)
    assert not put_to_test(quest.world, ScriptedDice(10), ada, "combat").passed


def test_a_leader_takes_three_steps_or_five_on_horseback(quest):
    with pytest.raises(Refusal, match="more than 3"):
        bo_tries(quest, "move", region="G")
    quest.nation("Blue", advancements="horsemanship")
    bo_tries(quest, "move", region="H")
    assert quest.leader("Bo").place == quest.region("H").id


@pytest.mark.parametrize(
    ("dice", "holder"), [([5, 6], "Bo"), ([5, 5, 100], "Ada"), ([6, 100], "Ada")]
)
def test_theft_is_charisma_against_loyalty_and_failure_is_fate(quest, dice, holder):
    assert bo_tries(quest, "steal", *dice, subject=quest.relic("Horn")) == 0.25
    assert quest.relic("Horn").holder == quest.leader(holder).id


def test_sabotage_and_repair(quest):
    bo_tries(quest, "sabotage", 1, 9, subject=quest.relic("Horn"))
    assert quest.relic("Horn", holder="Blue").damaged
    bo_tries(quest, "repair", 5, subject=quest.relic("Horn"))
    assert (quest.relic("Horn").damaged, quest.nation("Blue").gold) == (False, 3)
    quest.do(give_relic, quest.god("Nyx"), quest.relic("Horn"), "bo")
    assert quest.relic("Horn").holder == quest.leader("Bo").id
    with pytest.raises(Refusal, match="not B"):
        quest.do(give_relic, quest.god("Nyx"), quest.relic("Horn"), "Ada")


def test_preaching_and_persuading(quest):
    way = quest.ethos("Way", "unique", "honor")
    quest.leader("Bo", ethos="Way")
    quest.region("A", conviction=6)
    assert bo_tries(quest, "preach", 1, 6, region="A") == 1
    bo_tries(quest, "persuade", 5, 6, subject=quest.leader("Ada"))
    assert quest.group("A").ethos == quest.leader("Ada").ethos == way.id


def test_a_wrong_guess_reads_like_a_failed_search(quest):
    quest.relic("Horn", lost_in="E")
    bo_tries(quest, "investigate", 7, region="D")
    wrong = quest.told(Searched)
    quest.relic("Horn", lost_in="D")
    bo_tries(quest, "investigate", 8)
    assert quest.told(Searched) == wrong != []
    bo_tries(quest, "investigate", 7)
    assert quest.relic("Horn").holder == quest.leader("Bo").id


def test_leaders_count_in_the_odds_and_the_losers_suffers_fate(quest):
    quest.do(lambda draft: draft.update(quest.nation("Blue"), siege=(0, 4)))
    quest.region("B", nation="Red", military=1)
    quest.do(attack, quest.god("Sol"), quest.region("C"), quest.region("B"))
    d10 = icepool.d10
    militia = quest.world.rules.war.militia
    ours, theirs = (d10.map(lambda roll, n=n: 2 * (roll <= n)) for n in (6, 5))
    assert quest.told(OrderFiled)[0].chance == float(
        (d10 + 1 + ours > d10 + militia + theirs).probability(True)
    )
    quest.relic("Cup", holder="Blue")
    quest.do(resolve_attacks, dice=[6, 6, 3, 3, 1, 1, 1])
    assert (quest.leader("Bo").dead, quest.relic("Cup").vault) == (True, quest.nation("Red").id)


@pytest.fixture
def ruin(quest):
    return quest.do(create_ruin, quest.region("C"), "Tomb", dice=[2])


@pytest.mark.parametrize(
    ("roll", "ability"),
    list(enumerate(["combat"] * 2 + ["charisma"] * 2 + ["diplomacy", "loyalty"], 1)),
)
def test_a_failed_ruin_test_is_fate_and_uses_nothing_up(quest, ruin, roll, ability):
    quest.do(explore, quest.leader("Bo"), ruin, dice=[roll, 6, 1])
    assert quest.told(RuinEntered)[0].trial.ability == ability
    assert (quest.leader("Bo").dead, quest.world.current(ruin)) == (True, ruin)


@pytest.mark.parametrize(
    ("rolls", "more", "gains"),
    [
        ((1, 50), [3, 4], (12, 0, 0, 0)),
        ((51, 80), [6], (5, 6, 0, 0)),
        ((81, 95), [], (5, 0, 1, 0)),
        ((96, 100), [], (5, 0, 0, 1)),
    ],
)
@pytest.mark.parametrize("end", [0, 1])
def test_discoveries(quest, ruin, rolls, more, gains, end):
    quest.relic("Cup")
    quest.do(explore, quest.leader("Bo"), ruin, dice=[1, 5, rolls[end], *more])
    blue = quest.nation("Blue")
    assert quest.told(Discovered)
    assert (blue.gold, blue.tech, len(blue.charted), len(quest.world.relics_of(blue))) == gains


def test_a_ruin_trades_until_it_is_depleted(quest, ruin):
    for income in (3, 1):
        bo_tries(quest, "investigate", 7, 1, 1, 51, 1)
        assert gold_income(quest.world, quest.nation("Blue")) == income


def test_random_ruins_and_finds_scale_with_the_players(quest):
    quest.do(uncover_ruins, dice=[21])
    quest.do(uncover_ruins, dice=[20, *[1] * 6, 4])
    cup = quest.relic("Cup")
    quest.do(find_relics, dice=[3, 2])
    assert (len(quest.world.ruins), quest.world.current(cup).vault) == (1, quest.nation("Blue").id)


def test_a_gms_list_comes_before_made_up_relics():
    board = Board('relics.known."Iron Crown" = { power = "loyalty", bonus = 3 }')
    assert board.do(next_relic).bonus == 3
    board.relic("Iron Crown", state="destroyed")
    assert board.do(next_relic).name.startswith("The ")


def test_the_auction_counts_culture_and_ethos_and_only_the_winner_pays(quest):
    quest.do(open_auction, dice=[1])
    quest.close(8)
    assert not lot(quest.world)
    quest.close()
    quest.ethos("Way", "unique", "honor")
    quest.region("A", ethos="Way", culture=2)
    quest.region("C", ethos="none", culture=1)
    relic, sol, nyx = lot(quest.world), quest.god("Sol"), quest.god("Nyx")
    gold = [nation.gold for nation in quest.world.nations]
    with pytest.raises(Refusal, match="from 3"):
        quest.do(bid, sol, 2)
    for god, offer in ((sol, 9), (sol, 3), (nyx, 6)):
        quest.do(bid, god, offer)
    quest.do(resolve_auction, dice=[])
    assert quest.world.current(relic).vault == quest.nation("Red").id
    assert [nation.gold for nation in quest.world.nations] == [gold[0] - 3, gold[1]]
    assert quest.told(Outbid, nyx.id)


def test_each_dead_leader_is_beatified_once_and_a_relic_is_eight_glory(quest):
    nyx, bo = quest.god("Nyx"), quest.leader("Bo", loyalty=7, dead="yes")
    before = glory(quest.world, nyx)
    assert quest.do(beatify, nyx, bo).power == "loyalty"
    assert (glory(quest.world, nyx), quest.god("Nyx").ap) == (before + 8, 12)
    with pytest.raises(Refusal, match="already"):
        quest.do(beatify, nyx, bo)


def test_a_relic_lifts_population_past_ten_while_it_stays(quest):
    quest.region("C", population=10)
    quest.relic("Sheaf", holder="Bo", power="population", bonus=2)
    quest.close(2)
    assert quest.stat("C", "population") == 12
    quest.relic("Sheaf", holder="Blue")
    quest.close()
    assert quest.stat("C", "population") == 10


@pytest.mark.parametrize(
    ("policy", "loyalty"), [("ban all", 4), ("tolerate others", 6), ("freedom", 5)]
)
def test_policy_moves_loyalty(quest, policy, loyalty):
    quest.nation("Blue", policy=policy)
    assert score(quest.world, quest.leader("Bo"), "loyalty") == loyalty


def test_the_see_can_admit_only_its_own(quest):
    quest.house_rules("auction.faithful_only = true")
    quest.ethos("Way", "unique", "honor")
    quest.region("A", ethos="Way")
    quest.relic("Cup", state="auction")
    quest.do(bid, quest.god("Sol"), 3)
    with pytest.raises(Refusal, match="admits only"):
        quest.do(bid, quest.god("Nyx"), 3)


def test_a_nation_annexed_whole_loses_its_vault_and_its_captives(quest):
    quest.house_rules("influence.successes_to_annex = 1")
    quest.nation("Free", capital="D")
    quest.relic("Horn", holder="Free")
    quest.leader("Ada", captor="Free")
    quest.do(influence, quest.god("Nyx"), "diplomacy", quest.region("D"))
    quest.do(resolve_influence, dice=[10])
    assert (quest.relic("Horn").vault, quest.leader("Ada").is_free) == (
        quest.nation("Blue").id,
        True,
    )
