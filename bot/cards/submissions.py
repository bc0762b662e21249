"""What each form is about. What was typed into it comes beside this."""

from typing import ClassVar

from bot.cards.payloads import Payload


class Submission(Payload, frozen=True):
    pass


class GMSubmission(Submission, frozen=True):
    gm_only: ClassVar[bool] = True


class NewGod(Submission, frozen=True, tag="god"):
    pass


class NewPeople(Submission, frozen=True, tag="people"):
    region: int


class FreeAct(Submission, frozen=True, tag="act"):
    god: int
    ap: int
    belief: int
    secret: bool


class CharacterStep(Submission, frozen=True, tag="character"):
    character: int
    step: int


class Roll(Submission, frozen=True, tag="roll"):
    character: int


class Say(Submission, frozen=True, tag="say"):
    voice: int


class CloseScene(Submission, frozen=True, tag="scene"):
    thread: int


class Lore(Submission, frozen=True, tag="lore"):
    pass


class Story(Submission, frozen=True, tag="story"):
    change: int
    order: int


class Description(Submission, frozen=True, tag="description"):
    thing: int


class EditProse(Submission, frozen=True, tag="prose"):
    prose: int


class Schedule(GMSubmission, frozen=True, tag="schedule"):
    pass


class Narration(GMSubmission, frozen=True, tag="narration"):
    pass


class Approval(GMSubmission, frozen=True, tag="approval"):
    act: int
    ap: int = -1
    belief: int = -1


class Price(GMSubmission, frozen=True, tag="price"):
    act: int


class Number(Submission, frozen=True, tag="number"):
    """An amount for one option of a deed."""

    deed: int
    subject: int
    option: int
    picks: tuple[int, ...]


class Names(Submission, frozen=True, tag="do"):
    """The names that a deed of the panel needs."""

    deed: int
    subject: int
    seen: int
    heeded: int
    picks: tuple[int, ...]
