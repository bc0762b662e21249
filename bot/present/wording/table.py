"""The running of the game: its clock, and the GM's edits."""

from bot.present.cards import lines
from bot.present.text import bold, moment, plain
from bot.present.wording.registry import Topic, Weight, tells
from bot.timekeeping import DeadlineSet, Paused, Resumed, Scheduled
from rules.gm.fields import Added, Edited, label
from rules.gm.gods import PlayerSeated
from rules.week import WeekClosed


@tells(Topic.TABLE, Weight.LOG)
def week_closed(event: WeekClosed) -> str:
    return f"Week {event.week} closed."


@tells(Topic.TABLE, Weight.LOG)
def scheduled(event: Scheduled) -> str:
    early = ", or as soon as everyone is ready" if event.early else ""
    return f"Weeks close {plain(str(event.schedule))}{early}."


@tells(Topic.TABLE, Weight.LOG)
def deadline_set(event: DeadlineSet) -> str:
    return f"**Week {event.week}** closes {moment(event.deadline)}."


@tells(Topic.TABLE, Weight.LOG)
def paused(event: Paused) -> str:
    return f"The clock is paused. **Week {event.week}** stays open until a GM resumes it."


@tells(Topic.TABLE, Weight.LOG)
def resumed(event: Resumed) -> str:
    return "The clock is running again."


@tells(Topic.TABLE, Weight.LOG)
def added(event: Added) -> str:
    return f"Added the {event.kind} {bold(event.thing)}."


@tells(Topic.TABLE, Weight.LOG)
def edited(event: Edited) -> str:
    return lines(
        f"Edited {bold(event.thing)}.",
        *(f"{label(e.field)} {plain(e.after)} (was {plain(e.before)})" for e in event.edits),
    )


@tells(Topic.TABLE, Weight.LOG)
def player_seated(event: PlayerSeated) -> str:
    return f"{bold(event.god)} {'has a new player' if event.played else 'is now unplayed'}."
