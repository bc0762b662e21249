from datetime import UTC, date, datetime, time
from zoneinfo import ZoneInfo

import pytest

from bot.model.schedule import Schedule
from bot.parsing.moments import moments_meant
from bot.parsing.schedules import parse_days, times_meant
from bot.parsing.zones import zone_suggestions, zones_meant
from rules.base.refusal import Refusal


def utc(month, day, hour, minute=0):
    return datetime(2026, month, day, hour, minute, tzinfo=UTC)


def moments(text):
    """As typed in Berlin at 13:00 on Thursday 1 January, with a deadline on Sunday at 18:00."""
    meant = moments_meant(text, ["Europe/Berlin"], utc(1, 1, 12), utc(1, 4, 17))
    return [each.astimezone(UTC) for each in meant if each > utc(1, 1, 12)]


def moment(text):
    (only,) = moments(text)
    return only


def parse_time(text):
    (only,) = {each.at for each in times_meant(text)}
    return only


def parse_zone(text):
    (only,) = zones_meant(text)
    return only


@pytest.mark.parametrize(
    ("parse", "spellings", "meaning"),
    [
        (parse_days, ["sun", "SUNDAY", "Sundays", "every sunday", "Su."], (6,)),
        (parse_days, ["Mon, Thu", "thurs and monday", "mon/thu"], (0, 3)),
        (parse_days, ["mon-fri", "Monday to Friday", "mon through fri"], (0, 1, 2, 3, 4)),
        (moment, ["06.30", "06:30", "6.30 am", "6h30", "6:30 in the morning"], utc(1, 2, 5, 30)),
        (moment, ["24.12.", "24.12. 18.00", "12/24", "24 Dec"], utc(12, 24, 17)),
        (moment, ["9.10.", "9.10. 18:00", "9.10.26"], utc(10, 9, 16)),
        (parse_days, ["daily", "Every day", "mon-sun"], tuple(range(7))),
        (
            parse_time,
            ["18:00", "6pm", "6 P.M.", "18.00", "1800", "18h", "18", "6:00 PM", "18:00:00"],
            time(18),
        ),
        (parse_time, ["24:00", "midnight", "0:00"], time(0)),
        (parse_time, ["12pm", "noon"], time(12)),
        (parse_zone, ["europe/berlin", "Berlin", "CET", " Europe / Berlin "], "Europe/Berlin"),
        (parse_zone, ["New York", "america/new york", "EST"], "America/New_York"),
        (parse_zone, ["São Paulo"], "America/Sao_Paulo"),
        (parse_zone, ["UTC+2", "gmt +02:00"], "Etc/GMT-2"),
        (
            moment,
            ["Friday 6pm", "tomorrow", "2026-01-02 18:00", "6pm on 2nd Jan", "2.1.2026 18.00"],
            utc(1, 2, 17),
        ),
        (moment, ["+2d", "+2 days", "48h", "January 6, 2026 at 6 pm"], utc(1, 6, 17)),
        (moment, ["in 3 hours", "16:00", "4 pm", "today 16.00"], utc(1, 1, 15)),
        (parse_days, ["Mon, Wed-Fri", "mon and wed. – fri.", "Wed to Fri & Mon"], (0, 2, 3, 4)),
        (moment, ["in an hour", "in 1h", "in 60 minutes"], utc(1, 1, 13)),
        (moment, ["+1d12h", "1 day and 12 hours"], utc(1, 6, 5)),
        (moment, ["+13 weeks", "5 April"], utc(4, 5, 16)),
        (
            moment,
            ["this Friday", "Friday noon EST", "Fri 5pm UTC", "fri 6pm Germany"],
            utc(1, 2, 17),
        ),
        (
            moment,
            ["Friday 9 January 18:00", "Fri, Jan 9 6pm", "9 January 26", "9.01 18:00"],
            utc(1, 9, 17),
        ),
        (
            moment,
            ["midnight tonight", "tonight at 12", "midnight", "today at midnight"],
            utc(1, 1, 23),
        ),
        (moment, ["tonight at 11", "11pm tonight", "tonight 23:00"], utc(1, 1, 22)),
        (moment, ["24.12"], utc(12, 24, 17)),
        (parse_zone, ["Germany", "Central European Summer Time"], "Europe/Berlin"),
        (
            parse_zone,
            ["Pacific Standard Time", "San Francisco", "pacific time"],
            "America/Los_Angeles",
        ),
        (parse_zone, ["India", "Mumbai", "UTC+5:30", "gmt +0530", "(Delhi)"], "Asia/Kolkata"),
        (parse_zone, ["Beijing", "China Standard Time"], "Asia/Shanghai"),
        (parse_zone, ["MSK"], "Europe/Moscow"),
        (parse_zone, ["SGT"], "Asia/Singapore"),
        (parse_zone, ["KST"], "Asia/Seoul"),
        (parse_zone, ["NZST"], "Pacific/Auckland"),
        (moment, ["next Thursday", "Thursday next week", "next thu 6pm"], utc(1, 8, 17)),
        (moment, ["today at 3:15", "today 15:15", "15.15h", "1515h"], utc(1, 1, 14, 15)),
        (moment, ["Friday 6pm (EST)", "fri 6pm [New York]", "Friday 24:00"], utc(1, 2, 23)),
        (moment, ["2026-01-05 10:00", "2026-01-05T10:00", "2026-01-05 10:00 CET"], utc(1, 5, 9)),
        (
            moment,
            ["2026-01-05T18:00:00Z", "2026-01-05T23:30:00.250+05:30", "<t:1767636000:F>"],
            utc(1, 5, 18),
        ),
        (
            moment,
            ["in 1.5 hours", "in 1,5 h", "in 1½ hours", "in an hour and a half", "in 1h30"],
            utc(1, 1, 13, 30),
        ),
        (moment, ["in 1 1/2 hours", "one and a half hours from now"], utc(1, 1, 13, 30)),
        (moment, ["half an hour", "+0.5h", "1/2 hour", "a half hour"], utc(1, 4, 17, 30)),
        (moment, ["in a quarter of an hour"], utc(1, 1, 12, 15)),
        (moment, ["1,5 h", "+90m"], utc(1, 4, 18, 30)),
    ],
)
def test_what_people_type(parse, spellings, meaning):
    assert {text: parse(text) for text in spellings} == dict.fromkeys(spellings, meaning)


