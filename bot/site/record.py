"""All that the site is made from, and where each thing's page is."""

import json
import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from markupsafe import Markup, escape

from bot.cards import File
from bot.maps.scene import Base
from bot.model.letters import Letter
from bot.model.prose import Prose
from bot.present.ages.crowning import Crowning, Ending
from bot.store import Entry, Story
from rules.base.phrases import Phrase, phrase
from rules.gods.glory import Standing
from rules.interludes import InterludeClosed
from rules.survey import Survey
from rules.view import View
from rules.world import (
    Character,
    Creation,
    Ethos,
    God,
    Leader,
    Legend,
    Named,
    Nation,
    Race,
    Region,
    Relic,
    Ruin,
    Turn,
)

SHELVES: Mapping[type[Named], Phrase] = {
    God: phrase("Gods"),
    Nation: phrase("Nations"),
    Ethos: phrase("Ethoi"),
    Region: phrase("Regions"),
    Race: phrase("Races"),
    Leader: phrase("Leaders"),
    Relic: phrase("Relics"),
    Ruin: phrase("Ruins"),
    Creation: phrase("Creations"),
    Character: phrase("Characters"),
    Legend: phrase("Legends"),
}
"""The kinds of thing that have pages. A name that two share leads to the earlier kind."""
_WORD = re.compile(r"\w+")


class Record(NamedTuple):
    """Every part is as anyone may see it."""

    title: str
    view: View
    entries: Sequence[Entry]
    stories: Sequence[Story]
    descriptions: Mapping[int, Prose]
    posts: Sequence[Prose]
    surveys: Sequence[Survey]
    """One for each week, with the open one's last."""
    lands: Sequence[View]
    """For each survey, today's view with the regions of its time."""
    standings: Sequence[Standing]
    base: Base | None
    endings: Sequence[Ending] = ()
    hall: Sequence[Crowning] = ()
    letters: Sequence[tuple[Letter, Prose]] = ()
    """Those that their writers have given to the book."""

    @property
    def things(self) -> list[Named]:
        return [thing for kind in SHELVES for thing in self.view.table(kind)]

    def by_turn(self) -> dict[Turn, list[Entry]]:
        """Every week so far, and each interlude in its place."""
        turns = {Turn(week) for week in range(1, self.view.campaign.next_week)} | {self.view.turn}
        turns |= {entry.turn for entry in self.entries if isinstance(entry.event, InterludeClosed)}
        told: dict[Turn, list[Entry]] = {turn: [] for turn in sorted(turns, key=Turn.place)}
        for entry in self.entries:
            told.get(entry.turn, []).append(entry)
        return told


def page_of_turn(turn: Turn) -> str:
    return f"{turn.interlude or 'week'}-{turn.week}.html"


def page_of(thing: Named) -> str:
    """A legend keeps the address that it had in life."""
    kind = type(thing).__name__.lower()
    if isinstance(thing, Legend):
        kind = "creation" if thing.power else thing.kind
    return f"{kind}-{thing.id}.html"


def script(name: str, variable: str, value: object) -> File:
    """A page opened from a file may load scripts, but not JSON."""
    return File(name, f"const {variable} = {json.dumps(value, separators=(',', ':'))};".encode())


class Linker:
    """Turns bare text into HTML, in which each thing's name leads to its page."""

    def __init__(self, things: Sequence[Named]) -> None:
        names = [(thing.name, thing) for thing in things]
        names += [(alias, thing) for thing in things for alias in thing.aliases]
        self._by_first_word: dict[str, list[tuple[str, Named]]] = {}
        for name, thing in sorted(names, key=lambda each: -len(each[0])):
            if word := _WORD.match(name):
                self._by_first_word.setdefault(word[0], []).append((name, thing))

    def __call__(self, text: str) -> str:
        parts, done = [], 0
        for word in _WORD.finditer(text):
            if word.start() >= done and (found := self._named_at(text, word)):
                name, thing = found
                link = Markup('<a href="{}">{}</a>').format(page_of(thing), name)
                parts += [escape(text[done : word.start()]), link]
                done = word.start() + len(name)
        return "".join([*parts, escape(text[done:])])

    def _named_at(self, text: str, word: re.Match[str]) -> tuple[str, Named] | None:
        for name, thing in self._by_first_word.get(word[0], ()):
            end = word.start() + len(name)
            if text.startswith(name, word.start()) and not text[end : end + 1].isalnum():
                return name, thing
        return None
