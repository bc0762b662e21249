"""Many servers of 50 regions, all due at once: `python -m benchmarks.servers [SERVERS]`. Linux only."""

import asyncio
import random
import re
import sys
import time
from collections.abc import Sequence
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.baselines import report
from benchmarks.worlds import enthrone, file_orders
from bot.clock import Clock
from bot.model.game import Game, ServerSettings
from bot.store import Store
from rules.forecast.model import build_model
from rules.world import World
from tests.support.host import Host
from tests.support.loopback import Loopback
from tests.support.payloads import GM

DISCORDS_RATE = 50


async def _save(data: Path, discord: Any, deadline: datetime) -> None:
    """Each has a map of its own, so no drawing is shared."""
    store = Store(data, Clock())
    for guild, channel in discord.guilds.items():
        game = Game.new(guild, World.blank(), ServerSettings(0, channel))
        async with store.change(guild, "setup", start=game) as change:
            change.play(build_model, 50)
            change.play(enthrone, change.key_of(GM))
            change.play(file_orders)
            change.set_timetable(deadline=deadline, reminder_hours=0)
    await store.close()


def _footprint(pid: int) -> tuple[int, int, int]:
    """Peak megabytes, threads and open files."""
    status = dict(re.findall(r"(\w+):\s+(\d+)", Path(f"/proc/{pid}/status").read_text()))
    return (
        int(status["VmHWM"]) * 1024 // 10**6,
        int(status["Threads"]),
        len(list(Path(f"/proc/{pid}/fd").iterdir())),
    )


async def _ask_until_all_posted(discord: Any, pid: int) -> tuple[list[float], Sequence[int]]:
    """How long each command waited for its first answer, and the peak footprint."""
    waits = []
    peak = [0, 0, 0]
    while len(discord.threads) < len(discord.guilds) or time.perf_counter() - discord.last_post < 3:
        start = time.perf_counter()
        guild = random.choice(list(discord.guilds))
        await discord.slash(guild, GM, random.choice(("god sheet", "turn standings")))
        waits.append(discord.last_callback - start)
        peak = list(map(max, peak, _footprint(pid)))
        await asyncio.sleep(0.25)
    return waits, peak


async def main(servers: int = 1_000) -> None:
    with TemporaryDirectory() as folder:
        async with Loopback() as discord:
            guilds = [discord.add_guild() for _ in range(servers)]
            host = Host(discord, Path(folder))
            deadline = discord.now() + timedelta(hours=2)
            await _save(Path(folder) / "data", discord, deadline)
            try:
                await host.start(DIVINEWEEK_BACKUP_HOURS=720)
                # The set-up's own posts go first.
                for guild in guilds:
                    await discord.until(partial(discord.messages.get, discord.guilds[guild]))
                earlier = len(discord.requests)
                start = time.perf_counter()
                host.set_clock(deadline)
                waits, peak = await _ask_until_all_posted(discord, host.process.pid)
            finally:
                await host.kill()
    assert all(len(discord.posts(guild, "Week 1")) == 1 for guild in guilds)
    requests = sum("channel_id" in request.ids for request in discord.requests[earlier:])
    taken = discord.last_post - start
    report(f"{servers} servers, {requests} requests", taken, requests / DISCORDS_RATE, 3)
    slowest = f"{max(waits):.2f} s"
    print(f"The slowest of {len(waits)} commands was first answered in {slowest} (target 3 s).")
    memory, threads, files = peak
    print(f"Peak memory {memory} MB (target 400), {threads} threads, {files} open files.")


if __name__ == "__main__":
    asyncio.run(main(*map(int, sys.argv[1:])))
