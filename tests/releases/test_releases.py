"""What a release stored still opens whole and plays on, and what it offered is still there."""

import json
import re
import sqlite3
import subprocess
import sys
import tomllib
from contextlib import closing

import pytest

from bot.workers import run_slow
from rules.ruleset.amendments import AMENDMENTS, amend
from tests.releases.opening import HERE, file_of, open_export, open_file, open_parts, stored
from tests.releases.reading import sheets_of, surface_of
from tests.support.invariants import check_world

RELEASES = sorted(folder.name for folder in HERE.glob("schema-*"))
FIGURE = re.compile(
    r"\b(?:AP|Belief|Gold|Tech|Population|Production|Culture|Faith|Military|Laurels) \d+(?:/\d+)?"
)
WITHDRAWN = (
    # An evening has no day, so these are no longer required. They work as before.
    "/gm schedule needs",
    # A latecomer's purse is now a secret, so the public event no longer gives it.
    "event LatecomerWelcomed needs",
    "event LatecomerWelcomed.ap",
    "event LatecomerWelcomed.belief",
    "event LatecomerWelcomed.gold",
    # These repeated the panel, to which an old message's button now leads.
    "button god-form",
    "button homes",
    "button people-form",
    "button monolith",
    "button grow",
    "button settle",
    "button recruit",
    "form god",
    "form people",
    # Every preset now has one war and one way of dealing.
    "rule dealings.any_wrong_betrays",
    "rule dealings.private_offers",
    "rule nations.peace_weeks",
    "rule war.home_support",
    "rule war.paid_attackers",
    # Losses grow with the margin, so there is no rout.
    "rule war.rout_loss",
    "rule war.rout_margin",
    # An age is judged at its last close alone, with no bonus for the laggard or the late.
    "rule ages.challenger_gap",
    "rule ages.challenger_laurels",
    "rule ages.late_ap",
    "rule ages.weeks_judged",
    # A new age raises no islands.
    "rule ages.gods_for_an_island",
    "rule ages.island_features",
    *(f"rule ages.names.{age}.terrains" for age in ("dawn", "heroes", "empires", "prophets")),
)
DEALT = {"nations": "last_deals", "computers": "last_deals", "renowns": "ambitions_since"}
"""What each table now calls the column that it called `dealt`."""
OF_THE_SERVER = {"venue", "members", "timetable"}
"""These tables name the server's own channel, members and clock, so moving a campaign changes them."""


def pinned(release, name):
    return json.loads((HERE / release / f"{name}.json").read_text("utf-8"))


def rename_dealt(table, row):
    """In the journal too, where the renamed column moves to the end of its line."""
    if "dealt" in row:
        row[DEALT[table]] = row.pop("dealt")
    for side in ("before", "after") if row.get("table_name") in DEALT else ():
        if "dealt" in (columns := json.loads(row[side] or "{}")):
            rename_dealt(row["table_name"], columns)
            row[side] = json.dumps(columns, ensure_ascii=False, separators=(",", ":"))


def drop_cut_scores(table, row):
    """A renown no longer has marks to average, nor a best for Glory. Nor has its journal."""
    if table == "renowns":
        del row["marks"]
        best = {key: had for key, had in json.loads(row["best"]).items() if key != "glory"}
        row["best"] = json.dumps(best, separators=(",", ":"))
    for side in ("before", "after") if row.get("table_name") == "renowns" else ():
        if row[side]:
            columns = json.loads(row[side])
            columns.pop("marks", None)
            columns.get("best", {}).pop("glory", None)
            row[side] = json.dumps(columns, ensure_ascii=False, separators=(",", ":"))


def amend_house_rules(row, preset):
    """A saga gains those that keep it four unbroken ages. So does its journal."""
    if "house_rules" in row:
        row["house_rules"], _ = amend(AMENDMENTS["one_age"], row["house_rules"], preset)
    for side in ("before", "after") if row.get("table_name") == "campaigns" else ():
        if "house_rules" in (columns := json.loads(row[side] or "{}")):
            amend_house_rules(columns, preset)
            row[side] = json.dumps(columns, ensure_ascii=False, separators=(",", ":"))


def name_races(table, row, races):
    """A species has become the id of the race of that name, in the journal too."""
    if table == "groups":
        if "species" in row:
            row["race"] = races[row.pop("species").lower()]
    elif row.get("table_name") == "groups":
        for side in ("before", "after"):
            if "species" in (columns := json.loads(row[side] or "{}")):
                name_races("groups", columns, races)
                row[side] = json.dumps(columns, ensure_ascii=False, separators=(",", ":"))
    elif table == "campaigns":
        row["last_id"] += len(races)


def lost_rows(server, release):
    """The rows that the release stored, and that the server's file no longer has."""
    ((_, data),) = stored(release, ".json")
    tables = json.loads(data)["tables"]
    lost = []
    with closing(sqlite3.connect(file_of(server))) as db:
        races = dict(db.execute("SELECT lower(name), id FROM races"))
        for table in sorted(tables.keys() - OF_THE_SERVER):
            for row in tables[table]:
                row.pop("picture", None)
                rename_dealt(table, row)
                drop_cut_scores(table, row)
                name_races(table, row, races)
                amend_house_rules(row, tables["campaigns"][0]["preset"])
                # A migration has filled in the colours that were blank.
                if table == "nations" and not row.get("colour"):
                    row.pop("colour", None)
                before = row.get("before") or ""
                if row.get("table_name") == "nations" and re.search('"(ruler|colour)"', before):
                    del row["before"]
                alike = " AND ".join(f'{table}."{column}" IS ?' for column in row)
                if not db.execute(
                    f"SELECT 1 FROM {table} WHERE {alike}", [*row.values()]
                ).fetchone():
                    lost.append((table, row))
    return lost


