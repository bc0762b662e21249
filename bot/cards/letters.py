"""The taps and forms of letters. A `letter` in them is a delivery in the presser's own mailbox."""

from bot.cards.gm_taps import GMTap
from bot.cards.submissions import Submission
from bot.cards.taps import Tap
from rules.base.phrases import phrase


class Address(Tap, frozen=True, tag="letter-to"):
    """The screen before a new letter's form. Its `picks` are the gods chosen so far."""

    command = "letter"

    offer: int = 0
    picks: tuple[int, ...] = ()


class Write(Tap, frozen=True, tag="letter-write"):
    command = "letter"

    unsigned: bool
    offer: int
    answers: int
    picks: tuple[int, ...]


class Written(Submission, frozen=True, tag="letter"):
    command = "letter"

    god: int
    unsigned: bool
    offer: int
    answers: int
    picks: tuple[int, ...]


class Read(Tap, frozen=True, tag="letter-read"):
    """A conversation. With no `start`, it opens at what is unread, or else at its end."""

    heading = phrase("Read letters")

    letter: int
    start: int | None = None


class ReadAll(Tap, frozen=True, tag="letter-all-read"):
    heading = phrase("Read letters")


class Handle(Tap, frozen=True, tag="letter-one"):
    """One letter, with all that can be done to it."""

    heading = phrase("Read letters")

    letter: int


class Edit(Tap, frozen=True, tag="letter-edit"):
    heading = phrase("Edit a letter")

    letter: int


class Edited(Submission, frozen=True, tag="letter-edit"):
    heading = phrase("Edit a letter")

    letter: int


class Withdraw(Tap, frozen=True, tag="letter-withdraw"):
    heading = phrase("Withdraw a letter")

    letter: int


class Report(Tap, frozen=True, tag="letter-report"):
    heading = phrase("Report a letter")

    letter: int


class ShowRefused(Tap, frozen=True, tag="letter-refused"):
    heading = phrase("Refuse letters")


class RefuseGod(Tap, frozen=True, tag="letter-refuse"):
    heading = phrase("Refuse letters")

    god: int


class RefuseUnsigned(Tap, frozen=True, tag="letter-refuse-unsigned"):
    heading = phrase("Refuse letters")

    letter: int


class Lift(Tap, frozen=True, tag="letter-lift"):
    heading = phrase("Take letters again")

    ban: int


class ShowGiving(Tap, frozen=True, tag="letter-book"):
    heading = phrase("Give letters to the book")


class GiveAll(Tap, frozen=True, tag="letter-give-all"):
    heading = phrase("Give letters to the book")

    given: bool
    unsigned_too: bool = False


class Give(Tap, frozen=True, tag="letter-give"):
    heading = phrase("Give letters to the book")

    letter: int
    given: bool


class ShowReported(GMTap, frozen=True, tag="reported"):
    heading = phrase("Read a reported letter")

    place: int = 0


class Trace(GMTap, frozen=True, tag="reported-trace"):
    heading = phrase("Learn who wrote a reported letter")

    complaint: int


class Settle(GMTap, frozen=True, tag="reported-settle"):
    heading = phrase("Rule on a reported letter")

    complaint: int
    remove: bool
