"""How fast a member may ask."""

from collections import OrderedDict, deque
from datetime import datetime, timedelta

from bot.clock import Clock

MOST_COMMANDS = 30
WINDOW = timedelta(seconds=10)


class RateLimit:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._recent: OrderedDict[tuple[int, int], deque[datetime]] = OrderedDict()

    def take_turn(self, guild: int, user: int) -> bool:
        """False if the member is over the limit. A refused command does not count against them."""
        now = self._clock.now()
        self._forget_the_quiet(now)
        times = self._recent.setdefault((guild, user), deque(maxlen=MOST_COMMANDS))
        self._recent.move_to_end((guild, user))
        if len(times) == MOST_COMMANDS and abs(now - times[0]) < WINDOW:
            return False
        times.append(now)
        return True

    def _forget_the_quiet(self, now: datetime) -> None:
        while self._recent:
            quietest = next(iter(self._recent.values()))
            if abs(now - quietest[-1]) < WINDOW:
                return
            self._recent.popitem(last=False)
