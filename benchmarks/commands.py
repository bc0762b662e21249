"""A sheet, a saved action and a tap over loopback, beside a bare bot, and as the game grows.

It takes the word `fog`, to switch that on, and `taps`, to time those alone.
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
from bot.cards import RED
from rules.world import World
from tests.support.host import Host
from tests.support.loopback import Loopback
from tests.support.payloads import GM

RUNS = 300
TAP_RUNS = 60
TABS = ("Home", "Regions", "Divine", "Leaders", "Deals", "Letters", "Laurels", "GM")
GAMES = {"100 regions": (100, 0), "1,000 regions": (1_000, 0), "500 weeks": (100, 500)}


class Ask(NamedTuple):
    discord: Any
    guild: int
    command: str
    options: dict[str, str]


async def main(*, fog: bool, only_taps: bool) -> None:
    smallest, *larger = GAMES
    with TemporaryDirectory() as temporary:
        folder = Path(temporary)
        async with Loopback() as ours, Loopback() as theirs:
            asks = {"bare": Ask(theirs, theirs.add_guild(), "note", {})}
            for name in [smallest] if only_taps else GAMES:
                regions, weeks = GAMES[name]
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
                times = {} if only_taps else await _time(asks)
                taps = await _time_taps(asks[f"action, {smallest}"], asks["bare"])
            finally:
                await asyncio.gather(bot.kill(), bare.kill())
    for label in TABS:
        report(f"a tap on {label}", taps[label], taps["bare"], 3 if fog else 2.5)
    if only_taps:
        return
    for work, target in (("sheet", 3), ("action", 1.4)):
        at_first = times[f"{work}, {smallest}"]
        report(f"{work}, {smallest}", at_first, times["bare"], target)
        for name in larger:
            report(f"{work}, {name}", times[f"{work}, {name}"], at_first, 2)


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


async def _time_taps(action: Ask, bare: Ask) -> dict[str, float]:
    """Each tap is the first since the world changed, so that it finds nothing worked out."""
    discord, guild, command, options = action
    times: dict[str, list[float]] = {label: [] for label in (*TABS, "bare")}
    home = await discord.slash(guild, GM, "play")
    regions = await discord.press(guild, GM, home, "Regions")
    for _ in range(TAP_RUNS):
        for label, taken in times.items():
            changed = await discord.slash(guild, GM, command, **options)
            assert changed["embeds"][0]["color"] != RED, changed
            await asyncio.sleep(0.003)
            start = time.perf_counter()
            if label == "bare":
                await bare.discord.slash(bare.guild, GM, bare.command)
            else:
                await discord.press(guild, GM, regions if label == "Home" else home, label)
            taken.append(time.perf_counter() - start)
            await asyncio.sleep(0.003)
    return {label: statistics.median(taken) for label, taken in times.items()}


if __name__ == "__main__":
    asyncio.run(main(fog="fog" in sys.argv, only_taps="taps" in sys.argv))
