"""Long work, off the event loop. What a member asks for runs one at a time for each server."""

import asyncio
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from typing import ParamSpec, TypeVar

from rules.refusal import Refusal

P = ParamSpec("P")
T = TypeVar("T")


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


class _Workers:
    def __init__(self, threads: int, name: str) -> None:
        self._pool = ThreadPoolExecutor(threads, name)

    async def run(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._pool, partial(work, *args, **kwargs))


# Python runs one thread at a time, so more of these would only make commands wait for their turn.
run_slow = _Workers(1, "slow").run
# More threads would only hold more pictures in memory at once.
run_drawing = _Workers(2, "drawing").run
