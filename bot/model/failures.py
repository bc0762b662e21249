"""What the bot remembers of background work that went wrong."""

from typing import Literal, TypeAlias

from msgspec import Struct

from rules.base.phrases import Text

Task: TypeAlias = Literal["close", "turn", "post", "map"]
Cause: TypeAlias = Literal["limit", "refusal", "time", "fault"]
"""A figure that the file cannot hold, a rule that would not go on, too long a wait, or a crash."""


class Failure(Struct, frozen=True):
    task: Task
    week: int
    cause: Cause
    step: str = ""
    """The rule that was running, if one was."""
    detail: Text = ""
    """The error's own words, which may hold a player's secret."""
    god: int | None = None
    """Whose turn it was."""
