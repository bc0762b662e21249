"""The GM's hand on the clock."""

from collections.abc import Awaitable, Callable, Sequence
from datetime import datetime
from functools import partial
from typing import Annotated, Literal

from discord import app_commands
from discord.ext import commands

from bot.campaign import timekeeping
from bot.campaign.closing import closing
from bot.cards import Card, gm_taps, lines, submissions, taps
from bot.cards.forms import Blank, Form, Typed
from bot.cards.text import capitalised, moment
from bot.chat.entry import pressed, submitted
from bot.chat.forms import open_form
from bot.chat.members import guild_id
from bot.chat.purposes import logged_as
from bot.chat.replies import answer
from bot.client import Interaction
from bot.locales import tr
from bot.model.game import Game
from bot.model.schedule import WEEKDAYS, Schedule, day_name
from bot.parsing.schedules import parse_days, schedules_meant
from bot.parsing.zones import zone_suggestions, zones_meant
from bot.present.interludes.staying import stay_lines
from bot.present.turn import paces, status, times
from bot.workers import run_slow
from cogs.shared.access import game_of
from cogs.shared.acting import changing, run_gm_step
from cogs.shared.confirming import Answer, ask_first, ask_which
from cogs.shared.options import Fixed
from rules.ages.staying import would_end
from rules.base.phrases import phrase
from rules.base.refusal import Refusal
from rules.gods.seats import awaited_gods
from rules.week import check_open
from rules.world import Turn

_DAYS = (
    phrase("Monday"),
    phrase("Tuesday"),
    phrase("Wednesday"),
    phrase("Thursday"),
    phrase("Friday"),
    phrase("Saturday"),
    phrase("Sunday"),
    phrase("Daily"),
)

Day = Annotated[str, Fixed(lambda: _DAYS)]
Zone = Annotated[str, Fixed(zone_suggestions)]


class ClockCommands(commands.Cog):
    @app_commands.command()
    async def schedule(
        self,
        interaction: Interaction,
        day: Day | None = None,
        time: str | None = None,
        timezone: Zone | None = None,
        minutes: app_commands.Range[int, 5, 240] | None = None,
        every: Literal["week", "fortnight", "day"] | None = None,
        reminder: app_commands.Range[int, 0, 336] | None = None,
        early: bool | None = None,
        hold: app_commands.Range[int, 0, 336] | None = None,
        confirm: bool = False,
    ) -> None:
        """Say when each week closes

        Args:
            day: Such as Sunday, "Mon, Thu" or daily
            time: Such as 18:00 or 6pm
            timezone: Such as Europe/Berlin or New York
            minutes: For an evening: the length of a turn, which closes early once all are ready
            every: By default as now, or every week
            reminder: Hours before the deadline to remind players. 0 for never
            early: Close as soon as everyone is ready
            hold: Hours that GMs get to rule after the deadline, with orders locked. 0 for none
            confirm: Skip the question about a very short week
        """
        save = partial(_set_schedule, reminder=reminder, early=early, hold=hold, confirmed=confirm)
        game = await game_of(interaction)
        names_a_time = any((day, time, timezone, every))
        if minutes:
            if names_a_time or early is False:
                raise Refusal(
                    "An evening starts now, and always closes early. With `minutes`, give no "
                    "`day`, `time`, `timezone`, `every` or `early`."
                )
            await save(interaction, _evening(game, minutes))
        elif day and time and timezone:
            await _choose_schedule(interaction, day, time, timezone, every, save)
        elif names_a_time:
            raise Refusal("Give a `day`, a `time` and a `timezone`, or `minutes` for an evening.")
        elif (reminder, early, hold) != (None, None, None):
            if not game.timetable.schedule:
                raise Refusal("There is no schedule yet. `/gm schedule` alone offers three.")
            await save(interaction, game.timetable.schedule)
        else:
            await answer(interaction, paces.pace_question(), private=True)

    @app_commands.command()
    async def deadline(
        self, interaction: Interaction, when: str, timezone: Zone | None = None
    ) -> None:
        """Move this week's deadline, and keep the schedule

        Args:
            when: Such as Friday 6pm, 24 December 18:00, in 3 hours, or +2 days
            timezone: By default, the schedule's
        """
        game = await game_of(interaction)
        zones = zones_meant(timezone) if timezone else None
        meant = timekeeping.deadlines_meant(game, when, zones, interaction.client.clock.now())
        move = partial(_move_deadline, turn=game.world.turn, was=game.timetable.deadline)
        if len(meant) == 1:
            await move(interaction, meant[0])
            return
        labels = times.deadline_labels(meant)
        answers = [
            Answer(label, partial(move, deadline=each))
            for label, each in zip(labels, meant, strict=True)
        ]
        typed = f"{when} {timezone}" if timezone else when
        await ask_which(interaction, times.which_time(typed, labels, meant), answers)

    @app_commands.command(extras=logged_as(phrase("Pause the clock")))
    async def pause(self, interaction: Interaction) -> None:
        """Stop the clock. Players can still act"""
        done = await run_gm_step(interaction, timekeeping.pause)
        await done.show()

    @app_commands.command()
    async def resume(self, interaction: Interaction) -> None:
        """Start the clock again"""
        done = await run_gm_step(interaction, timekeeping.resume)
        await done.show()

    @app_commands.command()
    async def advance(self, interaction: Interaction, confirm: bool = False) -> None:
        """Close the week now

        Args:
            confirm: Skip the question
        """
        game = await game_of(interaction)
        warning = None
        if timekeeping.just_closed_by_clock(game, interaction.client.clock.now()):
            async with interaction.client.store.history(game.guild) as history:
                closed = await history.turn_before(game.world.turn)
            warning = tr("{turn} closed by itself a moment ago.", turn=capitalised(closed.name))
        await _ask_to_close(interaction, game, warning, confirmed=confirm and not warning)


