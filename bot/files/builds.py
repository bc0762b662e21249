"""A character as another tool describes it, in one form."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, TypeVar

import msgspec
from msgspec import Struct

from rules.base import limits
from rules.base.names import clean_name, fold
from rules.base.refusal import Refusal, listed
from rules.world.characters import Potential

T = TypeVar("T")

WANTED = "a character exported from Foundry VTT or Parasite"
MOST_ITEMS = 500
_MOST_NAMED = 20


class Gear(Struct, frozen=True):
    name: str
    count: int = 1
    stats: Mapping[str, int | str] = {}
    """Those that are not given come from the price list."""


class Build(NamedTuple):
    name: str
    details: Mapping[str, str]
    scores: Mapping[str, int | str | None]
    potentials: Sequence[Potential]
    gear: Sequence[Gear] = ()
    tracks: Mapping[str, int] = {}
    assumed: Sequence[str] = ()
    left_behind: Sequence[str] = ()


def read_as(text: bytes, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(text, type=kind, strict=False)
    except msgspec.DecodeError:
        raise Refusal(
            f"That file is not {WANTED}, or it is damaged. Export the character again as JSON."
        ) from None


def check_count(items: Sequence[object]) -> None:
    if len(items) > MOST_ITEMS:
        raise Refusal(f"That character has over {MOST_ITEMS:,} items, which is the limit.")


def fitted(name: str) -> str:
    name = name[: limits.NAME_LENGTH]
    return clean_name(name) if fold(name) else "Unnamed"


def spaced(identifier: str) -> str:
    """A tool's id, such as dangerSense or iron-maul, as a name."""
    words = re.split(r"(?<=[a-z])(?=[A-Z])|[-_ ]", identifier[: limits.NAME_LENGTH])
    return fitted(" ".join(word[:1].upper() + word[1:] for word in words))


def naming(opening: str, names: Iterable[str]) -> list[str]:
    """One note that ends with the names, or none if there are none."""
    unique = list(dict.fromkeys(names))
    if (more := len(unique) - _MOST_NAMED) > 0:
        unique[_MOST_NAMED:] = [f"{more:,} more"]
    return [f"{opening}: {listed(unique)}."] if unique else []
