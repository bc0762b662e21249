"""What GMs and the scheduler do to a game's clock. Each step runs inside `Store.change`."""

from collections.abc import Iterable, Sequence
from datetime import UTC, datetime, timedelta

from msgspec.structs import replace

from bot.campaign.absence import follow_absences
from bot.model.events import (
    EDITION,
    DeadlineSet,
    Held,
    Paused,
    Rested,
    Resumed,
    Scheduled,
    SeedPledged,
    SeedRevealed,
)
from bot.model.game import GENESIS, Game, PostKind
from bot.model.schedule import Schedule, time_zone
from bot.model.seeds import digest_of
from bot.parsing.moments import moments_meant
from bot.store import Change
from rules import interludes
from rules.ages.reckoning import AgeEnded
from rules.ages.staying import needs_a_stay, would_end
from rules.base.event import EVERYONE
from rules.base.refusal import Refusal
from rules.gods.seats import awaited_gods, played_gods
from rules.world import Turn, World

_FURTHEST_DEADLINE = timedelta(days=366)
_LEAST_NOTICE = timedelta(hours=3)
_TIME_TO_ANSWER = timedelta(days=1)
_SAME_MOMENT = timedelta(seconds=10)


def close_turn(change: Change, turn: Turn) -> None:
    """Close the turn, open the next with fresh seeds and a deadline, and queue the posts."""
    change.play(interludes.close_turn, turn)
    if change.world.turn == turn:
        # Nobody stayed. No die was rolled, so the seed is kept for a game that is revived.
        restart_clock(change)
        change.post(PostKind.FAREWELL, turn.week)
        return
    seed = change.game.seeds.public
    change.tell(EVERYONE, SeedRevealed(turn.week, seed, EDITION, turn.interlude))
    open_turn(change)
    change.post(PostKind.MORNING if turn.interlude else PostKind.WEEK, turn.week)
    if any(isinstance(report.event, AgeEnded) for report in change.reports):
        change.post(PostKind.AGE, turn.week)
    announce_interlude(change)
    follow_absences(change)


def announce_interlude(change: Change) -> None:
    campaign = change.world.campaign
    if campaign.interlude and not campaign.ended:
        change.post(PostKind.INTERLUDE, campaign.week)


def post_again(change: Change, week: int) -> None:
    """Queue a week's posts again. One for an age or interlude is dropped later if there was none."""
    posts = [(PostKind.WEEK, week)]
    if change.world.renowns:
        posts.append((PostKind.AGE, week))
    if change.world.campaign.age > 1:
        posts.append((PostKind.MORNING, week + 1))
    waiting = {(post.kind, post.subject) for post in change.game.posts}
    for kind, subject in posts:
        if (kind, subject) not in waiting:
            change.post(kind, subject)


def open_turn(change: Change) -> None:
    change.draw_seeds()
    change.set_timetable(failures=(), reminded_week=0, reopened_week=0)
    pledge_seed(change)
    restart_clock(change)


def pledge_seed(change: Change) -> None:
    turn, digest = change.world.turn, digest_of(change.game.seeds.public)
    change.tell(EVERYONE, SeedPledged(turn.week, digest, turn.interlude))


def hold_week(change: Change) -> None:
    """Lock the orders, until a GM releases the week or the wait runs out."""
    change.set_timetable(held_since=change.now)
    until = change.now + change.game.timetable.hold
    change.tell(EVERYONE, Held(change.week, until, change.turn.interlude))


def restart_clock(change: Change) -> None:
    _keep_deadline(change, _fresh_deadline(change))
    change.set_timetable(held_since=None, resting=_awaits_a_stay(change.game))


def _awaits_a_stay(game: Game) -> bool:
    """Whether an evening game's last turn is waiting for somebody to stay.

    That turn lasts a day, and goes back to its usual minutes once somebody stays.
    """
    return game.timetable.is_evening and would_end(game.world)


def rest(change: Change) -> None:
    """Stop the clock of an evening game in which nobody is playing, or which would end too soon."""
    deadline = _fresh_deadline(change) if would_end(change.world) else None
    _keep_deadline(change, deadline)
    change.set_timetable(resting=True)
    if deadline:
        change.tell(EVERYONE, DeadlineSet(change.week, deadline, change.turn.interlude))
    else:
        change.tell(EVERYONE, Rested(change.week, change.turn.interlude))


