"""Work off the event loop. No server's long work waits behind another's."""

import asyncio
import atexit
import gc
import logging
import os
import pickle
import signal
import subprocess
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from queue import SimpleQueue
from typing import IO, ParamSpec, TypeVar

from bot.locales import in_this_language
from rules.base.phrases import Text
from rules.base.refusal import Refusal

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

# These start only as they are needed, and are far more than are ever busy at once.
_THREADS = ThreadPoolExecutor(64, "slow")
_MOST_PROCESSES = 16
_IDLE_SECONDS = 20
CORES = os.cpu_count() or 1
DRAWING_IDLE_SECONDS = 60
"""Longer, since a process takes a second to start, and one picture often leads to another."""
_WORK_SECONDS = 840
"""Just short of the 15 minutes in which a command can be answered."""
_DRAWING_SECONDS = 120
_ANSWER_SECONDS = 5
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
        _THREADS, in_this_language(partial(work, *args, **kwargs))
    )


async def run_drawing(work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
    """Like `run_apart`, but brief work, which takes turns on a process for each core.

    Drawing twice does no harm, so work that loses its process gets one more try.
    """
    try:
        return await _drawing.run(partial(work, *args, **kwargs))
    except WorkLost:
        return await _drawing.run(partial(work, *args, **kwargs))


async def run_apart(work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
    """In another process. For seconds of work whose arguments and result can be pickled."""
    return await _processes.run(partial(work, *args, **kwargs))


class WorkLost(Refusal):
    def __init__(self) -> None:
        super().__init__(
            "That work took too long on the host's machine, or was stopped there, perhaps for "
            "lack of memory. Try again, and tell the host if it happens twice."
        )


class _Worker:
    """One process, which can be killed without touching another's work.

    It is not started by `multiprocessing`, which would leave a helper of 12 MB running for good.
    """

    def __init__(self) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", "from bot.workers import serve; serve()"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            # NumPy would otherwise take every core, and leave none to the bot.
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "OPENBLAS_NUM_THREADS": "1"},
        )
        assert self._process.stdin
        assert self._process.stdout
        self._requests, self._answers = self._process.stdin, self._process.stdout

    def ask(self, work: Callable[[], T], seconds: float) -> Future[T]:
        """The work's result or its error. Past the time limit, the process is killed."""
        watchdog = _after(seconds, self._process.kill)
        try:
            _send(work, self._requests)
            result, error = pickle.load(self._answers)
        except (EOFError, OSError, pickle.UnpicklingError):
            log.warning("worker process %s died or did not answer", self._process.pid)
            self.end()
            raise WorkLost from None
        finally:
            watchdog.cancel()
        outcome: Future[T] = Future()
        if error is None:
            outcome.set_result(result)
        else:
            outcome.set_exception(error)
        return outcome

    def end(self) -> None:
        self._process.kill()
        self._process.wait()
        self._answers.close()
        with suppress(OSError):  # Closing tries to send what the process never read.
            self._requests.close()


class _Processes:
    """They end soon after their last work, which gives their memory back."""

    def __init__(self, most: int, idle_seconds: float, work_seconds: float) -> None:
        # A thread attends each piece of work, so its time limit starts when its turn comes.
        self._attendants = ThreadPoolExecutor(most, "attendant")
        self._idle_seconds = idle_seconds
        self._work_seconds = work_seconds
        self._lock = threading.Lock()
        self._idle: dict[_Worker, threading.Timer] = {}
        """Each with the timer that will end it."""
        atexit.register(self._end_all)

    async def run(self, work: Callable[[], T]) -> T:
        return await asyncio.wrap_future(
            self._attendants.submit(self._attend, in_this_language(work))
        )

    def _attend(self, work: Callable[[], T]) -> T:
        worker = self._ready_worker()
        outcome = worker.ask(work, self._work_seconds)
        with self._lock:
            self._idle[worker] = _after(self._idle_seconds, partial(self._end, worker))
        return outcome.result()

    def _ready_worker(self) -> _Worker:
        """An idle one may have been killed or stopped meanwhile, so it must answer first."""
        while True:
            with self._lock:
                if not self._idle:
                    break
                worker, timer = self._idle.popitem()
            timer.cancel()
            with suppress(WorkLost):
                worker.ask(os.getpid, _ANSWER_SECONDS)
                return worker
        return _Worker()

    def _end(self, worker: _Worker) -> None:
        with self._lock:
            is_idle = self._idle.pop(worker, None) is not None
        if is_idle:
            worker.end()

    def _end_all(self) -> None:
        """A stopped process would ignore the gentler signal that Python sends as it exits."""
        for worker in list(self._idle):
            self._end(worker)


def _after(seconds: float, call: Callable[[], None]) -> threading.Timer:
    timer = threading.Timer(seconds, call)
    timer.daemon = True
    timer.start()
    return timer


def _send(value: object, pipe: IO[bytes]) -> None:
    pipe.write(pickle.dumps(value))
    pipe.flush()


def serve() -> None:
    """A worker's life. It leaves Ctrl+C to the bot, gives way to it, and dies with it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    requests = SimpleQueue[Callable[[], object]]()
    threading.Thread(target=_listen, args=(requests,), daemon=True).start()
    with suppress(BrokenPipeError), os.fdopen(os.dup(1), "wb") as answers:
        # Whatever a library prints goes to the log, and not among the answers.
        os.dup2(2, 1)
        while True:
            _send(_outcome_of(requests.get()), answers)


def _listen(requests: SimpleQueue[Callable[[], object]]) -> None:
    """The pipe closes as the bot dies, which ends even work that is under way."""
    try:
        with suppress(EOFError, pickle.UnpicklingError), os.fdopen(0, "rb") as pipe:
            while True:
                requests.put(pickle.load(pipe))
    except Exception:
        traceback.print_exc()
    os._exit(1)


def _outcome_of(work: Callable[[], object]) -> tuple[object, Exception | None]:
    try:
        return work(), None
    except Exception as error:
        # A traceback cannot be pickled, and the host's log needs it.
        error.add_note(traceback.format_exc())
        return None, error


_processes = _Processes(_MOST_PROCESSES, _IDLE_SECONDS, _WORK_SECONDS)
_drawing = _Processes(CORES, DRAWING_IDLE_SECONDS, _DRAWING_SECONDS)


class OneAtATime:
    """Keeps each server to one piece of long work that its members have asked for."""

    def __init__(self) -> None:
        self._busy: dict[int, Text] = {}

    @contextmanager
    def claim(self, guild: int, work: Text) -> Iterator[None]:
        """`work` ends the sentence "I am still working on…"."""
        if guild in self._busy:
            raise Refusal(
                "I am still working on {work} for this server. Try again when it is done.",
                work=self._busy[guild],
            )
        self._busy[guild] = work
        try:
            yield
        finally:
            del self._busy[guild]
