import json

import pytest
from typer.testing import CliRunner

from bot.cli import app


async def test_odds_need_no_campaign(server):
    odds = await server.one("ethos odds", proselytize=2, conviction=6, modifier=-5)
    assert "Hit 20.00%\nCritical 1.00%\nConversion 3.50%" in odds


async def test_a_generated_world_is_alive_and_leaves_room(server):
    assert "fronts hold" in await server.gm("gm setup", preset="balanced")
    world = await server.world()
    assert 12 <= len(world.groups) <= 24
    assert len({group.ethos for group in world.groups}) >= 2
    await server.one("god create", name="Sol")
    home = (await server.one.suggestions("god people", "region"))[0]
    await server.one("god people", region=home, name="Folk")
    founded = await server.one("ethos found", name="$Dawn^$", world_view="unique", ideal="HONOR")
    assert "Tradition" in await founded.press("See $Dawn^$")
    region = await server.two("nation region", region=home)
    assert "Proselytize 8" in region
    assert "Conviction 13" in region
    assert "revealed" in await server.advance()
    await server.advance()
    assert "$Dawn^$" in (await server.one("ethos show")).message.attachments[0].description
    assert (
        "$Dawn^$"
        in (await server.one("map", layer="ethos", week=1)).message.attachments[0].description
    )
    assert "It " in await server.two("ethos rolls", region=home, week=1)


async def test_a_forecast_changes_nothing_and_keeps_to_its_limits(sample):
    before = await sample.game()
    forecast = await sample.three("ethos forecast", weeks=4, runs=10)
    assert "A forecast to Week 5" in forecast
    assert forecast.message.attachments
    assert await sample.game() == before
    assert "104" in await sample.one.refused("ethos forecast", weeks=105)
    assert "1,000" in await sample.one.refused("ethos forecast", runs=1001)
    with sample.simulation.bot.slow_work.claim(sample.guild.id, "a forecast"):
        assert "still working" in await sample.one.refused("ethos forecast")


def test_simulate_is_seeded_and_takes_house_rules(tmp_path):
    def simulate(*options):
        run = CliRunner().invoke(
            app, ["simulate", "--json", "--regions=24", "--weeks=13", "--runs=2", *options]
        )
        return json.loads(run.stdout)

    (rules := tmp_path / "calm.toml").write_text(
        "[ethos.statuses.mainstream]\r\nproselytize = 0", "utf-16"
    )
    assert simulate() == simulate(f"--chart={tmp_path / 'chart.png'}")
    assert (tmp_path / "chart.png").read_bytes().startswith(b"\x89PNG")
    calm = simulate(f"--rules={rules}")
    assert (calm["ethoi_at_start"], calm["ethoi_left"], calm["conversions_a_week"]) == (2, 2, 0)


@pytest.mark.parametrize("option", ["--preset=chaos", "--rules=missing.toml"])
def test_simulate_explains_a_bad_option(option):
    run = CliRunner().invoke(app, ["simulate", option])
    assert (run.exit_code, len(run.stderr.splitlines())) == (1, 1)
