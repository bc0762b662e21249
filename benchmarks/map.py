"""A week's 100-region map beside the baseline's map, and a land of Genesis beside a week's map."""

import tempfile
from collections.abc import Callable
from functools import partial
from itertools import cycle, pairwise
from pathlib import Path

from benchmarks.baselines import Trial, diplomacy_map, medians, report
from bot.maps import badges, bases, lettering
from bot.maps.drawing import draw_map, draw_void
from bot.maps.layers import Moment, scene_of
from bot.maps.scene import Base, geography_of
from bot.maps.void import void_scene
from rules.base.dice import SeededDice
from rules.base.event import EVERYONE
from rules.computers.seats import add_rivals
from rules.draft import Draft, play
from rules.genesis.lands import MOST_FOUNDERS
from rules.genesis.surprises import surprise
from rules.lab.season import SeasonPlan, play_week, set_table
from rules.start import begin
from rules.survey import survey
from rules.view import seen_by
from rules.world import God, World

_WEEKS, _SHOWN = 24, 12
_TARGETS = ((True, "A week's map", 2), (False, "With no ornament", 0.5))


def _time_genesis(a_week: Trial) -> None:
    """A table's last land, and that of the largest table. Raising it is timed too."""
    for gods in (4, MOST_FOUNDERS):
        dice = SeededDice("map")
        draft = Draft(World.blank("saga"), dice, dice)
        begin(draft, "void")
        *others, last = add_rivals(draft, gods)
        for god in others:
            surprise(draft, god)
        times = medians({"land": partial(_raising, draft.world, last), "week": a_week}, 12)
        report(f"A land on the map of {gods} gods", times["land"], times["week"], 2)


def _raising(world: World, god: God) -> Callable[[], object]:
    def work() -> object:
        dice = SeededDice("land")
        view = seen_by(play(world, dice, dice, surprise, god, "land").world, None)
        return draw_void(geography_of(view), void_scene(view), True)

    return work


def main() -> None:
    draft = set_table(SeasonPlan("saga", gods=10), "map")
    weeks = []
    for _ in range(_WEEKS):
        play_week(draft)
        told = [report.event for report in draft.reports if report.audience == EVERYONE]
        weeks.append((survey(draft.world), told))
    moments = cycle([Moment(now, old, told) for (old, _), (now, told) in pairwise(weeks)][-_SHOWN:])
    view = seen_by(draft.world, None)
    sizes = []

    def draw(folder: Path, moment: Moment, is_ornate: bool) -> None:
        base = Base(geography_of(view), folder)
        sizes.append(len(draw_map(base, scene_of(view, "nations", moment), is_ornate).data))

    def week(folder: Path, is_ornate: bool) -> Callable[[], object]:
        return partial(draw, folder, next(moments), is_ornate)

    def from_disk(folder: Path, is_ornate: bool) -> Callable[[], object]:
        for cached in (bases.plan_for, bases.ground_for, lettering.lettered, badges.region_label):
            cached.cache_clear()
        return week(folder, is_ornate)

    with tempfile.TemporaryDirectory() as kept:
        for is_ornate, name, target in _TARGETS:
            trial = partial(week, Path(kept), is_ornate)
            times = medians({"map": trial, "baseline": diplomacy_map}, 36)
            report(name, times["map"], times["baseline"], target)
            trial = partial(from_disk, Path(kept), is_ornate)
            times = medians({"map": trial, "baseline": diplomacy_map}, 12)
            report("  with its base and names not in memory", times["map"], times["baseline"])
        _time_genesis(partial(week, Path(kept), True))
        afresh = medians({"base": lambda: from_disk(Path(tempfile.mkdtemp(dir=kept)), True)}, 3)
        report("With its base painted first", afresh["base"], times["baseline"])
    print(f"{len(view.regions)} regions. The largest file: {max(sizes) / 1e6:.2f} MB (target 1)")


if __name__ == "__main__":
    main()
