"""What happened, as data with an audience. Reports and logs are views of these."""

from collections.abc import Iterator
from typing import Final, TypeAlias, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import astuple

Audience: TypeAlias = int
"""Who may see an event: `EVERYONE`, `GMS`, or the id of the one god whose players may."""

EVERYONE: Final[Audience] = 0
GMS: Final[Audience] = -1


class Ref(Struct, frozen=True, array_like=True, gc=False):
    """A thing and what it was called at the time, so that history outlives it."""

    id: int
    name: str


class Event(Struct, frozen=True, gc=False):
    """Stored under its class's name. Keep that name, and give any new field a default."""


E = TypeVar("E", bound=Event)


class Intent(Event, frozen=True):
    """What a sealed order asks for. It is stored and worded like any event."""


class Hostile(Intent, frozen=True, kw_only=True):
    """An order that may harm another nation."""

    betrays: bool = False
    """Filed in the knowledge that it breaks a treaty."""


class Sealed(Struct, frozen=True):
    """An intent of any kind, as it is stored."""

    kind: str
    details: str

    @classmethod
    def of(cls, intent: Intent) -> "Sealed":
        return cls(type(intent).__name__, msgspec.json.encode(intent).decode())

    def read(self, kind: type[E]) -> E:
        return msgspec.json.decode(self.details, type=kind)


class Report(Struct, frozen=True, gc=False):
    """An event, and who is told of it."""

    event: Event
    audience: Audience
    cause: int | None = None
    """The sealed order or free act that it came of, whose story goes with it."""


def things_named(value: object) -> Iterator[int]:
    """The id of each `Ref` in an event, however deep."""
    if isinstance(value, Ref):
        yield value.id
    elif isinstance(value, Struct):
        yield from things_named(astuple(value))
    elif type(value) is tuple:
        for part in value:
            yield from things_named(part)
