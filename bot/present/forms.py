"""A form as data."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeAlias

from bot.present.submissions import Submission

Typed: TypeAlias = Mapping[str, str]
"""What was typed into each blank, by its key."""


class Blank(NamedTuple):
    key: str
    label: str
    value: str = ""
    hint: str = ""
    required: bool = False
    longest: int = 200


class Form(NamedTuple):
    """Submitting it calls the handler of what it is `about`, even after a restart."""

    title: str
    about: Submission
    blanks: Sequence[Blank]
