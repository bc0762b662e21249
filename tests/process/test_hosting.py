"""Shards, backups and `check`, as a host meets them."""

import asyncio
import json

from tests.support.host import Host
from tests.support.payloads import GM


async def test_two_processes_share_the_servers_and_a_third_is_refused(discord, host, tmp_path):
    guilds = [discord.add_guild(shard=(n, 2)) for n in (0, 1)]
    other, third = Host(discord, tmp_path, "other"), Host(discord, tmp_path, "third")
    try:
        for shard, each in enumerate((host, other)):
            await each.start(DIVINEWEEK_SHARD_COUNT=2, DIVINEWEEK_SHARDS=shard)
        for guild in guilds:
            await discord.slash(guild, GM, "gm setup", world="blank")
        for settings in ({}, {"DIVINEWEEK_SHARD_COUNT": 2, "DIVINEWEEK_SHARDS": "0-1"}):
            await third.launch(**settings)
            assert await third.exit_code() == 1
        assert third.log.count("Another Divine Week is serving") == 2
        await host.kill()
        await discord.slash(guilds[1], GM, "gm advance", confirm=True)
        await discord.until(lambda: discord.posts(guilds[1], "Week 1"))
        assert [identity["shard"] for identity in discord.identities] == [[0, 2], [1, 2]]
        assert not list(tmp_path.glob("data/*.departed"))
    finally:
        await asyncio.gather(other.kill(), third.kill())


async def test_a_damaged_file_stops_one_server_until_it_is_restored(discord, host, guild):
    healthy = discord.add_guild()
    await host.start()
    for each in (guild, healthy):
        await discord.slash(each, GM, "gm setup", world="sample")
    await discord.slash(guild, GM, "gm-edit god", god="Aurel", belief=77)
    assert (await host.command("backup"))[0] == 0
    assert "Stop it first" in (await host.command("restore", guild))[1]
    await host.stop()
    (file := host.folder / f"data/{guild}.sqlite3").write_bytes(
        b"rubbish" * 999 + file.read_bytes()
    )

    await host.launch(command="check")
    report = (await host.process.stdout.read()).decode()
    assert (
        await host.exit_code(),
        f"Server {guild}: it is damaged" in report,
        "oauth2/authorize" in report,
    ) == (1, True, True)
    await host.start()
    assert f"divineweek restore {guild}" in json.dumps(await discord.slash(guild, GM, "god list"))
    assert "Aurel" in json.dumps(await discord.slash(healthy, GM, "god list"))
    await host.stop()

    assert (await host.command("restore", guild))[0] == 0
    await host.start()
    assert "Belief 77" in json.dumps(await discord.slash(guild, GM, "god list"))
    await discord.until(lambda: "is open again" in json.dumps(discord.messages_in(guild)))


async def test_check_passes_a_sound_setup_and_names_each_fault_of_another(discord, host):
    async def check(**settings):
        await host.launch(command="check", **settings)
        return (await host.process.stdout.read()).decode(), await host.exit_code()

    commands_only = {"scopes": ["applications.commands"], "permissions": "0"}
    discord.application["integration_types_config"] = {
        "0": {"oauth2_install_params": commands_only}
    }
    report, status = await check()
    assert status == 0
    for words in ("Python 3.", "SQLite 3.", "fonts work", "lacks the `bot` scope", "All is ready"):
        assert words in report

    (host.folder / "file").touch()
    discord.application |= {
        "integration_types_config": {"1": {}},
        "interactions_endpoint_url": "https://example.invalid",
        "bot_require_code_grant": True,
    }
    report, status = await check(DIVINEWEEK_BACKUPS=host.folder / "file" / "backups")
    assert status == 1
    for words in (
        "FAULT: The backup folder",
        "Endpoint URL",
        "Code Grant",
        "Guild Install",
        "4 faults",
    ):
        assert words in report
