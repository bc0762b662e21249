"""Starting and stopping, as a host meets them."""

import pytest

from tests.support.payloads import GM

GUILDS_AND_THEIR_MESSAGES = 1 | 1 << 9
NORMAL_CLOSURE = 1000


async def test_it_asks_only_for_guilds_and_stops_cleanly_on_sigterm(maps, discord, host, guild):
    await host.start()
    await discord.slash(guild, GM, "gm setup", world="generated")
    assert [identity["intents"] for identity in discord.identities] == [GUILDS_AND_THEIR_MESSAGES]
    assert await host.stop() == 0
    assert await discord.until(lambda: discord.close_codes) == [NORMAL_CLOSURE]
    assert [line for line in host.log.splitlines() if " INFO " not in line] == []
    assert list(host.folder.rglob("*-wal")) == []


async def test_commands_are_registered_only_when_discord_lacks_them(discord, host):
    for _ in range(2):
        await host.start()
        await host.kill()
        assert len(discord.calls("PUT", "/commands")) == 1
    discord.commands.clear()
    await host.start()
    assert {"gm", "god", "turn"} <= {command["name"] for command in discord.commands}


@pytest.mark.parametrize(
    ("token", "cause"), [(None, "DISCORD_TOKEN is not set"), ("stale", "Discord refused")]
)
async def test_a_missing_or_refused_token_gets_one_sentence(host, token, cause):
    await host.launch(token=token)
    assert await host.exit_code() == 1
    [sentence] = host.log.splitlines()
    assert sentence.startswith(cause)


async def test_it_keeps_answering_during_a_forecast(discord, host, guild):
    await host.start()
    await discord.slash(guild, GM, "gm setup", world="generated")
    assert "0 of 1,000" in str(
        await discord.slash(guild, GM, "ethos forecast", weeks=104, runs=1000)
    )
    assert "Week 1" in str(await discord.slash(guild, GM, "turn status"))
    assert "still working" in str(await discord.slash(guild, GM, "ethos forecast"))
    await discord.until(lambda: discord.calls("PATCH", "@original"))
    assert await host.stop() == 0


async def test_the_sandbox_refuses_a_folder_of_real_games(host):
    (data := host.folder / "data").mkdir()
    (data / "123.sqlite3").touch()
    code, said = await host.command("sandbox", "--keep", data)
    assert (code, "holds real servers' games" in said) == (1, True)
    assert not list(data.glob("*.departed"))
