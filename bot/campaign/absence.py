"""After a close: calling on players who have missed weeks, and offering their seats."""

from msgspec.structs import replace

from bot.model.absences import LEAST_SILENCE, Absence
from bot.model.game import PostKind
from bot.store import Change
from bot.store.calling import call
from rules.computers.seats import StandInSeated
from rules.gods.absence import absent_since, may_be_offered
from rules.world import God


def follow_absences(change: Change) -> None:
    known = {(each.god, each.since): each for each in change.game.timetable.absences}
    absences = []
    for god in change.world.gods:
        if since := absent_since(change.world, god):
            absence = known.get((god.id, since), Absence(god.id, since, change.now))
            absences.append(_take_next_step(change, god, absence))
    change.set_timetable(absences=tuple(absences))


def _take_next_step(change: Change, god: God, absence: Absence) -> Absence:
    if change.turn.interlude or change.world.campaign.ended:
        return absence
    is_long = change.now - absence.noticed >= LEAST_SILENCE
    is_due = is_long and may_be_offered(change.world, god)
    if is_due and not absence.offered:
        change.post(PostKind.VACANCY, god.id)
        call(change, god.id, "vacant")
    elif any(report.event == StandInSeated(god.ref, None) for report in change.reports):
        call(change, god.id, "stand_in")
    elif god.absent == change.world.campaign.word_after:
        call(change, god.id, "missed")
    return replace(absence, offered=is_due)
