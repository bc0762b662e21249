"""One moment, such as a deadline."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from bot.model.schedule import WEEKDAYS
from bot.parsing.schedules import check_midnight, parse_time, parse_weekday
from bot.parsing.zones import parse_zone
from rules.names import quoted
from rules.refusal import Refusal

_MONTHS = (
    "January", "February", "March", "April", "May", "June",
    "July", "August", "September", "October", "November", "December",
)  # fmt: skip
_SPAN = re.compile(r"(\d{1,4}) ?(w|weeks?|d|days?|h|hrs?|hours?|m|mins?|minutes?)(?![a-z])")
_FILLERS = ("at", "on", "this", "the")
_UNITS = {"w": "weeks", "d": "days", "h": "hours", "m": "minutes"}


def parse_moment(text: str, zone: str, now: datetime, deadline: datetime | None) -> datetime:
    """A deadline: "+2d" from the present one, "in 3 hours", "Friday 6pm EST", "24 Dec 18:00"."""
    typed = " ".join(text[:100].lower().replace(",", " ").split())
    if stamp := re.fullmatch(r"<t:(\d{1,11})(?::\w)?>", typed):
        return datetime.fromtimestamp(int(stamp[1]), UTC)
    start = now if typed.startswith("in ") else deadline or now
    if shifted := _shifted(typed, start.astimezone(ZoneInfo(zone))):
        return shifted
    words = [word for word in re.sub(r"(?<=\d)t(?=\d)", " ", typed).split() if word not in _FILLERS]
    for rest, meant in _zones_meant(words, zone):
        if moments := _moments_meant(rest, now.astimezone(ZoneInfo(meant)), deadline or now):
            return next((moment for moment in moments if moment > now), moments[0])
    raise Refusal(
        f"{quoted(text)} is not a time that I can read. "
        "Try Friday 6pm, 24 December 18:00, in 3 hours, or +2 days."
    )


def _shifted(typed: str, start: datetime) -> datetime | None:
    """Days and weeks keep the local time across daylight saving. Hours are counted as they pass."""
    span = re.sub(r"\ban? ", "1 ", re.sub(r"^(in |\+|-) ?", "", typed))
    parts = _SPAN.findall(span)
    if not parts or _SPAN.sub("", span).replace("and", "").strip():
        return None
    sign = -1 if typed.startswith("-") else 1

    def total(units: str) -> timedelta:
        spans = (timedelta(**{_UNITS[unit[0]]: int(n)}) for n, unit in parts if unit[0] in units)
        return sign * sum(spans, timedelta())

    return (start + total("wd")).astimezone(UTC) + total("hm")


def _zones_meant(words: Sequence[str], usual: str) -> Iterator[tuple[Sequence[str], str]]:
    """The words in the usual zone, then without any ending that names another."""
    yield words, usual
    for cut in range(1, len(words)):
        with suppress(Refusal):
            yield words[:cut], parse_zone(" ".join(words[cut:]))


def _moments_meant(words: Sequence[str], now: datetime, usual: datetime) -> list[datetime]:
    """Soonest first. The day may come first or last, and be any number of words."""
    if not words:
        return []
    cuts = range(len(words), -1, -1)
    splits = [(words[:n], words[n:]) for n in cuts] + [(words[n:], words[:n]) for n in cuts]
    for day_words, time_words in splits:
        day, clock = " ".join(day_words), " ".join(time_words)
        if not (days := _days_meant(day, now.date(), alone=not clock)):
            continue
        try:
            at = parse_time(clock) if clock else usual.astimezone(now.tzinfo).time()
        except Refusal:
            continue
        if day in ("today", "tonight"):
            days, at = _this_evening(days[0], at, clock, tonight=day == "tonight")
        elif day:
            check_midnight(clock)
        at = at.replace(second=0, microsecond=0)
        return [datetime.combine(each, at, now.tzinfo).astimezone(UTC) for each in days]
    return []


def _this_evening(today: date, at: time, clock: str, *, tonight: bool) -> tuple[list[date], time]:
    """Tonight at 11 is 23:00, and its midnight and small hours fall on tomorrow."""
    tomorrow = [today + timedelta(days=1)]
    if "midnight" in clock:
        return tomorrow, at
    if not (tonight and clock) or at.hour > 12 or "p" in clock:
        return [today], at
    if at.hour % 12 < 5 or "a" in clock:
        return tomorrow, at.replace(hour=at.hour % 12)
    return [today], at.replace(hour=at.hour + 12)


def _days_meant(text: str, today: date, *, alone: bool) -> list[date]:
    """The dates that the words could mean, soonest first. Empty if they are not a day."""
    ahead = {"": (0, 1), "today": (0,), "tonight": (0,), "tomorrow": (1,)}.get(text)
    first, _, rest = text.removeprefix("next ").partition(" ")
    weekday = _weekday_if_any(first)
    if weekday is not None and not rest:
        gap = (weekday - today.weekday()) % 7
        ahead = (gap, gap + 7)
    if ahead:
        return [today + timedelta(days=days) for days in ahead]
    try:
        year, month, day = _date_parts(text if weekday is None else rest, alone=alone)
        years = [year] if year else [today.year, today.year + 1]
        dates = [date(each, month, day) for each in years]
    except ValueError:
        return []
    meant = next((each for each in dates if each >= today), dates[0])
    if weekday not in (None, meant.weekday()):
        raise Refusal(f"{quoted(rest)} is a {WEEKDAYS[meant.weekday()]}. Give the day or the date.")
    return dates


def _weekday_if_any(word: str) -> int | None:
    try:
        return parse_weekday(word.rstrip(".")) if len(word) > 1 else None
    except Refusal:
        return None


def _date_parts(text: str, *, alone: bool) -> tuple[int | None, int, int]:
    """Year, month and day. Raises ValueError where the text is not a date."""
    if dotted := re.fullmatch(r"(\d\d?)\.(0[1-9]|1[0-2])", text):
        if alone and int(dotted[1]) < 24:
            raise Refusal(
                f"{quoted(text)} could be a date or a time. Spell out the month, or use a colon."
            )
        return None, int(dotted[2]), int(dotted[1])
    if iso := re.fullmatch(r"(20\d\d)[-/.](\d\d?)[-/.](\d\d?)", text):
        return int(iso[1]), int(iso[2]), int(iso[3])
    short = re.fullmatch(r"(\d\d?)([-/.])(\d\d?)\2(?:(?:20)?(\d\d))?", text)
    short = short or re.fullmatch(r"(\d\d?)(/)(\d\d?)()", text)
    if short:
        first, second = int(short[1]), int(short[3])
        # Dots always put the day first. Slashes depend on who is typing.
        if short[2] != "." and first != second and max(first, second) <= 12:
            raise Refusal(f"{quoted(text)} could be day first or month first. Spell out the month.")
        day, month = (second, first) if second > 12 else (first, second)
        year = 2000 + int(short[4]) if short[4] else None
        return year, month, day
    words = [w for w in re.sub(r"(?<=\d)(st|nd|rd|th)|\.", " ", text).split() if w != "of"]
    # A last number that could be an hour is left to be one.
    has_year = len(words) == 3 and re.fullmatch(r"20\d\d|2[5-9]|[3-9]\d", words[-1])
    year = 2000 + int(words.pop()) % 100 if has_year else None
    number, name = sorted(words)
    return year, _month(name), int(number[:3])


def _month(word: str) -> int:
    for number, month in enumerate(_MONTHS, 1):
        if len(word) > 2 and month.lower().startswith(word):
            return number
    raise ValueError(f"not a month: {word}")
