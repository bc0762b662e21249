"""What each button, or each choice of a menu, asks for."""

from typing import ClassVar

from bot.cards.payloads import Payload


class Tap(Payload, frozen=True):
    pass


class GMTap(Tap, frozen=True):
    gm_only: ClassVar[bool] = True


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


class NewGod(Tap, frozen=True, tag="god-form"):
    pass


class ShowHomes(Tap, frozen=True, tag="homes"):
    pass


class NewPeople(Tap, frozen=True, tag="people-form"):
    region: int


class RaiseMonolith(Tap, frozen=True, tag="monolith"):
    region: int


class PlanGrowth(Tap, frozen=True, tag="grow"):
    region: int


class Settle(Tap, frozen=True, tag="settle"):
    region: int


class Recruit(Tap, frozen=True, tag="recruit"):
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
    pass


class ShowReport(Tap, frozen=True, tag="report"):
    week: int | None = None
    whole: bool = False


class Ready(Tap, frozen=True, tag="ready"):
    week: int
    ready: bool = True


class CancelOrder(Tap, frozen=True, tag="cancel-order"):
    god: int
    order: int


class AnswerOffer(Tap, frozen=True, tag="offer"):
    offer: int
    accept: bool


class AnswerTrade(Tap, frozen=True, tag="trade"):
    route: int
    accept: bool


class AnswerPetition(Tap, frozen=True, tag="petition"):
    petition: int
    agree: bool


class PayRansom(Tap, frozen=True, tag="ransom"):
    leader: int
    gold: int


class AnswerPrice(Tap, frozen=True, tag="act-price"):
    act: int
    agree: bool
    ap: int
    belief: int


class CharacterStep(Tap, frozen=True, tag="character-form"):
    character: int
    step: int


class Roll(Tap, frozen=True, tag="roll-form"):
    character: int


class ShowBlow(Tap, frozen=True, tag="blow"):
    blow: int


class Defend(Tap, frozen=True, tag="defend"):
    blow: int
    active: bool


class CallOff(Tap, frozen=True, tag="call-off"):
    blow: int


class AddStory(Tap, frozen=True, tag="story"):
    change: int
    order: int


class EditProse(Tap, frozen=True, tag="prose-edit"):
    prose: int


class RemoveProse(Tap, frozen=True, tag="prose-remove"):
    prose: int


class SwearIn(GMTap, frozen=True, tag="serve"):
    character: int
    nation: int


class Release(GMTap, frozen=True, tag="release"):
    week: int


class CloseWeek(GMTap, frozen=True, tag="close"):
    week: int


class SetSchedule(GMTap, frozen=True, tag="schedule"):
    usual: bool = False


class ShowQueue(GMTap, frozen=True, tag="queue"):
    place: int = 0
    read: int | None = None


class ApproveAct(GMTap, frozen=True, tag="act-approve"):
    act: int
    ap: int = -1
    belief: int = -1
    """The price that the GM saw. No act has the defaults."""


class DeclineAct(GMTap, frozen=True, tag="act-decline"):
    act: int


class EditAct(GMTap, frozen=True, tag="act-edits"):
    act: int
    ap: int = -1
    belief: int = -1


class RepriceAct(GMTap, frozen=True, tag="act-reprice"):
    act: int


class Admit(GMTap, frozen=True, tag="admit"):
    application: int
    approve: bool


class ShowImport(GMTap, frozen=True, tag="import-show"):
    ticket: int


class ListReadings(GMTap, frozen=True, tag="import-list"):
    ticket: int
    columns: bool
    start: int = 0


class AskReading(GMTap, frozen=True, tag="import-ask"):
    ticket: int
    reading: int


class AnswerReading(GMTap, frozen=True, tag="import-answer"):
    ticket: int
    reading: int
    option: int


class Play(Tap, frozen=True, tag="play"):
    """One of the panel's screens. By default, its first."""

    screen: int = 0
    subject: int = 0
    page: int = 0


class Choose(Tap, frozen=True, tag="choose"):
    """A deed's next question. `subject` is the region, leader or character whose screen led here."""

    deed: int
    subject: int
    page: int
    picks: tuple[int, ...]


class ChooseDetail(Tap, frozen=True, tag="detail"):
    """Every value of one of a deed's details. `option` is its place among the action's options."""

    deed: int
    subject: int
    option: int
    page: int
    picks: tuple[int, ...]


class TypeNumber(Tap, frozen=True, tag="number"):
    deed: int
    subject: int
    option: int
    picks: tuple[int, ...]


class Do(Tap, frozen=True, tag="do"):
    """`seen` is the last change that its screen knew of, and `heeded` stands for the warnings shown."""

    deed: int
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
    week: int
    unticked: int
    seen: int
    ready: bool


class SetClock(GMTap, frozen=True, tag="clock"):
    paused: bool


class Undo(GMTap, frozen=True, tag="undo"):
    change: int


class SetDirectMessages(Tap, frozen=True, tag="direct-messages"):
    wanted: bool
