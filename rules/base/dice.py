"""Dice are handed to the rules, which have no other source of chance."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import TypeVar

from rules.base.lazy import lazy

T = TypeVar("T")


class Dice(ABC):
    @abstractmethod
    def roll(self, sides: int) -> int:
        """One die: 1 to `sides`."""

    def rolls(self, count: int, sides: int) -> tuple[int, ...]:
        return tuple(self.roll(sides) for _ in range(count))

    def choose(self, options: Sequence[T]) -> T:
        """One of the options. A single option takes no roll."""
        return options[self.roll(len(options)) - 1] if len(options) > 1 else options[0]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        deck = list(items)
        for last in range(len(deck) - 1, 0, -1):
            other = self.roll(last + 1) - 1
            deck[last], deck[other] = deck[other], deck[last]
        return deck


class SeededDice(Dice):
    """The stream that a seed, a purpose and a change number always give."""

    def __init__(self, seed: str, purpose: str = "", change: int = 0) -> None:
        self._seed = f"{seed}:{purpose}:{change}"

    @lazy
    def _random(self) -> Callable[[], float]:
        """Seeding is slow, and most rehearsals roll nothing."""
        # Python keeps only `random()` the same across versions, and a replay depends on that.
        return Random(self._seed).random

    def roll(self, sides: int) -> int:
        return int(self._random() * sides) + 1

    def choose(self, options: Sequence[T]) -> T:
        return options[int(self._random() * count)] if (count := len(options)) > 1 else options[0]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        random = self._random
        return sorted(items, key=lambda _: random())
