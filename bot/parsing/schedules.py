"""The days and the time of day of a schedule."""

import re
from contextlib import suppress
from datetime import time
from typing import NamedTuple

from bot.model.schedule import WEEKDAYS, Schedule, day_name
from bot.parsing.calendar import clock_in_english, days_in_english
from bot.parsing.zones import zones_meant
from rules.base.names import mentioned, quoted, unknown
from rules.base.phrases import joined
from rules.base.refusal import Refusal

_DAY_SETS = {"daily": range(7), "day": range(7), "everyday": range(7), "weekdays": range(5)}
_RUN = re.compile(r"(\w+)(?:\.? ?(?:[-–]| to | through | thru ) ?(\w+))?")
_TIME = re.compile(
    r"(\d{1,2})(?:(?:[:.,h ]| uhr )?(\d\d))?(?::00)? ?(?:([ap])\.? ?m?\.?|h|uhr|o'clock)?"
)
_PART_OF_DAY = re.compile(r"(?:in |at )?(?:the )?\b(morning|afternoon|evening|night)(?: at)?")
_ON_THE_CLOCK = re.compile(r" ?(h|uhr|o'clock)$")
_EITHER_HALF = re.compile(r"([1-9]|1[01])([:., ]\d\d)?( ?o'clock)?|[1-9]\d\d")


class TimeOfDay(NamedTuple):
    at: time
    days_on: int = 0
    """1 if it falls in the night after the day that was named."""


END_OF_DAY = TimeOfDay(time(0), days_on=1)
_START_OF_DAY = TimeOfDay(time(0))
_NOON = TimeOfDay(time(12))
_NAMED_TIMES = (
    (r"(12 ?)?(noon|midday)", [_NOON]),
    (r"(12 ?)?midnight", [_START_OF_DAY, END_OF_DAY]),
    (r"12([:.]00)? ?a\.? ?m?\.?", [_START_OF_DAY, _NOON, END_OF_DAY]),
    (r"12( ?o'clock)?", [_NOON, END_OF_DAY]),
    (r"24[:.h]00", [END_OF_DAY]),
)


def schedules_meant(days: tuple[int, ...], clock: str, zone: str, weeks: int) -> list[Schedule]:
    """Each schedule that the time and the zone could mean on those days."""
    schedules = [
        Schedule(tuple(sorted((day + each.days_on) % 7 for day in days)), each.at, place, weeks)
        for place in zones_meant(zone)
        for each in times_meant(clock)
    ]
    return list(dict.fromkeys(schedules))


def parse_days(text: str) -> tuple[int, ...]:
    """One weekday ("sun", "Sundays"), several ("Mon, Wed-Fri"), or "daily"."""
    days: set[int] = set()
    for first, last in _RUN.findall(" ".join(days_in_english(text.lower()).split())):
        if last:
            start, end = parse_weekday(first), parse_weekday(last)
            days.update((start + n) % 7 for n in range((end - start) % 7 + 1))
        elif first not in ("and", "every", "each", "on"):
            days.update(_DAY_SETS.get(first) or [parse_weekday(first)])
    if not days:
        raise _no_such_day(text)
    return tuple(sorted(days))


def _no_such_day(text: str) -> Refusal:
    return unknown(text, (*map(day_name, range(7)), mentioned("daily")), mentioned("day"))


def parse_weekday(word: str) -> int:
    stem = word.removesuffix("s") if len(word) > 3 else word
    matches = [day for day in WEEKDAYS if day.lower().startswith(stem)]
    if len(matches) > 1:
        raise Refusal(
            "{typed} could be {days}. Type more of it.",
            typed=quoted(word),
            days=joined((day_name(WEEKDAYS.index(day)) for day in matches), "or"),
        )
    if not matches:
        raise _no_such_day(word)
    return WEEKDAYS.index(matches[0])


def times_meant(text: str) -> list[TimeOfDay]:
    """Each time of day that it could be. The first is its reading on the 24-hour clock."""
    with suppress(Refusal):
        return english_times(text)
    with suppress(Refusal):
        return english_times(clock_in_english(text))
    raise _no_such_time(text)


def english_times(text: str) -> list[TimeOfDay]:
    typed = " ".join(text.lower().replace("’", "'").split()).removeprefix("at ")
    typed = re.sub(r"(?<=\d) and a half", ":30", typed)
    if part := _PART_OF_DAY.search(typed):
        typed = _ON_THE_CLOCK.sub("", typed.replace(part[0], "").strip())
        if part[1] == "night":
            return _at_night(english_times(typed)[0].at)
        if not typed.endswith("m"):
            typed += "am" if part[1] == "morning" else "pm"
    for spelling, times in _NAMED_TIMES:
        if re.fullmatch(spelling, typed):
            return list(times)
    if match := _TIME.fullmatch(typed):
        hour, minute = int(match[1]), int(match[2] or 0)
        half = match[3]
        if half and (1 <= hour <= 12 or (half == "p" and 12 < hour < 24)):
            hour = hour % 12 + (12 if half == "p" else 0)
            half = None
        if not half and hour < 24 and minute < 60:
            hours = [hour, hour + 12] if _EITHER_HALF.fullmatch(typed) else [hour]
            return [TimeOfDay(time(each, minute)) for each in hours]
    raise _no_such_time(text)


def _at_night(at: time) -> list[TimeOfDay]:
    """Two on Friday night may be early on Friday, or early on Saturday."""
    if at.hour > 12:
        return [TimeOfDay(at)]
    if 6 <= at.hour < 12:
        return [TimeOfDay(at.replace(hour=at.hour + 12))]
    early = at.replace(hour=at.hour % 12)
    return [TimeOfDay(early), TimeOfDay(early, days_on=1)]


def _no_such_time(text: str) -> Refusal:
    return Refusal("{typed} is not a time of day. Type it like 18:00 or 6pm.", typed=quoted(text))
