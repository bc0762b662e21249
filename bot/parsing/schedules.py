"""The days and the time of day of a schedule."""

import re
from datetime import time

from bot.model.schedule import WEEKDAYS
from rules.names import quoted, unknown
from rules.refusal import Refusal, listed

_DAY_SETS = {"daily": range(7), "day": range(7), "everyday": range(7), "weekdays": range(5)}
_RUN = re.compile(r"(\w+)(?:\.? ?(?:[-–]| to | through | thru ) ?(\w+))?")
_TIME = re.compile(r"(\d{1,2})(?:[:.,h ]?(\d\d))?(?::00)? ?(?:([ap])\.? ?m?\.?|h|uhr|o'clock)?")


def parse_days(text: str) -> tuple[int, ...]:
    """One weekday ("sun", "Sundays"), several ("Mon, Wed-Fri"), or "daily"."""
    days: set[int] = set()
    for first, last in _RUN.findall(text.lower()):
        if last:
            start, end = parse_weekday(first), parse_weekday(last)
            days.update((start + n) % 7 for n in range((end - start) % 7 + 1))
        elif first not in ("and", "every", "each", "on"):
            days.update(_DAY_SETS.get(first) or [parse_weekday(first)])
    if not days:
        raise unknown(text, (*WEEKDAYS, "daily"), "day")
    return tuple(sorted(days))


def parse_weekday(word: str) -> int:
    stem = word.removesuffix("s") if len(word) > 3 else word
    matches = [day for day in WEEKDAYS if day.lower().startswith(stem)]
    if len(matches) > 1:
        raise Refusal(f"{quoted(word)} could be {listed(matches, 'or')}. Type more of it.")
    if not matches:
        raise unknown(word, (*WEEKDAYS, "daily"), "day")
    return WEEKDAYS.index(matches[0])


def parse_time(text: str) -> time:
    """A time of day. With no am or pm it is on the 24-hour clock."""
    typed = " ".join(text.lower().split()).removeprefix("at ")
    typed = {"noon": "12", "midday": "12", "midnight": "0"}.get(typed, typed)
    if match := _TIME.fullmatch(typed):
        hour, minute = int(match[1]), int(match[2] or 0)
        half = match[3]
        if half and (1 <= hour <= 12 or (half == "p" and 12 < hour < 24)):
            hour = hour % 12 + (12 if half == "p" else 0)
            half = None
        if not half and hour < 24 and minute < 60:
            return time(hour, minute)
        if (hour, minute) == (24, 0):
            raise Refusal("24:00 could fall on either of two days. Use 23:59, or 0:00 a day later.")
    raise Refusal(f"{quoted(text)} is not a time of day. Type it like 18:00 or 6pm.")


def check_midnight(text: str) -> None:
    """For a time that is typed with a named day."""
    if "midnight" in text.lower():
        raise Refusal("Midnight could begin that day or end it. Use 23:59 for its end, or 0:00.")
