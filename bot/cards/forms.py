"""A form as data."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeAlias

from bot.cards.submissions import Submission

Typed: TypeAlias = Mapping[str, str]
"""What was typed into each blank, by its key. Choices come as if typed, parted by commas."""


class Blank(NamedTuple):
    key: str
    label: str
    value: str = ""
    hint: str = ""
    required: bool = False
    longest: int = 200
    choices: Sequence[str] | None = None
    """What to pick from. If Discord cannot show them all, the blank is typed."""
    several: bool = False
    """More than one choice may be picked."""
    upload: bool = False
    """It takes a file, which `bot.chat.forms.uploaded` finds."""
    labels: Mapping[str, str] = {}
    """For choices that are shown as something else."""


class Form(NamedTuple):
    """Submitting it calls the handler of what it is `about`, even after a restart."""

    title: str
    about: Submission
    blanks: Sequence[Blank]
