"""How the game says no."""

from collections.abc import Iterable

from rules.base.phrases import Text, Value, phrase


class WordedError(Exception):
    """An error that holds a sentence of plain text for a member. `str` of it is English, for a log.

    Give it a template and its values, as for `phrase`, or a phrase that is already made.
    """

    def __init__(self, text: Text, /, **values: Value) -> None:
        self.text = phrase(text, **values) if isinstance(text, str) else text
        super().__init__(self.text)


class Refusal(WordedError):
    """A request that cannot be met, and that changes nothing.

    `way_out` names an action that would help, which the edge offers as a button, since
    a rule knows no commands.
    """

    def __init__(self, text: Text, /, *, way_out: str | None = None, **values: Value) -> None:
        super().__init__(text, **values)
        self.way_out = way_out


class Shortfall(Refusal):
    """A refusal for want of something to pay with."""


def listed(words: Iterable[object], joiner: str = "and") -> str:
    """Join words as a sentence would: "a, b and c"."""
    *rest, last = [str(word) for word in words] or [""]
    return f"{', '.join(rest)} {joiner} {last}" if rest else last


def counted(number: int, noun: str, plural: str | None = None) -> str:
    """A number with its noun: "1 region", "3 regions"."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"
