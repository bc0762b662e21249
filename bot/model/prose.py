"""What members write. The game refers to it only by subject, so it can be blanked at any time."""

from typing import Literal, NamedTuple, TypeAlias

from rules.refusal import Refusal
from rules.world import Row

LONGEST = 4_000

ProseKind: TypeAlias = Literal["change", "order", "description", "post"]


class Copy(NamedTuple):
    channel: int
    message: int


class Prose(Row, frozen=True):
    """A story is shown with the events of its change, or of its order, and so to their audience alone."""

    kind: ProseKind
    subject: int
    """A change, a sealed order or free act, the thing described, or a Discord message."""
    author: int | None
    title: str
    text: str
    picture: bytes | None = None
    channel: int | None = None
    copies: tuple[Copy, ...] = ()
    """The bot's public messages that show it."""


def checked_text(text: str) -> str:
    text = text.strip()
    if len(text) > LONGEST:
        raise Refusal(f"That is {len(text):,} characters, and the limit is {LONGEST:,}.")
    if not text:
        raise Refusal("That is empty. Write at least a word.")
    return text
