"""Whatever rules the bot accepts, the computers play, the week closes and the result can be saved.

`RULESETS=500 pytest tests/rules/test_any_ruleset.py` deals the same bounds out more thinly.
"""

import os
import random
import sqlite3
from contextlib import closing
from functools import cache
from pathlib import Path

import msgspec
import pytest

from bot.present.manual import TOPICS, page_text
from bot.present.wording import words
from bot.store.rows import mapper
from bot.store.schema import migrations
from rules.base import limits
from rules.base.dice import SeededDice
from rules.core.production import gold_income
from rules.draft import Draft
from rules.gm.house import set_house_rules
from rules.lab.season import SeasonPlan, play_week, set_table
from rules.relics.missions import steps_of
from rules.world import Route, World
from tests.support.board import Board
from tests.support.extremes import extremes, house_rules_with

RULESETS = int(os.environ.get("RULESETS", "19"))
SAMPLES = Path(__file__).parents[2] / "samples"


@cache
def midgame():
    """Late enough for there to be trade, leaders, relics, creations and wars."""
    draft = set_table(SeasonPlan("saga", gods=5), "bounds")
    for _ in range(11):
        play_week(draft)
    return draft.world


@cache
def schema():
    db = sqlite3.connect(":memory:")
    for script in migrations():
        db.executescript(script)
    return db


def check_saves(world):
    """Against the database's own constraints, and then the types that it is read back into."""
    rows = [row for _, row in world.changes_since(World.empty())]
    with closing(sqlite3.connect(":memory:")) as db:
        schema().backup(db)
        db.execute("PRAGMA foreign_keys = ON")
        db.execute("BEGIN")
        db.execute("PRAGMA defer_foreign_keys = ON")
        for row in rows:
            sql, values = mapper(type(row)).put(row)
            db.execute(sql, values)
            assert mapper(type(row)).read(values) == row
        db.commit()


def play_on(draft, weeks):
    for _ in range(weeks):
        week = draft.world.week
        play_week(draft)
        assert draft.world.week == week + 1
        check_saves(draft.world)
        for report in draft.reports:
            event = msgspec.json.decode(msgspec.json.encode(report.event), type=type(report.event))
            assert words(event)


def under(changes, seed):
    dice = SeededDice(str(seed))
    draft = Draft(midgame(), dice, dice)
    set_house_rules(draft, house_rules_with(changes))
    return draft


def disagrees(path, value):
    """With another rule, so that the bot refuses it."""
    match path:
        case ("cards", key, "weeks"):
            return value > 1 and not midgame().rules.cards[key].is_peril
        case ("cards", "revolt" | "raid", "weight"):
            return value > 0
        case ("ethos", "statuses", key, "percent"):
            return value > 0 and not midgame().rules.ethos.statuses[key].percent
    return False


def dealt(number):
    """Each bound of each number is in one of the rulesets."""
    bounds = [each for each in extremes() if not disagrees(*each)]
    random.Random(f"bounds {os.environ.get('DICE', '')}").shuffle(bounds)
    # The two bounds of one number must not meet in a ruleset, where one would hide the other.
    places = {path: place for place, (path, _) in enumerate(bounds)}
    bounds.sort(key=lambda each: places[each[0]])
    return bounds[number::RULESETS]


def check_plays(changes, seed):
    draft = under(changes, seed)
    for topic in TOPICS["rules"]:
        assert page_text("rules", topic, draft.rules)
    play_on(draft, weeks=3)


@pytest.mark.parametrize("number", range(RULESETS))
def test_a_ruleset_with_numbers_at_their_bounds_plays(number):
    check_plays(dealt(number), number)


@pytest.mark.parametrize("table", ["economy", "domains", "creations", "events", "groups", "flaws"])
def test_a_ruleset_of_nothing_but_drawbacks_plays(table):
    check_plays([(path, n) for path, n in extremes() if path[0] == table and n < 0], table)


def test_weeks_close_when_every_table_is_full(monkeypatch):
    eventful = {
        ("relics", "find_percent"): 100,
        ("events", "gods_for_a_card"): 1,
        ("unrest", "revolt_at"): 1,
    }
    draft = under(eventful.items(), "full")
    for table in limits.ROWS:
        monkeypatch.setitem(limits.ROWS, table, 0)
    play_on(draft, weeks=6)


def test_a_drawback_can_cancel_the_gold_from_trade_but_makes_no_debt():
    board = Board.sample(preset="saga")
    board.house_rules((SAMPLES / "domain-with-a-drawback.toml").read_text())
    god = board.god("Aurel", domains="Austerity")
    nation = board.world.nation_of(god)
    other = next(each for each in board.world.nations if each != nation)
    alone = gold_income(board.world, nation)
    board.world = board.world.put(Route(10**6, nation.id, other.id, open=True))
    assert gold_income(board.world, nation) == alone
    board.close(weeks=8)
    check_saves(board.world)


def test_a_drawback_can_keep_a_leader_at_home():
    board = Board.sample(preset="saga")
    board.house_rules("domains.war.perks.leader_steps = -5")
    nation = board.world.nation_of(board.god("Aurel", domains="War"))
    assert steps_of(board.world, board.leader("Slow", nation.name)) == 0
