"""Taps: the data that a button or a menu choice carries, which says what pressing it asks for."""

from typing import get_args

from bot.cards.payloads import Payload, code_of
from rules.base.phrases import phrase
from rules.world import Interlude, Turn


class Tap(Payload, frozen=True):
    pass


def interlude_code(turn: Turn) -> int | None:
    """What a tap carries beside a week's number, to name the turn before that week."""
    return code_of(turn.interlude) if turn.interlude else None


def turn_named(week: int, code: int | None) -> Turn:
    return Turn(week, next((each for each in get_args(Interlude) if code_of(each) == code), None))


class ReopenForm(Tap, frozen=True, tag="form"):
    ticket: int


class Confirm(Tap, frozen=True, tag="confirm"):
    ticket: int
    answer: int = 0


class Cancel(Tap, frozen=True, tag="cancel"):
    ticket: int


class TurnPage(Tap, frozen=True, tag="page"):
    ticket: int
    number: int


class Help(Tap, frozen=True, tag="help"):
    pass


class ShowGod(Tap, frozen=True, tag="god"):
    god: int | None = None


class ShowNation(Tap, frozen=True, tag="nation"):
    nation: int | None = None


class ShowRegion(Tap, frozen=True, tag="region"):
    region: int


class ShowEthos(Tap, frozen=True, tag="ethos"):
    ethos: int | None = None


class ShowLeader(Tap, frozen=True, tag="leader"):
    leader: int


class ShowRelic(Tap, frozen=True, tag="relic"):
    relic: int


class ShowCreation(Tap, frozen=True, tag="creation"):
    creation: int


class ShowRace(Tap, frozen=True, tag="race"):
    race: int


class ShowRaces(Tap, frozen=True, tag="races"):
    pass


class Describe(Tap, frozen=True, tag="describe"):
    thing: int


class ShowMap(Tap, frozen=True, tag="map"):
    layer: int = 0
    week: int = 0
    """0 is whichever is open."""
    around: int = 0
    timelapse: bool = False


class ShowScenes(Tap, frozen=True, tag="scenes"):
    only: int | None = None


class ShowOrders(Tap, frozen=True, tag="orders"):
    command = "turn orders"


class ShowReport(Tap, frozen=True, tag="report"):
    command = "turn report"

    week: int | None = None
    whole: bool = False
    interlude: int | None = None


class Ready(Tap, frozen=True, tag="ready"):
    command = "turn ready"

    week: int
    ready: bool = True
    interlude: int | None = None


class Stay(Tap, frozen=True, tag="stay"):
    command = "turn stay"

    week: int
    """The one after its Turning."""
    stay: bool


class CancelOrder(Tap, frozen=True, tag="cancel-order"):
    heading = phrase("Cancel an order")

    god: int
    order: int


class AnswerOffer(Tap, frozen=True, tag="offer"):
    heading = phrase("Answer or withdraw an offer")
    command = "deal answer"

    offer: int
    accept: bool


class Bargain(Tap, frozen=True, tag="deal"):
    """A deal in the making. `about` is the other nation, or the offer that it counters."""

    about: int
    question: int = 0
    page: int = 0
    picks: tuple[int, ...] = ()


class TypeForBargain(Tap, frozen=True, tag="deal-n"):
    about: int
    question: int
    picks: tuple[int, ...]


class SendBargain(Tap, frozen=True, tag="send"):
    """`seen` and `heeded` are as for `Do`."""

    about: int
    seen: int
    heeded: int
    picks: tuple[int, ...]


class AnswerTrade(Tap, frozen=True, tag="trade"):
    command = "nation trade"

    route: int
    accept: bool


class AnswerPetition(Tap, frozen=True, tag="petition"):
    command = "god pantheon"

    petition: int
    agree: bool


class PayRansom(Tap, frozen=True, tag="ransom"):
    heading = phrase("Pay a ransom")

    leader: int
    gold: int


class AnswerPrice(Tap, frozen=True, tag="act-price"):
    heading = phrase("Pay for a free act, or withdraw it")

    act: int
    agree: bool
    ap: int
    belief: int


class CharacterStep(Tap, frozen=True, tag="character-form"):
    command = "character new"

    character: int
    step: int


class Roll(Tap, frozen=True, tag="roll-form"):
    command = "character roll"

    character: int


class ShowBlow(Tap, frozen=True, tag="blow"):
    blow: int


class Defend(Tap, frozen=True, tag="defend"):
    heading = phrase("Defend a character")

    blow: int
    active: bool


class CallOff(Tap, frozen=True, tag="call-off"):
    heading = phrase("Call off an attack")

    blow: int


class AddStory(Tap, frozen=True, tag="story"):
    heading = phrase("Tell a story")

    change: int
    order: int


class WriteEpilogue(Tap, frozen=True, tag="epilogue"):
    command = "chronicle epilogue"

    age: int = 0
    """0 is whichever ended last."""


class GetBook(Tap, frozen=True, tag="book"):
    command = "chronicle site"


class ShowFame(Tap, frozen=True, tag="fame"):
    pass


class EditProse(Tap, frozen=True, tag="prose-edit"):
    heading = phrase("Edit a piece of writing")

    prose: int


class RemoveProse(Tap, frozen=True, tag="prose-remove"):
    heading = phrase("Remove a piece of writing")

    prose: int


class TakeSeat(Tap, frozen=True, tag="take-seat"):
    heading = phrase("Take an offered seat")

    god: int
    since: int
    """The first week that its players missed."""


class CatchUp(Tap, frozen=True, tag="catch-up"):
    command = "turn report"


class Play(Tap, frozen=True, tag="play"):
    """One of the panel's screens. By default, its first."""

    screen: int = 0
    subject: int = 0
    page: int = 0


class Begin(Tap, frozen=True, tag="begin"):
    """An action's first question or its form, from anywhere. `listing` is the code of its key."""

    listing: int


class Choose(Tap, frozen=True, tag="choose"):
    """An action's next question. `subject` is the region, leader or character whose screen led here."""

    listing: int
    subject: int
    page: int
    picks: tuple[int, ...]


class ChooseDetail(Tap, frozen=True, tag="detail"):
    """Every value of one of an action's details. `option` is its place among the action's options."""

    listing: int
    subject: int
    option: int
    page: int
    picks: tuple[int, ...]


class TypeNumber(Tap, frozen=True, tag="number"):
    listing: int
    subject: int
    option: int
    picks: tuple[int, ...]


class Do(Tap, frozen=True, tag="do"):
    """`seen` is the last change that its screen knew of, and `heeded` stands for the warnings shown."""

    listing: int
    subject: int
    seen: int
    heeded: int
    named: bool
    picks: tuple[int, ...]


class Suggest(Tap, frozen=True, tag="suggest"):
    """`week` stands for the suggestions shown, and each bit of `unticked` for one of their lines."""

    week: int = 0
    unticked: int = 0


class Follow(Tap, frozen=True, tag="follow"):
    heading = phrase("Follow the suggestions")

    week: int
    unticked: int
    seen: int
    ready: bool


class SkipLesson(Tap, frozen=True, tag="skip-lesson"):
    heading = phrase("Skip the lesson")


class SetDirectMessages(Tap, frozen=True, tag="direct-messages"):
    command = "me"

    wanted: bool
