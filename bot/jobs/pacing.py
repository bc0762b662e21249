"""Keeping within Discord's global rate limit. discord.py keeps only the limit of each route."""

import asyncio
from collections import deque

REQUESTS_PER_SECOND = 45


class Pacer:
    """Lets at most `rate` requests start in any one second, first come first served."""

    def __init__(self, rate: float = REQUESTS_PER_SECOND) -> None:
        self._starts: deque[float] = deque(maxlen=max(1, int(rate)))
        self._span = max(1, int(rate)) / rate
        self._queue = asyncio.Lock()

    async def turn(self) -> None:
        # The loop's clock, because Discord counts real seconds whatever the game's clock says.
        loop = asyncio.get_running_loop()
        async with self._queue:
            if len(self._starts) == self._starts.maxlen:
                await asyncio.sleep(self._starts[0] + self._span - loop.time())
            self._starts.append(loop.time())
