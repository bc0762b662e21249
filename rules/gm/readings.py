"""How the parts of somebody else's sheet are read, and how else they could be."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple


class Basis(Enum):
    PLAIN = auto()
    """The sheet says so."""
    SAFE = auto()
    """A guess that needs only to be named."""
    DOUBTFUL = auto()
    """A guess that a GM must see before it is taken."""
    CHOSEN = auto()


class Reading(NamedTuple):
    topic: str
    """"file", "column", "rows", or the column that holds the value."""
    subject: str
    options: Mapping[str, str]
    """What each is called, by its key."""
    taken: str
    basis: Basis
    why: str = ""
    rows: Sequence[int] = ()

    @property
    def key(self) -> tuple[str, str]:
        return self.topic, self.subject

    @property
    def label(self) -> str:
        return self.options[self.taken]
