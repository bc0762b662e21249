"""The ways in which a typed time could be meant, in words for a GM to choose between."""

from collections.abc import Sequence
from datetime import datetime, time, timedelta

from bot.cards import Card
from bot.cards.text import capitalised, moment, plain
from bot.model.schedule import WEEKDAYS, Schedule
from rules.base.refusal import listed


def deadline_labels(readings: Sequence[datetime]) -> list[str]:
    several_zones = len({str(each.tzinfo) for each in readings}) > 1
    labels = []
    for each in readings:
        day = each - timedelta(days=1) if each.time() == time(0) else each
        label = _on(f"{day:%a} {day.day} {day:%b}", each.time())
        if several_zones:
            label += f" in {_city(str(each.tzinfo))}"
        if each.replace(fold=0).utcoffset() != each.replace(fold=1).utcoffset():
            label += f", {'after' if each.fold else 'before'} the clocks change"
        labels.append(label)
    return labels


def schedule_labels(readings: Sequence[Schedule]) -> list[str]:
    several_zones = len({each.zone for each in readings}) > 1
    labels = []
    for each in readings:
        back = 1 if each.at == time(0) else 0
        days = listed(WEEKDAYS[day - back][:3] for day in each.days)
        label = _on("every day" if len(each.days) == len(WEEKDAYS) else days, each.at)
        labels.append(f"{label} in {_city(each.zone)}" if several_zones else label)
    return labels


def which_time(typed: str, labels: Sequence[str], deadlines: Sequence[datetime]) -> Card:
    choices = [
        f"**{label}**\n{moment(when)}" for label, when in zip(labels, deadlines, strict=True)
    ]
    opening = (
        f"“{plain(typed[:100])}” can be read in {len(labels)} ways. Under each is when this week "
        "would close, in your own time. Nothing changes until you choose."
    )
    return Card("Which time do you mean?", "\n\n".join([opening, *choices]))


def _on(day: str, at: time) -> str:
    """For midnight, `day` is the one that it ends."""
    if at == time(0):
        return f"Midnight at the end of {day}"
    minutes = f":{at:%M}" if at.minute else ""
    clock = f"{at.hour % 12 or 12}{minutes} {'am' if at.hour < 12 else 'pm'}"
    return f"{capitalised(day)}, {'noon' if at == time(12) else clock}"


def _city(zone: str) -> str:
    return zone.rpartition("/")[2].replace("_", " ")
