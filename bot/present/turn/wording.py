"""The running of the game: its clock, and the GM's edits."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby

from bot.cards import lines
from bot.cards.text import bold, key_name, moment, plain
from bot.locales import tr
from bot.model.events import DeadlineSet, Held, Paused, Resumed, Scheduled
from bot.present.wording import Topic, Weight, tells
from rules.base.refusal import counted, listed
from rules.gm.fields import SECRET, Added, Edit, Edited, Wrought, label
from rules.gm.gods import GodRetired, PlayerLeft, PlayerSeated
from rules.gm.house import Path, RulesChanged
from rules.gods.ending import EndSet, GameEnded
from rules.gods.joining import Applied, JoiningSet
from rules.ruleset import Ruleset
from rules.ruleset.systems import System
from rules.survey import Survey
from rules.week import WeekClosed

_SYSTEMS: Mapping[System, str] = {
    "domains": "Each god chooses a domain, works miracles and makes creations. Faith comes from "
    "answered prayers, and no longer from Bless or shaping.",
    "events": "Cards strike, regions grow restless and can revolt, unplayed nations settle and raid, "
    "and every ideal has a gift and a drawback.",
    "ages": "An age starts this week. Standings go by laurels, and "
    "what each god holds now is the best that it must beat.",
}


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
    return lines(f"Edited {bold(event.thing)}.", *map(_edit, event.edits))


@tells(Topic.GODS, Weight.NOTABLE)
def wrought(event: Wrought) -> str:
    return f"The wonder changed {bold(event.thing)}: {', '.join(map(_edit, event.edits))}."


def _edit(edit: Edit) -> str:
    field = label(edit.field) if isinstance(edit.field, str) else plain(edit.field)
    if edit.after == SECRET:
        return tr("{field} changed, in secret", field=field)
    return tr(
        "{field} {now} (was {was})", field=field, now=plain(edit.after), was=plain(edit.before)
    )


@tells(Topic.TABLE, Weight.LOG)
def player_seated(event: PlayerSeated) -> str:
    return f"{bold(event.god)} {'has a new player' if event.played else 'is now unplayed'}."


@tells(Topic.TABLE, Weight.NOTABLE)
def end_set(event: EndSet) -> str:
    goals = []
    if event.final_week:
        goals.append(f"when Week {event.final_week} closes")
    if event.winning_glory:
        goals.append(f"once a god closes a week with {event.winning_glory} Glory")
    return f"The game ends {listed(goals, 'or')}." if goals else "The game has no end."


@tells(Topic.GODS, Weight.EPOCH)
def game_ended(event: GameEnded) -> str:
    if not event.winners:
        return "**The game has ended**, with no god to claim it."
    winners = listed(map(bold, event.winners))
    if event.laurels is not None:
        return f"**The game has ended.** {winners} won, with {counted(event.laurels, 'laurel')}."
    return f"**The game has ended.** {winners} won, with {event.glory} Glory."


@tells(Topic.TABLE, Weight.NOTABLE)
def rules_changed(event: RulesChanged) -> str:
    return lines("A GM changed the rules.", rule_edits(event))


def rule_edits(event: RulesChanged) -> str:
    return lines(
        *(f"↳ {plain(e.field)}: {plain(e.after)} (was {plain(e.before)})" for e in event.edits),
        *(f"↳ New {table}: {keys}" for table, keys in by_table(event.added)),
        *(f"↳ Dropped {table}: {keys}" for table, keys in by_table(event.dropped)),
    )


def by_table(entries: Iterable[Path]) -> Iterator[tuple[str, str]]:
    """Each table of the rules, with the names of these entries in it."""
    for table, paths in groupby(entries, key=lambda path: path[-2]):
        yield key_name(table).lower(), listed(key_name(path[-1]) for path in paths)


def new_systems(before: Ruleset, after: Ruleset) -> list[str]:
    """What a GM should know before a running game takes them up."""
    new = [each for each in _SYSTEMS if after.systems.on(each) and not before.systems.on(each)]
    kept = "History and sealed orders stay, and each order meets the new rules at the close."
    return [*(f"**{key_name(each)}** · {_SYSTEMS[each]}" for each in new), kept] if new else []


@tells(Topic.TABLE, Weight.LOG)
def held(event: Held) -> str:
    return f"**Week {event.week}** is locked. It closes when the GMs have ruled, or {moment(event.until)}."


@tells(Topic.TABLE, Weight.LOG)
def player_left(event: PlayerLeft) -> str:
    return f"A player has left {bold(event.god)}."


@tells(Topic.GODS, Weight.HEADLINE)
def god_retired(event: GodRetired) -> str:
    return f"{bold(event.god)} withdrew from the world."


@tells(Topic.TABLE, Weight.LOG)
def applied(event: Applied) -> str:
    outcome = "was not admitted" if event.declined else "waits for a GM to approve"
    return f"**{plain(event.name)}** {outcome}."


@tells(Topic.TABLE, Weight.LOG)
def joining_set(event: JoiningSet) -> str:
    seats = f", up to {counted(event.seats, 'seat')}" if event.seats else ""
    return f"Joining is {'by approval' if event.by_approval else 'open'}{seats}."


@tells(Topic.TABLE, Weight.LOG)
def surveyed(event: Survey) -> str:
    return f"The map of Week {event.week} was recorded."
