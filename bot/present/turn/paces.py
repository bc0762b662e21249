"""The choice of a pace, which is all that a new game's clock needs."""

from bot.cards import Button, Card, gm_taps, lines
from bot.locales import tr
from bot.model.schedule import Schedule
from rules.base.phrases import phrase

_USUAL_MINUTES = 10
_OTHER_MINUTES = (5, 10, 20, 30)

PACE_BUTTONS = (
    Button(phrase("A season"), gm_taps.ChoosePace(turns_a_week=1), primary=True),
    Button(phrase("A month"), gm_taps.ChoosePace(turns_a_week=3)),
    Button(phrase("An evening"), gm_taps.ChoosePace(minutes=_USUAL_MINUTES)),
)


def pace_lines() -> str:
    return lines(
        tr("**Next, say when weeks close.** How long will you play?"),
        tr("- **A season** is one turn a week."),
        tr("- **A month** is three turns a week."),
        tr("- **An evening** is a turn every {minutes} minutes.", minutes=_USUAL_MINUTES),
    )


def pace_question() -> Card:
    buttons = [*PACE_BUTTONS, _time_button()]
    return Card(tr("The game's pace"), pace_lines(), buttons=buttons)


def pace_chosen(schedule: Schedule) -> Card:
    """The one further tap that a GM may want."""
    if not schedule.is_evening:
        text = tr("That is shown in your own time. A GM can pick another day and hour.")
        return Card(text=text, buttons=[_time_button()])
    buttons = [
        Button(tr("{minutes} minutes", minutes=each), gm_taps.ChoosePace(minutes=each))
        for each in _OTHER_MINUTES
        if each != schedule.minutes
    ]
    text = tr("If everybody leaves, the clock waits. A GM can pick another length of turn.")
    return Card(text=text, buttons=buttons)


def _time_button() -> Button:
    return Button(tr("Set the day and time"), gm_taps.SetSchedule())
