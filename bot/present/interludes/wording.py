"""Staying, leaving, and the close of a turn that has no number."""

from bot.cards.text import bold
from bot.locales import tr, worded
from bot.present.wording import Topic, Weight, tells
from rules.ages.staying import SeatChosen, StayAnswered, TableRose
from rules.interludes import InterludeClosed


@tells(Topic.TABLE, Weight.LOG)
def stay_answered(event: StayAnswered) -> str:
    if event.stays:
        return tr("{god} stays for the next age.", god=bold(event.god))
    return tr(
        "A player of {god} will leave the table when the Turning closes.", god=bold(event.god)
    )


@tells(Topic.TABLE, Weight.LOG)
def seat_chosen(event: SeatChosen) -> str:
    return tr(
        "{god} will begin the next age in {region}.", god=bold(event.god), region=bold(event.region)
    )


@tells(Topic.TABLE, Weight.EPOCH)
def table_rose(event: TableRose) -> str:
    return tr("**The tale is told.** Nobody stayed for another age, so the campaign ends here.")


@tells(Topic.TABLE, Weight.LOG)
def interlude_closed(event: InterludeClosed) -> str:
    return tr(
        "Week {week} opened, after {turn}.", week=event.turn.week, turn=worded(event.turn.name)
    )
