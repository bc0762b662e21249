"""Long work of the command line, on every core."""

import gc
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from typing import TypeVar

from rich.console import Console
from rich.progress import track

T = TypeVar("T")

_ALLOCATIONS_TO_COLLECT = 100_000
"""A frozen world has no cycles, so collecting often would only waste time."""


def run_all(work: Callable[[str], T], seeds: Sequence[str], doing: str) -> list[T]:
    """Each run has its own seed, so the results do not depend on the number of cores."""
    stderr = Console(stderr=True)
    with ProcessPoolExecutor(
        mp_context=get_context("spawn"),
        initializer=gc.set_threshold,
        initargs=(_ALLOCATIONS_TO_COLLECT,),
    ) as pool:
        runs = track(
            pool.map(work, seeds),
            doing,
            total=len(seeds),
            console=stderr,
            transient=True,
            disable=not stderr.is_terminal,
        )
        return list(runs)
