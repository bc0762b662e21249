"""What happened, as data with an audience. Reports and logs are views of these."""

from collections.abc import Iterator
from operator import attrgetter
from typing import Any, ClassVar, Final, TypeAlias, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import astuple

Audience: TypeAlias = int
"""Who may see an event: one of the three below, or the id of the one god whose players may."""

EVERYONE: Final[Audience] = 0
GMS: Final[Audience] = -1
WITNESSES: Final[Audience] = -2
"""The audience of an event hidden by fog: the gods who saw it, and everybody once it lifts.

Rules never use it directly. `rules.witnesses` assigns it.
"""


class Ref(Struct, frozen=True, array_like=True, gc=False):
    """A thing's id, with its name at the time, so that an event can be read after the thing is gone."""

    id: int
    name: str


class Event(Struct, frozen=True, gc=False):
    """Stored under its class's name. Keep that name, and give any new field a default.

    Each kind says what fog does to it, by being `Public`, `Local` or `Private`.
    """


class Public(Event, frozen=True):
    """Fog never hides it, so it holds nothing that fog hides."""


class Private(Event, frozen=True):
    """It is never told to everybody."""


class Local(Event, frozen=True):
    """Under fog, it reaches only the gods who take part in it or see its place."""

    SEEN_AT: ClassVar[tuple[str, ...]]
    """The fields that give its place. Each holds a region, or a thing that is in one."""

    def places(self) -> list[int]:
        things = (attrgetter(field)(self) for field in self.SEEN_AT)
        return [thing.id for thing in things if thing]

    def parties(self) -> Iterator[int]:
        """The gods, nations and leaders among these take part in it."""
        return things_named(self)

    def from_afar(self) -> Event | None:
        """What everybody else is told, until the fog lifts."""
        return None


E = TypeVar("E", bound=Event)


class Intent(Private, frozen=True):
    """What a sealed order asks for. It is stored and worded like any event."""


class Hostile(Intent, frozen=True, kw_only=True):
    """An order that may harm another nation."""

    betrays: bool = False
    """Filed in the knowledge that it breaks a treaty or a promise."""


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
    witnesses: tuple[int, ...] | None = None
    """The gods who saw a hidden event. They are not told the hearsay that stands in for it."""

    @property
    def is_hearsay(self) -> bool:
        return self.audience == EVERYONE and self.witnesses is not None

    def is_for(self, reader: Audience) -> bool:
        """Whether this god, the GMs or the public may read it as it is told."""
        if self.witnesses is None:
            return self.audience in (EVERYONE, reader)
        return (reader in self.witnesses) == (self.audience == WITNESSES)


_PLAIN = frozenset((int, str, bool, type(None)))
"""Most of what events hold, and quicker to rule out than by `isinstance`."""


def things_named(value: object) -> Iterator[int]:
    """The id of each `Ref` in an event, however deep."""
    named: list[int] = []
    _find_refs((value,), named)
    return iter(named)


def _find_refs(parts: tuple[Any, ...], named: list[int]) -> None:
    for part in parts:
        kind = type(part)
        if kind is Ref:
            named.append(part.id)
        elif kind is tuple:
            _find_refs(part, named)
        elif kind not in _PLAIN and isinstance(part, Struct):
            _find_refs(astuple(part), named)
