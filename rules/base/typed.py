"""What members type in their own language, and the English that the parsers take for it."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextvars import ContextVar
from enum import Enum
from itertools import islice, product

from rules.base.lookalikes import fold
from rules.base.phrases import ENGLISH, Language, Phrase

READER: ContextVar[Language] = ContextVar("language", default=ENGLISH)
"""The language of whoever is being served. The rules use it only to read what was typed."""

_MOST_RESPELLINGS = 16


class Typed(Enum):
    """Lists of words that mean the same. A translation lists its own, as many as it likes.

    The first English word of each is the one that the parsers are given.
    """

    YES = "yes, y, true, on, 1"
    NO = "no, n, false, off, 0"
    NOTHING = "none, nobody, no one, nothing"
    ALL = "all"
    AND = "and"
    THEN = "then"
    PLURAL_ENDINGS = "-s, -es, -ies"

    GOLD = "gold, gold pieces"
    TECH = "tech, technology"
    PRODUCTION = "production, prod"
    OF = "of, points of"
    RESEARCH = "research"
    TRAINING = "training, train"
    SETTLE = "settle, settling"
    PROMISE = "promise, I promise to"
    SPARE = "leave {name} alone for {weeks} week/weeks"
    SHUN = "no treaty with {name} for {weeks} week/weeks"
    PAY = "{gold} gold a/each week for {weeks} week/weeks"

    AT = "at, on, the, this"
    IN = "in, within"
    TO = "to, through"
    EVERY = "every, each"
    DAILY = "daily, every day"
    WEEKDAYS = "weekdays, working days"
    TODAY = "today"
    TONIGHT = "tonight"
    TOMORROW = "tomorrow"
    DAY_AFTER_TOMORROW = "day after tomorrow"
    NEXT = "next"
    NEXT_WEEK = "next week"
    MORNING = "morning, in the morning"
    AFTERNOON = "afternoon, in the afternoon, evening, in the evening"
    NIGHT = "night, at night"
    NOON = "noon, midday"
    MIDNIGHT = "midnight"
    O_CLOCK = "o'clock"
    WEEKS = "week, weeks"
    DAYS = "day, days"
    HOURS = "hour, hours"
    MINUTES = "minute, minutes"
    ONE = "1, one, a"
    TWO = "2, two"
    THREE = "3, three"
    HALF = "half, half a"
    AND_A_HALF = "and a half"

    @property
    def phrase(self) -> Phrase:
        return Phrase(self.value, context="words that members type, with commas between")

    @property
    def english(self) -> list[str]:
        return self.value.split(", ")

    @property
    def translated(self) -> list[str]:
        """The reader's words. There are none in English, or where the list has no translation."""
        words = READER.get().word(self.phrase)
        if words == self.value:
            return []
        return [word.strip() for word in words.split(",") if word.strip()]

    def has(self, text: str) -> bool:
        return fold(text) in map(fold, (*self.english, *self.translated))


def meanings_of(*lists: Typed) -> list[tuple[str, str]]:
    """Each of the reader's words, with its English."""
    return [(word, each.english[0]) for each in lists for word in each.translated]


def unaccented(text: str) -> str:
    """In lower case and without accents. Each character keeps its place."""
    return "".join((fold(c)[:1] or c) if c.isalpha() else c for c in text)


def tidied(text: str) -> str:
    """With each accent joined to its letter, and single spaces."""
    return re.sub(r"[^\S\n]+", " ", unicodedata.normalize("NFC", text))


def any_of(words: Iterable[str]) -> str:
    """A pattern for unaccented text, which takes the longest of the words that fits."""
    longest_first = sorted(set(map(unaccented, words)), key=len, reverse=True)
    return "|".join(map(re.escape, longest_first)) or "(?!)"


def respellings(
    text: str, meanings: Sequence[tuple[str, str]], names: Iterable[str] = ()
) -> Iterator[str]:
    """The text with English for the reader's words, once for each way to take them.

    The names are left whole, whatever words they hold.
    """
    if not meanings:
        yield text
        return
    text = tidied(text)
    english: dict[str, dict[str, None]] = {}
    for word, meaning in meanings:
        english.setdefault(unaccented(word), {})[meaning] = None
    pattern = rf"(?<![^\W\d])(?:{any_of([*english, *names])})(?![^\W\d])"
    pieces: list[Iterable[str]] = []
    start = 0
    for found in re.finditer(pattern, unaccented(text)):
        if found[0] in english:
            pieces += [[text[start : found.start()]], english[found[0]]]
            start = found.end()
    for chosen in islice(product(*pieces, [text[start:]]), _MOST_RESPELLINGS):
        yield "".join(chosen)


def respelt(text: str, meanings: Sequence[tuple[str, str]], names: Iterable[str] = ()) -> str:
    """Where a word has two meanings, the first is taken."""
    return next(respellings(text, meanings, names))


def keys_shown_as(text: str, shown: Mapping[str, Iterable[Phrase]]) -> list[str]:
    """The keys for which the reader is shown this word, or else its singular or its plural."""
    reader, typed = READER.get(), fold(text)
    if reader is ENGLISH:
        return []
    words = [(fold(reader.word(each)), key) for key in shown for each in shown[key]]
    endings = [fold(ending) for ending in Typed.PLURAL_ENDINGS.translated]
    exact = [key for word, key in words if word == typed]
    inflected = [
        key
        for word, key in words
        if any(typed == word + ending or word == typed + ending for ending in endings)
    ]
    return list(dict.fromkeys(exact or inflected))
