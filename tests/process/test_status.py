"""`divineweek status`, against the real process."""

import asyncio
import os
import signal
import sqlite3
import sys
import time
from datetime import timedelta

import pytest

from bot.cli.status import status
from bot.settings import Settings
from tests.support.loopback import PATIENCE
from tests.support.payloads import GM


def look(host, **settings):
    said = []
    settings = Settings(_env_file=None, data=host.folder / "data", **settings)
    return status(settings, said.append), "\n".join(said)


async def seen(host, *phrases, **settings):
    """The exit status, once the report has all of the phrases."""
    patience = time.monotonic() + PATIENCE
    while True:
        code, report = await asyncio.to_thread(look, host, **settings)
        if all(phrase in report for phrase in phrases):
            print(report)
            return code
        assert time.monotonic() < patience, report
        await asyncio.sleep(0.1)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot freeze a process by a signal.")
async def test_status_follows_the_bot_from_its_start_to_its_death(discord, host, guild):
    assert await seen(host, "Stopped") == 1
    assert not (host.folder / "data").exists()

    may_log_in = asyncio.Event()

    async def slow_login(_, serve):
        await may_log_in.wait()
        return serve()

    discord.fault = slow_login
    await host.launch()
    assert await seen(host, "Starting") == 3
    may_log_in.set()
    assert await seen(host, "Well", "Gateway: connected", "Last backup: none yet") == 0
    code, report = await host.command("status")
    assert (code, report[:5]) == (0, "Well:")

    await discord.slash(guild, GM, "gm setup", world="sample")
    await discord.until(lambda: discord.posts(guild, "Where the game stands"))
    await discord.grant(guild, embed_links=False)
    await discord.slash(guild, GM, "gm advance", confirm=True)
    lack = f"Server {guild}, outbox: I lack a permission"
    assert await seen(host, "Well", lack, ", for up to") == 0
    await discord.grant(guild)
    assert await seen(host, "Waiting posts: none", "Failures: none") == 0

    (blocker := host.folder / "data/backups").touch()
    host.set_clock(discord.now() + timedelta(hours=25))
    assert await seen(host, "needs you", f"FAULT: Server {guild}", "The backup failed") == 4
    blocker.unlink()
    host.set_clock(discord.now() + timedelta(hours=1))
    assert await seen(host, "Well", " s ago") == 0

    host.process.send_signal(signal.SIGSTOP)
    await asyncio.to_thread(os.waitid, os.P_PID, host.process.pid, os.WSTOPPED | os.WNOWAIT)
    os.utime(host.folder / "data/locks/pulse-0.json", (0, time.time() - 300))
    assert await seen(host, "Hung", "silent for 5 min") == 1
    await host.kill()
    assert await seen(host, "Stopped") == 1


async def test_status_covers_shards_a_lost_gateway_and_an_overdue_close(discord, host, tmp_path):
    guild = discord.add_guild(shard=(1, 2))
    await host.start(DIVINEWEEK_SHARD_COUNT=2, DIVINEWEEK_SHARDS=1)
    assert await seen(host, "Well", "shard 1", "no process serves shard 0") == 1
    own = {"shard_count": 2, "shards": "1"}
    assert await seen(host, "Well", **own) == 0
    assert await seen(host, "Stopped", shard_count=2, shards="0") == 1

    await discord.slash(guild, GM, "gm setup", world="sample")
    await discord.slash(guild, GM, "gm deadline", when="in 2 hours")
    assert await seen(host, "Waiting posts: none", **own) == 0
    with sqlite3.connect(tmp_path / f"data/{guild}.sqlite3", timeout=PATIENCE) as file:
        file.execute("DROP TABLE events")
    file.close()
    host.set_clock(discord.now() + timedelta(hours=2, minutes=10))
    await seen(host, "Overdue closes: 1, for up to 10 min", f"Server {guild}", **own)

    await discord.__aexit__()
    assert await seen(host, "Cut off from Discord", "reconnecting shard 1", **own) == 3
    await host.kill()
    (tmp_path / "bot.log").unlink()  # These failures rightly leave tracebacks.
