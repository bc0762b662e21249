"""The taps of direct messages, and of the question that comes before them."""

from bot.cards.taps import Tap


class AnswerCall(Tap, frozen=True, tag="call"):
    """Opens the panel. By its mark, a message that may have been sent is found again."""

    mark: int


class ChooseCalls(Tap, frozen=True, tag="calls"):
    command = "me"

    wanted: bool
