"""An age as a whole game: its standings, its last weeks, and what is no gain."""

import msgspec
import pytest

from bot.present.ages.sheets import last_age_sections
from bot.report.causes import Reckoning, figure_lines
from rules.ages.ambitions import deal_ambitions
from rules.ages.contests import gains_of
from rules.ages.latecomers import is_latecomer
from rules.ages.reckoning import AgeEnded
from rules.base.refusal import Refusal
from rules.core.ages import renown_of
from rules.core.domains import allowance
from rules.dealings.offers import answer_offer, make_offer
from rules.gods.ending import set_end
from rules.gods.estates import Estate
from rules.gods.glory import standings
from rules.gods.peoples import create_people
from rules.relics.custody import give_relic
from rules.view import seen_by
from rules.war.attacks import attack
from rules.week import WeekClosed
from rules.world import Creation
from tests.support.domains import QUIET, saga_board

STILL = QUIET.replace("systems.ages = false", "ruins.percent = 0")


def one_age(weeks=13):
    return saga_board(house_rules=f"{STILL}\nages.weeks = {weeks}")


def laurels(world):
    return {each.god.name: each.laurels for each in standings(world)}


def gain(board, god, contest):
    return gains_of(board.world, board.god(god))[contest]


def fulfil_ambition(board, name):
    renown = renown_of(board.world, board.god(name))
    board.do(lambda draft: draft.update(renown, ambitions={"scholar": 0}, ambition="scholar"))


def test_standings_are_the_laurels_if_the_age_ended_and_change_only_at_a_close():
    board, twin = one_age(), one_age()
    twin.do(set_end, 1, None)
    board.close()
    twin.close()
    before = laurels(board.world)
    assert before == laurels(twin.world)
    assert any(before.values())
    for region in ("Ashford", "Stonecleft"):
        board.region(region, nation="Greenward")
    assert laurels(board.world) == before
    board.close()
    assert laurels(board.world)["Thessaly"] > before["Thessaly"]


def test_a_met_ambition_shows_in_no_standing_until_it_is_paid():
    board, twin = one_age(3), one_age(3)
    for each in (board, twin):
        each.close()
    fulfil_ambition(board, "Thessaly")
    for each in (board, twin):
        each.close()
    assert board.told(WeekClosed) == twin.told(WeekClosed)
    assert seen_by(board.world, None).renowns == seen_by(twin.world, None).renowns
    board.close()
    (ended,) = board.told(AgeEnded)
    won = sum(e.laurels for r in ended.results for e in r.entries if e.god.name == "Thessaly")
    assert laurels(board.world)["Thessaly"] == won + board.world.rules.ages.ambition_laurels


def test_the_report_gives_causes_that_add_up_through_the_last_close():
    board, before, told = one_age(3), Reckoning(None, None), []
    for week in range(3):
        if week == 1:
            board.region("Barleyholt", nation="Greenward")
            fulfil_ambition(board, "Aurel")
        board.close()
        table = board.told(WeekClosed)[0].standings
        after = Reckoning(
            next(each for each in table if each.god.name == "Aurel"),
            next(each for each in board.told(Estate) if each.god.name == "Aurel"),
        )
        lines = [*figure_lines(before, after, board.told(AgeEnded), 0)]
        told.append(lines[2])
        before = after
    assert "+3 in the contest of Land" in told[0]
    assert "−3 in the contest of Land" in told[1]
    assert "for the ambition Scholar" in told[2]
    assert not any("otherwise" in line for line in told)


def test_a_work_scores_only_for_its_maker_and_only_while_it_holds_it():
    board = one_age()
    where = {"god": board.god("Aurel").id, "region": board.region("Barleyholt").id, "born": 1}
    power = next(iter(board.world.rules.creations["landmark"].powers))
    board.do(lambda d: d.create(Creation, name="Spire", kind="landmark", power=power, **where))
    assert gain(board, "Aurel", "works") == 1
    board.region("Barleyholt", nation="Tidemark")
    assert [gain(board, god, "works") for god in ("Aurel", "Morwen")] == [0, 0]


