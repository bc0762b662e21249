"""A week of a season as the store would hand it to a report or a post."""

from bot.model.game import Game, ServerSettings
from bot.panel.user import PanelUser
from bot.report import OwnWeek
from bot.report.causes import Reckoning
from bot.store import Entry
from rules.actions.askers import Asker
from rules.base.event import EVERYONE
from rules.gods.estates import Estate
from rules.week import WeekClosed
from rules.world.campaign import Seat

_MEMBER = 1


def game_of(world):
    return Game.new(1, world, ServerSettings(0, channel=1))


def entries_for(week, god):
    audiences = {EVERYONE, god.id} if god else {EVERYONE}
    return [
        Entry(change, week.number, report.audience, report.event, report.cause)
        for change, reports in enumerate((week.during, week.at_close))
        for report in reports
        if report.audience in audiences
    ]


def report_of(weeks, week, god):
    """As its player reads it just after the close."""
    last = next((each for each in weeks if each.number == week.number - 1), None)
    user = PanelUser(game_of(week.after.put(Seat(_MEMBER, god.id))), Asker(_MEMBER))
    before, after = _reckoning(last, god), _reckoning(week, god)
    if week.interlude:
        told = (report.event for report in week.interlude if report.audience == god.id)
        before = Reckoning(None, next((each for each in told if isinstance(each, Estate)), None))
    return OwnWeek(user, user.god, week.number, entries_for(week, god), before, after).card()


def _reckoning(week, god):
    events = [entry.event for entry in entries_for(week, god)] if week else []
    table = next((event.standings for event in events if isinstance(event, WeekClosed)), ())
    standing = next((each for each in table if each.god.id == god.id), None)
    return Reckoning(standing, next((event for event in events if isinstance(event, Estate)), None))
