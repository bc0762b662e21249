"""A newcomer's first screens, and their first three weeks."""

import sqlite3
from pathlib import Path

import pytest

from bot.model.seeds import digest_of
from tests.support.conversation import components_of, text_of


@pytest.fixture
async def woken(server):
    """`one` has come through Genesis, and Week 1 is open."""
    await server.gm("gm setup", rivals=1)
    await server.one("god create", name="Sol")
    await (await server.one("play")).press("Surprise me")
    await server.advance()
    return server


async def test_the_channel_opens_with_one_button_and_anybody_can_see_the_pledge(server):
    await server.gm("gm setup")
    shown = [each for each in server.channel.history() if not each.flags.ephemeral]
    labels = [part["label"] for each in shown for part in components_of(each) if "label" in part]
    assert labels == ["Create my god"]
    assert not any("SHA" in text_of(each) for each in shown)
    assert digest_of((await server.game()).seeds.public) in await server.three("turn status")


async def test_three_weeks_teach_one_aim_at_a_time(woken):
    panel = await woken.one("play")
    assert "🎯 Play your first week" in panel
    assert panel.buttons == ["Suggest my week", "Ready", "Regions", "Map"]
    assert "Belief" not in panel
    assert "Belief" in await panel.choose("Divine")
    done = await (await woken.one("play")).tap("Suggest my week", "Do it, and say Ready")
    assert "✓ Your first week is played" in done
    assert "How to win: have the most laurels" in done

    await woken.advance()
    panel = await woken.one("play")
    assert "Lesson 2 of 3" in panel
    assert panel.text.count("🎯") == 1
    assert "secret ambition" not in panel
    assert "AP pays for" in panel
    assert "Divine" in panel.buttons
    assert "Deals" in panel.choices
    await woken.gm("gm-edit god", god="Sol", belief=50)
    await woken.one("god bless", confirm=True)
    assert "✓ Your land is blessed" in await woken.one("play")

    await woken.advance()
    panel = await woken.one("play")
    assert "How to win" in panel
    assert "Deals" in panel.buttons
    await woken.advance()
    assert "Lesson" not in await woken.one("play")


async def test_a_skipped_lesson_stays_skipped(woken):
    panel = await (await woken.one("play")).choose("Skip the lesson")
    assert "Deals" in panel.buttons
    await woken.advance()
    assert "Lesson" not in await woken.one("play")


async def test_a_latecomer_has_their_own_first_week(sample):
    await sample.advance(3)
    await sample.gm("gm seat add", god="Aurel", player=sample.three)
    assert "Lesson" not in await sample.one("play")
    panel = await sample.three("play")
    assert "Lesson 1 of 3" in panel
    assert "Deals" in panel.buttons


def test_an_upgrade_gives_no_lesson_to_those_who_play_already():
    (migration,) = (Path(__file__).parents[2] / "migrations").glob("*_lessons.sql")
    db = sqlite3.connect(":memory:")
    db.executescript(
        "CREATE TABLE members (id); INSERT INTO members VALUES (1), (2), (3);"
        "CREATE TABLE seats (id); INSERT INTO seats VALUES (1);"
        "CREATE TABLE journal (table_name, row_id); INSERT INTO journal VALUES ('seats', 2);"
    )
    db.executescript(migration.read_text("utf-8"))
    assert db.execute("SELECT * FROM members").fetchall() == [(1, 0), (2, 0), (3, None)]
    db.close()


async def test_the_desk_teaches_a_gm_until_the_third_week_has_closed(server):
    await server.gm("gm setup", world="generated", regions=20)
    assert "Gather the gods" in await server.gm("gm status")
    await server.one("god create", name="Sol")
    assert "✓ A god has come" in await server.gm("gm status")
    await server.advance(3)
    assert "first weeks" not in await server.gm("gm status")
