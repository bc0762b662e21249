"""The running of the game: its clock, and the GM's edits."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby

from bot.cards import lines
from bot.cards.text import as_typed, bold, capitalised, key_name, moment, plain
from bot.locales import listed, tr, tr_plural, worded
from bot.model.events import DeadlineSet, Held, Paused, Rested, Resumed, Scheduled
from bot.present.wording import Topic, Weight, tells
from rules.base.names import mentioned
from rules.base.phrases import Phrase, phrase
from rules.gm.fields import SECRET, Added, Edit, Edited, Wrought, label
from rules.gm.gods import GodRetired, PlayerLeft, PlayerSeated
from rules.gm.house import Path, RulesChanged
from rules.gods.ending import EndSet, GameEnded
from rules.gods.joining import Applied, JoiningSet
from rules.ruleset import Ruleset
from rules.ruleset.systems import System
from rules.survey import Survey
from rules.week import WeekClosed
from rules.world import Turn

_SYSTEMS: Mapping[System, Phrase] = {
    "domains": phrase(
        "Each god chooses a domain, works miracles and makes creations. Faith comes from "
        "answered prayers, and no longer from Bless or shaping."
    ),
    "events": phrase(
        "Cards strike, regions grow restless and can revolt, unplayed nations settle and "
        "raid, and every ideal has a gift and a drawback."
    ),
    "ages": phrase(
        "An age starts this week. Standings go by laurels, and what each god holds now is the "
        "best that it must beat."
    ),
    "fog": phrase(
        "Each god sees armies, works, leaders and relics only in and beside its land, where its "
        "leaders stand, and through allies and spies. It remembers what it last saw elsewhere."
    ),
}


@tells(Topic.TABLE, Weight.LOG)
def week_closed(event: WeekClosed) -> str:
    return tr("Week {week} closed.", week=event.week)


@tells(Topic.TABLE, Weight.LOG)
def scheduled(event: Scheduled) -> str:
    schedule = plain(str(event.schedule))
    if event.early or event.schedule.is_evening:
        return tr("Weeks close {schedule}, or as soon as everyone is ready.", schedule=schedule)
    return tr("Weeks close {schedule}.", schedule=schedule)


@tells(Topic.TABLE, Weight.LOG)
def deadline_set(event: DeadlineSet) -> str:
    return tr(
        "**{turn}** closes {deadline}.",
        turn=capitalised(Turn(event.week, event.interlude).name),
        deadline=moment(event.deadline),
    )


@tells(Topic.TABLE, Weight.LOG)
def paused(event: Paused) -> str:
    return tr(
        "The clock is paused. **{turn}** stays open until a GM resumes it.",
        turn=capitalised(Turn(event.week, event.interlude).name),
    )


@tells(Topic.TABLE, Weight.LOG)
def rested(event: Rested) -> str:
    return tr(
        "Nobody is playing, so **{turn}** waits. Its clock starts again with anybody's next move.",
        turn=capitalised(Turn(event.week, event.interlude).name),
    )


@tells(Topic.TABLE, Weight.LOG)
def resumed(event: Resumed) -> str:
    return tr("The clock is running again.")


@tells(Topic.TABLE, Weight.LOG)
def added(event: Added) -> str:
    return tr(
        "Added the {kind} {thing}.", kind=plain(mentioned(event.kind)), thing=bold(event.thing)
    )


@tells(Topic.TABLE, Weight.LOG)
def edited(event: Edited) -> str:
    return lines(tr("Edited {thing}.", thing=bold(event.thing)), *map(_edit, event.edits))


@tells(Topic.GODS, Weight.NOTABLE)
def wrought(event: Wrought) -> str:
    return tr(
        "The wonder changed {thing}: {edits}.",
        thing=bold(event.thing),
        edits=listed(map(_edit, event.edits), "commas"),
    )


def _edit(edit: Edit) -> str:
    field = plain(label(edit.field) if isinstance(edit.field, str) else edit.field)
    if edit.after == SECRET:
        return tr("{field} changed, in secret", field=field)
    return tr(
        "{field} {now} (was {was})", field=field, now=plain(edit.after), was=plain(edit.before)
    )


@tells(Topic.TABLE, Weight.LOG)
def player_seated(event: PlayerSeated) -> str:
    god = bold(event.god)
    return (
        tr("{god} has a new player.", god=god)
        if event.played
        else tr("{god} is now unplayed.", god=god)
    )


@tells(Topic.TABLE, Weight.NOTABLE)
def end_set(event: EndSet) -> str:
    week, glory = event.final_week, event.winning_glory
    if week and glory:
        return tr(
            "The game ends when Week {week} closes or once a god closes a week with {glory} Glory.",
            week=week,
            glory=glory,
        )
    if week:
        return tr("The game ends when Week {week} closes.", week=week)
    if glory:
        return tr("The game ends once a god closes a week with {glory} Glory.", glory=glory)
    return tr("No final week is set.")


@tells(Topic.GODS, Weight.EPOCH)
def game_ended(event: GameEnded) -> str:
    if not event.winners:
        return tr("**The game has ended**, with no god to claim it.")
    winners = listed(map(bold, event.winners))
    if event.laurels is not None:
        return tr_plural(
            "**The game has ended.** {winners} won, with {count} laurel.",
            "**The game has ended.** {winners} won, with {count} laurels.",
            event.laurels,
            winners=winners,
        )
    return tr(
        "**The game has ended.** {winners} won, with {glory} Glory.",
        winners=winners,
        glory=event.glory,
    )


@tells(Topic.TABLE, Weight.NOTABLE)
def rules_changed(event: RulesChanged) -> str:
    return lines(tr("A GM changed the rules."), rule_edits(event))


def rule_edits(event: RulesChanged) -> str:
    return lines(
        *(
            tr(
                "↳ {field}: {after} (was {before})",
                field=plain(e.field),
                after=as_typed(e.after),
                before=as_typed(e.before),
            )
            for e in event.edits
        ),
        *(
            tr("↳ New {table}: {keys}", table=table, keys=keys)
            for table, keys in by_table(event.added)
        ),
        *(
            tr("↳ Dropped {table}: {keys}", table=table, keys=keys)
            for table, keys in by_table(event.dropped)
        ),
    )


def by_table(entries: Iterable[Path]) -> Iterator[tuple[str, str]]:
    """Each table of the rules, with the names of these entries in it."""
    for table, paths in groupby(entries, key=lambda path: path[-2]):
        yield plain(mentioned(table)), listed(key_name(path[-1]) for path in paths)


def new_systems(before: Ruleset, after: Ruleset) -> list[str]:
    """What a GM should know before a running game takes them up."""
    new = [each for each in _SYSTEMS if after.systems.on(each) and not before.systems.on(each)]
    news = [f"**{key_name(each)}** · {worded(_SYSTEMS[each])}" for each in new]
    if _has_turnings(after) and not _has_turnings(before):
        news.append(
            tr(
                "**The Turning** · After each age, each god keeps one region, and armies and "
                "improvements go. After a crowning, the campaign ends unless somebody stays."
            )
        )
    kept = tr("History and sealed orders stay, and each order meets the new rules at the close.")
    return [*news, kept] if news else []


def _has_turnings(rules: Ruleset) -> bool:
    return rules.systems.on("ages") and rules.ages.turning


@tells(Topic.TABLE, Weight.LOG)
def held(event: Held) -> str:
    return tr(
        "**{turn}** is locked. It closes when the GMs have ruled, or {until}.",
        turn=capitalised(Turn(event.week, event.interlude).name),
        until=moment(event.until),
    )


@tells(Topic.TABLE, Weight.LOG)
def player_left(event: PlayerLeft) -> str:
    return tr("A player has left {god}.", god=bold(event.god))


@tells(Topic.GODS, Weight.HEADLINE)
def god_retired(event: GodRetired) -> str:
    return tr("{god} withdrew from the world.", god=bold(event.god))


@tells(Topic.TABLE, Weight.LOG)
def applied(event: Applied) -> str:
    if event.declined:
        return tr("**{name}** was not admitted.", name=plain(event.name))
    return tr("**{name}** waits for a GM to approve.", name=plain(event.name))


@tells(Topic.TABLE, Weight.LOG)
def joining_set(event: JoiningSet) -> str:
    if not event.seats:
        return tr("Joining is by approval.") if event.by_approval else tr("Joining is open.")
    if event.by_approval:
        return tr_plural(
            "Joining is by approval, up to {count} seat.",
            "Joining is by approval, up to {count} seats.",
            event.seats,
        )
    return tr_plural(
        "Joining is open, up to {count} seat.", "Joining is open, up to {count} seats.", event.seats
    )


@tells(Topic.TABLE, Weight.LOG)
def surveyed(event: Survey) -> str:
    return tr("The map of {turn} was recorded.", turn=event.turn.name)
