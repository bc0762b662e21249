"""One loop that does a job for each server when that server's time comes."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Sequence
from datetime import UTC, datetime, timedelta
from heapq import heappop, heappush
from typing import NamedTuple

from bot.clock import Clock
from bot.store import StoreError
from rules.base.phrases import Text, phrase
from rules.base.refusal import WordedError

log = logging.getLogger(__name__)

AT_ONCE = datetime.min.replace(tzinfo=UTC)
"""Due whatever the clock does."""

_FIRST_RETRY = timedelta(seconds=2)
_LONGEST_RETRY = timedelta(minutes=15)
_CLOCK_SLIP = timedelta(minutes=1)
_LOOK_SECONDS = 0.05
_STUCK_SECONDS = 3_600
_OUR_FAULT = phrase(
    "The fault is mine, and the host's log has it. Nothing is lost, and I keep trying."
)


class TryLater(WordedError):
    """An expected setback, which needs no traceback in the log."""


class Setback(NamedTuple):
    delay: timedelta
    until: datetime
    reason: Text
    is_expected: bool


class JobLoop:
    """Runs `job` for a server at most once at a time. A failure delays that server alone."""

    def __init__(
        self,
        name: str,
        clock: Clock,
        job: Callable[[int], Awaitable[None]],
        at_once: int,
        gives_way_to: Sequence["JobLoop"] = (),
        patience: float = 600,
    ) -> None:
        """While a loop that it gives way to is behind, each job waits up to `patience` seconds."""
        self.name = name
        self._clock = clock
        self._job = job
        self._at_once = at_once
        self._gives_way_to = gives_way_to
        self._patience = patience
        self._due: dict[int, datetime] = {}
        self._queue: list[tuple[datetime, int]] = []
        """A heap. An entry that has been overtaken is dropped when it comes to the top."""
        self._setbacks: dict[int, Setback] = {}
        self._running: dict[int, asyncio.Task[None]] = {}
        self._began: dict[int, float] = {}
        """When each running job began, on a clock that never jumps."""
        self._suspended: set[int] = set()
        self._last_look = AT_ONCE
        self._wake = asyncio.Event()
        self._task: asyncio.Task[None] | None = None
        self.before_each: list[Callable[[int], Awaitable[None]]] = []
        """Each is awaited with the server, in the job's own task."""
        self.is_behind = False
        """A job is due, and waits for its turn."""

    def plan(self, guild: int, when: datetime | None) -> None:
        """Say when the server next needs the job, if ever."""
        if when is None:
            self._due.pop(guild, None)
        elif self._due.get(guild) != when:
            self._due[guild] = when
            self._enqueue(guild)

    def suspend(self, guild: int) -> None:
        """Start no job for the server, whatever is planned, until `resume`."""
        self._suspended.add(guild)

    def resume(self, guild: int) -> None:
        if guild in self._suspended:
            self._suspended.remove(guild)
            self._enqueue(guild)

    def retry_now(self, guild: int) -> None:
        """Cut short the wait after a failure, because its cause may be gone."""
        if self._setbacks.pop(guild, None):
            self._enqueue(guild)

    def failure(self, guild: int) -> Text | None:
        """Why the server's job is waiting for another try, in words for a GM."""
        setback = self._setbacks.get(guild)
        return setback.reason if setback else None

    def setbacks(self) -> dict[int, Setback]:
        """Of the servers whose jobs will be tried again."""
        waiting = self._setbacks.keys() & (self._due.keys() | self._running.keys())
        return {guild: self._setbacks[guild] for guild in sorted(waiting - self._suspended)}

    @property
    def is_stuck(self) -> bool:
        """The loop has ended, or a job has run for far longer than any should."""
        now = time.monotonic()
        has_ended = self._task is not None and self._task.done()
        return has_ended or now - min(self._began.values(), default=now) > _STUCK_SECONDS

    def start(self) -> None:
        self._task = asyncio.create_task(self._serve(), name=self.name)

    async def stop(self, patience: float = 5) -> None:
        """Start no more jobs, and give those in progress a moment to finish."""
        if self._task:
            self._task.cancel()
        if jobs := list(self._running.values()):
            await asyncio.wait(jobs, timeout=patience)
            for job in jobs:
                job.cancel()
            await asyncio.wait(jobs)

    async def _serve(self) -> None:
        while True:
            self._wake.clear()
            await self._clock.wait(self._start_jobs(), self._wake)

    def _start_jobs(self) -> datetime | None:
        """Start what is due, longest waiting first. Returns when to look again."""
        now = self._clock.now()
        if self._last_look - now > _CLOCK_SLIP:
            # Every plan was made by a clock that was wrong, so let each job plan again.
            log.warning("%s: the clock has gone back by %s", self.name, self._last_look - now)
            self._due = dict.fromkeys(self._due, AT_ONCE)
            self._setbacks.clear()
            self._queue = sorted((AT_ONCE, guild) for guild in self._due)
        self._last_look = now
        self.is_behind = False
        while self._queue:
            when, guild = self._queue[0]
            if when == self._earliest(guild):
                if when > now:
                    return when
                if len(self._running) == self._at_once:
                    self.is_behind = True
                    break
                del self._due[guild]
                self._running[guild] = asyncio.create_task(self._run(guild))
            heappop(self._queue)
        return None

    def _enqueue(self, guild: int) -> None:
        if when := self._earliest(guild):
            heappush(self._queue, (when, guild))
        self._wake.set()

    def _earliest(self, guild: int) -> datetime | None:
        """When its job may start, if it is free to."""
        if guild not in self._due or guild in self._running or guild in self._suspended:
            return None
        setback = self._setbacks.get(guild)
        return max(self._due[guild], setback.until) if setback else self._due[guild]

    async def _give_way(self) -> None:
        for _ in range(round(self._patience / _LOOK_SECONDS)):
            if not any(loop.is_behind for loop in self._gives_way_to):
                return
            await asyncio.sleep(_LOOK_SECONDS)

    async def _run(self, guild: int) -> None:
        self._began[guild] = time.monotonic()
        try:
            await self._give_way()
            for step in (*self.before_each, self._job):
                await step(guild)
        except Exception as error:
            last = self._setbacks.get(guild)
            delay = min(last.delay * 2, _LONGEST_RETRY) if last else _FIRST_RETRY
            reason = error.text if isinstance(error, TryLater | StoreError) else _OUR_FAULT
            until = self._clock.now() + delay
            self._setbacks[guild] = Setback(delay, until, reason, isinstance(error, TryLater))
            self._due[guild] = AT_ONCE
            log.warning("server %d, %s: %s", guild, self.name, error, exc_info=reason is _OUR_FAULT)
        else:
            self._setbacks.pop(guild, None)
        finally:
            del self._running[guild], self._began[guild]
            self._enqueue(guild)
