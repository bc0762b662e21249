"""Closes each server's week, and sends its reminder, on time."""

import logging
from contextlib import suppress
from datetime import timedelta

import discord

from bot.campaign import timekeeping
from bot.campaign.closing import CloseFailed, closing
from bot.campaign.studio import STUDIO
from bot.chat.failures import FAILURES
from bot.chat.rendering import message_of
from bot.clock import Clock
from bot.jobs.loop import JobLoop, TryLater
from bot.model.events import DeadlineSet
from bot.model.game import Game, PostKind
from bot.present.gm.failures import unwritten_close
from bot.store import Change, NoCampaign, Store, StoreError
from bot.workers import run_slow
from rules.ages.staying import would_end
from rules.base.event import EVERYONE
from rules.gods.seats import awaited_gods
from rules.world import Turn

log = logging.getLogger(__name__)

# Closing is work for the processor, so more at once would only make commands wait.
_AT_ONCE = 2
# Closes that ran far ahead of their posts would leave Discord idle, and each game to be read twice.
_PATIENCE = 0.25
_DOWNTIME = timedelta(minutes=30)
"""A close that is this late was missed, and not merely queued."""
_LONGEST_WEEK = timedelta(weeks=2)


class Scheduler:
    def __init__(self, client: discord.Client, store: Store, clock: Clock, outbox: JobLoop) -> None:
        self._client = client
        self._store = store
        self._clock = clock
        self._warned: set[int] = set()
        """Servers that have been told of a close that could not be written."""
        self._in_a_row = 0
        """Closes that have each had another waiting."""
        self.loop = JobLoop("scheduler", clock, self._serve, _AT_ONCE, [outbox], _PATIENCE)
        store.watchers.append(self._plan)

    def _plan(self, game: Game) -> None:
        now = self._clock.now()
        waking = now if timekeeping.should_wake(game) else None
        times = (timekeeping.closing_time(game, now), timekeeping.reminder_time(game), waking)
        self.loop.plan(game.guild, min(filter(None, times), default=None))

    async def _serve(self, guild: int) -> None:
        with suppress(NoCampaign):
            async with self._store.change(guild, "schedule") as change:
                _mend_after_a_jump(change)
                _rest_or_wake(change)
                _ask_again_after_downtime(change)
                _hold_or_remind(change)
            if _is_time_to_close(change):
                await self._close(guild, change.turn)

    async def _close(self, guild: int, turn: Turn) -> None:
        try:
            async with (
                closing(self._store, guild, turn),
                self._store.change(guild, "schedule") as change,
            ):
                # Decided under the server's lock, so a week that a GM has just closed is left alone.
                if change.turn != turn or not _is_time_to_close(change):
                    return
                await run_slow(timekeeping.close_turn, change, turn)
                change.set_timetable(closed_by_clock=change.now)
        except CloseFailed as failure:
            raise TryLater(failure.text) from failure
        except StoreError as error:
            await self._warn(guild, turn, error)
            raise
        self._warned.discard(guild)
        log.info("server %d: %s closed", guild, turn.interlude or f"week {turn.week}")
        self._in_a_row = self._in_a_row + 1 if self.loop.is_behind else 0
        STUDIO.expect(self._in_a_row)

    async def _warn(self, guild: int, turn: Turn, error: StoreError) -> None:
        """Straight to the channel, since the outbox is in the file that cannot be written."""
        if guild in self._warned:
            return
        self._warned.add(guild)
        with suppress(StoreError, *FAILURES):
            home = (await self._store.game(guild)).server.channel
            channel = self._client.get_partial_messageable(home, guild_id=guild)
            await channel.send(**message_of(unwritten_close(turn, str(error))))


def _mend_after_a_jump(change: Change) -> None:
    """A clock that ran far ahead and came back has left the game's next moment as far ahead.

    After a smaller jump, a fresh deadline might be the very one that has just closed a week.
    """
    timetable, horizon = change.game.timetable, change.now + _LONGEST_WEEK
    closed_ahead = timetable.closed_by_clock and timetable.closed_by_clock > horizon
    held_ahead = timetable.held_since and timetable.held_since > horizon
    if not (closed_ahead or held_ahead):
        return
    log.warning("server %d: its deadline was set by a clock that ran ahead", change.game.guild)
    change.set_timetable(closed_by_clock=None)
    _set_a_fresh_deadline(change)


def _rest_or_wake(change: Change) -> None:
    game = change.game
    is_counting = not (game.timetable.resting or game.is_held)
    if timekeeping.should_wake(game):
        _set_a_fresh_deadline(change)
    elif is_counting and _is_past_closing(change) and timekeeping.is_deserted(game):
        timekeeping.rest(change)
        change.post(PostKind.NOTICE, change.number)


def _ask_again_after_downtime(change: Change) -> None:
    """Nobody can play while the bot is away. That must not end a campaign or an evening's turn."""
    game = change.game
    if not (moment := timekeeping.closing_time(game, change.now)):
        return
    late, schedule = change.now - moment, game.timetable.schedule
    is_counting = game.timetable.is_evening and not (game.is_held or game.timetable.resting)
    lost_a_turn = schedule and is_counting and late > schedule.least_notice
    if lost_a_turn or (late > _DOWNTIME and would_end(change.world)):
        _set_a_fresh_deadline(change)


def _set_a_fresh_deadline(change: Change) -> None:
    timekeeping.restart_clock(change)
    if deadline := change.game.timetable.running_deadline:
        change.tell(EVERYONE, DeadlineSet(change.week, deadline, change.turn.interlude))
        change.post(PostKind.NOTICE, change.number)


def _is_past_closing(change: Change) -> bool:
    moment = timekeeping.closing_time(change.game, change.now)
    return moment is not None and moment <= change.now


def _is_time_to_close(change: Change) -> bool:
    timetable = change.game.timetable
    return _is_past_closing(change) and (change.game.is_held or not timetable.hold_hours)


def _hold_or_remind(change: Change) -> None:
    if _is_time_to_close(change):
        return
    reminder = timekeeping.reminder_time(change.game)
    if _is_past_closing(change):
        timekeeping.hold_week(change)
        change.post(PostKind.NOTICE, change.number)
    elif reminder and reminder <= change.now:
        change.set_timetable(reminded_week=change.week)
        if awaited_gods(change.world) or would_end(change.world):
            change.post(PostKind.REMINDER, change.week)
