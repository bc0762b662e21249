"""Letters and mailboxes. Like all writing they are outside the journal, so no undo touches them."""

from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import Final, Literal, NamedTuple, TypeAlias

from bot.model.prose import Prose
from rules.base.event import Ref
from rules.base.phrases import Phrase
from rules.world import Interlude, Row, Turn

SENDING: Final = "letter"
"""The purpose of every change that sends one. The log leaves these out, and so does undo."""
MOST_IN: Final[Mapping[timedelta, int]] = {timedelta(hours=1): 15, timedelta(days=1): 60}
"""How many letters one god may send in each span."""
TIME_TO_EDIT: Final = timedelta(hours=1)
"""After this, what was said stays said, and an old letter is no way round a refusal."""

Mask: TypeAlias = Literal["none", "mine", "theirs"]
"""Whose name is hidden in an unsigned conversation: the mailbox holder's or the other god's."""
State: TypeAlias = Literal["sent", "unread", "read", "refused"]


class Letter(Row, frozen=True):
    """Its words are the prose of kind `letter` under this id, until they are withdrawn."""

    writer: Ref
    author: int | None
    """The member who wrote it."""
    to: tuple[Ref, ...]
    """Empty in an answer to an unsigned letter."""
    unsigned: bool
    sent_at: datetime
    week: int
    interlude: Interlude | None
    offer: int | None = None
    words: Phrase | None = None
    """A computer god's, in place of prose."""
    by_gm: bool = False
    edited: bool = False
    given: bool = False
    """To the book."""

    @property
    def turn(self) -> Turn:
        return Turn(self.week, self.interlude)


class Delivery(Row, frozen=True):
    """A letter in one god's mailbox. Its writer has one too."""

    letter: int
    god: int
    thread: str
    """The same for every letter of one conversation."""
    others: tuple[Ref, ...]
    """Who else is in the conversation. It is a secret from the holder if the mask is theirs."""
    mask: Mask
    state: State


class Ban(Row, frozen=True):
    """A member's refusal of a god's letters. It holds for whichever god that member plays."""

    member: int
    god: Ref
    players: tuple[int, ...]
    """Who played that god then. They stay refused in any other seat."""
    unsigned_in: int | None = None
    """The week of the unsigned letter that led to it, if one did. `god` is then a secret."""
    lifted: bool = False

    def stops(self, letter: Letter) -> bool:
        """Whether this ban blocks the letter.

        A ban on an unsigned writer lets their signed letters through. If those stopped too, the
        reader could tell who the writer was.
        """
        is_theirs = letter.writer.id == self.god.id or letter.author in self.players
        return is_theirs and (letter.unsigned or self.unsigned_in is None)


class Complaint(Row, frozen=True):
    """A reported letter. Until it is closed, prose of kind `reported` keeps the words as they were."""

    letter: int
    god: Ref
    closed: bool = False


class Held(NamedTuple):
    """A letter as the holder of a mailbox may know it. Screens are given nothing more."""

    id: int
    """That of its delivery."""
    thread: str
    writer: Ref | None
    others: tuple[Ref, ...]
    mask: Mask
    state: State
    turn: Turn
    sent_at: datetime
    text: str | Phrase | None
    """None once it has been withdrawn."""
    offer: int | None
    edited: bool
    author: int | None
    """Like the next two, it is known only to the writer's own seat."""
    by_gm: bool
    given: bool

    @classmethod
    def of(cls, delivery: Delivery, letter: Letter, prose: Prose | None) -> "Held":
        is_own = delivery.state == "sent"
        return cls(
            delivery.id,
            delivery.thread,
            letter.writer if is_own or delivery.mask != "theirs" else None,
            () if delivery.mask == "theirs" else delivery.others,
            delivery.mask,
            delivery.state,
            letter.turn,
            letter.sent_at,
            prose.text if prose else letter.words,
            letter.offer,
            letter.edited,
            letter.author if is_own else None,
            is_own and letter.by_gm,
            is_own and letter.given,
        )

    def may_be_edited(self, member: int | None, now: datetime) -> bool:
        is_fresh = now - self.sent_at < TIME_TO_EDIT
        return bool(self.text and member and self.author == member and is_fresh)


class Conversation(NamedTuple):
    latest: Held
    unread: int
