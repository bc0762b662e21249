"""A sheet and a saved action over loopback, beside a bare bot, and as the game grows."""

import asyncio
import statistics
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.baselines import report
from benchmarks.worlds import peopled, save_game
from tests.support.host import Host
from tests.support.loopback import Loopback
from tests.support.payloads import GM

RUNS = 300
GAMES = {"100 regions": (100, 0), "1,000 regions": (1_000, 0), "500 weeks": (100, 500)}


async def main() -> None:
    with TemporaryDirectory() as temporary:
        folder = Path(temporary)
        async with Loopback() as ours, Loopback() as theirs:
            asks: dict[str, tuple[Any, int, str, dict[str, str]]] = {
                "bare": (theirs, theirs.add_guild(), "note", {})
            }
            for name, (regions, weeks) in GAMES.items():
                guild, world = ours.add_guild(), peopled(regions)
                await save_game(folder / "data", guild, ours.guilds[guild], GM, regions, weeks)
                capital = world.regions[next(iter(world.nations)).capital or 0].name
                asks[f"sheet, {name}"] = (ours, guild, "nation sheet", {})
                asks[f"action, {name}"] = (ours, guild, "god swell", {"region": capital})
            bot, bare = (
                Host(ours, folder),
                Host(theirs, folder, "bare", Path(__file__).with_name("bare_bot.py")),
            )
            try:
                await asyncio.gather(bot.start(), bare.start())
                times = await _time(asks)
            finally:
                await asyncio.gather(bot.kill(), bare.kill())
    for work in ("sheet", "action"):
        report(f"{work}, 100 regions", first := times[f"{work}, 100 regions"], times["bare"], 3)
        for name in list(GAMES)[1:]:
            report(f"{work}, {name}", times[f"{work}, {name}"], first, 2)


async def _time(asks: dict[str, tuple[Any, int, str, dict[str, str]]]) -> dict[str, float]:
    times: dict[str, list[float]] = {name: [] for name in asks}
    for _ in range(RUNS):
        for name, (discord, guild, command, options) in asks.items():
            start = time.perf_counter()
            answer = await discord.slash(guild, GM, command, **options)
            times[name].append(time.perf_counter() - start)
            assert answer["content"] or "title" in answer["embeds"][0], answer
            # Let the bot finish with Discord's answer, so that it is not charged to the next command.
            await asyncio.sleep(0.003)
    return {name: statistics.median(taken) for name, taken in times.items()}


if __name__ == "__main__":
    asyncio.run(main())
