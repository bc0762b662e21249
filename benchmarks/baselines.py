"""The `diplomacy` package, a turn engine of like size, and how things are timed beside it."""

import random
import statistics
import time
from collections.abc import Callable, Mapping

from diplomacy import Game

Trial = Callable[[], Callable[[], object]]
"""Prepares one run, untimed, and returns the work to time."""


def diplomacy_map() -> Callable[[], object]:
    return lambda: Game().render()


def diplomacy_turn() -> Callable[[], object]:
    """Random legal opening orders for all seven powers, then `process()`."""
    game = Game()
    legal = game.get_all_possible_orders()
    orders = {
        power: [random.choice(legal[place]) for place in game.get_orderable_locations(power)]
        for power in game.powers
    }

    def turn() -> None:
        for power, given in orders.items():
            game.set_orders(power, given)
        game.process()

    return turn


def medians(trials: Mapping[str, Trial], runs: int) -> dict[str, float]:
    """Seconds for each. They take turns, so that a busy spell slows them alike."""
    times: dict[str, list[float]] = {name: [] for name in trials}
    for _ in range(runs + 1):
        for name, trial in trials.items():
            work = trial()
            start = time.perf_counter()
            work()
            times[name].append(time.perf_counter() - start)
    return {name: statistics.median(taken[1:]) for name, taken in times.items()}


def report(work: str, seconds: float, baseline: float, target: float | None = None) -> None:
    ratio = seconds / baseline
    verdict = f" (target {target:g}×: {'met' if ratio <= target else 'MISSED'})" if target else ""
    times = f"{seconds * 1000:.2f} ms against {baseline * 1000:.2f} ms"
    print(f"{work}: {times}, {ratio:.2f}×{verdict}")
