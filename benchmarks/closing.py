"""Closing and saving a week with every system, beside the baseline's turn.

It takes a preset, by default `book`, and the word `fog` to switch that on.
"""

import asyncio
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.baselines import diplomacy_turn, medians, report
from benchmarks.worlds import file_orders, save_game
from bot.campaign import timekeeping
from bot.clock import Clock
from bot.store import Store
from bot.store.change import Change

_SIZES = (100, 1_000)


def _close(change: Change) -> None:
    timekeeping.close_turn(change, change.turn)


def main(preset: str = "book", *, fog: bool = False) -> None:
    with TemporaryDirectory() as folder, asyncio.Runner() as runner:
        for size in _SIZES:
            runner.run(save_game(Path(folder), size, 1, 1, regions=size, preset=preset, fog=fog))
        store = Store(Path(folder), Clock())

        async def through_the_door(guild: int, step: Callable[[Change], object]) -> None:
            async with store.change(guild, "benchmark") as change:
                step(change)

        def week(guild: int) -> Callable[[], object]:
            runner.run(through_the_door(guild, lambda change: change.play(file_orders)))
            return lambda: runner.run(through_the_door(guild, _close))

        weeks = {str(size): partial(week, size) for size in _SIZES}
        times = medians({**weeks, "baseline": diplomacy_turn}, 52)
        runner.run(store.close())
    target = 8 if preset == "saga" else 10
    report("Closing a week", times["100"], times["baseline"], 14 if fog else target)
    report("The same on 1,000 regions", times["1000"], times["100"], 15)


if __name__ == "__main__":
    main(*(word for word in sys.argv[1:] if word != "fog"), fog="fog" in sys.argv)
