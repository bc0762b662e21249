"""Gifts, Divine Rank and prayers, and a GM's own content."""

import re
from pathlib import Path

import pytest

from bot.present.wording import words
from rules.base.refusal import Refusal
from rules.core.domains import allowance
from rules.core.orders import OrderFailed
from rules.dealings.treaties import sign
from rules.domains.creations import cost_of_making, make
from rules.domains.domains import choose_domain, suggested_domains
from rules.domains.gifts import GiftPaid, pay_gifts
from rules.domains.miracles import MiracleWorked, in_reach
from rules.domains.prayers import (
    PrayerAnswered,
    PrayerJudged,
    answer_prayer,
    hear_prayers,
    judge_prayers,
    resolve_answers,
)
from rules.domains.working import work_miracle
from rules.effects.plights import OF_LEADERS
from rules.ethos.spread import preaching_odds
from rules.gm.house import as_toml, switch_systems, values_of
from rules.gods.favours import bless
from rules.gods.land import shape_land
from rules.lab.findings import findings_of
from rules.lab.season import SeasonPlan, play_season
from rules.nations.building import price_of
from rules.nations.settling import settle
from rules.nations.trade import can_reach, open_route
from rules.relics.errands import steal
from rules.ruleset import load_ruleset
from rules.view import seen_by
from rules.war.attacks import attack, resolve_attacks
from tests.support.board import Board
from tests.support.domains import QUIET, saga_board
from tests.support.invariants import check_world

RULES = load_ruleset("saga")


def test_a_gods_own_words_suggest_its_domain_which_is_chosen_once():
    board = saga_board()
    assert suggested_domains(board.world, board.god("Morwen")) == ["sea", "storm"]
    board.do(choose_domain, board.god("Morwen"), "Storm")
    with pytest.raises(Refusal, match="has chosen already"):
        board.do(choose_domain, board.god("Morwen"), "sea")
    board.do(choose_domain, board.god("Morwen", rank="intermediate"), "sea")
    with pytest.raises(Refusal, match="Choose Gale, Passage, Tempest, Ward, Sign or Curse"):
        board.do(work_miracle, board.god("Morwen"), "deluge", board.region("Highmere"))


def test_rank_waits_for_its_week_and_for_a_creation():
    board = Board.sample(preset="saga", house_rules=QUIET)
    board.do(make, board.god("Aurel"), "artifact", "Daybreak")
    board.close(2)
    assert board.god("Aurel").rank is None
    board.close()
    assert (board.world.week, board.god("Aurel").rank, board.god("Morwen").rank) == (
        4,
        "lesser",
        None,
    )
    assert allowance(board.world, board.god("Aurel")) == (5, 20)
    board.close(4)
    assert board.god("Aurel").rank == "lesser"


def test_all_systems_leaves_an_older_preset_as_it_was():
    board = Board.sample()
    board.do(switch_systems, "all", None)
    assert not board.world.rules.systems.on("domains")
    board.do(switch_systems, "domains", None)
    assert board.world.rules.systems.on("domains")


def test_war_trains_its_victors_and_death_reaps_the_fallen():
    board = saga_board(morwen="war", thessaly="death")
    board.region("Barleyholt", military=1)
    board.do(attack, board.god("Morwen"), board.region("Barleyholt"))
    board.do(lambda draft: (resolve_attacks(draft), pay_gifts(draft)), dice=[6, 1, 1, 1])
    assert board.group("Saltmarsh").training == 1
    assert [(each.source, each.belief) for each in board.told(GiftPaid)] == [("deaths", 3)]


def test_harvest_settles_grown():
    board = saga_board(house_rules=QUIET, aurel="harvest")
    board.do(settle, board.god("Aurel"), board.region("Stonecleft"))
    board.close()
    assert board.stat("Stonecleft", "population") == 2


def test_knowledge_and_law_pay_at_the_close():
    board = saga_board(aurel="knowledge", morwen="law")
    board.do(open_route, board.nation("Solenne"), board.nation("Tidemark"))
    board.do(sign, board.nation("Greenward"), board.nation("Tidemark"), "peace", None)
    board.do(pay_gifts)
    paid = {each.god.name: (each.belief, each.gold, each.tech) for each in board.told(GiftPaid)}
    assert paid == {"Aurel": (0, 0, 1), "Morwen": (2, 2, 0), "Thessaly": (2, 2, 0)}


def _foreign_preaching(board):
    ethos = board.world.ethoi.named("The Golden Round")
    return preaching_odds(board.world, ethos, "Human", 6, board.group("Elderwood")).hit


@pytest.mark.parametrize(
    ("domain", "measure"),
    [
        ("sea", lambda b: can_reach(b.world, b.nation("Solenne"), b.nation("Delvers"))),
        ("storm", lambda b: len(in_reach(b.world, b.god("Aurel")))),
        ("craft", lambda b: -price_of(b.world, b.group("Highmere"), "farm")),
        ("wild", lambda b: -cost_of_making(b.world, b.god("Aurel"), "creature").ap),
        ("love", _foreign_preaching),
    ],
)
def test_a_gift_moves_its_figure(domain, measure):
    board = saga_board(house_rules="divinity.reach = 1")
    before = measure(board)
    board.god("Aurel", domains=domain)
    assert measure(board) > before


def test_no_thief_gets_past_the_sun():
    board = saga_board(morwen="sun")
    board.leader("Ray", "Solenne")
    with pytest.raises(Refusal, match="makes every thief fail"):
        board.do(steal, board.god("Aurel"), board.relic("Cup", holder="Tidemark"))


