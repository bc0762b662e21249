"""Many sagas, all due at once: `python -m benchmarks.servers [SERVERS [PLAYERS]]`.

Each server's players are sent a direct message. The baseline counts every request for a post or
for one of those, but no answer to a command, which Discord's limit leaves out.
"""

import asyncio
import random
import sys
import time
from collections.abc import Callable
from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.baselines import report
from benchmarks.fleet import WEEKS_PLAYED, megabytes, save_fleet, seat_players
from tests.support.host import Host
from tests.support.loopback import Loopback
from tests.support.payloads import GM

DISCORDS_RATE = 50
DISCORDS_PATIENCE = 3
_QUIET = 3


async def ask_until(discord: Any, pid: int, is_done: Callable[[], bool]) -> tuple[float, float]:
    """The longest that a command waited for its first answer, and the most megabytes in use."""
    slowest = peak = 0.0
    guilds = list(discord.guilds)
    while not is_done():
        start = time.perf_counter()
        await discord.slash(random.choice(guilds), GM, random.choice(("play", "turn standings")))
        slowest = max(slowest, discord.last_callback - start)
        peak = max(peak, megabytes(pid))
        await asyncio.sleep(0.25)
    return slowest, peak


async def come_to_rest(pid: int) -> None:
    """The bot looks at every server as it starts."""

    def ticks() -> int:
        return sum(map(int, Path(f"/proc/{pid}/stat").read_text().split()[13:15]))

    before = -100
    while (now := ticks()) - before > 15:
        before = now
        await asyncio.sleep(_QUIET)


async def main(servers: int = 1_000, players_each: int = 2) -> None:
    with TemporaryDirectory() as folder:
        async with Loopback() as discord:
            guilds = [discord.add_guild() for _ in range(servers)]
            host = Host(discord, Path(folder))
            deadline = discord.now() + timedelta(hours=2)
            await save_fleet(Path(folder) / "data", discord.guilds, dict.fromkeys(guilds, deadline))

            players = range(GM + 1, GM + 1 + servers * players_each)
            tables = {guild: players[n::servers] for n, guild in enumerate(guilds)}
            await seat_players(Path(folder) / "data", tables)

            def all_posted() -> bool:
                is_quiet = time.perf_counter() - discord.last_post > _QUIET
                has_ended = is_quiet and len(discord.threads) == servers
                return has_ended and all(map(discord.direct, players))

            try:
                await host.start(DIVINEWEEK_BACKUP_HOURS=720)
                await come_to_rest(host.process.pid)
                earlier, start = len(discord.requests), time.perf_counter()
                host.set_clock(deadline)
                slowest, peak = await ask_until(discord, host.process.pid, all_posted)
            finally:
                await host.kill()
    assert all(len(discord.posts(guild, f"Week {WEEKS_PLAYED + 1}")) == 1 for guild in guilds)
    assert all(len(discord.direct(player)) == 1 for player in players)
    requests = sum("_token}" not in request.route for request in discord.requests[earlier:])
    taken = discord.last_post - start
    work = f"{servers} servers, {len(players)} direct messages, {requests} requests"
    report(work, taken, requests / DISCORDS_RATE, 1.2)
    report("The slowest command", slowest, DISCORDS_PATIENCE, 0.15)
    print(f"Peak memory, all processes: {peak:.0f} MB")


if __name__ == "__main__":
    asyncio.run(main(*map(int, sys.argv[1:])))
