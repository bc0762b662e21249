"""The buttons and menus that only a GM may use."""

from typing import ClassVar

from bot.cards.taps import Tap
from rules.base.phrases import phrase


class GMTap(Tap, frozen=True):
    gm_only: ClassVar[bool] = True


class SwearIn(GMTap, frozen=True, tag="serve"):
    heading = phrase("Swear a character in")
    command = "character serve"

    character: int
    nation: int


class Release(GMTap, frozen=True, tag="release"):
    command = "gm advance"

    week: int
    interlude: int | None = None


class CloseWeek(GMTap, frozen=True, tag="close"):
    command = "gm advance"

    week: int
    interlude: int | None = None


class SetSchedule(GMTap, frozen=True, tag="schedule"):
    command = "gm schedule"

    usual: bool = False


class ChoosePace(GMTap, frozen=True, tag="pace"):
    """With neither number, it asks."""

    command = "gm schedule"

    turns_a_week: int = 0
    minutes: int = 0


class ShowQueue(GMTap, frozen=True, tag="queue"):
    command = "gm queue"

    place: int = 0
    read: int | None = None


class ApproveAct(GMTap, frozen=True, tag="act-approve"):
    heading = phrase("Approve a free act")

    act: int
    ap: int = -1
    belief: int = -1
    """The price that the GM saw. No act has the defaults."""


class DeclineAct(GMTap, frozen=True, tag="act-decline"):
    heading = phrase("Decline a free act")

    act: int


class EditAct(GMTap, frozen=True, tag="act-edits"):
    heading = phrase("Approve a free act")

    act: int
    ap: int = -1
    belief: int = -1


class RepriceAct(GMTap, frozen=True, tag="act-reprice"):
    heading = phrase("Reprice a free act")

    act: int


class Admit(GMTap, frozen=True, tag="admit"):
    heading = phrase("Rule on a new player")

    application: int
    approve: bool


class AnswerDefaults(GMTap, frozen=True, tag="defaults"):
    heading = phrase("Answer the offer of new defaults")

    wanted: bool


class ShowImport(GMTap, frozen=True, tag="import-show"):
    command = "gm import"

    ticket: int


class ListReadings(GMTap, frozen=True, tag="import-list"):
    command = "gm import"

    ticket: int
    columns: bool
    start: int = 0


class AskReading(GMTap, frozen=True, tag="import-ask"):
    command = "gm import"

    ticket: int
    reading: int


class AnswerReading(GMTap, frozen=True, tag="import-answer"):
    command = "gm import"

    ticket: int
    reading: int
    option: int


class TakeOffers(GMTap, frozen=True, tag="import-offers"):
    command = "gm import"

    ticket: int


class AddRivals(GMTap, frozen=True, tag="rivals"):
    heading = phrase("Add computer rivals")

    count: int
    computers: int
    """How many there were when it was offered, so that a doubled tap adds no more."""


class SetClock(GMTap, frozen=True, tag="clock"):
    paused: bool


class Undo(GMTap, frozen=True, tag="undo"):
    change: int
