"""One moment, such as a deadline, in every way that it could be meant."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta
from itertools import product

from bot.model.schedule import time_zone
from bot.parsing.calendar import moment_in_english, starts_with_a_day
from bot.parsing.dates import days_meant
from bot.parsing.schedules import END_OF_DAY, TimeOfDay, english_times
from bot.parsing.spans import shifted
from bot.parsing.zones import zones_meant
from rules.base.names import quoted
from rules.base.refusal import Refusal

_FILLERS = ("at", "on", "this", "the")
_STAMP = re.compile(r"<t:(\d{1,11})(?::\w)?>(?: \(<t:\1:r>\))?")
_ISO = re.compile(r"[12]\d{3}(-\d\d-\d\d[t ]\d\d:\d\d|\d{4}t\d{4})")
_HOURS_OR_CLOCK = re.compile(r"(1?\d|2[0-3]|0\d)([.,](25|50))? ?h")
_CLOCK_WITH_H = re.compile(r"(1?\d|2[0-3]|0\d)[.,][0-5]\d ?h|[01]\d[0-5]\d ?h|2[0-3][0-5]\d ?h")
_DATE_OR_CLOCK = re.compile(r"\d\d?\.\d\d")


def moments_meant(
    text: str, zones: Sequence[str], now: datetime, deadline: datetime | None
) -> list[datetime]:
    """The readings of "+2d", "in 3 hours" or "Friday at 6 EST": soonest first, each in its zone.

    There is at least one. Some may have passed.
    """
    typed = " ".join(text[:100].lower().split())
    readings: dict[datetime, datetime] = {}
    for zone in map(time_zone, zones):
        usual = (deadline or now).astimezone(zone)
        for each in _in_either_language(typed, now.astimezone(zone), usual):
            # Local times compare equal across the hour that the clocks repeat.
            readings.setdefault(each.astimezone(UTC), each)
    if not readings:
        raise Refusal(
            "{typed} is not a time that I can read. Try Friday 6pm, 24 December 18:00, in 3"
            " hours, or +2 days.",
            typed=quoted(text),
        )
    return [readings[instant] for instant in sorted(readings)]


def _in_either_language(typed: str, now: datetime, deadline: datetime) -> list[datetime]:
    """What reads as English is English, unless it starts with one of the reader's weekdays."""
    readings = _readings(typed, now, deadline)
    if not readings or starts_with_a_day(typed):
        for respelling in moment_in_english(typed):
            readings += _readings(respelling, now, deadline)
    return readings


def _readings(typed: str, now: datetime, deadline: datetime) -> list[datetime]:
    if stamp := _STAMP.fullmatch(typed):
        return [datetime.fromtimestamp(int(stamp[1]), now.tzinfo)]
    if _ISO.match(typed):
        with suppress(ValueError):
            exact = datetime.fromisoformat(typed.upper()).replace(microsecond=0)
            return [exact] if exact.tzinfo else _occurrences(exact.replace(tzinfo=now.tzinfo))
    if moved := shifted(typed, now, deadline):
        if _HOURS_OR_CLOCK.fullmatch(typed):
            return [moved.astimezone(now.tzinfo), *_in_words(typed, now, deadline)]
        if not _CLOCK_WITH_H.fullmatch(typed):
            return [moved.astimezone(now.tzinfo)]
    return _in_words(typed, now, deadline)


def _in_words(typed: str, now: datetime, deadline: datetime) -> list[datetime]:
    spaced = re.sub(r"(?<=\d)t(?=\d)|[,()\[\]]", " ", typed)
    words = [word for word in spaced.split() if word not in _FILLERS]
    if readings := _day_and_time(words, now, deadline):
        return readings
    for rest, zones in _zone_endings(words):
        for zone in map(time_zone, zones):
            readings += _day_and_time(rest, now.astimezone(zone), deadline.astimezone(zone))
        if readings:
            break
    return readings


def _zone_endings(words: Sequence[str]) -> Iterator[tuple[Sequence[str], Sequence[str]]]:
    for cut in range(1, len(words)):
        with suppress(Refusal):
            yield words[:cut], zones_meant(" ".join(words[cut:]).removeprefix("in "))


def _day_and_time(words: Sequence[str], now: datetime, usual: datetime) -> list[datetime]:
    """The day may come first or last, and be any number of words."""
    if not words:
        return []
    readings: list[datetime] = []
    cuts = range(len(words), -1, -1)
    splits = [(words[:n], words[n:]) for n in cuts] + [(words[n:], words[:n]) for n in cuts]
    for day_words, time_words in splits:
        day, clock = " ".join(day_words), " ".join(time_words)
        if not (days := days_meant(day, now.date())):
            continue
        try:
            times = _times_on(day, clock, usual)
        except Refusal:
            continue
        for dates, at in product(days, times):
            readings += _soonest(dates, at, now)
        if not _DATE_OR_CLOCK.fullmatch(" ".join(words)):
            break
    return readings


def _times_on(day: str, clock: str, usual: datetime) -> list[TimeOfDay]:
    if not clock:
        return [TimeOfDay(time(usual.hour, usual.minute))]
    times = english_times(clock)
    if day == "tonight":
        return [_tonight(times[0].at, clock)]
    if not day:
        return [TimeOfDay(each.at) for each in times]
    if re.fullmatch(r"20\d\d-\d\d-\d\d", day) and re.fullmatch(r"\d\d:\d\d", clock):
        return times[:1]
    return times


def _tonight(at: time, clock: str) -> TimeOfDay:
    """Tonight at 11 is 23:00, and its midnight and small hours fall on tomorrow."""
    if at == END_OF_DAY.at:
        return END_OF_DAY
    if at.hour > 12 or "p" in clock:
        return TimeOfDay(at)
    if at.hour % 12 < 5 or "a" in clock:
        return TimeOfDay(at.replace(hour=at.hour % 12), days_on=1)
    return TimeOfDay(at.replace(hour=at.hour + 12))


def _soonest(dates: Sequence[date], clock: TimeOfDay, now: datetime) -> list[datetime]:
    """That time on the first of the dates when it is still to come, or else on the last."""
    for day in dates:
        local = datetime.combine(day + timedelta(days=clock.days_on), clock.at, now.tzinfo)
        moments = _occurrences(local)
        if moments[-1].timestamp() > now.timestamp():
            break
    return moments


def _occurrences(local: datetime) -> list[datetime]:
    """A time that the clocks repeat comes twice. One that they skip falls just after the skip."""
    again = local.replace(fold=1)
    if again.timestamp() > local.timestamp():
        return [local, again]
    return [local.astimezone(UTC).astimezone(local.tzinfo)]
