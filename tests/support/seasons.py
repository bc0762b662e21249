"""Whole seeded seasons of computer gods, played once for all the tests that read them."""

import os
from dataclasses import dataclass
from functools import cache

from rules.base.event import Report
from rules.fog import with_sightings
from rules.lab.season import SeasonPlan, play_interlude, set_table
from rules.rivals.turn import play_computers
from rules.week import close_week
from rules.world import World

ORDINARY = SeasonPlan("saga", gods=4, weeks=int(os.environ.get("SEASON_WEEKS", "20")))
CROWDED = SeasonPlan("saga", gods=12, weeks=int(os.environ.get("SEASON_WEEKS", "10")))


@dataclass(frozen=True)
class Week:
    dawn: World
    """As the week opens, before any god has acted."""
    eve: World
    """With every order sealed, just before the close."""
    after: World
    during: tuple[Report, ...]
    """What was told while the week was open."""
    at_close: tuple[Report, ...]
    interlude: tuple[Report, ...] = ()
    """What was told in the turn with no number before it, if there was one."""

    @property
    def number(self) -> int:
        return self.dawn.week

    @property
    def reports(self) -> tuple[Report, ...]:
        return self.during + self.at_close


@cache
def season(table: SeasonPlan = ORDINARY, seed: str = "season") -> tuple[Week, ...]:
    """`SEASON_WEEKS` makes the two tables above play for longer."""
    draft, weeks = set_table(table, seed), []
    while not draft.world.campaign.ended:
        draft.reports.clear()
        play_interlude(draft)
        dawn, interlude = draft.world, tuple(draft.reports)
        draft.reports.clear()
        play_computers(draft)
        draft.world = with_sightings(dawn, draft.world)
        eve, during = draft.world, tuple(draft.reports)
        draft.reports.clear()
        close_week(draft, eve.week)
        draft.world = with_sightings(eve, draft.world)
        weeks.append(Week(dawn, eve, draft.world, during, tuple(draft.reports), interlude))
    return tuple(weeks)
