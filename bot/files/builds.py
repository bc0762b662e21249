"""A character as another tool describes it, in one form."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, TypeVar

import msgspec
from msgspec import Struct

from bot.locales import worded
from rules.base import limits
from rules.base.names import clean_name, fold
from rules.base.phrases import Phrase, Text, joined, phrase, plural_phrase
from rules.base.refusal import Refusal
from rules.world.characters import Potential

T = TypeVar("T")

WANTED = phrase("a character exported from Foundry VTT or Parasite")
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
            "That file is not {wanted}, or it is damaged. Export the character again as JSON.",
            wanted=WANTED,
        ) from None


def check_count(items: Sequence[object]) -> None:
    if len(items) > MOST_ITEMS:
        raise Refusal("That character has over {most} items, which is the limit.", most=MOST_ITEMS)


def fitted(name: str) -> str:
    name = name[: limits.NAME_LENGTH]
    return clean_name(name) if fold(name) else "Unnamed"


def spaced(identifier: str) -> str:
    """A tool's id, such as dangerSense or iron-maul, as a name."""
    words = re.split(r"(?<=[a-z])(?=[A-Z])|[-_ ]", identifier[: limits.NAME_LENGTH])
    return fitted(" ".join(word[:1].upper() + word[1:] for word in words))


def naming(note: Phrase, names: Iterable[str]) -> list[str]:
    """The note with its `{names}` filled in, or none if there are none."""
    unique: list[Text] = list(dict.fromkeys(names))
    if (more := len(unique) - _MOST_NAMED) > 0:
        unique[_MOST_NAMED:] = [plural_phrase("{count} more", "{count} more", more)]
    return [worded(note.filled(names=joined(unique)))] if unique else []
