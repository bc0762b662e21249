"""The reader's words for days and times, respelt in English."""

from collections.abc import Iterable

from babel import Locale

from bot.parsing.zones import places_in
from rules.base.phrases import ENGLISH
from rules.base.typed import READER, Typed, meanings_of, respellings, respelt

_PARTS_OF_DAY = (Typed.MORNING, Typed.AFTERNOON, Typed.NIGHT)
_OF_CLOCKS = (*_PARTS_OF_DAY, Typed.NOON, Typed.MIDNIGHT, Typed.O_CLOCK, Typed.AND_A_HALF)
_OF_DAYS = (
    Typed.TODAY, Typed.TONIGHT, Typed.TOMORROW, Typed.DAY_AFTER_TOMORROW, Typed.NEXT,
    Typed.NEXT_WEEK,
)  # fmt: skip
_OF_SPANS = (Typed.IN, Typed.WEEKS, Typed.DAYS, Typed.HOURS, Typed.MINUTES, Typed.HALF, Typed.AND)
_NUMBERS = (Typed.ONE, Typed.TWO, Typed.THREE)


def _names(kind: str) -> list[tuple[str, str]]:
    """Babel's names for "days" or "months", whole and short, each with its English."""
    if READER.get() is ENGLISH:
        return []
    english = getattr(Locale("en"), kind)["format"]["wide"]
    forms = getattr(READER.get().locale, kind)
    return [
        (name.rstrip("."), english[number].lower())
        for context in ("format", "stand-alone")
        for width in ("wide", "abbreviated")
        for number, name in forms[context][width].items()
    ]


def _fillers() -> list[tuple[str, str]]:
    return [(word, "") for word in Typed.AT.translated]


def _closed_up(texts: Iterable[str]) -> list[str]:
    return [" ".join(text.split()) for text in texts]


def moment_in_english(typed: str) -> list[str]:
    """Each way to take it. In Spanish, "mar" is both a Tuesday and March."""
    days = _names("days")
    # German writes Friday evening as one word.
    compounds = [
        (day + part.split()[-1], f"{english_day} {english_part}")
        for day, english_day in days
        for part, english_part in meanings_of(*_PARTS_OF_DAY)
    ]
    words = meanings_of(*_OF_CLOCKS, *_OF_DAYS, *_OF_SPANS, *_NUMBERS)
    meanings = [*days, *compounds, *_names("months"), *words, *_fillers()]
    return _closed_up(respellings(typed, meanings, places_in(READER.get())))


def starts_with_a_day(typed: str) -> bool:
    """Whether its first word is one of the reader's weekdays."""
    first = typed.partition(" ")[0]
    return respelt(first, _names("days")) != first


def clock_in_english(typed: str) -> str:
    return respelt(typed, [*meanings_of(*_OF_CLOCKS, *_NUMBERS), *_fillers()])


def days_in_english(typed: str) -> str:
    days = _names("days")
    endings = [ending.lstrip("-") for ending in Typed.PLURAL_ENDINGS.translated]
    plurals = [(day + ending, english) for day, english in days for ending in endings if day[3:]]
    words = meanings_of(Typed.DAILY, Typed.WEEKDAYS, Typed.EVERY, Typed.TO, Typed.AND)
    return respelt(typed, [*days, *plurals, *words, *_fillers()])
