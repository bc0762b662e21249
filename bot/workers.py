"""Work off the event loop. No server's long work waits behind another's."""

import asyncio
import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from functools import partial
from typing import ParamSpec, TypeVar

from rules.refusal import Refusal

P = ParamSpec("P")
T = TypeVar("T")

# These start only as they are needed, and are far more than are ever busy at once.
_THREADS = ThreadPoolExecutor(64, "slow")
_MOST_PROCESSES = 16
_IDLE_SECONDS = 20
CORES = os.cpu_count() or 1
# Longer, since somebody is waiting for a picture, and a process takes a second to start.
_DRAWING_IDLE_SECONDS = 900
_NICENESS = 3
_SWITCH_SECONDS = 0.0002
_ALLOCATIONS_TO_COLLECT = 20_000


def favour_the_loop() -> None:
    """Call once the bot has loaded, so that a busy thread cannot keep a command waiting.

    Python lets one thread run for 5 ms before the next, and a command needs dozens of turns. A full
    collection stops every thread, so it should be rare, and skip the code that was loaded.
    """
    sys.setswitchinterval(_SWITCH_SECONDS)
    gc.set_threshold(_ALLOCATIONS_TO_COLLECT)
    gc.freeze()


async def run_slow(work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
    """On a thread of its own. For work on the game in memory, which is too big to copy."""
    return await asyncio.get_running_loop().run_in_executor(
        _THREADS, partial(work, *args, **kwargs)
    )


async def run_drawing(work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
    """Like `run_apart`, but brief work, which takes turns on a process for each core."""
    return await _drawing.run(partial(work, *args, **kwargs))


async def run_apart(work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
    """In another process. For seconds of work whose arguments and result can be pickled."""
    return await _processes.run(partial(work, *args, **kwargs))


class _Processes:
    """They end soon after their last work, which gives their memory back."""

    def __init__(self, most: int, idle_seconds: float) -> None:
        self._most = most
        self._idle_seconds = idle_seconds
        self._lock = threading.Lock()
        self._pool: ProcessPoolExecutor | None = None
        self._busy = 0
        self._idle: threading.Timer | None = None

    async def run(self, work: Callable[[], T]) -> T:
        try:
            # Starting a process would hold up the loop.
            return await asyncio.wrap_future(await run_slow(self._submit, work))
        except BrokenProcessPool:
            # One was killed, perhaps for its memory. Later work starts afresh.
            self._pool = None
            raise

    def _submit(self, work: Callable[[], T]) -> Future[T]:
        with self._lock:
            context = multiprocessing.get_context("spawn")
            self._pool = self._pool or ProcessPoolExecutor(self._most, context, _attend)
            future = self._pool.submit(work)
            self._busy += 1
        future.add_done_callback(lambda _: self._finish())
        return future

    def _finish(self) -> None:
        with self._lock:
            self._busy -= 1
            if self._idle:
                self._idle.cancel()
            self._idle = threading.Timer(self._idle_seconds, self._end_if_idle)
            self._idle.daemon = True
            self._idle.start()

    def _end_if_idle(self) -> None:
        with self._lock:
            if self._pool and not self._busy:
                self._pool.shutdown(wait=False)
                self._pool = None


def _attend() -> None:
    """A worker leaves Ctrl+C to the bot, gives way to it, and dies with it."""

    def follow() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=follow, daemon=True).start()


_processes = _Processes(_MOST_PROCESSES, _IDLE_SECONDS)
_drawing = _Processes(CORES, _DRAWING_IDLE_SECONDS)


class OneAtATime:
    """Keeps each server to one piece of long work that its members have asked for."""

    def __init__(self) -> None:
        self._busy: dict[int, str] = {}

    @contextmanager
    def claim(self, guild: int, work: str) -> Iterator[None]:
        """`work` ends the sentence "I am still working on…"."""
        if guild in self._busy:
            raise Refusal(
                f"I am still working on {self._busy[guild]} for this server. "
                "Try again when it is done."
            )
        self._busy[guild] = work
        try:
            yield
        finally:
            del self._busy[guild]