async def _ask_to_close(
    interaction: Interaction, game: Game, warning: str | None = None, *, confirmed: bool
) -> None:
    """A close that would end the campaign is always asked about."""
    turn, is_last = game.world.turn, would_end(game.world) and not game.world.campaign.ended
    text = lines(warning, status.readiness(game), *stay_lines(game.public))
    question = Card(tr("Close {turn} now?", turn=turn.name), text)
    close = partial(_close, turn=turn)
    await ask_first(interaction, question, close, confirmed=confirmed and not is_last)


async def _move_deadline(
    interaction: Interaction, deadline: datetime, turn: Turn, was: datetime | None
) -> None:
    done = await run_gm_step(interaction, timekeeping.move_deadline, deadline, turn, was)
    await done.show()


async def _choose_schedule(
    interaction: Interaction,
    day: str,
    time: str,
    timezone: str,
    every: str | None,
    save: Callable[[Interaction, Schedule], Awaitable[None]],
) -> None:
    game = await game_of(interaction)
    meant = _schedules_typed(game, day, time, timezone, every)
    if len(meant) == 1:
        await save(interaction, meant[0])
        return
    was = game.timetable.schedule

    async def choose(schedule: Schedule, then: Interaction) -> None:
        if (await game_of(then)).timetable.schedule != was:
            raise Refusal("The schedule has changed since you asked. Run `/gm schedule` again.")
        await save(then, schedule)

    now = interaction.client.clock.now()
    deadlines = [timekeeping.deadline_under(game, each, now) for each in meant]
    labels = times.schedule_labels(meant)
    answers = [
        Answer(label, partial(choose, each)) for label, each in zip(labels, meant, strict=True)
    ]
    question = times.which_time(f"{day} {time} {timezone}", labels, deadlines)
    await ask_which(interaction, question, answers)


async def _set_schedule(
    interaction: Interaction,
    schedule: Schedule,
    reminder: int | None = None,
    early: bool | None = None,
    hold: int | None = None,
    *,
    confirmed: bool = False,
    offer: Card | None = None,
) -> None:
    async def save(then: Interaction) -> None:
        done = await run_gm_step(then, timekeeping.set_schedule, schedule, reminder, early, hold)
        await done.show(offer)

    game = await game_of(interaction)
    if not (soon := timekeeping.sudden_deadline(game, schedule, interaction.client.clock.now())):
        await save(interaction)
        return
    question = Card(
        tr("Close {turn} so soon?", turn=game.world.turn.name),
        tr(
            "On that schedule it closes {deadline}. To give it longer, confirm and then use"
            " `/gm deadline`.",
            deadline=moment(soon),
        ),
    )
    await ask_first(interaction, question, save, confirmed=confirmed)


