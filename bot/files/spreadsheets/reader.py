"""What a sheet is read with, and the record of each guess that is made."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rules.gm.readings import Basis, Reading
from rules.ruleset.nations import GroupRules
from rules.world import World

LEFT_OUT = ""


class Context(NamedTuple):
    """The little of a game that reading needs, and what its GM has said."""

    rules: GroupRules
    regions: Sequence[str] | None = None
    """With no game at hand, no neighbour can be called unknown."""
    encoding: str | None = None
    answers: Mapping[tuple[str, str], str] = {}

    @classmethod
    def of(cls, world: World, encoding: str | None = None) -> "Context":
        return cls(world.rules.groups, [region.name for region in world.regions], encoding)

    def answering(self, reading: Reading, option: str) -> "Context":
        """Another tab or encoding has other columns and words, so earlier answers lapse."""
        kept = {} if reading.topic == "file" else self.answers
        if reading.topic == "column" and option:
            # A column takes its meaning from whichever had it.
            kept = {key: was for key, was in kept.items() if (key[0], was) != ("column", option)}
        return self._replace(answers={**kept, reading.key: option})


class Reader:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.rules = context.rules
        self.readings: list[Reading] = []
        self.notes: list[str] = []

    def settle(self, guess: Reading) -> str:
        """The GM's answer if there is one, or else the guess. Either is recorded."""
        answer = self.context.answers.get(guess.key)
        if answer is not None and answer in guess.options:
            why = guess.why if answer == guess.taken else ""
            guess = guess._replace(taken=answer, basis=Basis.CHOSEN, why=why)
        self.readings.append(guess)
        return guess.taken


def rows_by_value(cells: Mapping[int, str]) -> dict[str, list[int]]:
    rows: dict[str, list[int]] = {}
    for number, text in cells.items():
        rows.setdefault(text, []).append(number)
    return rows
