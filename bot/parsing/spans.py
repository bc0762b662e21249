"""A length of time, such as "+2d", "in 1.5 hours" or "half an hour"."""

import re
from datetime import UTC, datetime, timedelta

_UNITS = {"w": "weeks", "d": "days", "h": "hours", "m": "minutes"}
_UNIT = r"(w|weeks?|d|days?|h|hrs?|hours?|m|mins?|minutes?)(?![a-z])"
_SPAN = re.compile(rf"(\d{{1,4}}(?:\.\d\d?)?|\.\d\d?) ?{_UNIT}")
_IN_FIGURES = (
    (r"(?<=\d),(?=\d)", "."),
    (r",", " "),
    (r" ?(½|\b1/2)( of)?( an?\b)?", ".5"),
    (r" ?(¼|\b1/4)( of)?( an?\b)?", ".25"),
    (r" ?(¾|\b3/4)( of)?( an?\b)?", ".75"),
    (r"\b(an?|one) (?!half|quarter)", "1 "),
    (r"\btwo ", "2 "),
    (r"\bthree (?!quarters)", "3 "),
    (r"(\d) and a half", r"\1.5"),
    (rf"{_UNIT} and a half$", r"\1 0.5\1"),
    (r"\b(a )?half( an?\b)?", "0.5"),
    (r"\bthree quarters of 1", "0.75"),
    (r"\b(a )?quarter( of)?( 1)?", "0.25"),
    (r"0\.5 1 ", "0.5 "),
)


def shifted(typed: str, now: datetime, deadline: datetime) -> datetime | None:
    """Days and weeks keep the local time across daylight saving. Hours are counted as they pass."""
    span = re.sub(r"^(in |\+|-) ?| from now$", "", typed)
    if span != typed:
        # Alone, 1h30 is a time of day.
        span = re.sub(r"(?<=\dh)(\d\d)$", r"\1m", span)
    for words, figures in _IN_FIGURES:
        span = re.sub(words, figures, span)
    parts = _SPAN.findall(span)
    if not parts or _SPAN.sub(" ", span).replace("and", "").strip():
        return None
    sign = -1 if typed.startswith("-") else 1

    def total(units: str) -> timedelta:
        spans = (timedelta(**{_UNITS[unit[0]]: float(n)}) for n, unit in parts if unit[0] in units)
        return sign * sum(spans, timedelta())

    start = now if typed.startswith("in ") or typed.endswith(" from now") else deadline
    return (start + total("wd")).astimezone(UTC) + total("hm")