def _evening(game: Game, minutes: int) -> Schedule:
    present = game.timetable.schedule
    return Schedule.evening(minutes, present.zone if present else "UTC")


def _schedules_typed(
    game: Game, day: str, time: str, timezone: str, every: str | None
) -> Sequence[Schedule]:
    days = parse_days("daily" if every == "day" else day)
    if every == "fortnight" and len(days) > 1:
        raise Refusal("A fortnightly game closes on one day of the week. Name just one.")
    every_weeks = 2 if every == "fortnight" else 1
    if every is None and len(days) == 1 and (present := game.timetable.schedule):
        every_weeks = present.every_weeks
    return schedules_meant(days, time, timezone, every_weeks)


@pressed
async def _release(interaction: Interaction, tap: gm_taps.Release) -> None:
    if not (await game_of(interaction)).timetable.held_since:
        raise Refusal("The week is no longer locked. `/gm advance` closes it now.")
    await _close(interaction, taps.turn_named(tap.week, tap.interlude))


@pressed
async def _press_close(interaction: Interaction, tap: gm_taps.CloseWeek) -> None:
    """It asks first, unless the GM is the only one who is not ready."""
    game = await game_of(interaction)
    check_open(game.world, taps.turn_named(tap.week, tap.interlude))
    own = game.god_played_by(interaction.user.id)
    is_alone = all(god == own for god in awaited_gods(game.world))
    await _ask_to_close(interaction, game, confirmed=is_alone)


async def _close(interaction: Interaction, turn: Turn) -> None:
    store, guild = interaction.client.store, guild_id(interaction)
    async with closing(store, guild, turn), changing(interaction) as change:
        await run_slow(timekeeping.close_turn, change, turn)
    text = lines(
        tr("{turn} has closed.", turn=capitalised(turn.name)), status.deadline_line(change.game)
    )
    await answer(interaction, Card(text=text), private=True)


@pressed
async def _choose_pace(interaction: Interaction, tap: gm_taps.ChoosePace) -> None:
    game = await game_of(interaction)
    present = game.timetable.schedule
    if tap.minutes:
        schedule = _evening(game, tap.minutes)
    elif not tap.turns_a_week:
        await answer(interaction, paces.pace_question(), private=True)
        return
    elif present and present.every_weeks == 1 and len(present.days) == tap.turns_a_week:
        # The game has this pace already, and keeps its days and hour.
        schedule = present
    else:
        schedule = Schedule.anchored_on(interaction.client.clock.now(), tap.turns_a_week)
    await _set_schedule(interaction, schedule, offer=paces.pace_chosen(schedule))


@pressed
async def _offer_schedule(interaction: Interaction, tap: gm_taps.SetSchedule) -> None:
    if tap.usual:
        await _choose_schedule(interaction, "Sunday", "18:00", "UTC", None, _set_schedule)
        return
    present = (await game_of(interaction)).timetable.schedule
    days = ", ".join(WEEKDAYS[day] for day in present.days) if present else ""
    chosen = present if present and days and not present.anchored else None
    blanks = [
        Blank(
            "day",
            tr("Day"),
            days or "Sunday",
            tr("One or more"),
            required=True,
            choices=WEEKDAYS,
            labels={day: day_name(number) for number, day in enumerate(WEEKDAYS)},
            several=True,
        ),
        Blank("time", tr("Time"), f"{chosen.at:%H:%M}" if chosen else "18:00", required=True),
        Blank(
            "timezone",
            tr("Time zone"),
            chosen.zone if chosen else "",
            tr("Such as Europe/Berlin or New York"),
            required=True,
        ),
    ]
    await open_form(
        interaction, Form(tr("When does each week close?"), submissions.Schedule(), blanks)
    )


@submitted
async def _take_schedule(interaction: Interaction, _: submissions.Schedule, typed: Typed) -> None:
    day, time, timezone = typed["day"], typed["time"], typed["timezone"]
    await _choose_schedule(interaction, day, time, timezone, None, _set_schedule)