async def lost_figures(server, release):
    """The figures that the release's sheets showed of each thing, and that are shown no more."""
    now = await sheets_of(server)
    lost = []
    for sheet, lines in pinned(release, "sheets").items():
        if sheet.startswith("turn standings"):
            continue  # It repeats the sheets, and showed other gods' Belief, which is now a secret.
        shown = FIGURE.findall("\n".join(now[sheet]))
        lost += [(sheet, each) for each in FIGURE.findall("\n".join(lines)) if each not in shown]
    return lost


async def verified(server, folder):
    (export,) = (await server.gm("gm export")).message.attachments
    (folder / "export").write_bytes(await export.read())
    command = [sys.executable, "-m", "bot", "verify", folder / "export"]
    done = await run_slow(subprocess.run, command, capture_output=True, text=True, check=True)
    return done.stdout.splitlines()


@pytest.mark.parametrize(
    ("release", "bring_in"),
    [
        ("schema-12", open_file),
        ("schema-12", open_export),
        ("schema-20", open_file),
        ("schema-20", open_export),
        ("schema-20", open_parts),
    ],
)
async def test_an_old_campaign_opens_whole_plays_on_and_rolls_back(server, release, bring_in):
    await bring_in(server, release)
    opened = await server.world()
    assert lost_rows(server, release) == []
    assert await lost_figures(server, release) == []
    assert all(nation.colour for nation in opened.nations if nation.ruler)
    assert "The stone walked there" in await server.one("chronicle search", text="stone walked")

    await server.advance()
    assert (await server.world()).week == opened.week + 1
    await server.gm("gm rollback", week=opened.week, confirm=True)
    assert (await server.world()).orders == opened.orders

    for week in sorted({opened.week - 1, opened.week - 3, 1}, reverse=True):
        await server.gm("gm rollback", week=week, confirm=True)
        world = await server.world()
        check_world(world)
        assert all(nation.colour for nation in world.nations if nation.ruler)
        assert (world.week, world.rules) == (week, opened.rules)
    assert world.orders
    assert "Week 1" in await server.advance()


@pytest.mark.parametrize("release", RELEASES)
async def test_every_old_week_can_be_read_and_the_next_one_replays(server, release, tmp_path):
    await open_file(server, release)
    week = (await server.world()).week
    for old in range(1, week):
        assert f"Week {old}" in await server.gm("turn report", week=old, whole=True)
        assert f"Week {old}" in await server.two("turn report", week=old)
    await server.advance()
    assert f"Week {week} matches." in await verified(server, tmp_path)


@pytest.mark.parametrize("bring_in", [open_file, open_export])
async def test_a_table_is_told_once_that_its_rules_have_changed(server, bring_in):
    await bring_in(server, "schema-12")
    await server.advance()
    await server.gm("gm undo", confirm=True)
    await server.advance()
    embeds = [post.embeds[0] for post in server.posts()]
    (notice,) = [each for each in embeds if each.title == "The rules have changed"]
    assert "sanctuary in place of its weeks of peace" in notice.description
    assert "An attack needs a paid unit." in notice.description
    assert "draw on the realm" in notice.description
    assert "laurels" not in notice.description


async def test_a_saga_in_its_second_age_keeps_its_pictures_and_its_sealed_stories(server):
    await open_parts(server, "schema-20")
    world = await server.world()
    assert all([world.computers, world.creations, world.perils, world.orders, world.offers])
    sheet = await server.one("god sheet")
    assert "A face too bright to see." in sheet
    assert sheet.message.attachments
    assert "horns sounded" not in await server.two("chronicle search", text="horns")
    assert "The horns sounded twice." in await server.one("chronicle mine")


async def test_an_old_campaign_takes_up_the_saga_and_keeps_what_it_has(server, tmp_path):
    await open_file(server, "schema-12")
    before = await server.world()
    preview = await server.gm("gm rules preset", preset="saga")
    assert "Standings go by laurels" in preview
    assert await server.world() == before
    await preview.press("Confirm")

    world = await server.world()
    assert (world.campaign.preset, world.campaign.age_began) == ("saga", before.week)
    assert before.campaign.house_rules
    assert tomllib.loads(world.campaign.house_rules) == tomllib.loads(before.campaign.house_rules)
    assert (world.orders, world.groups, world.gods) == (before.orders, before.groups, before.gods)
    for _ in range(2):
        await server.advance()
    check_world(await server.world())
    assert f"Week {before.week + 1} matches." in await verified(server, tmp_path)


@pytest.mark.parametrize("release", RELEASES)
async def test_all_that_a_release_offered_is_still_offered(simulation, release):
    missing = set(pinned(release, "surface")) - set(surface_of(simulation.bot))
    assert [line for line in sorted(missing) if not line.startswith(WITHDRAWN)] == []
