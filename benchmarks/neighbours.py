"""One server at the limits does each kind of long work, while another asks for a sheet.

Name kinds of work, such as `site` or `import`, to run those alone.
"""

import asyncio
import statistics
import sys
import time
from collections.abc import Awaitable, Collection, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from aiohttp import web

from benchmarks.baselines import diplomacy_turn, medians, report
from benchmarks.worlds import crowd, save_game
from bot.cards import RED
from bot.clock import Clock
from bot.store import Store
from rules.base import limits
from rules.world import World
from tests.support import payloads
from tests.support.host import Host
from tests.support.loopback import Loopback
from tests.support.payloads import GM

_QUIET_SECONDS = 1.5
_PICTURED = ("gm advance", "ethos forecast")
"""These are not done until their map or chart has gone out."""
WORK: Mapping[str, tuple[str, Mapping[str, object]]] = {
    "opening the game": ("turn status", {}),
    "close": ("gm advance", {"confirm": True}),
    "report": ("turn report", {}),
    "standings": ("turn standings", {}),
    "nations": ("nation list", {}),
    "roll": ("roll", {"dice": "1000d6" + "kh999" * 38}),
    "search": ("chronicle search", {"text": "turned"}),
    "export": ("gm export", {}),
    "workbook": ("gm export", {"format": "xlsx"}),
    "site": ("chronicle site", {}),
    "forecast": ("ethos forecast", {"weeks": 4, "runs": 4}),
}


class Bench:
    def __init__(self, discord: Any, folder: Path, large: int, small: int) -> None:
        self._discord = discord
        self._log = folder / "callbacks.log"
        self._large = large
        self._small = small

    async def ask(self) -> float:
        start = time.perf_counter()
        await self._discord.slash(self._small, GM, "nation sheet")
        taken = time.perf_counter() - start
        await asyncio.sleep(0.05)
        return taken

    async def use(self, command: str, options: Mapping[str, object]) -> None:
        """As the large server's GM, until the last of the answer."""
        earlier = len(self._discord.requests)
        answer = await self._discord.slash(self._large, GM, command, **options)
        # The roll is meant to be refused, and the benchmark is of how soon.
        assert command == "roll" or answer["embeds"][0]["color"] != RED, answer["embeds"]
        if command in _PICTURED:
            await self._discord.until(
                lambda: any(sent.files for sent in self._discord.requests[earlier:])
            )

    async def during(self, work: Awaitable[object]) -> tuple[list[float], float]:
        """The other server's waits until the work and its posts are done, and the longest callback."""
        earlier = len(self._log.read_text().splitlines())
        task, waits = asyncio.ensure_future(work), [await self.ask()]
        while not task.done() or time.perf_counter() - self._discord.last_post < _QUIET_SECONDS:
            waits.append(await self.ask())
        await task
        callbacks = self._log.read_text().splitlines()[earlier:]
        return waits, max((float(line.split()[0]) for line in callbacks), default=0.005)

    async def import_sheet(self, world: World) -> None:
        """The loopback Discord has no uploads, so the file is served beside it."""
        rows = (f"{region.name},3,4" for region in world.regions)
        sheet = "\n".join(["Region,Population,Culture", *rows]).encode()

        async def serve(_: web.BaseRequest) -> web.Response:
            return web.Response(body=sheet)

        runner = web.ServerRunner(web.Server(serve))
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        url = f"http://127.0.0.1:{runner.addresses[0][1]}/world.csv"
        file = payloads.Attachment("world.csv", len(sheet), url)
        await self.use("gm import", {"file": file, "confirm": True})
        await runner.cleanup()


async def _save_large(data: Path, guild: int, channel: int) -> World:
    await save_game(data, guild, channel, GM, limits.ROWS["regions"], weeks=2)
    store = Store(data, Clock())
    async with store.change(guild, "setup") as change:
        change.play(crowd, limits.ROWS["gods"], limits.ORDERS)
    await store.close()
    return change.world


async def main(kinds: Collection[str]) -> None:
    turn = medians({"turn": diplomacy_turn}, 30)["turn"]
    with TemporaryDirectory() as temporary:
        folder = Path(temporary)
        async with Loopback() as discord:
            large, small = discord.add_guild(), discord.add_guild()
            world = await _save_large(folder / "data", large, discord.guilds[large])
            await save_game(folder / "data", small, discord.guilds[small], GM, 100)
            host = Host(discord, folder, launcher=Path(__file__).with_name("timed_bot.py"))
            bench = Bench(discord, folder, large, small)
            try:
                await host.start()
                await bench.ask()  # Which opens the small server's own file.
                results = {}
                for name, (command, options) in WORK.items():
                    if name in kinds:
                        results[name] = await bench.during(bench.use(command, options))
                if "import" in kinds:
                    results["import"] = await bench.during(bench.import_sheet(world))
                idle = statistics.median([await bench.ask() for _ in range(50)])
            finally:
                await host.kill()
            assert "Traceback" not in host.log, host.log
    for name, (waits, callback) in results.items():
        report(f"{name}, longest callback", callback, turn, 10)
        report(f"{name}, median of {len(waits)} answers", statistics.median(waits), idle)
        report(f"{name}, slowest answer", max(waits), idle, 10)


if __name__ == "__main__":
    every_kind = [*WORK, "import"]
    if not set(sys.argv[1:]).issubset(every_kind):
        sys.exit(f"The kinds of work are: {', '.join(every_kind)}.")
    # Opening the game is never charged to other work.
    asyncio.run(main({"opening the game", *(sys.argv[1:] or every_kind)}))
