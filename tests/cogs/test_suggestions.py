"""The bolder moves that Suggest my week points out."""

from rules.core.orders import filed
from rules.war.orders import Attack


async def test_a_bolder_move_has_its_odds_and_waits_for_the_players_word(sample):
    await sample.gm("gm-edit region", region="Barleyholt", military=9)
    week = await (await sample.one("play")).press("Suggest my week")
    assert "Attack Saltmarsh from Barleyholt" in week
    assert "% chance" in week
    assert "once you raise an army" in week
    await week.tap("Raise Military…", "Seal it")
    week = await (await sample.one("play")).press("Suggest my week")
    look = await week.press("Attack…")
    assert not filed(await sample.world(), Attack)
    await look.press("Seal it")
    ((_, order),) = filed(await sample.world(), Attack)
    assert order.target.name == "Saltmarsh"
    assert "Attack Saltmarsh" not in await (await sample.one("play")).press("Suggest my week")


async def test_following_the_week_takes_no_bolder_move(sample):
    await sample.gm("gm-edit region", region="Barleyholt", military=9)
    await (await sample.one("play")).tap("Suggest my week", "Do it")
    assert not filed(await sample.world(), Attack)
