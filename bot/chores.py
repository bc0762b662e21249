"""Long work that a member asks for: one at a time for each server, and off the event loop."""

import asyncio
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from typing import ParamSpec, TypeVar

from rules.refusal import Refusal

P = ParamSpec("P")
T = TypeVar("T")

# Python runs one thread at a time, so more of these would only make commands wait for their turn.
_yard = ThreadPoolExecutor(1, "chores")
_busy: dict[int, str] = {}


@contextmanager
def one_at_a_time(guild: int, chore: str) -> Iterator[None]:
    """`chore` ends the sentence "I am still working on…"."""
    if guild in _busy:
        raise Refusal(
            f"I am still working on {_busy[guild]} for this server. Try again when it is done."
        )
    _busy[guild] = chore
    try:
        yield
    finally:
        del _busy[guild]


async def toil(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    return await asyncio.get_running_loop().run_in_executor(_yard, partial(work, *args, **kwargs))
