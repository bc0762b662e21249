"""How the game says no."""

from collections.abc import Iterable


class Refusal(Exception):
    """A request that cannot be met. It holds a sentence for the player, and changes nothing.

    The sentence is plain text. Only a command in backticks, such as `/god create`, is styled.
    """


class Shortfall(Refusal):
    """A refusal for want of something to pay with."""


def listed(words: Iterable[object], joiner: str = "and") -> str:
    """Join words as a sentence would: "a, b and c"."""
    *rest, last = [str(word) for word in words] or [""]
    return f"{', '.join(rest)} {joiner} {last}" if rest else last


def counted(number: int, noun: str, plural: str | None = None) -> str:
    """A number with its noun: "1 region", "3 regions"."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"
