"""One computer god among five simple players: `python -m benchmarks.yardstick [SEASONS [FIRST]]`."""

import sys
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from functools import partial
from statistics import fmean

from benchmarks import players
from rules.actions.action import perform
from rules.base.dice import SeededDice
from rules.base.refusal import Refusal
from rules.computers.mind import LEVELS, STYLES
from rules.computers.seats import seat_computer
from rules.computers.turn import take_turn
from rules.draft import Draft
from rules.gods.glory import glory
from rules.gods.seats import create_god
from rules.start import begin
from rules.view import seen_by
from rules.week import close_week
from rules.world import God, World

WEEKS = 52
_ACTIVE = [style for style in players.STYLES if style != "absentee"]


def _simple_turn(draft: Draft, style: str, god: God) -> None:
    for move in players.turn(style, seen_by(draft.world, god), god):
        with suppress(Refusal), draft.attempt():
            perform(draft, move)


def margin(level: str, number: int) -> float:
    """The computer's Glory over that of the best simple player. It is not told when the game ends."""
    dice = SeededDice(f"yardstick {number}")
    draft = Draft(World.blank(), dice, dice)
    begin(draft, "generated")
    styles = dice.shuffled([None, *_ACTIVE, _ACTIVE[number % len(_ACTIVE)]])
    seats = [(style, create_god(draft, None, f"God {n}")) for n, style in enumerate(styles, 1)]
    rival = next(god for style, god in seats if style is None)
    seat_computer(draft, rival, list(STYLES)[number % len(STYLES)], level)
    for week in range(1, WEEKS + 1):
        draft.reports.clear()
        for style, god in seats:
            if style:
                _simple_turn(draft, style, god)
            else:
                take_turn(draft, draft.world.computers[god.id])
        close_week(draft, week)
    world = draft.world
    best = max(glory(world, world.current(god)) for style, god in seats if style)
    return glory(world, world.current(rival)) / max(1, best)


def main(seasons: str = "200", first: str = "5000", *levels: str) -> None:
    numbers = range(int(first), int(first) + int(seasons))
    with ProcessPoolExecutor() as pool:
        for level in levels or LEVELS:
            margins = list(pool.map(partial(margin, level), numbers))
            wins = fmean(each > 1 for each in margins)
            verdict = (
                f" (target 60%: {'met' if wins >= 0.6 else 'MISSED'})" if level == "hard" else ""
            )
            print(
                f"{level}: wins {wins:.0%}{verdict}, with {fmean(margins):.2f}× the best other's Glory"
            )


if __name__ == "__main__":
    main(*sys.argv[1:])
