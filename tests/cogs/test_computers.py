"""Rivals and stand-ins at the table."""

import json

import pytest
from typer.testing import CliRunner

from bot.campaign.verify import verify
from bot.cli import app
from bot.files.uploads import Upload


@pytest.fixture
async def rivals(server):
    assert "The computer plays" in await server.gm(
        "gm setup", world="generated", regions=30, rivals=2
    )
    await server.one("god create", name="Sol")
    return server


async def test_rivals_act_as_a_week_opens_and_add_no_message(rivals):
    world = await rivals.world()
    assert [each.played for each in world.computers] == [1, 1]
    assert all(world.groups_of(world.nation_of(world.gods[c.id])) for c in world.computers)
    assert "Ready 0/1" in await rivals.one("turn status")
    await rivals.advance(2)
    assert [post.embeds[0].title for post in rivals.posts()][1:] == ["Week 1", "Week 2"]
    assert [each.played for each in (await rivals.world()).computers] == [3, 3]
    assert "the computer (" in await rivals.one("god list")
    assert "The computer acted" not in await rivals.one("turn report")


async def test_a_restart_makes_nobody_act_twice(rivals):
    before = await rivals.world()
    await rivals.simulation.restart()
    await rivals.wait(minutes=5)
    assert await rivals.world() == before


async def test_undo_takes_a_close_back_with_the_turns_that_followed(rivals):
    before = await rivals.world()
    await rivals.advance()
    assert "Close the week now" in await rivals.gm("gm undo", confirm=True)
    after = await rivals.world()
    assert after.put(before.campaign) == before
    assert "Create my god" in await rivals.gm("gm undo", confirm=True)


async def test_a_rollback_restores_grudges_laurels_and_all_that_is_kept_by_number(rivals):
    await rivals.house_rules("[ages]\nweeks = 3\nturning = false")
    await rivals.advance(8)
    before = await rivals.world()
    assert any(each.laurels for each in before.renowns)
    assert any(each.grudges for each in (*before.computers, *before.nations))
    await rivals.advance(4)
    await rivals.gm("gm rollback", week=before.week, confirm=True)
    assert (await rivals.world()).put(before.campaign) == before


async def test_rollback_and_verify_cover_them(rivals):
    await rivals.advance(3)
    await rivals.gm("gm rollback", week=2, confirm=True)
    assert [each.played for each in (await rivals.world()).computers] == [2, 2]
    await rivals.advance(2)
    (file,) = (await rivals.gm("gm export")).message.attachments
    verdicts = await verify([Upload(file.filename, await file.read())], None)
    assert [verdict.fault for verdict in verdicts] == [None] * 3


async def test_a_seat_given_by_mistake_is_undone_with_its_turn(sample):
    before = await sample.world()
    await sample.gm("gm seat computer", god="Thessaly", style="Relic Hunter", level="HARD")
    assert (await sample.world()).groups != before.groups
    await sample.one("turn ready")
    await sample.gm("gm undo", change="gm seat computer", confirm=True)
    world = await sample.world()
    assert (world.groups, world.orders, world.computers) == (
        before.groups,
        before.orders,
        before.computers,
    )
    assert world.gods.named("Aurel").ready


async def test_an_offer_is_answered_in_its_own_reply(sample):
    await sample.gm("gm seat computer", god="Morwen")
    posts = len(sample.posts())
    said = await sample.one("deal offer", nation="Tidemark", want="Saltmarsh")
    assert "its own land and relics are worth far more" in said
    assert len(sample.posts()) == posts


async def test_a_gm_takes_a_god_back(sample):
    await sample.gm("gm seat computer", god="Morwen")
    assert "only a GM" in await sample.two.refused("turn away", weeks=0)
    assert "handed Morwen back" in await sample.gm("gm seat computer", god="Morwen", plays=False)
    assert "not playing" in await sample.gm.refused("gm seat computer", god="Morwen", plays=False)
    assert "Say which god" in await sample.gm.refused("gm seat computer")
    assert "style" in await sample.gm.refused("gm seat computer", god="Morwen", style="bard")


async def test_a_stand_in_plays_for_its_weeks_and_says_why(sample):
    assert "until Week 2 closes" in await sample.one("turn away", weeks=2)
    await sample.advance(2)
    assert "The computer acted for Aurel" in await sample.one("turn report")
    world = await sample.world()
    assert not world.computers
    assert world.gods.named("Aurel").missed == 0


async def test_a_table_of_stand_ins_does_not_close_week_after_week(sample):
    await sample.gm("gm schedule", day="Sunday", time="18:00", timezone="UTC", early=True)
    await sample.one("turn away", weeks=9)
    await sample.two("turn ready")
    assert (await sample.world()).week == 2
    await sample.two("turn away", weeks=9)
    assert (await sample.world()).week == 2


async def test_a_lone_gm_closes_the_week_with_one_tap(server):
    await server.gm("gm setup", world="generated", regions=20, rivals=1)
    await server.gm("god create", name="Sol")
    status = await server.gm("turn status")
    assert "Week 1 has closed" in await status.press("Close the week (GM)")
    assert "That was for Week" in await status.press("Close the week (GM)")
    assert (await server.one.press(server.posts()[-1], "Close the week (GM)")).is_refusal


async def test_rivals_join_a_running_game(sample):
    await sample.gm("gm setup", rivals=1)
    assert len((await sample.world()).gods) == 4
    assert "The computer plays 1 god already" in await sample.gm("gm setup", rivals=1)
    assert len((await sample.world()).gods) == 4
    assert "0 to 24" in await sample.gm.refused("gm setup", rivals=25, confirm=True)


def test_the_lab_prints_json_and_draws_a_chart(tmp_path):
    chart = tmp_path / "wins.png"
    options = ["season", "--gods", "3", "--weeks", "4", "--runs", "2"]
    result = CliRunner().invoke(app, [*options, "--json", "--chart", str(chart)])
    runs = json.loads(result.stdout)["runs"]
    assert [[len(god["places"]) for god in run["gods"]] for run in runs] == [[4] * 3] * 2
    assert all(god["place"] == god["places"][-1] for run in runs for god in run["gods"])
    assert chart.read_bytes().startswith(b"\x89PNG")
    assert "no level" in CliRunner().invoke(app, [*options, "--levels", "godlike"]).output.lower()


def test_the_lab_refuses_a_folder_for_a_chart_before_it_plays(tmp_path):
    options = ["season", "--weeks", "1", "--runs", "1", "--chart", str(tmp_path)]
    result = CliRunner().invoke(app, options)
    assert "is a folder" in result.output
    assert "Seats" not in result.output


def test_the_lab_claims_no_interval_from_one_figure():
    result = CliRunner().invoke(app, ["season", "--gods", "1", "--weeks", "1", "--runs", "1"])
    assert "100% (21%–100%)" in result.output
    assert "(1.0–1.0)" not in result.output


async def test_a_retired_god_takes_no_turn_until_it_is_brought_back(sample):
    await sample.gm("gm seat computer", god="Morwen")
    await sample.gm("gm-edit god", god="Morwen", field="retired", value="yes")
    await sample.advance()
    assert [each.played for each in (await sample.world()).computers] == [1]
    await sample.gm("gm-edit god", god="Morwen", field="retired", value="no")
    assert [each.played for each in (await sample.world()).computers] == [2]
