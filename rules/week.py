"""Closing the week: the one place where the systems meet."""

from msgspec.structs import replace

from rules.draft import Draft
from rules.events import EVERYONE, Event
from rules.gods.glory import Standing, standings
from rules.gods.income import roll_over_gods
from rules.nations.production import roll_over_nations
from rules.refusal import Refusal
from rules.world import World


class WeekClosed(Event, frozen=True):
    week: int
    standings: tuple[Standing, ...]


def close_week(draft: Draft, week: int) -> None:
    """Close this week and open the next. Naming the week means that it closes only once."""
    check_open(draft.world, week)
    _roll_over(draft)
    draft.tell(EVERYONE, WeekClosed(week, standings(draft.world)))
    draft.add(draft.world.campaign, week=1)


def check_open(world: World, week: int) -> None:
    if week != world.week:
        raise Refusal(f"Week {week} has already closed. It is now Week {world.week}.")


def check_begun(world: World, week: int) -> None:
    if not 1 <= week <= world.week:
        raise Refusal(f"There is no Week {week}: the game has reached Week {world.week}.")


def _roll_over(draft: Draft) -> None:
    roll_over_gods(draft)
    roll_over_nations(draft)
    draft.put(*(replace(group, swell=0) for group in draft.world.groups if group.swell))
    draft.put(*(replace(god, ready=False) for god in draft.world.gods if god.ready))
