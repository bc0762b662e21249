"""What a stored field says of itself, beside its type.

    ruler: Annotated[int | None, PUBLIC, phrase("Ruler"), Link(God, if_removed=CLEAR)] = None

The phrase is what the GM's log calls it. Views, the log, undo, removal and a GM's edits all read
these declarations, so that none of them keeps a list of fields.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Final, Self, TypeVar, Union, get_args, get_origin

from msgspec import NODEFAULT, Struct
from msgspec.structs import FieldInfo, fields

from rules.base import limits
from rules.base.phrases import Phrase
from rules.ruleset import Ruleset
from rules.ruleset.systems import System

T = TypeVar("T")


class Flag(Enum):
    PUBLIC = auto()
    """Anybody may know it. A view holds the default in place of any other field."""
    FOGGED = auto()
    """It is public, but under fog only to those who see its region."""
    HIDES_ROW = auto()
    """While it is true, the whole row is a secret."""
    OWN_WORDS = auto()
    """A member's own text. All other text is a key of the rules."""
    BOOKKEEPING = auto()
    """The log leaves it out, since it is no news or the change's own event says it better."""
    IN_TOTALS = auto()
    """The log shows it only through what it comes to on a sheet."""


PUBLIC: Final = Flag.PUBLIC
FOGGED: Final = Flag.FOGGED
HIDES_ROW: Final = Flag.HIDES_ROW
OWN_WORDS: Final = Flag.OWN_WORDS
BOOKKEEPING: Final = Flag.BOOKKEEPING
IN_TOTALS: Final = Flag.IN_TOTALS


class IfRemoved(Enum):
    DROP = auto()
    """The row goes too."""
    CLEAR = auto()
    """The field becomes None, or loses that id if it holds several."""
    BY_RULE = auto()
    """A rule moves the row elsewhere first, as when a relic goes back to the vault."""
    KEEP = auto()
    """The id stays, so whatever reads it must expect to find nothing."""


DROP: Final = IfRemoved.DROP
CLEAR: Final = IfRemoved.CLEAR
BY_RULE: Final = IfRemoved.BY_RULE
KEEP: Final = IfRemoved.KEEP


class Link:
    """The field holds the id of a row of one of these kinds, or a tuple of such ids.

    `Self` stands for the kind of row that has the field.
    """

    def __init__(self, *kinds: Any, if_removed: IfRemoved) -> None:
        self.kinds = kinds
        self.if_removed = if_removed


@dataclass(frozen=True)
class Editable:
    """A GM may set the field by its name, and nothing else changes with it."""

    least: int = 0
    most: int = limits.NUMBER
    keys: Callable[[Ruleset], Iterable[str]] | None = None
    """For a field that holds keys of the rules, those that it may hold."""
    system: System | None = None
    """It is offered only while this is on."""


@dataclass(frozen=True)
class Column:
    """One field of a row, with all that it declares."""

    name: str
    holds: object
    """Its type, without None or parameters: `tuple` for `tuple[int, ...] | None`."""
    may_be_none: bool
    default: object
    flags: frozenset[Flag]
    label: Phrase | None
    link: Link | None
    editable: Editable | None

    def ids_in(self, value: Any) -> Iterable[int]:
        """The things that this value of a link points at."""
        if value is None:
            return ()
        return tuple(value) if self.holds is tuple else (value,)


@cache
def columns_of(kind: type[Struct]) -> Mapping[str, Column]:
    return {field.name: _column(kind, field) for field in fields(kind)}


def links_of(kind: type[Struct]) -> Mapping[str, Column]:
    return {name: column for name, column in columns_of(kind).items() if column.link}


def _column(kind: type[Struct], field: FieldInfo) -> Column:
    hint, *marks = get_args(field.type) if get_origin(field.type) is Annotated else [field.type]
    may_be_none = NoneType in get_args(hint)
    if get_origin(hint) in (Union, UnionType):
        hint = get_args(hint)[0]
    if link := _mark(marks, Link):
        targets = (kind if each is Self else each for each in link.kinds)
        link = Link(*targets, if_removed=link.if_removed)
    return Column(
        name=field.name,
        holds=get_origin(hint) or hint,
        may_be_none=may_be_none,
        default=field.default if field.default_factory is NODEFAULT else field.default_factory(),
        flags=frozenset(mark for mark in marks if isinstance(mark, Flag)),
        label=_mark(marks, Phrase),
        link=link,
        editable=_mark(marks, Editable),
    )


def _mark(marks: Iterable[object], kind: type[T]) -> T | None:
    return next((mark for mark in marks if isinstance(mark, kind)), None)
