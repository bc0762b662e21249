"""A computer god's turn on 100 regions, beside the baseline's turn: normal as its realm grows, and hard.

It takes a preset, by default `book`, and times that preset's close too.
"""

import sys
from collections.abc import Callable, Sequence
from functools import partial
from math import log
from statistics import linear_regression

from msgspec.structs import replace

from benchmarks.baselines import diplomacy_turn, medians, report
from rules.base.dice import SeededDice
from rules.draft import play
from rules.lab.season import SeasonPlan, play_interlude, play_week, set_table
from rules.rivals.turn import play_computers, take_turn
from rules.week import close_week
from rules.world import Computer, World

_WEEKS = (10, 20, 30, 40, 50)


def positions(preset: str) -> list[tuple[World, Computer]]:
    """Every god at five moments of two seasons."""
    found = []
    for seed in ("turns 1", "turns 2"):
        draft = set_table(SeasonPlan(preset, gods=10), seed)
        while draft.world.week < max(_WEEKS):
            play_week(draft)
            if draft.world.week in _WEEKS:
                play_interlude(draft)
                found += [(draft.world, computer) for computer in draft.world.computers]
    return found


def _turn(world: World, computer: Computer) -> Callable[[], object]:
    dice = SeededDice("turn")
    return lambda: play(world, dice, dice, take_turn, computer)


def _hard_turn(world: World, computer: Computer) -> Callable[[], object]:
    hard = replace(computer, level="hard")
    return _turn(world.put(hard), hard)


def _close(world: World) -> Callable[[], object]:
    dice = SeededDice("close")
    ordered = play(world, dice, dice, play_computers).world
    return lambda: play(ordered, dice, dice, close_week, world.week)


def _regions(world: World, computer: Computer) -> int:
    return len(world.groups_of(world.nation_of(world.gods[computer.id])))


def _report_growth(taken: Sequence[tuple[int, float]]) -> None:
    """A turn that is linear in its regions grows as their first power, or more slowly."""
    regions, seconds = zip(*(each for each in taken if each[0]), strict=True)
    line = linear_regression(regions, seconds)
    power = linear_regression([*map(log, regions)], [*map(log, seconds)]).slope
    print(
        f"A turn takes {line.intercept * 1000:.1f} ms and {line.slope * 1000:.2f} ms a region. "
        f"It grows as regions to the power {power:.2f} (target 1: {'met' if power <= 1 else 'MISSED'})"
    )


def main(preset: str = "book") -> None:
    cases = positions(preset)
    trials = {str(n): partial(_turn, *case) for n, case in enumerate(cases)}
    baselines = {f"baseline {n}": diplomacy_turn for n in range(10)}
    closes = {f"close {n}": partial(_close, world) for n, (world, _) in enumerate(cases[::10])}
    hard = {f"hard {n}": partial(_hard_turn, *case) for n, case in enumerate(cases[::11])}
    times = medians({**trials, **baselines, **closes, **hard}, 5)
    baseline = sum(times[name] for name in baselines) / len(baselines)
    taken = [(_regions(*case), times[str(n)]) for n, case in enumerate(cases)]
    target = 4 if preset == "saga" else 3
    report("The mean turn", sum(seconds for _, seconds in taken) / len(taken), baseline, target)
    _report_growth(taken)
    report("The mean hard turn", sum(times[name] for name in hard) / len(hard), baseline, 100)
    report("The mean close", sum(times[name] for name in closes) / len(closes), baseline)
    for least, most in ((1, 5), (6, 10), (11, 15), (16, 100)):
        if band := [each for each in taken if least <= each[0] <= most]:
            regions, seconds = (sum(column) / len(band) for column in zip(*band, strict=True))
            report(
                f"With {regions:.1f} regions ({seconds / regions * 1000:.2f} ms each)",
                seconds,
                baseline,
            )


if __name__ == "__main__":
    main(*sys.argv[1:])
