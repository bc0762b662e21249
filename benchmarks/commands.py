"""A sheet, a saved action and a tap over loopback, beside a bare bot, and as the game grows.

It takes the word `fog`, to switch that on.
"""

import asyncio
import statistics
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from benchmarks.baselines import report
from benchmarks.worlds import save_game
from rules.world import World
from tests.support.host import Host
from tests.support.loopback import Loopback
from tests.support.payloads import GM

RUNS = 300
TABS = ("Regions", "Divine", "Home")
GAMES = {"100 regions": (100, 0), "1,000 regions": (1_000, 0), "500 weeks": (100, 500)}


class Ask(NamedTuple):
    discord: Any
    guild: int
    command: str
    options: dict[str, str]


async def main(*, fog: bool) -> None:
    with TemporaryDirectory() as temporary:
        folder = Path(temporary)
        async with Loopback() as ours, Loopback() as theirs:
            asks = {"bare": Ask(theirs, theirs.add_guild(), "note", {})}
            for name, (regions, weeks) in GAMES.items():
                guild = ours.add_guild()
                world = await save_game(
                    folder / "data", guild, ours.guilds[guild], GM, regions, weeks, "saga", fog=fog
                )
                capital = _first_capital(world)
                asks[f"sheet, {name}"] = Ask(ours, guild, "nation sheet", {})
                asks[f"action, {name}"] = Ask(ours, guild, "god swell", {"region": capital})
            bot = Host(ours, folder)
            bare = Host(theirs, folder, "bare", Path(__file__).with_name("bare_bot.py"))
            try:
                await asyncio.gather(bot.start(), bare.start())
                times = await _time(asks)
                taps = await _time_taps(asks["sheet, 100 regions"], asks["bare"])
            finally:
                await asyncio.gather(bot.kill(), bare.kill())
    smallest, *larger = GAMES
    for work, target in (("sheet", 3), ("action", 1.5)):
        at_first = times[f"{work}, {smallest}"]
        report(f"{work}, {smallest}", at_first, times["bare"], target)
        for name in larger:
            report(f"{work}, {name}", times[f"{work}, {name}"], at_first, 2)
    for label in TABS:
        report(f"a tap on {label}", taps[label], taps["bare"], 3)


def _first_capital(world: World) -> str:
    nation = world.nation_of(next(iter(world.gods)))
    assert nation
    return world.regions[world.capital_of(nation).id].name


async def _time(asks: dict[str, Ask]) -> dict[str, float]:
    times: dict[str, list[float]] = {name: [] for name in asks}
    for _ in range(RUNS):
        for name, (discord, guild, command, options) in asks.items():
            start = time.perf_counter()
            answer = await discord.slash(guild, GM, command, **options)
            times[name].append(time.perf_counter() - start)
            assert answer["content"] or answer["components"], answer
            # Let the bot finish with Discord's answer, so that it is not charged to the next command.
            await asyncio.sleep(0.003)
    return {name: statistics.median(taken) for name, taken in times.items()}


async def _time_taps(ours: Ask, bare: Ask) -> dict[str, float]:
    times: dict[str, list[float]] = {label: [] for label in (*TABS, "bare")}
    home = await ours.discord.slash(ours.guild, GM, "play")
    regions = await ours.discord.press(ours.guild, GM, home, "Regions")
    for _ in range(RUNS):
        for label, taken in times.items():
            start = time.perf_counter()
            if label == "bare":
                await bare.discord.slash(bare.guild, GM, bare.command)
            else:
                shown = regions if label == "Home" else home
                await ours.discord.press(ours.guild, GM, shown, label)
            taken.append(time.perf_counter() - start)
            await asyncio.sleep(0.003)
    return {label: statistics.median(taken) for label, taken in times.items()}


if __name__ == "__main__":
    asyncio.run(main(fog="fog" in sys.argv))
