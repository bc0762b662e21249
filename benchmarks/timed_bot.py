"""The loopback launcher, writing down each callback that holds the event loop for over 5 ms."""

import asyncio
import sys
import time
from pathlib import Path

from tests.support.launch import main

_NOTED = 0.005


def time_callbacks() -> None:
    run, log = asyncio.Handle._run, Path("callbacks.log").open("a", buffering=1)  # noqa: SIM115

    def timed(handle: asyncio.Handle) -> None:
        start = time.perf_counter()
        run(handle)
        if (taken := time.perf_counter() - start) > _NOTED:
            log.write(f"{taken} {str(handle)[:200]}\n")

    asyncio.Handle._run = timed  # type: ignore[method-assign, assignment]


if __name__ == "__main__":
    time_callbacks()
    main(*sys.argv[1:])