def is_deserted(game: Game) -> bool:
    """Whether this is an evening's turn from which nobody is playing on."""
    world = game.world
    if not game.timetable.is_evening:
        return False
    if needs_a_stay(world):
        return would_end(world)
    if world.turn == GENESIS:
        return not played_gods(world)
    return not (_is_anyone_ready(world) or any(god.acted for god in world.gods))


def should_wake(game: Game) -> bool:
    timetable = game.timetable
    is_stopped = timetable.paused or game.is_held or game.world.campaign.ended
    return timetable.resting and not is_stopped and not is_deserted(game)


def _is_anyone_ready(world: World) -> bool:
    return any(god.ready and god.id not in world.computers for god in played_gods(world))


def _keep_deadline(change: Change, deadline: datetime | None) -> None:
    """Each deadline has a reminder of its own."""
    if deadline != change.game.timetable.deadline:
        change.set_timetable(deadline=deadline, reminded_week=0)


def extend_to(change: Change, promised: Iterable[datetime | None]) -> None:
    """Keep the latest of these deadlines, if it is later than the week's own and still ahead."""
    deadlines = filter(None, (change.game.timetable.deadline, *promised))
    _keep_deadline(change, max((d for d in deadlines if d > change.now), default=None))


def _fresh_deadline(change: Change) -> datetime | None:
    # Counted from now and not from the last deadline, so that any downtime costs one week.
    schedule = change.game.timetable.schedule
    if schedule is None:
        return None
    deadline = schedule.deadline_for_week_opening(change.now)
    return max(deadline, _time_to_answer(change.world, schedule, change.now))


def _time_to_answer(world: World, schedule: Schedule, now: datetime) -> datetime:
    """The earliest deadline for this turn. Players have a day to say whether they stay."""
    if not schedule.is_evening:
        return schedule.next_after(now + _TIME_TO_ANSWER) if needs_a_stay(world) else now
    if world.turn == GENESIS:
        # Friends take one turn to gather, and another to make the world.
        return now + 2 * schedule.interval
    return now + _TIME_TO_ANSWER if would_end(world) else now


def just_closed_by_clock(game: Game, now: datetime) -> bool:
    """Whether a GM who asks to close "this week" may mean the one that has just closed."""
    closed = game.timetable.closed_by_clock
    return closed is not None and abs(now - closed) < _SAME_MOMENT


def set_schedule(
    change: Change,
    schedule: Schedule,
    reminder_hours: int | None,
    early: bool | None,
    hold_hours: int | None = None,
) -> None:
    timetable = change.game.timetable
    schedule, deadline = _scheduled(change.game, schedule, change.now)
    change.set_timetable(
        schedule=schedule,
        reminder_hours=timetable.reminder_hours if reminder_hours is None else reminder_hours,
        early=timetable.early if early is None else early,
        hold_hours=timetable.hold_hours if hold_hours is None else hold_hours,
    )
    change.tell(EVERYONE, Scheduled(schedule, change.game.timetable.early))
    _set_deadline(change, deadline)
    change.set_timetable(resting=_awaits_a_stay(change.game))


def _scheduled(game: Game, schedule: Schedule, now: datetime) -> tuple[Schedule, datetime]:
    """The schedule as it would be kept, and this week's deadline under it."""
    deadline = replace(schedule, every_weeks=1).next_after(now)
    schedule = replace(schedule, since=deadline.astimezone(time_zone(schedule.zone)).date())
    timetable = game.timetable
    old = timetable.schedule
    if old and timetable.deadline and replace(schedule, since=old.since) == old:
        # Only the options change: keep the fortnight's rhythm and any extension.
        return old, timetable.deadline
    return schedule, max(deadline, _time_to_answer(game.world, schedule, now))


def deadline_under(game: Game, schedule: Schedule, now: datetime) -> datetime:
    return _scheduled(game, schedule, now)[1]


