"""A week of proselytizing beside the baseline's turn, and at ten times the size."""

from collections.abc import Callable
from itertools import cycle

from benchmarks.baselines import Trial, diplomacy_turn, medians, report
from benchmarks.worlds import peopled
from rules.base.dice import SeededDice
from rules.draft import play
from rules.ethos.forecast import weeks_ahead
from rules.ethos.spread import spread_ethoi

WEEKS = 52


def weeks_of(regions: int) -> Trial:
    """Each week of a year on the `book` rules in turn, since the early ones are the quietest."""
    dice = SeededDice("benchmarks")
    worlds = cycle([world for world, _ in weeks_ahead(peopled(regions), dice, WEEKS)])

    def trial() -> Callable[[], object]:
        world = next(worlds)
        # A fresh table of groups, as in play, so that nothing derived from it is already there.
        world = world.put(next(iter(world.groups)))
        return lambda: play(world, dice, dice, spread_ethoi)

    return trial


def main() -> None:
    trials = {"100": weeks_of(100), "1,000": weeks_of(1_000), "baseline": diplomacy_turn}
    times = medians(trials, WEEKS)
    report("100 regions", times["100"], times["baseline"], 2)
    report("1,000 regions", times["1,000"], times["100"], 15)


if __name__ == "__main__":
    main()
