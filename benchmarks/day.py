"""Memory, with deadlines spread over a day: `python -m benchmarks.day [SERVERS [HOURS]]`.

The clock moves on ten minutes whenever the bot has posted all that was due.
"""

import asyncio
import sys
from datetime import timedelta
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.baselines import report
from benchmarks.fleet import save_fleet
from benchmarks.servers import DISCORDS_PATIENCE, ask_until, come_to_rest
from tests.support.host import Host
from tests.support.loopback import Loopback

_STEPS_AN_HOUR = 6


def _has_posted(discord: Any, weeks: int) -> bool:
    return len(discord.threads) >= weeks


async def main(servers: int = 10_000, hours: int = 24) -> None:
    with TemporaryDirectory() as folder:
        async with Loopback() as discord:
            guilds = [discord.add_guild() for _ in range(servers)]
            host = Host(discord, Path(folder))
            dawn = discord.now() + timedelta(hours=2)
            deadlines = {
                guild: dawn + timedelta(days=n / servers) for n, guild in enumerate(guilds)
            }
            await save_fleet(Path(folder) / "data", discord.guilds, deadlines)
            slowest = 0.0
            try:
                await host.start(DIVINEWEEK_BACKUP_HOURS=720)
                await come_to_rest(host.process.pid)
                for step in range(1, hours * _STEPS_AN_HOUR + 1):
                    now = dawn + timedelta(hours=step / _STEPS_AN_HOUR)
                    host.set_clock(now)
                    due = sum(deadline <= now for deadline in deadlines.values())
                    is_done = partial(_has_posted, discord, due)
                    wait, peak = await ask_until(discord, host.process.pid, is_done)
                    slowest = max(slowest, wait)
                    if step % _STEPS_AN_HOUR == 0:
                        hour = step // _STEPS_AN_HOUR
                        print(f"Hour {hour}, {due} weeks posted: {peak:.0f} MB", flush=True)
            finally:
                await host.kill()
            assert "Traceback" not in host.log, host.log
    report("The slowest command", slowest, DISCORDS_PATIENCE, 0.15)


if __name__ == "__main__":
    asyncio.run(main(*map(int, sys.argv[1:])))
