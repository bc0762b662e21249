"""Discord resets a token after 1,000 logins in a day, and Docker restarts a crash 1,440 times."""

from contextlib import suppress
from datetime import timedelta

from bot.clock import Clock
from bot.settings import Settings

_UNHINDERED = 500
_SECONDS_APART = 300  # Which allows 288 more.


class Logins:
    """This process's logins of the last day, kept on disk. Each shard has its share of the limit."""

    def __init__(self, settings: Settings, clock: Clock) -> None:
        self._record = settings.data / "locks" / f"logins-{settings.own_shards[0]}"
        self._shards = settings.shard_count or 1
        self._clock = clock

    def wait_seconds(self) -> int:
        too_many = len(self._recent()) * self._shards > _UNHINDERED
        return _SECONDS_APART * self._shards if too_many else 0

    def note(self) -> None:
        moments = [*self._recent(), int(self._clock.now().timestamp())]
        with suppress(OSError):  # A full disk must not keep the bot from saying so.
            self._record.write_text(" ".join(map(str, moments)))

    def _recent(self) -> list[int]:
        noted = self._record.read_text().split() if self._record.exists() else []
        now, day = self._clock.now().timestamp(), timedelta(days=1).total_seconds()
        return [int(word) for word in noted if word.isdecimal() and abs(now - int(word)) < day]
