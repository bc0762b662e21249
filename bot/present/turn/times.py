"""The ways in which a typed time could be meant, in words for a GM to choose between."""

from collections.abc import Sequence
from datetime import datetime, time, timedelta

from babel.dates import format_date, get_day_names

from bot.cards import Card
from bot.cards.text import capitalised, moment, plain
from bot.locales import language, listed, tr, tr_plural
from bot.model.schedule import WEEKDAYS, Schedule


def deadline_labels(readings: Sequence[datetime]) -> list[str]:
    several_zones = len({str(each.tzinfo) for each in readings}) > 1
    labels = []
    for each in readings:
        day = each - timedelta(days=1) if each.time() == time(0) else each
        label = _on(format_date(day, tr("EEE d MMM"), locale=language().locale), each.time())
        if several_zones:
            label = tr("{time} in {city}", time=label, city=_city(str(each.tzinfo)))
        if each.replace(fold=0).utcoffset() != each.replace(fold=1).utcoffset():
            label = (
                tr("{time}, after the clocks change", time=label)
                if each.fold
                else tr("{time}, before the clocks change", time=label)
            )
        labels.append(label)
    return labels


def schedule_labels(readings: Sequence[Schedule]) -> list[str]:
    weekdays = get_day_names("abbreviated", locale=language().locale)
    several_zones = len({each.zone for each in readings}) > 1
    labels = []
    for each in readings:
        back = 1 if each.at == time(0) else 0
        days = listed(weekdays[(day - back) % len(WEEKDAYS)] for day in each.days)
        label = _on(tr("every day") if len(each.days) == len(WEEKDAYS) else days, each.at)
        labels.append(
            tr("{time} in {city}", time=label, city=_city(each.zone)) if several_zones else label
        )
    return labels


def which_time(typed: str, labels: Sequence[str], deadlines: Sequence[datetime]) -> Card:
    choices = [
        f"**{label}**\n{moment(when)}" for label, when in zip(labels, deadlines, strict=True)
    ]
    opening = tr_plural(
        "“{typed}” can be read in {count} way. Under each is when this week "
        "would close, in your own time. Nothing changes until you choose.",
        "“{typed}” can be read in {count} ways. Under each is when this week "
        "would close, in your own time. Nothing changes until you choose.",
        len(labels),
        typed=plain(typed[:100]),
    )
    return Card(tr("Which time do you mean?"), "\n\n".join([opening, *choices]))


def _on(day: str, at: time) -> str:
    """For midnight, `day` is the one that it ends."""
    if at == time(0):
        return tr("Midnight at the end of {day}", day=day)
    day = capitalised(day)
    if at == time(12):
        return tr("{day}, noon", day=day)
    minutes = f":{at:%M}" if at.minute else ""
    clock = f"{at.hour % 12 or 12}{minutes}"
    return (
        tr("{day}, {clock} am", day=day, clock=clock)
        if at.hour < 12
        else tr("{day}, {clock} pm", day=day, clock=clock)
    )


def _city(zone: str) -> str:
    return zone.rpartition("/")[2].replace("_", " ")
