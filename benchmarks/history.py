"""A long game: a search after 200 weeks beside one after 20, and the memory to export and import.

`python -m benchmarks.history FOLDER` keeps the two games there, since playing them takes minutes.
Memory is read from /proc, so it needs Linux.
"""

import asyncio
import statistics
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.worlds import save_game
from bot.campaign.importing import import_campaign, scratch_store
from bot.campaign.searching import catch_up, search
from bot.cards.zips import LARGEST_PART
from bot.clock import Clock
from bot.files.campaigns import read_files, write_export
from bot.files.uploads import MIB, Upload
from bot.model.game import ServerSettings
from bot.store import Store

REGIONS = 600
SHORT, LONG = 20, 200
"""Weeks. Each game is kept as the server of that number."""
ROUNDS = 41


def _play(folder: Path, weeks: int) -> None:
    asyncio.run(save_game(folder, weeks, channel=1, member=1, regions=REGIONS, weeks=weeks))


def _peak_megabytes() -> float:
    """The peaks of this process and its workers, added up as if they had come together."""
    threads = Path("/proc/self/task").glob("*/children")
    workers = [pid for children in threads for pid in children.read_text().split()]
    statuses = [Path(f"/proc/{pid}/status").read_text() for pid in ("self", *workers)]
    return sum(int(status.split("VmHWM:")[1].split()[0]) for status in statuses) * 1024 / 1e6


async def _round_trip(store: Store) -> None:
    started = time.perf_counter()
    files = await store.dump(LONG, partial(write_export, "campaign", LARGEST_PART))
    exported = time.perf_counter()
    async with scratch_store(Clock()) as other:
        dump = read_files([Upload(file.name, file.data) for file in reversed(files)])
        await import_campaign(other, Clock(), 1, dump, ServerSettings(0, 1))
        imported = time.perf_counter()
        assert (await other.game(1)).world == (await store.game(LONG)).world
    sizes = " + ".join(f"{len(file.data) / MIB:.1f}" for file in files)
    print(f"Export: {sizes} MiB in {exported - started:.1f} s. Import: {imported - exported:.1f} s")
    print(f"Peak memory, with workers: {_peak_megabytes():.0f} MB (the bar is 400)")


async def _every_channel(channels: list[int]) -> list[int]:
    return channels


async def _search_time(store: Store, guild: int, text: str, week: int | None) -> float:
    view = (await store.game(guild)).public
    started = time.perf_counter()
    await search(store, guild, view, text, week, _every_channel)
    return time.perf_counter() - started


async def _searches(store: Store) -> None:
    for weeks in (SHORT, LONG):
        started = time.perf_counter()
        await catch_up(store, weeks)
        print(
            f"Bringing the index of {weeks} weeks up to date: {time.perf_counter() - started:.1f} s"
        )
    region = next(iter((await store.game(SHORT)).world.regions)).name
    queries = [
        (region, None),
        ("God 3", None),
        ("the", None),
        ("the", 7),
        ("zq", None),
        ("dragon", None),
    ]
    for text, week in queries:
        rounds = [
            [await _search_time(store, weeks, text, week) for weeks in (SHORT, LONG)]
            for _ in range(ROUNDS)
        ]
        short, long = (statistics.median(times) * 1000 for times in zip(*rounds, strict=True))
        where = f" in Week {week}" if week else ""
        print(
            f"Search for {text!r}{where}: {short:.1f} ms, then {long:.1f} ms, {long / short:.1f}× (the bar is 3)"
        )


async def _measure(folder: Path) -> None:
    store = Store(folder, Clock())
    try:
        await _round_trip(store)
        await _searches(store)
    finally:
        await store.close()


def main(kept: str | None = None) -> None:
    with TemporaryDirectory() as scratch:
        folder = Path(kept or scratch)
        unplayed = [weeks for weeks in (SHORT, LONG) if not Store(folder, Clock()).has(weeks)]
        # In another process, so that playing does not count towards this one's peak.
        with ProcessPoolExecutor(1) as pool:
            list(pool.map(partial(_play, folder), unplayed))
        asyncio.run(_measure(folder))


if __name__ == "__main__":
    main(*sys.argv[1:])
