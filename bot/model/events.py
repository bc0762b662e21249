"""What happens around the game: to its dice, its clock and its record."""

from collections.abc import Mapping
from datetime import datetime
from typing import Final, Literal

from bot.model.schedule import Schedule
from rules.base.event import Event, Local, Private, Public, Ref, Sealed
from rules.base.phrases import Text
from rules.catalogue import MODULES, events_in
from rules.world import Interlude

EDITION: Final = 5
"""Raise it in a release that corrects how a week closes, since older weeks may then not replay."""


class SeedPledged(Public, frozen=True):
    week: int
    digest: str
    interlude: Interlude | None = None


class SeedRevealed(Local, frozen=True):
    SEEN_AT = ()

    week: int
    seed: str
    edition: int = 1
    """Of the rules that closed the week."""
    interlude: Interlude | None = None

    def from_afar(self) -> Event | None:
        """Anybody who had the seed could roll the hidden dice again."""
        return SeedKept(self.week, self.interlude)


class SeedKept(Public, frozen=True):
    """Told in place of the seed, until the fog lifts."""

    week: int
    interlude: Interlude | None = None


class Peeked(Public, frozen=True):
    """A GM who plays this god looked at something that players cannot see."""

    god: Ref
    deed: Text
    """A whole sentence. A bare string, which an older release stored, ends one in English."""


class LetterTraced(Private, frozen=True):
    """A GM asked who wrote an unsigned letter, which this god had reported."""

    reader: Ref


class Scheduled(Public, frozen=True):
    schedule: Schedule
    early: bool


class DeadlineSet(Public, frozen=True):
    week: int
    deadline: datetime
    interlude: Interlude | None = None


class Paused(Public, frozen=True):
    week: int
    deadline: datetime | None = None
    """One that was set during the pause."""
    interlude: Interlude | None = None


class Rested(Public, frozen=True):
    """Nobody played this turn of an evening, so it waits for them."""

    week: int
    interlude: Interlude | None = None


class Held(Public, frozen=True):
    week: int
    until: datetime
    interlude: Interlude | None = None


class Resumed(Public, frozen=True):
    week: int


class Undone(Public, frozen=True):
    purpose: str
    orders: tuple[Sealed, ...] = ()
    """The listening god's own, which went with it."""


class WeekReopened(Public, frozen=True):
    week: int
    forwards: bool
    """A rollback was itself undone."""
    unposted: tuple[int, ...] = ()
    """The weeks whose posts were still waiting, and were withdrawn."""
    interlude: Interlude | None = None


class Chronicled(Public, frozen=True):
    """An event for writing that belongs to no action, such as lore, to be attached to."""

    kind: Literal["lore", "narration", "scene", "epilogue"]
    god: Ref | None = None
    age: int | None = None
    """For an epilogue: which of the campaign's ages, counted from 1."""


EVENT_KINDS: Mapping[str, type[Event]] = events_in([*MODULES, __name__])
"""All that can be stored: the rules' events, and these."""
