"""Calling a god's players back by direct message: what waits to be said, and how often."""

from datetime import datetime, timedelta
from typing import Literal, TypeAlias

from rules.world import Row

Reason: TypeAlias = Literal[
    "report", "offer", "threat", "letter", "ruling", "missed", "stand_in", "vacant"
]

MOST_BETWEEN = 2
"""Messages about offers and threats, from one close to the next."""
MOST_REFUSALS = 3
_QUIET = timedelta(hours=3)


class Call(Row, frozen=True):
    """Under a member's key, so that all that waits for them goes in one message."""

    god: int
    reasons: tuple[Reason, ...] = ()
    ruled_week: int = 0
    """The week whose report has a GM's private word."""
    sending: tuple[Reason, ...] = ()
    """Set while Discord may have a message about these without our knowing."""
    mark: int = 0
    """The number of the last message, which its first button carries."""
    sent_at: datetime | None = None
    reported_at: datetime | None = None
    since_close: int = 0
    """Messages since the last close. Those about letters alone do not count."""
    refusals: int = 0
    """Messages in a row that Discord has refused."""

    @property
    def is_shut_out(self) -> bool:
        return self.refusals >= MOST_REFUSALS

    def due(self, now: datetime) -> datetime | None:
        """A GM's word goes at once. All else keeps a quiet spell, which spans an evening's turns."""
        if self.sending or "ruling" in self.reasons:
            return now
        if not self.reasons:
            return None
        last = self.reported_at if "report" in self.reasons else self.sent_at
        # A time ahead of now is from a clock that has since been put back.
        return last + _QUIET if last and last <= now else now