@pytest.mark.parametrize(
    ("parse", "text", "cause"),
    [
        (parse_days, "s", "Saturday or Sunday"),
        (parse_days, "Sundy", "Did you mean Sunday"),
        (parse_time, "25:00", "not a time"),
        (parse_zone, "Berln", "Europe/Berlin"),
        (moment, "Monday 9 January", "is a Friday"),
        (parse_zone, "Australia", "several time zones"),
        (moment, "soon", "Try"),
        (moment, "", "Try"),
    ],
)
def test_what_is_unclear_is_refused(parse, text, cause):
    with pytest.raises(Refusal, match=cause):
        parse(text)


@pytest.mark.parametrize(
    ("schedule", "deadlines"),
    [
        (
            Schedule((6,), time(18), "Europe/Berlin"),
            [utc(3, 22, 17), utc(3, 29, 16), utc(4, 5, 16)],
        ),
        (
            Schedule((6,), time(2, 30), "Europe/Berlin"),
            [utc(3, 22, 1, 30), utc(3, 29, 1, 30), utc(4, 5, 0, 30)],
        ),
        (Schedule((6,), time(2, 30), "Europe/Berlin"), [utc(10, 25, 0, 30), utc(11, 1, 1, 30)]),
        (
            Schedule(tuple(range(7)), time(9), "America/New_York"),
            [utc(3, 7, 14), utc(3, 8, 13), utc(3, 9, 13)],
        ),
        (
            Schedule((6,), time(18), "UTC", 2, date(2026, 1, 4)),
            [utc(1, 4, 18), utc(1, 18, 18), utc(2, 1, 18)],
        ),
    ],
)
def test_a_schedule_holds_its_local_time(schedule, deadlines):
    assert [schedule.next_after(deadline) for deadline in deadlines[:-1]] == deadlines[1:]


@pytest.mark.parametrize(
    ("text", "readings"),
    [
        ("next Friday", [utc(1, 2, 17), utc(1, 9, 17)]),
        ("Friday at 6", [utc(1, 2, 5), utc(1, 2, 17)]),
        ("at 6", [utc(1, 1, 17), utc(1, 2, 5)]),
        ("20h", [utc(1, 1, 19), utc(1, 5, 13)]),
        ("3/4", [utc(3, 4, 17), utc(4, 3, 16)]),
        ("10.01", [utc(1, 1, 21, 1), utc(1, 2, 9, 1), utc(1, 10, 17)]),
        ("Sunday midnight", [utc(1, 3, 23), utc(1, 4, 23)]),
        ("12:00 am", [utc(1, 1, 23), utc(1, 2, 11)]),
        ("25 October 02:30", [utc(10, 25, 0, 30), utc(10, 25, 1, 30)]),
        ("29 March 02:30", [utc(3, 29, 1, 30)]),
        ("Friday 6pm IST", [utc(1, 2, 12, 30), utc(1, 2, 16), utc(1, 2, 18)]),
        ("Friday 6pm CST", [utc(1, 2, 10), utc(1, 3, 0)]),
        ("Friday 6pm (BST)", [utc(1, 2, 12), utc(1, 2, 18)]),
    ],
)
def test_each_reading_of_what_is_unclear(text, readings):
    assert moments(text) == readings


def test_every_suggested_zone_can_be_used():
    for name in zone_suggestions():
        assert [ZoneInfo(zone) for zone in zones_meant(name)]
