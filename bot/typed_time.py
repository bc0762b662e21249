"""Days, times and zones as people type them."""

import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo

from bot.schedule import WEEKDAYS
from rules.names import fold, quoted, unknown
from rules.refusal import Refusal, listed

_MONTHS = (
    "January", "February", "March", "April", "May", "June",
    "July", "August", "September", "October", "November", "December",
)  # fmt: skip
_DAY_SETS = {"daily": range(7), "day": range(7), "everyday": range(7), "weekdays": range(5)}
_TIME = re.compile(r"(\d{1,2})(?:[:.,h ]?(\d\d))?(?::00)? ?(?:([ap])\.? ?m?\.?|h|uhr|o'clock)?")
_OFFSET = re.compile(r"(?:utc|gmt)?([+-])(\d{1,2})(?::?(\d\d))?")
_SPAN = re.compile(r"(\d{1,4}) ?(w|weeks?|d|days?|h|hrs?|hours?|m|mins?|minutes?)\b")
_UNITS = {"w": "weeks", "d": "days", "h": "hours", "m": "minutes"}

# People who type an abbreviation mean the place, summer time and all.
_ZONE_NICKNAMES = {
    "America/New_York": ("est", "edt", "et", "eastern", "eastern time"),
    "America/Chicago": ("cst", "cdt", "ct", "central", "central time"),
    "America/Denver": ("mst", "mdt", "mt", "mountain", "mountain time"),
    "America/Los_Angeles": ("pst", "pdt", "pt", "pacific", "pacific time"),
    "Europe/Berlin": ("cet", "cest"),
    "Europe/Athens": ("eet", "eest"),
    "Europe/London": ("bst", "uk"),
    "Australia/Sydney": ("aest", "aedt"),
    "Asia/Tokyo": ("jst",),
    "Asia/Kolkata": ("india",),
    "UTC": ("utc", "gmt", "z"),
}


def parse_days(text: str) -> tuple[int, ...]:
    """One weekday ("sun", "Sundays"), several ("Mon, Thu"), or "daily"."""
    text = re.sub(r"\s(?:to|through|thru)\s", "-", text, flags=re.IGNORECASE)
    words = [w for w in re.findall(r"\w+", fold(text)) if w not in ("and", "every", "each", "on")]
    if re.search(r"\w\s*[-–]\s*\w", text) and len(words) == 2:
        first, last = map(_weekday, words)
        return tuple(sorted((first + n) % 7 for n in range((last - first) % 7 + 1)))
    days = {day for word in words for day in _DAY_SETS.get(word) or [_weekday(word)]}
    if not days:
        raise unknown(text, (*WEEKDAYS, "daily"), "day")
    return tuple(sorted(days))


def _weekday(word: str) -> int:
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


@cache
def zone_names() -> tuple[str, ...]:
    """The zones of tzdata, so that every host offers the same ones."""
    return tuple(sorted((files("tzdata") / "zones").read_text("utf-8").split()))


@cache
def _zones_by_spelling() -> Mapping[str, str]:
    # Longest first, so that a city goes to its shortest name, and a continent's before an alias.
    ranked = sorted(zone_names(), key=lambda zone: (not zone.startswith("Europe"), len(zone)))
    cities = {
        fold(zone.rpartition("/")[2]): zone for zone in reversed(ranked) if "Etc/" not in zone
    }
    whole = {fold(zone.replace("/", " ")): zone for zone in ranked}
    nicknames = {name: zone for zone, names in _ZONE_NICKNAMES.items() for name in names}
    return cities | whole | nicknames


def parse_zone(text: str) -> str:
    """A zone's name, its city, a common abbreviation, or an offset such as UTC+2."""
    if text.strip() in zone_names() and "/" in text:
        return text.strip()
    if offset := _OFFSET.fullmatch("".join(text.lower().replace("−", "-").split())):
        # tzdata's fixed zones carry the opposite sign.
        zone = f"Etc/GMT{'-' if offset[1] == '+' else '+'}{int(offset[2])}"
        if zone in zone_names() and not int(offset[3] or 0):
            return zone
        raise Refusal(f"No zone is fixed at {quoted(text)}. Name a city, such as Kolkata.")
    if fold(text) == "ist":
        raise Refusal("IST could be India, Ireland or Israel. Name a city, such as Kolkata.")
    if known := _zones_by_spelling().get(fold(text.replace("/", " "))):
        return known
    raise unknown(text, zone_names(), "time zone")


def parse_moment(text: str, zone: str, now: datetime, deadline: datetime | None) -> datetime:
    """A deadline: "+2d" from the present one, "in 3 hours", "Friday 6pm", "24 Dec 18:00"."""
    typed = " ".join(text.lower().replace(",", " ").split())
    if stamp := re.fullmatch(r"<t:(\d{1,11})(?::\w)?>", typed):
        return datetime.fromtimestamp(int(stamp[1]), UTC)
    if span := _span(re.sub(r"^(in |\+|-) ?", "", typed)):
        start = now if typed.startswith("in ") else deadline or now
        return start - span if typed.startswith("-") else start + span
    local = now.astimezone(ZoneInfo(zone))
    usual = (deadline or now).astimezone(local.tzinfo).time().replace(second=0, microsecond=0)
    words = [w for w in re.sub(r"(?<=\d)t(?=\d)", " ", typed).split() if w not in ("at", "on")]
    # The day may come first or last, and be any number of words.
    cuts = range(len(words), -1, -1)
    splits = [(words[:n], words[n:]) for n in cuts] + [(words[n:], words[:n]) for n in cuts]
    for day_words, time_words in splits:
        if words and (days := _days_meant(" ".join(day_words), local.date())):
            with suppress(Refusal):
                at = parse_time(" ".join(time_words)) if time_words else usual
                moments = [datetime.combine(d, at, local.tzinfo).astimezone(UTC) for d in days]
                return next((moment for moment in moments if moment > now), moments[0])
    raise Refusal(
        f"{quoted(text)} is not a time that I can read. "
        "Try Friday 6pm, 24 December 18:00, in 3 hours, or +2 days."
    )


def _span(text: str) -> timedelta | None:
    if _SPAN.sub("", text).replace("and", "").strip():
        return None
    parts = (timedelta(**{_UNITS[unit[0]]: int(n)}) for n, unit in _SPAN.findall(text))
    return sum(parts, timedelta())


def _days_meant(text: str, today: date) -> list[date]:
    """The dates that the words could mean, soonest first. Empty if they are not a day."""
    ahead = {"": (0, 1), "today": (0,), "tonight": (0,), "tomorrow": (1,)}.get(text)
    with suppress(Refusal):
        if ahead is None and len(text) > 1:
            gap = (_weekday(text.removeprefix("next ").rstrip(".")) - today.weekday()) % 7
            ahead = (gap, gap + 7)
    if ahead:
        return [today + timedelta(days=days) for days in ahead]
    try:
        year, month, day = _date_parts(text)
        years = [year] if year else [today.year, today.year + 1]
        return [date(each, month, day) for each in years]
    except ValueError:
        return []


def _date_parts(text: str) -> tuple[int | None, int, int]:
    """Year, month and day. Raises ValueError where the text is not a date."""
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
    year = int(words.pop()) if words and re.fullmatch(r"20\d\d", words[-1]) else None
    number, name = sorted(words)
    return year, _month(name), int(number[:3])


def _month(word: str) -> int:
    for number, month in enumerate(_MONTHS, 1):
        if len(word) > 2 and month.lower().startswith(word):
            return number
    raise ValueError(f"not a month: {word}")
