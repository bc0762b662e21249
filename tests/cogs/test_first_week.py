"""The main job, from an empty server to the weekly post."""

import re

from tests.support.conversation import text_of


async def test_a_week_runs_end_to_end(server):
    gm, one, two = server.gm, server.one, server.two
    assert "/gm setup" in await one.refused("god create", name="Sol")
    await gm("gm setup", world="blank")
    await gm("gm-add region", name="Vale")
    await gm("gm-add region", name="Fen", terrain="marsh", neighbours="vale")
    await gm("gm schedule", day="sun", time="6pm", timezone="europe/berlin")

    assert "Belief 50" in await one("god create", name="Sol", domain="the sun")
    await two("god create", name="Nyx")
    created = await one("god people", region="VALE", name="Valefolk")
    assert "Population 1" in await created.press("See Vale")
    created = await two("god people", region="Fen", name="Fenfolk", social="shamanistic")
    assert "Faith 3" in await created.press("See Fen")
    assert "Population 3" in await (await one("god monolith")).press("See Vale")
    ruling = await gm(
        "gm conflict", winner="Sol", loser="Nyx", scale="household", winner_roll=4, loser_roll=8
    )
    assert "Sol gained 4 Belief" in ruling
    assert "Belief 54" in await one("god sheet")
    assert "Nyx lost 2 Belief" in ruling
    await one("turn ready")

    await server.wait(days=3, hours=16, minutes=59)
    reminder = server.posts()[-1]
    assert reminder.content == two.actor.mention
    await server.wait(minutes=1)
    post = server.posts()[-1]
    assert post.embeds[0].title == "Week 1"
    assert "Sol gained 4 Belief and Nyx lost 2 Belief" in text_of(post)
    assert re.search("🗿 (?=.*Sol)(?=.*Vale).*Monolith", text_of(post))

    await server.simulation.restart()
    report = await one.press(post, "My report")
    assert report.private
    assert "+1 from worship" in report
    report = await report.press("The whole week")
    assert "Sol gained 1 Belief and 4 AP" in report
    assert "Nyx gained" not in report
    assert "Ready 1/2" in await two.press(post, "Ready for Week 2")
    sheet = await one("god sheet")
    assert "Belief 55" in sheet
    assert "AP 11" in sheet


async def test_the_sample_shows_the_sample_nations_figures(sample):
    sheet = await sample.three("nation region", region="highmere")
    for figure in ("Population 9", "Production 4", "Culture 7", "Faith 3", "Military 3/5"):
        assert figure in sheet
