"""When weeks close: at a local time, which holds across daylight saving, or every few minutes."""

import re
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from itertools import count
from zoneinfo import ZoneInfo

from babel.dates import get_day_names
from msgspec import Struct

from bot.locales import language, tr, tr_plural, worded
from rules.base.phrases import joined, phrase

WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
"""As they are typed."""

_WORDINGS = {
    (False, False): phrase("every {days} at {time} ({zone})"),
    (False, True): phrase("every other {days} at {time} ({zone})"),
    (True, False): phrase("every day at {time} ({zone})"),
    (True, True): phrase("every other day at {time} ({zone})"),
}
"""By whether a schedule has every weekday, and whether it is fortnightly."""


def day_name(weekday: int) -> str:
    """In the reader's language. Monday is 0."""
    return str(get_day_names(locale=language().locale)[weekday])


def time_zone(name: str) -> tzinfo:
    """A zone of tzdata, or an offset that no place keeps all year, such as UTC-3:30."""
    if fixed := re.fullmatch(r"UTC([+-])(\d\d?):(\d\d)", name):
        offset = timedelta(hours=int(fixed[2]), minutes=int(fixed[3]))
        return timezone(offset if fixed[1] == "+" else -offset)
    return ZoneInfo(name)


class Schedule(Struct, frozen=True):
    days: tuple[int, ...]
    """Monday is 0."""
    at: time
    zone: str
    every_weeks: int = 1
    since: date = date(2024, 1, 1)
    """Any day in a calendar week that has a deadline. Fortnights are counted from it."""
    minutes: int = 0
    """The length of an evening's turn. An evening has no days."""
    anchored: bool = False
    """Its days and time are those at which it was chosen, since Discord tells nobody's zone."""

    @classmethod
    def evening(cls, minutes: int, zone: str) -> "Schedule":
        """The zone is only for reading the times that a GM types."""
        return cls((), time(0), zone, minutes=minutes)

    @classmethod
    def anchored_on(cls, moment: datetime, turns_a_week: int) -> "Schedule":
        """At this hour of this weekday, and of others spread evenly after it."""
        start, week = moment.astimezone(UTC), len(WEEKDAYS)
        days = ((start.weekday() + n * week // turns_a_week) % week for n in range(turns_a_week))
        return cls(tuple(sorted(days)), time(start.hour), "UTC", anchored=True)

    @property
    def is_evening(self) -> bool:
        return self.minutes > 0

    @property
    def interval(self) -> timedelta:
        """The mean time between deadlines."""
        if self.is_evening:
            return timedelta(minutes=self.minutes)
        return timedelta(weeks=self.every_weeks) / len(self.days)

    def __str__(self) -> str:
        """In the reader's language."""
        if self.is_evening:
            return tr_plural("every {count} minute", "every {count} minutes", self.minutes)
        if self.anchored and len(self.days) == 1:
            return tr("every seven days")
        if self.anchored:
            return tr("{count} times in seven days", count=len(self.days))
        is_daily, is_fortnightly = len(self.days) == len(WEEKDAYS), self.every_weeks == 2
        wording = _WORDINGS[is_daily, is_fortnightly]
        days = joined(map(day_name, self.days))
        zone = self.zone.replace("_", " ")
        return worded(wording.filled(days=days, time=f"{self.at:%H:%M}", zone=zone))

    @property
    def least_notice(self) -> timedelta:
        """The least warning that players get of a deadline."""
        return min(timedelta(days=1), self.interval / 4)

    def next_after(self, moment: datetime) -> datetime:
        """The first deadline after this moment, in UTC.

        A time that the clocks skip falls just after the skip; one that they repeat, the first time.
        """
        if self.is_evening:
            return moment.astimezone(UTC) + self.interval
        zone = time_zone(self.zone)
        yesterday = moment.astimezone(zone).date() - timedelta(days=1)
        days = filter(self._falls_on, (yesterday + timedelta(days=n) for n in count()))
        deadlines = (datetime.combine(day, self.at, zone).astimezone(UTC) for day in days)
        return next(deadline for deadline in deadlines if deadline > moment)

    def deadline_for_week_opening(self, moment: datetime) -> datetime:
        """A week that opens just before a scheduled time runs on to the one after it."""
        return self.next_after(moment if self.is_evening else moment + self.least_notice)

    def _falls_on(self, day: date) -> bool:
        monday = self.since - timedelta(days=self.since.weekday())
        return day.weekday() in self.days and (day - monday).days // 7 % self.every_weeks == 0
