"""What a sheet is read with, and the record of each guess that is made."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.files.spreadsheets.vocabulary import BORDERS
from bot.locales import tr
from rules.gm.readings import Basis, Reading
from rules.ruleset.nations import GroupRules
from rules.world import World

LEFT_OUT = ""
_SECOND = "second "
_NUMBERED = re.compile(r"Region (\d+)")


class Context(NamedTuple):
    """The little of a game that reading needs, and what its GM has said."""

    rules: GroupRules
    regions: Sequence[str] | None = None
    """With no game at hand, no neighbour can be called unknown."""
    encoding: str | None = None
    answers: Mapping[tuple[str, str], str] = {}
    numbered: Mapping[int, str] = {}
    """The names of the regions that a picture numbered, by their numbers."""

    @classmethod
    def of(cls, world: World, encoding: str | None = None) -> "Context":
        names = [region.name for region in world.regions]
        numbered = {
            int(match[1]): region.name
            for region in world.regions
            for name in (region.name, *region.former_names)
            if region.id in world.shapes and (match := _NUMBERED.fullmatch(name))
        }
        return cls(world.rules.groups, names, encoding, numbered=numbered)

    def answering(self, reading: Reading, option: str) -> "Context":
        """Another tab or encoding has other columns and words, so answers about those lapse."""
        kept = self.answers
        if reading.topic == "file":
            kept = {key: was for key, was in kept.items() if key[0] == "file"}
        if reading.topic == "column" and option.removeprefix(_SECOND) not in (LEFT_OUT, *BORDERS):
            # A column takes its meaning from whichever had it.
            kept = {key: was for key, was in kept.items() if (key[0], was) != ("column", option)}
        return self._replace(answers={**kept, reading.key: option})


class Reader:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.rules = context.rules
        self.readings: list[Reading] = []
        self.notes: list[str] = []

    def answer(self, topic: str, subject: str) -> str | None:
        return self.context.answers.get((topic, subject))

    def settle(self, guess: Reading) -> str:
        """The GM's answer if there is one, or else the guess. Either is recorded."""
        answer = self.context.answers.get(guess.key)
        if answer is not None and answer in guess.options:
            why = guess.why if answer == guess.taken else ""
            guess = guess._replace(taken=answer, basis=Basis.CHOSEN, why=why)
        self.readings.append(guess)
        return guess.taken


class SecondReader(Reader):
    """For a second file, whose guesses and answers are kept apart from those of the first."""

    def __init__(self, first: Reader) -> None:
        super().__init__(first.context)
        self.readings, self.notes = first.readings, first.notes

    def answer(self, topic: str, subject: str) -> str | None:
        answer = super().answer(topic, _in_second(subject))
        return answer and answer.removeprefix(_SECOND)

    def settle(self, guess: Reading) -> str:
        marked = guess._replace(
            subject=_in_second(guess.subject),
            options={key and _SECOND + key: label for key, label in guess.options.items()},
            taken=guess.taken and _SECOND + guess.taken,
        )
        return super().settle(marked).removeprefix(_SECOND)


def _in_second(subject: str) -> str:
    return tr("{subject} (second file)", subject=subject)


def rows_by_value(cells: Mapping[int, str]) -> dict[str, list[int]]:
    rows: dict[str, list[int]] = {}
    for number, text in cells.items():
        rows.setdefault(text, []).append(number)
    return rows
