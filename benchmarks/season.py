"""Campaigns of 52 weeks on the rules alone: `python -m benchmarks.season [CAMPAIGNS [PRESET [RULES [FIRST]]]]`."""

import sys
from collections import Counter
from collections.abc import Callable, Mapping
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from functools import partial
from statistics import fmean
from typing import Any, NamedTuple

from benchmarks.players import STYLES, turn
from bot.present.wording import Weight, weight_of
from rules import battles, diplomacy
from rules.core.territory import People
from rules.dice import SeededDice
from rules.draft import Draft
from rules.ethos import dogma, founding
from rules.events import EVERYONE, Report
from rules.gods import favours, guide, land, peoples, smite
from rules.gods.glory import glory
from rules.gods.seats import create_god
from rules.nations import army, building, plans, research, settling
from rules.refusal import Refusal
from rules.relics import auction, leaders, making
from rules.relics.missions import send
from rules.start import begin
from rules.view import seen_by
from rules.week import close_week
from rules.world import God, World

WEEKS = 52
_ACTIVE_PLAYERS = 5
_TABLES = {"region": "regions", "from": "regions", "leader": "leaders", "relic": "relics"}

# What each command does with its options, once the names among them have been looked up.
_ACTIONS: Mapping[str, Callable[[Any], tuple[Any, ...]]] = {
    "god people": lambda o: (peoples.create_people, o("region"), People(o("name"))),
    "god monolith": lambda o: (land.raise_monolith, o("region")),
    "god shape": lambda o: (land.shape_land, o("stat"), o("region")),
    "god bless": lambda o: (favours.bless, "production", o("region")),
    "god guide": lambda o: (guide.guide, o("region")),
    "god smite": lambda o: (smite.smite, o("region"), o("scale")),
    "god beatify": lambda o: (making.beatify, o("leader")),
    "nation build": lambda o: (building.build, o("improvement"), o("region")),
    "nation train": lambda o: (building.train, o("region")),
    "nation plan": lambda o: (plans.set_plan, o("works"), o("region")),
    "nation raise": lambda o: (army.raise_army, o("region")),
    "nation advance": lambda o: (research.advance, o("advancement")),
    "nation settle": lambda o: (settling.settle, o("region"), o("from")),
    "nation attack": lambda o: (battles.attack, o("region"), o("from"), o("support")),
    "nation influence": lambda o: (diplomacy.influence, o("kind"), o("region")),
    "nation dogma": lambda o: (dogma.declare_dogma, o("ethos")),
    "nation policy": lambda o: (dogma.set_policy, o("policy")),
    "ethos found": lambda o: (founding.found, o("name"), o("world_view"), [o("ideal")]),
    "leader recruit": lambda _: (leaders.recruit,),
    "leader move": lambda o: (send, "move", o("leader"), o("region")),
    "leader preach": lambda o: (send, "preach", o("leader"), o("region")),
    "leader investigate": lambda o: (send, "investigate", o("leader"), o("region")),
    "relic research": lambda o: (send, "research", o("leader"), None, o("relic")),
    "relic bid": lambda o: (auction.bid, o("gold")),
}


class Season(NamedTuple):
    glory: list[tuple[str, int]]
    quiet_weeks: int
    landless_weeks: int
    """Summed over the active players."""


def line_up(number: int) -> list[str]:
    """One of each style, and a second of one active style, which takes turns."""
    return SeededDice(str(number)).shuffled([*STYLES, list(STYLES)[number % (len(STYLES) - 1)]])


def _option(world: World, options: Mapping[str, Any], key: str) -> Any:
    if key in _TABLES and key in options:
        return getattr(world, _TABLES[key]).named(options[key])
    return options.get(key)


def _take_turn(draft: Draft, style: str, god: God) -> None:
    for command, options in turn(style, seen_by(draft.world, god), god):
        with suppress(Refusal), draft.attempt():
            action, *arguments = _ACTIONS[command](partial(_option, draft.world, options))
            draft.run(action, god, *arguments)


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
