"""House rules and colours that an earlier version stored, or that an old file still holds."""

import json
import sqlite3
import tomllib
from contextlib import closing

import pytest

from bot.store import schema
from rules.ruleset import load_ruleset
from rules.ruleset.amendments import AMENDMENTS, amend, drop_retired

BEFORE_ONE_WAR = 22
OLD_RULES = "[war]\nhome_support = false\nmarch_steps = 0\ndie = 12\n[nations]\npeace_weeks = 6\n"


def insert(db, table, **values):
    """Any other column that needs a value gets a 1."""
    columns = db.execute(f"PRAGMA table_info({table})").fetchall()
    values = {name: 1 for _, name, _, needed, *_ in columns if needed} | values
    marks = ", ".join("?" * len(values))
    db.execute(f"INSERT INTO {table} ({', '.join(values)}) VALUES ({marks})", [*values.values()])


def journal(db, change, table, row, before, after):
    sides = {"before": json.dumps(before), "after": json.dumps(after)}
    insert(db, "journal", change=change, table_name=table, row_id=row, **sides)


@pytest.fixture
def old(tmp_path):
    with closing(sqlite3.connect(tmp_path / "old", isolation_level=None)) as db:
        for script in schema.migrations()[:BEFORE_ONE_WAR]:
            db.executescript(script)
        insert(db, "venue", id=0, last_post=7)
        yield db


@pytest.fixture
def reopen(tmp_path):
    async def reopen():
        await (await schema.connect(tmp_path / "old")).close()

    return reopen


@pytest.mark.parametrize(
    ("preset", "house_rules", "weeks"),
    [
        ("book", "", 3),
        ("balanced", "nations.peace_weeks = 6", 6),
        ("book", "nations.peace_weeks = 0", 0),
        ("book", "nations.peace_weeks = 6\nnations.sanctuary_weeks = 2", 2),
        ("saga", "nations.peace_weeks = 6", 4),
        ("saga", "nations.sanctuary_weeks = 0", 3),
        ("saga", "nations.peace_weeks = 6\nnations.sanctuary_weeks = 0", 6),
    ],
)
def test_a_new_god_is_protected_for_as_long_as_it_was(preset, house_rules, weeks):
    amended, _ = amend(AMENDMENTS["one_war"], house_rules, preset)
    assert load_ruleset(preset, amended).nations.sanctuary_weeks == weeks


async def test_the_rules_are_amended_in_the_journal_too_and_told_once(old, reopen):
    insert(old, "campaigns", id=0, preset="saga", house_rules=OLD_RULES)
    journal(
        old, 2, "campaigns", 0, {"house_rules": "war.siege_weeks = 0"}, {"house_rules": OLD_RULES}
    )
    journal(old, 3, "campaigns", 0, {"preset": "book"}, {"preset": "saga"})
    for _ in range(2):
        await reopen()
        assert old.execute("SELECT id, kind FROM posts").fetchall() == [(8, "amendment")]

    ((now,),) = old.execute("SELECT house_rules FROM campaigns")
    assert tomllib.loads(now)["war"] == {"die": 12}
    assert not load_ruleset("saga", now).ages.turning
    first, under_book = old.execute("SELECT json_extract(before, '$.house_rules') FROM journal")
    assert first == ("",)
    assert tomllib.loads(*under_book) == {"war": {"die": 12}, "nations": {"sanctuary_weeks": 6}}

    old.execute("DELETE FROM posts")
    await reopen()
    assert not old.execute("SELECT * FROM posts").fetchall()


def test_a_table_with_none_of_the_changed_systems_is_told_nothing_of_ages():
    text = "systems.nations = false"
    assert amend(AMENDMENTS["one_age"], text, "book") == (text, [])


@pytest.mark.parametrize("preset", ["book", "saga"])
def test_an_age_that_a_gm_added_still_counts_and_a_gms_own_price_stays(preset):
    text = 'ages.names.ice = { about = "Cold.", terrains = ["glacier"] }\nwonders.oracle.gold = 3'
    amended, news = amend(AMENDMENTS["one_age"], text, preset)
    rules = load_ruleset(preset, amended)
    assert (rules.ages.count, rules.ages.turning) == (5, False)
    assert (rules.wonders["oracle"].gold, rules.wonders["oracle"].tech) == (3, 15)
    assert sum("No islands rise" in str(each) for each in news) == 1


def test_a_file_that_is_brought_loses_its_removed_keys_and_gains_none():
    text = "ages.late_ap = 2\nages.names.heroes.terrains = []\nwar.rout_loss = 1\nwar.die = 12"
    amended, news = amend(drop_retired, text, "saga")
    assert (tomllib.loads(amended), len(news)) == ({"war": {"die": 12}}, 3)


async def test_each_nation_stores_the_colour_that_it_wore(old, reopen):
    for god in range(1, 6):
        insert(old, "gods", id=god)
    # The first god has no nation, and the last nation chose the second god's colour.
    for nation, ruler, colour in [(11, 3, None), (12, 2, None), (13, None, None), (14, 5, "blue")]:
        insert(old, "nations", id=nation, ruler=ruler, colour=colour)
    journal(old, 2, "nations", 13, {"ruler": 4}, {"ruler": None})
    journal(old, 3, "nations", 11, {"ruler": None}, {"ruler": 3})
    journal(old, 4, "nations", 14, {"colour": None}, {"colour": "blue"})
    insert(old, "events", id=1, change=4, kind="ColourChosen")
    insert(old, "subjects", thing=14, event=1)
    await reopen()
    worn = dict(old.execute("SELECT id, colour FROM nations"))
    assert worn == {11: "gold", 12: "black", 13: None, 14: "blue"}
    undone = dict(old.execute("SELECT row_id, json_extract(before, '$.colour') FROM journal"))
    assert undone == {11: None, 13: "purple", 14: "turquoise"}


@pytest.mark.parametrize("text", ["nations.sanctuary_weeks = 0", "war = 3", "not toml"])
def test_a_file_with_no_removed_key_is_left_alone(text):
    assert amend(drop_retired, text, "book") == (text, [])


@pytest.mark.parametrize(("text", "die"), [(OLD_RULES, 12), ("war.home_support = true", 10)])
async def test_an_upload_with_a_removed_key_is_accepted_with_a_remark(sample, text, die):
    said = await sample.gm("gm rules upload", file=("rules.toml", text.encode()), confirm=True)
    assert "is no longer a rule. A defender's own regions" in said
    assert (await sample.world()).rules.war.die == die