def test_faith_comes_of_answered_prayers_alone():
    board = saga_board(house_rules="systems.events = false")
    with pytest.raises(Refusal, match="answered prayers"):
        board.do(shape_land, board.god("Aurel"), "faith", "Barleyholt")
    board.do(bless, board.god("Aurel"), "production", "Barleyholt", dice=[])
    board.god("Aurel", prayer="campfires, Barleyholt")
    assert not seen_by(board.world, board.god("Morwen")).pleas
    for answer in ("raise a wall", "steady their hearts"):
        board.do(answer_prayer, board.god("Aurel"), answer)
    board.do(lambda draft: (resolve_answers(draft), judge_prayers(draft)), dice=[2])
    assert (board.stat("Barleyholt", "faith"), board.stat("Barleyholt", "defense")) == (2, 2)
    assert (board.god("Aurel").ap, board.god("Aurel").belief) == (200, 285)


def test_a_people_that_is_beaten_gives_no_thanks():
    board = saga_board(house_rules=QUIET)
    board.god("Aurel", prayer="campfires, Barleyholt")
    board.region("Saltmarsh", military=30)
    board.do(answer_prayer, board.god("Aurel"), "steady their hearts")
    board.do(attack, board.god("Morwen"), board.region("Barleyholt"))
    board.close()
    assert [each.roll for each in board.told(PrayerJudged)] == [None]


def test_an_army_on_the_border_is_prayed_about_unless_it_is_a_partners():
    def prayers(board):
        heard, start = set(), board.world
        for _ in range(30):
            board.do(hear_prayers)
            heard |= {plea.prayer for plea in board.world.pleas.where("god", board.god("Aurel").id)}
            board.world = start
        return heard

    board = saga_board()
    assert "pitchforks" in prayers(board)
    board.do(sign, board.nation("Solenne"), board.nation("Tidemark"), "peace", None)
    assert prayers(board).isdisjoint({"pitchforks", "campfires"})


@pytest.mark.parametrize("key", RULES.prayers)
def test_every_answer_to_every_prayer_can_be_given(key):
    board, prayer = saga_board(house_rules=QUIET), RULES.prayers[key]
    board.leader("Ray", "Solenne", captor="Tidemark")
    board.nation("Solenne", gold=50)
    board.god(
        "Aurel", prayer=f"{key}, {'Ray' if OF_LEADERS.keys() & set(prayer.when) else 'Highmere'}"
    )
    start = board.world
    assert len(prayer.answers) in (2, 3)
    for answer in prayer.answers:
        board.world = start
        board.do(answer_prayer, board.god("Aurel"), answer)
        board.close()
        assert "{" not in words(board.told(PrayerAnswered)[0])
        check_world(board.world)


def test_the_manuals_own_domain_is_played():
    manual = (Path(__file__).parents[3] / "docs" / "content.md").read_text("utf-8")
    board = saga_board()
    board.house_rules(QUIET + "\n" + "\n".join(re.findall(r"```toml\n(.*?)```", manual, re.DOTALL)))
    board.do(choose_domain, board.god("Aurel"), "winter")
    board.do(work_miracle, board.god("Aurel"), "snowed in", board.region("Barleyholt"))
    board.close()
    (worked,) = board.told(MiracleWorked)
    assert board.stat("Barleyholt", "defense") == 3
    with pytest.raises(Refusal, match=r"drop domains\.winter, which is in play"):
        board.house_rules("")
    assert words(worked).startswith("**Aurel** closed the passes to **Barleyholt**")


@pytest.mark.parametrize(
    ("toml", "why"),
    [
        (
            'miracles.ward.effects = [{ do = "dance" }]',
            "miracles.ward.effects.*cannot take “dance”",
        ),
        ('miracles.ward.effects = [{ do = "gain", what = "gold", amount = 999 }]', "at most 20"),
        ("miracles.ward.effects = [" + '{ do = "cleanse" },' * 9 + "]", "at most 8 entries"),
        ('miracles.ward.told = "{king} spoke"', "can name only: god, place"),
        ('miracles.ward.effects = [{ do = "terrain", to = "lava" }]', "needs “lava”"),
        ('domains.war.great = "fury"', "needs a miracle with an omen"),
        ('domains.ice.gift = "Cold."', "domains.ice needs a value for “lesser”"),
    ],
)
def test_a_bad_row_is_refused_in_plain_words(toml, why):
    with pytest.raises(Refusal, match=why):
        load_ruleset("saga", toml)


def test_computer_gods_use_every_kind_of_creation_and_are_seldom_refused():
    season = play_season(SeasonPlan("saga", weeks=30), "1")
    assert all(findings_of([season], RULES).wonders["creations"].values())
    assert {god.domain for god in season.gods} <= set(RULES.domains)
    assert {"work_miracle", "answer_prayer", "send_creature"} <= set(season.actions)
    assert season.refusals < sum(season.actions.values()) / 100


def test_an_answer_that_the_rules_have_dropped_fails_and_the_week_closes():
    extra = 'prayers.overdue.answers.wait = { told = "They waited.", effects = [] }'
    board = saga_board(house_rules=extra)
    board.do(answer_prayer, board.god("Aurel", prayer="overdue"), "wait")
    board.house_rules("")
    board.close()
    assert "no answer to this prayer" in str(board.told(OrderFailed)[0].reason)


def test_the_whole_ruleset_downloads_and_uploads_as_no_house_rule():
    board = saga_board()
    board.house_rules(as_toml(values_of(board.world.rules)))
    assert (board.world.campaign.house_rules, board.world.rules) == ("", RULES)
