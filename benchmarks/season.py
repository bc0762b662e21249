"""Campaigns of 52 weeks on the rules alone: `python -m benchmarks.season [CAMPAIGNS [PRESET [RULES [FIRST]]]]`."""

import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from functools import partial
from statistics import fmean
from typing import NamedTuple

from benchmarks.players import STYLES, turn
from bot.present.wording import Weight, weight_of
from rules.actions.action import perform
from rules.dice import SeededDice
from rules.draft import Draft
from rules.events import EVERYONE, Report
from rules.gods.glory import glory
from rules.gods.seats import create_god
from rules.refusal import Refusal
from rules.start import begin
from rules.view import seen_by
from rules.week import close_week
from rules.world import God, World

WEEKS = 52
_ACTIVE_PLAYERS = 5


class Season(NamedTuple):
    glory: list[tuple[str, int]]
    quiet_weeks: int
    landless_weeks: int
    """Summed over the active players."""


def line_up(number: int) -> list[str]:
    """One of each style, and a second of one active style, which takes turns."""
    return SeededDice(str(number)).shuffled([*STYLES, list(STYLES)[number % (len(STYLES) - 1)]])


def _take_turn(draft: Draft, style: str, god: God) -> None:
    for move in turn(style, seen_by(draft.world, god), god):
        with suppress(Refusal), draft.attempt():
            perform(draft, move)


def _is_news(report: Report) -> bool:
    return report.audience == EVERYONE and weight_of(report.event) >= Weight.NOTABLE


def play_season(preset: str, house_rules: str, number: int) -> Season:
    dice = SeededDice(f"season {number}")
    draft = Draft(World.blank(preset, house_rules), dice, dice)
    begin(draft, "generated")
    styles = line_up(number)
    seats = [(style, create_god(draft, n, f"God {n}")) for n, style in enumerate(styles, 1)]
    quiet = landless = 0
    for week in range(1, WEEKS + 1):
        draft.reports.clear()
        for style, god in seats:
            has_land = draft.world.groups_of(draft.world.nation_of(god))
            if week > 1 and style != "absentee" and not has_land:
                landless += 1
            _take_turn(draft, style, god)
        close_week(draft, week)
        if not any(map(_is_news, draft.reports)):
            quiet += 1
    scores = [(style, glory(draft.world, draft.world.current(god))) for style, god in seats]
    return Season(scores, quiet, landless)


def main(
    campaigns: str = "300", preset: str = "book", house_rules: str = "", first: str = "2000"
) -> None:
    numbers = range(int(first), int(first) + int(campaigns))
    with ProcessPoolExecutor() as pool:
        seasons = list(pool.map(partial(play_season, preset, house_rules), numbers))
    wins = Counter(max(season.glory, key=lambda each: each[1])[0] for season in seasons)
    for style in STYLES:
        mean = fmean(score for season in seasons for each, score in season.glory if each == style)
        part = wins[style] / len(seasons)
        verdict = "met" if 0.1 <= part <= 0.45 else "MISSED"
        target = "" if style == "absentee" else f" (target 10% to 45%: {verdict})"
        print(f"{style}: most Glory in {part:.0%}{target}, with a mean of {mean:.0f}")
    quiet = fmean(season.quiet_weeks for season in seasons)
    landless = fmean(season.landless_weeks for season in seasons) / _ACTIVE_PLAYERS
    print(f"Weeks with nothing notable: {quiet:.2f} of {WEEKS}.")
    print(f"Weeks that an active player began without land: {landless:.2f} each.")


if __name__ == "__main__":
    main(*sys.argv[1:])
