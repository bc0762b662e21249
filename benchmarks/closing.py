"""Closing and saving a 100-region week with every system, beside the baseline's turn."""

import asyncio
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.baselines import diplomacy_turn, medians, report
from benchmarks.worlds import file_orders, save_game
from bot.campaign import timekeeping
from bot.clock import Clock
from bot.store import Change, Store


def _close(change: Change) -> None:
    timekeeping.close_week(change, change.week)


def main() -> None:
    with TemporaryDirectory() as folder, asyncio.Runner() as runner:
        runner.run(save_game(Path(folder), guild=1, channel=1, member=1, regions=100))
        store = Store(Path(folder), Clock())

        async def through_the_door(step: Callable[[Change], object]) -> None:
            async with store.change(1, "benchmark") as change:
                step(change)

        def week() -> Callable[[], object]:
            runner.run(through_the_door(lambda change: change.play(file_orders)))
            return lambda: runner.run(through_the_door(_close))

        times = medians({"week": week, "baseline": diplomacy_turn}, 52)
        runner.run(store.close())
    report("Closing a week", times["week"], times["baseline"], 10)


if __name__ == "__main__":
    main()
