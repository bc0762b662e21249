"""What the lab measures of the ages."""

import json

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.cli.season import weeks_to_play
from rules.base.refusal import Refusal
from rules.lab.ages import AgeNotes
from rules.lab.annals import Annals
from rules.lab.estimates import Estimate, pooled, share
from rules.lab.findings import findings_of
from rules.lab.parts import JOINS_IN, PARTS
from rules.lab.season import Career, Season, SeasonPlan, Unspent, play_season
from rules.lab.targets import Band, verdicts_on
from rules.ruleset import load_ruleset

SAGA, BOOK = load_ruleset("saga"), load_ruleset("book")


def age(winners, last_leaders, **counts):
    """Four gods, who stood in the order of their ids at the middle week."""
    midway = {god: god for god in range(1, 5)}
    return AgeNotes(True, midway, winners=winners, last_leaders=last_leaders, gods=4, **counts)


def test_the_first_age_and_the_later_ones_are_measured_apart():
    ages = [
        age([1], [1], ambitions=[("scholar", True), ("maker", False)], landless=1),
        age([1, 3], [3], ambitions=[("scholar", False)], attacks_won=3, regions_taken=3, relics=8),
        age([4], [2], attacks_won=1, regions=10, full_regions=3, wonders=3),
    ]
    found = findings_of([Season("", [], 0, {}, 0, {}, Annals(months=1), ages)], SAGA)
    first, later = found.first_age, found.later_ages
    assert (first.won_by_midway_leader.value, later.won_by_midway_leader.value) == (1, 0.25)
    assert (first.won_from_bottom_half.value, later.won_from_bottom_half.value) == (0, 0.75)
    assert (first.last_close_decides.value, later.last_close_decides.value) == (0, 0.75)
    assert (first.landless.value, first.attacks_that_take) == (0.25, None)
    assert (later.attacks_that_take.value, later.full_regions.value) == (0.75, 0.3)
    assert (later.wonders.value, later.relics_for_each_god.value) == (1.5, 1)
    assert found.wins_again.value == 0.25
    assert {key: met.value for key, met in found.ambitions.items()} == {"scholar": 0.5, "maker": 0}


def career(domain, first, last, part="plain", level="normal"):
    """Its places at the end of each of two ages."""
    places = [first] * 13 + [last] * 13
    return Career("", "builder", level, domain, places, last, 0, 1, Unspent(0, 0, 0, 0), 0, part)


def test_a_target_is_met_if_the_interval_reaches_it():
    band = Band("share", 0.2, 0.35)
    found = [Estimate(low + 0.05, low, low + 0.1) for low in (0.05, 0.15, 0.35, 0.36)]
    assert [band.is_reached_by(each) for each in found] == [False, True, True, False]
    assert (str(band), str(Band("times", most=1.3))) == ("20% to 35%", "1.3× or less")


def test_a_domain_is_judged_by_the_first_age_and_a_seat_by_the_last():
    gods = [career("war", 1, 4), career("sea", 2, 1, "thief"), career("sun", 3, 2, level="hard")]
    gods.append(career("law", 4, 3, "follower"))
    ages = [age([1], [1], ambitions=[("maker", True)]), age([2], [2], wonders=2)]
    seasons = [Season("", gods, 0, {}, 0, {}, Annals(months=1), ages)] * 50
    verdicts = {each.measure: (each.found.value, each.met) for each in verdicts_on(seasons, SAGA)}
    wanted = {
        "Wins of War": (4, False),
        "Wins of Sea": (0, False),
        "Wins of Builder": (1, True),
        "Wins of the thief": (4, False),
        "Wins of the hard god": (0, False),
        "Place of the follower": (3, True),
        "Maker is met": (1, False),
        "Wonders built": (2, True),
        "The last winner wins again": (0, True),
    }
    assert {measure: verdicts[measure] for measure in wanted} == wanted
    assert not verdicts_on(seasons, BOOK)


def test_an_interval_is_wider_where_games_differ():
    assert pooled([(5, 10)] * 10) == share(50, 100)
    assert pooled([(10, 10), (0, 10)] * 5).low < share(50, 100).low - 0.1


def test_a_season_is_one_age_on_the_saga_and_a_year_elsewhere():
    assert [weeks_to_play(SAGA, *asked) for asked in [(None, None), (None, 3), (5, None)]] == [
        13,
        39,
        5,
    ]
    assert weeks_to_play(BOOK, None, None) == 52
    with pytest.raises(Refusal, match="no ages"):
        weeks_to_play(BOOK, None, 1)
    with pytest.raises(Refusal, match="not both"):
        weeks_to_play(SAGA, 13, 1)


def test_the_lab_plays_through_a_turning(tmp_path):
    (tmp_path / "short.toml").write_text("ages.weeks = 3")
    options = ["season", "--preset", "saga", "--rules", str(tmp_path / "short.toml")]
    options += ["--gods", "2", "--ages", "2", "--runs", "1"]
    results = json.loads(CliRunner().invoke(app, [*options, "--json"]).stdout)
    (run,) = results["runs"]
    assert "The last winner wins again" in [each["measure"] for each in results["targets"]]
    assert [len(god["places"]) for god in run["gods"]] == [6, 6]
    assert [each["gods"] for each in run["ages"]] == [2, 2]
    assert "20% to 35%" in CliRunner().invoke(app, options).output


def test_every_part_is_played_within_one_age():
    table = SeasonPlan("saga", "ages.weeks = 8", len(PARTS), weeks=8, parts=PARTS)
    season = play_season(table, "parts")
    careers = {god.part: god for god in season.gods}
    assert careers["thrower"].regions < careers["friend"].regions
    assert careers["latecomer"].places[: JOINS_IN - 1] == [len(PARTS)] * (JOINS_IN - 1)
    assert careers["latecomer"].regions
    assert careers["feeder"].regions
    assert careers["absentee"].glory < careers["plain"].glory
