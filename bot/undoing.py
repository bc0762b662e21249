"""Taking back changes. Each undo is a change of its own, so the journal always leads back."""

from msgspec.structs import replace

from bot import timekeeping
from bot.prose import Chronicled
from bot.store import Change
from bot.store.journal import Record, reverted
from rules.events import EVERYONE, GMS, Event
from rules.refusal import Refusal
from rules.week import WeekClosed
from rules.world import World


class Undone(Event, frozen=True):
    purpose: str


class WeekReopened(Event, frozen=True):
    week: int
    forwards: bool
    """A rollback was itself undone."""


async def undo(change: Change, expected: int | None = None) -> Record:
    """`expected` is the change that the GM was shown."""
    journal = change.history.journal
    if not (last := await journal.last_undoable()):
        raise Refusal("There is nothing to undo.")
    if expected not in (None, last.id):
        raise Refusal("Something else has changed since you asked. Run `/gm undo` again.")
    entries = await change.history.entries(None, change=last.id, bulky=False)
    told = {entry.audience for entry in entries} or {GMS}
    if EVERYONE in told:
        told = {EVERYONE}
    change.is_undo = True
    change.undoes = [last.id]
    for audience in told:
        change.tell(audience, Undone(last.purpose))
    _restore(change, reverted(change.world, await journal.lines(last.id, last.id)))
    return last


async def roll_back(change: Change, week: int) -> None:
    closes = await change.history.entries([EVERYONE], week=week, kind=WeekClosed)
    if not closes:
        raise Refusal(f"Week {week} has not closed. It is now Week {change.week}.")
    journal = change.history.journal
    first = closes[-1].change
    lore = {entry.change for entry in await change.history.entries([EVERYONE], kind=Chronicled)}
    since = await journal.standing_since(first)
    change.undoes = [record.id for record in since if record.id not in lore]
    _restore(change, reverted(change.world, await journal.lines(first)))


def _restore(change: Change, world: World) -> None:
    """Ids are not given out twice, so that an old button or story never finds a new thing."""
    campaign = replace(world.campaign, last_id=change.world.campaign.last_id)
    forgotten = [row for row in world.seats if not change.game.members[row.id].discord_id]
    change.game = replace(change.game, world=world.put(campaign).without(*forgotten))
    if world.week != change.week:
        for post in change.game.posts:
            if post.kind in ("week", "reminder") and post.subject >= world.week:
                change.drop_post(post)
        change.tell(EVERYONE, WeekReopened(world.week, world.week > change.week))
        timekeeping.open_week(change)
        change.set_timetable(paused=True, reminded_week=0)
    if any(report.audience == EVERYONE for report in change.reports):
        change.post("notice", change.number)
