"""How the game says no."""

from collections.abc import Callable
from typing import ParamSpec

from rules.base.phrases import Text, Value, phrase

P = ParamSpec("P")


class WordedError(Exception):
    """An error that holds a sentence of plain text for a member. `str` of it is English, for a log.

    Give it a template and its values, as for `phrase`, or a phrase that is already made.
    """

    def __init__(self, text: Text, /, **values: Value) -> None:
        self.text = phrase(text, **values) if isinstance(text, str) else text
        super().__init__(self.text)


class Refusal(WordedError):
    """A request that cannot be met, and that changes nothing.

    `way_out` names an action that would help. Rules know no commands, so the bot turns it into a
    button.
    """

    def __init__(self, text: Text, /, *, way_out: str | None = None, **values: Value) -> None:
        super().__init__(text, **values)
        self.way_out = way_out


class Shortfall(Refusal):
    """A refusal for want of something to pay with."""


def passes(check: Callable[P, object], /, *args: P.args, **kwargs: P.kwargs) -> bool:
    """Whether one of a rule's own checks lets this through."""
    try:
        check(*args, **kwargs)
    except Refusal:
        return False
    return True
