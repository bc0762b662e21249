"""When weeks close: weekdays and a local time, which hold across daylight saving."""

import re
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from itertools import count
from zoneinfo import ZoneInfo

from msgspec import Struct

from rules.base.refusal import listed

WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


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

    def __str__(self) -> str:
        days = "day" if len(self.days) == len(WEEKDAYS) else listed(WEEKDAYS[d] for d in self.days)
        every = "every other" if self.every_weeks == 2 else "every"
        return f"{every} {days} at {self.at:%H:%M} ({self.zone.replace('_', ' ')})"

    @property
    def shortest_week(self) -> timedelta:
        """The least time that players get between a week opening and its deadline."""
        return min(timedelta(days=1), timedelta(weeks=self.every_weeks) / len(self.days) / 4)

    def next_after(self, moment: datetime) -> datetime:
        """The first deadline after this moment, in UTC.

        A time that the clocks skip falls just after the skip; one that they repeat, the first time.
        """
        zone = time_zone(self.zone)
        yesterday = moment.astimezone(zone).date() - timedelta(days=1)
        days = filter(self._falls_on, (yesterday + timedelta(days=n) for n in count()))
        deadlines = (datetime.combine(day, self.at, zone).astimezone(UTC) for day in days)
        return next(deadline for deadline in deadlines if deadline > moment)

    def deadline_for_week_opening(self, moment: datetime) -> datetime:
        """A week that opens just before a scheduled time runs on to the one after it."""
        return self.next_after(moment + self.shortest_week)

    def _falls_on(self, day: date) -> bool:
        monday = self.since - timedelta(days=self.since.weekday())
        return day.weekday() in self.days and (day - monday).days // 7 % self.every_weeks == 0