def sudden_deadline(game: Game, schedule: Schedule, now: datetime) -> datetime | None:
    """The deadline that this schedule would give the week, if that would catch players out."""
    is_under_way = game.timetable.schedule and not game.timetable.is_evening
    if schedule.is_evening and not (is_under_way and game.world.week > 1):
        return None
    deadline = deadline_under(game, schedule, now)
    is_new = deadline != game.timetable.deadline
    return deadline if is_new and deadline - now < _LEAST_NOTICE else None


def deadlines_meant(
    game: Game, when: str, zones: Sequence[str] | None, now: datetime
) -> list[datetime]:
    """The readings of what a GM typed that could be this week's deadline."""
    timetable = game.timetable
    zones = zones or [timetable.schedule.zone if timetable.schedule else "UTC"]
    return _within_reach(moments_meant(when, zones, now, timetable.deadline), now)


def _within_reach(moments: Sequence[datetime], now: datetime) -> list[datetime]:
    ahead = [each for each in moments if each > now]
    if not ahead:
        raise Refusal("That time has passed. To close the week now, use `/gm advance`.")
    near = [each for each in ahead if each <= now + _FURTHEST_DEADLINE]
    if not near:
        raise Refusal("That is over a year away. To stop the clock, use `/gm pause`.")
    return near


def move_deadline(change: Change, deadline: datetime, turn: Turn, was: datetime | None) -> None:
    """Move this week's deadline alone, if it is still the one that the GM meant to move."""
    if (change.turn, change.game.timetable.deadline) != (turn, was):
        raise Refusal("The deadline has changed since you asked. Run `/gm deadline` again.")
    _within_reach([deadline], change.now)
    _set_deadline(change, deadline.astimezone(UTC))


def _set_deadline(change: Change, deadline: datetime) -> None:
    _keep_deadline(change, deadline)
    change.set_timetable(held_since=None, resting=False)
    if change.game.timetable.paused:
        change.tell(EVERYONE, Paused(change.week, deadline, change.turn.interlude))
    else:
        change.tell(EVERYONE, DeadlineSet(change.week, deadline, change.turn.interlude))


def pause(change: Change) -> None:
    if change.game.timetable.paused:
        raise Refusal("The clock is already paused. `/gm resume` starts it again.")
    change.set_timetable(paused=True)
    change.tell(EVERYONE, Paused(change.week, None, change.turn.interlude))


def resume(change: Change) -> None:
    """A deadline that passed during the pause gives way to the next scheduled one."""
    timetable = change.game.timetable
    if not timetable.paused:
        raise Refusal("The clock is not paused.")
    if timetable.held_since:
        # The orders stay locked, and the GMs' wait begins again.
        change.set_timetable(paused=False)
        change.tell(EVERYONE, Resumed(change.week))
        hold_week(change)
        return
    if not (timetable.deadline and timetable.deadline > change.now):
        restart_clock(change)
    change.set_timetable(paused=False)
    change.tell(EVERYONE, Resumed(change.week))
    if deadline := change.game.timetable.deadline:
        change.tell(EVERYONE, DeadlineSet(change.week, deadline, change.turn.interlude))


def closing_time(game: Game, now: datetime) -> datetime | None:
    """When the week closes by itself, if it does."""
    timetable, world = game.timetable, game.world
    if world.campaign.ended or timetable.paused:
        return None
    if timetable.held_since:
        return timetable.held_since + timetable.hold
    # With nobody but stand-ins and absentees at the table, week after week would close at once.
    if game.closes_early and _is_anyone_ready(world) and not awaited_gods(world):
        return now
    return timetable.deadline


def reminder_time(game: Game) -> datetime | None:
    """When this deadline's one reminder is due, if it is still to come."""
    timetable = game.timetable
    deadline, schedule = timetable.running_deadline, timetable.schedule
    if game.world.campaign.ended or timetable.held_since:
        return None
    if not deadline or not timetable.reminder_hours or timetable.reminded_week == game.world.week:
        return None
    lead = timedelta(hours=timetable.reminder_hours)
    if timetable.resting:
        lead = min(lead, _TIME_TO_ANSWER / 4)
    elif schedule and (schedule.is_evening or lead >= schedule.interval):
        # A day's notice in a daily game would come with the week's opening.
        lead = schedule.least_notice
    return deadline - lead
