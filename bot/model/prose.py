"""What members write. The game refers to it only by subject, so it can be blanked at any time."""

from typing import Literal, NamedTuple, TypeAlias

from rules.base.refusal import Refusal
from rules.world import Row

LONGEST = 4_000
MYTH = 0
"""In place of a week, for the post that closes Genesis."""

ProseKind: TypeAlias = Literal["change", "order", "description", "post", "letter", "reported"]


class Copy(NamedTuple):
    channel: int
    message: int
    week: int | None = None
    """Set for a week's post and for the `MYTH`, which show only excerpts."""

    def gone_stale(self, prose: int) -> "StaleCopy":
        return StaleCopy(self.message, self.channel, prose, self.week)


class Prose(Row, frozen=True):
    """One piece of a member's writing.

    A story is attached to the change or order that it describes. Whoever may see the events of that
    change or order may read the story.
    """

    kind: ProseKind
    subject: int
    """A change, a sealed order or free act, the thing described, a message, a letter or its report."""
    author: int | None
    title: str
    text: str
    picture: bytes | None = None
    channel: int | None = None
    copies: tuple[Copy, ...] = ()
    """The bot's public messages that show it."""
    voice: int | None = None
    """The god, character or leader in whose name it is written."""
    week: int | None = None
    """When a post was made."""
    scene: str | None = None
    """The title of the scene that a post was made in."""
    dice: str | None = None
    """The workings of a post's rolls. Discord does not give a webhook's message back whole."""

    @property
    def is_mail(self) -> bool:
        """It is read through a mailbox alone, since even a list of a member's letters would unmask them."""
        return self.kind in ("letter", "reported")


Revision: TypeAlias = tuple[Prose | None, Prose | None]
"""A piece before and after it was written, edited or removed."""


class StaleCopy(Row, frozen=True):
    """Under the id of a message that still shows writing as it was."""

    channel: int
    prose: int | None = None
    """The piece that it shows. With none, the writing in it is blanked."""
    week: int | None = None
    """The week whose excerpts it should show."""
    is_post: bool = False
    """It was made with `/say`, and is to be deleted."""

    def orphaned(self) -> "StaleCopy":
        """Forget what the message shows. This is for a new campaign, which can only blank it."""
        return StaleCopy(self.id, self.channel, None, self.week, self.is_post)


def checked_text(text: str) -> str:
    text = text.strip()
    if len(text) > LONGEST:
        raise Refusal(
            "That is {length} characters, and the limit is {most}.", length=len(text), most=LONGEST
        )
    if not text:
        raise Refusal("That is empty. Write at least a word.")
    return text
