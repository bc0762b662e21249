"""What each form is about. What was typed into it comes beside this."""

from typing import ClassVar

from bot.cards.payloads import Payload
from rules.base.phrases import phrase


class Submission(Payload, frozen=True):
    pass


class GMSubmission(Submission, frozen=True):
    gm_only: ClassVar[bool] = True


class FreeAct(Submission, frozen=True, tag="act"):
    command = "god act"

    god: int
    ap: int
    belief: int
    secret: bool


class CharacterStep(Submission, frozen=True, tag="character"):
    command = "character new"

    character: int
    step: int


class Roll(Submission, frozen=True, tag="roll"):
    command = "character roll"

    character: int


class Say(Submission, frozen=True, tag="say"):
    command = "say"

    voice: int


class CloseScene(Submission, frozen=True, tag="scene"):
    command = "scene close"

    thread: int


class Lore(Submission, frozen=True, tag="lore"):
    command = "chronicle write"


class Epilogue(Submission, frozen=True, tag="epilogue"):
    command = "chronicle epilogue"

    age: int


class Story(Submission, frozen=True, tag="story"):
    heading = phrase("Tell a story")

    change: int
    order: int


class Description(Submission, frozen=True, tag="description"):
    command = "chronicle describe"

    thing: int


class Rite(Submission, frozen=True, tag="rite"):
    """A god's own name and line for a miracle, which is given by the code of its key."""

    command = "chronicle miracle"

    god: int
    miracle: int


class EditProse(Submission, frozen=True, tag="prose"):
    heading = phrase("Edit a piece of writing")

    prose: int


class Schedule(GMSubmission, frozen=True, tag="schedule"):
    command = "gm schedule"


class Narration(GMSubmission, frozen=True, tag="narration"):
    command = "gm announce"


class Approval(GMSubmission, frozen=True, tag="approval"):
    heading = phrase("Approve a free act")

    act: int
    ap: int = -1
    belief: int = -1


class Price(GMSubmission, frozen=True, tag="price"):
    heading = phrase("Reprice a free act")

    act: int


class Number(Submission, frozen=True, tag="number"):
    """An amount for one option of an action."""

    listing: int
    subject: int
    option: int
    picks: tuple[int, ...]


class BargainNumber(Submission, frozen=True, tag="deal-n"):
    """An amount for one clause of a deal in the making."""

    about: int
    question: int
    picks: tuple[int, ...]


class Names(Submission, frozen=True, tag="do"):
    """The names that an action of the panel needs."""

    listing: int
    subject: int
    seen: int
    heeded: int
    picks: tuple[int, ...]