def test_no_land_or_relic_is_dealt_or_given_in_the_last_three_weeks():
    board = one_age(4)
    morwen = board.god("Morwen")
    board.leader("Giver", "Tidemark")
    taker = board.leader("Taker", "Solenne", place="Gullhaven")
    board.relic("Horn", holder="Giver")
    board.nation("Tidemark", gold=1)
    early = board.do(make_offer, morwen, "Solenne", "Saltmarsh")
    board.close()
    for move in (
        (answer_offer, board.god("Aurel"), early.id, True),
        (make_offer, morwen, "Solenne", "Horn"),
        (make_offer, morwen, "Solenne", "1 gold", "Barleyholt"),
        (give_relic, morwen, "Horn", taker),
    ):
        with pytest.raises(Refusal, match="ends as Week 4 closes"):
            board.do(*move)
    assert board.do(make_offer, morwen, "Solenne", "1 gold")


def test_a_first_people_is_no_gain():
    board = one_age()
    board.do(create_people, board.god("New"), "Amber Waste", "Dunefolk")
    assert set(gains_of(board.world, board.god("New")).values()) == {0}


@pytest.mark.parametrize(("joins_after", "land"), [(0, 1), (3, 0)])
def test_what_is_taken_from_a_latecomer_is_no_gain(joins_after, land):
    board = one_age()
    board.close(joins_after)
    board.do(create_people, board.god("Late"), "Amber Waste", "Dunefolk")
    board.close()
    assert board.god("Late").ap <= allowance(board.world, board.god("Late")).most
    board.close(4)
    board.region("Barleyholt", nation="Dunefolk", military=0)
    board.region("Saltmarsh", military=10, production=10, population=10, training=3)
    before = gain(board, "Morwen", "land")
    board.do(attack, board.god("Morwen"), "Barleyholt")
    board.close()
    assert board.group("Barleyholt").nation == board.nation("Tidemark").id
    assert gain(board, "Morwen", "land") - before == land


def test_after_a_turning_all_count_from_nothing_and_nobody_is_late_at_first():
    board = one_age(5)
    board.do(set_end, 20, None)
    board.close(6)
    newcomer = board.god("New")
    assert not is_latecomer(board.world, newcomer)
    assert {n for god in board.world.gods for n in gains_of(board.world, god).values()} == {0}
    assert set(laurels(board.world).values()) == {0}
    board.close(3)
    assert is_latecomer(board.world, newcomer)


def test_a_stored_contest_of_glory_still_shows():
    board = one_age()
    god = msgspec.to_builtins(board.god("Aurel").ref)
    result = {"contest": "glory", "entries": [{"god": god, "score": 41.33, "laurels": 5}]}
    stored = {"age": "dawn", "results": [result], "ambitions": [], "standings": []}
    (section,) = last_age_sections(seen_by(board.world, None), msgspec.convert(stored, AgeEnded))
    assert "**Glory** · Aurel 41.3 (🌿5)" in section.text


def test_a_latecomer_can_still_place():
    board = one_age()
    board.close(4)
    board.do(create_people, board.god("Late"), "Amber Waste", "Dunefolk")
    board.close()
    assert laurels(board.world)["Late"] == 0
    for region in ("Ashford", "Stonecleft", "Fernhollow"):
        board.region(region, nation="Dunefolk")
    board.close()
    assert renown_of(board.world, board.god("Late")).prospects["land"] == 4


@pytest.mark.parametrize(("age", "week", "asked"), [(1, 1, 12), (1, 5, 8), (1, 11, 7), (2, 1, 3)])
def test_what_an_ambition_asks_fits_the_age_and_the_weeks_left(age, week, asked):
    rules = saga_board().world.rules
    others = "".join(f"ambitions.{key}.dealt = false\n" for key in rules.ambitions)
    only = "ambitions.x = { about = 'x', counts = 'routes', more = 13, more_later = 3 }"
    board = saga_board(house_rules=f"{STILL}\n{others}{only}")
    board.do(lambda draft: draft.update(draft.world.campaign, age=age, week=week))
    board.do(deal_ambitions)
    assert renown_of(board.world, board.god("Aurel")).ambitions == {"x": asked}
