"""What happened, as data with an audience. Reports and logs are views of these."""

from typing import Final, TypeAlias

from msgspec import Struct

Audience: TypeAlias = int
"""Who may see an event: `EVERYONE`, `GMS`, or the id of the one god whose players may."""

EVERYONE: Final[Audience] = 0
GMS: Final[Audience] = -1


class Ref(Struct, frozen=True, array_like=True):
    """A thing and what it was called at the time, so that history outlives it."""

    id: int
    name: str


class Event(Struct, frozen=True):
    """Stored under its class's name. Keep that name, and give any new field a default."""


class Report(Struct, frozen=True):
    """An event, and who is told of it."""

    event: Event
    audience: Audience
