"""A day, such as "tomorrow", "next Friday" or "24 December"."""

import re
from contextlib import suppress
from datetime import date, timedelta

from bot.model.schedule import day_name
from bot.parsing.schedules import parse_weekday
from rules.base.names import quoted
from rules.base.refusal import Refusal

_MONTHS = (
    "January", "February", "March", "April", "May", "June",
    "July", "August", "September", "October", "November", "December",
)  # fmt: skip
_DAYS_AHEAD = {"": [0, 1], "today": [0], "tonight": [0], "tomorrow": [1], "day after tomorrow": [2]}


def days_meant(text: str, today: date) -> list[list[date]]:
    """For each way to read the words, the dates that fit, soonest first. Empty if not a day."""
    if gaps := _gaps_meant(text, today):
        return [[today + timedelta(days=days) for days in reading] for reading in gaps]
    first, _, rest = text.removeprefix("next ").partition(" ")
    weekday = _weekday_if_any(first)
    try:
        parts = _date_parts(text if weekday is None else rest)
    except ValueError:
        return []
    readings = [dates for each in parts if (dates := _dates(*each, today))]
    if weekday is None or not readings:
        return readings
    meant = [next((each for each in dates if each >= today), dates[0]) for dates in readings]
    if fitting := [[each] for each in meant if each.weekday() == weekday]:
        return fitting
    raise Refusal(
        "{typed} is a {day}. Give the day or the date.",
        typed=quoted(rest),
        day=day_name(meant[0].weekday()),
    )


def _gaps_meant(text: str, today: date) -> list[list[int]]:
    if text in _DAYS_AHEAD:
        return [_DAYS_AHEAD[text]]
    weekday = _weekday_if_any(re.sub(r"^next (week )?| next( week)?$", "", text))
    if weekday is None:
        return []
    gap = (weekday - today.weekday()) % 7
    if "next week" in text:
        return [[7 + weekday - today.weekday()]]
    if "next" in text:
        return [[gap], [gap + 7]] if gap else [[7]]
    return [[gap, gap + 7]]


def _weekday_if_any(word: str) -> int | None:
    try:
        return parse_weekday(word.rstrip(".")) if len(word) > 1 else None
    except Refusal:
        return None


def _dates(year: int | None, month: int, day: int, today: date) -> list[date]:
    dates = []
    for each in [year] if year else [today.year, today.year + 1]:
        with suppress(ValueError):
            dates.append(date(each, month, day))
    return dates


def _date_parts(text: str) -> list[tuple[int | None, int, int]]:
    """Each year, month and day that it could be. Raises ValueError where the text is not a date."""
    if dotted := re.fullmatch(r"(\d\d?)\.(0[1-9]|1[0-2])", text):
        return [(None, int(dotted[2]), int(dotted[1]))]
    if iso := re.fullmatch(r"(20\d\d)[-/.](\d\d?)[-/.](\d\d?)", text):
        return [(int(iso[1]), int(iso[2]), int(iso[3]))]
    short = re.fullmatch(r"(\d\d?)([-/.])(\d\d?)\2(?:(?:20)?(\d\d))?", text)
    short = short or re.fullmatch(r"(\d\d?)(/)(\d\d?)()", text)
    if short:
        first, second = int(short[1]), int(short[3])
        year = 2000 + int(short[4]) if short[4] else None
        # Dots put the day first if they can. Slashes depend on who is typing.
        if short[2] == "." and second <= 12:
            return [(year, second, first)]
        return [(year, second, first), (year, first, second)]
    words = [w for w in re.sub(r"(?<=\d)(st|nd|rd|th)|\.", " ", text).split() if w != "of"]
    # A last number that could be an hour is left to be one.
    has_year = len(words) == 3 and re.fullmatch(r"20\d\d|2[5-9]|[3-9]\d", words[-1])
    year = 2000 + int(words.pop()) % 100 if has_year else None
    number, name = sorted(words)
    return [(year, _month(name), int(number[:3]))]


def _month(word: str) -> int:
    for number, month in enumerate(_MONTHS, 1):
        if len(word) > 2 and month.lower().startswith(word):
            return number
    raise ValueError(f"not a month: {word}")
