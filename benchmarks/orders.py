"""The close as sealed orders grow tenfold, up to the limit, on the largest map."""

from benchmarks.baselines import Trial, medians, report
from benchmarks.worlds import crowd, enthrone, peopled
from rules.base import limits
from rules.base.dice import SeededDice
from rules.draft import play
from rules.week import close_week


def main() -> None:
    dice = SeededDice("benchmarks")
    land = play(peopled(limits.ROWS["regions"]), dice, dice, enthrone, None).world

    def close_with(orders: int) -> Trial:
        world = play(land, dice, dice, crowd, limits.ROWS["gods"], orders).world
        return lambda: lambda: play(world, dice, dice, close_week, 1)

    times = medians({"few": close_with(limits.ORDERS // 10), "most": close_with(limits.ORDERS)}, 3)
    report("40,000 orders against 4,000", times["most"], times["few"], 10)


if __name__ == "__main__":
    main()
