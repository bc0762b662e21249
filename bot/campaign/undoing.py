"""Taking back changes. Each undo is a change of its own, so the journal always leads back."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.campaign import timekeeping
from bot.model.events import Chronicled, Undone, WeekReopened
from bot.model.game import Post, PostKind
from bot.store import Change
from bot.store.journal import Record, reverted
from rules.events import EVERYONE, GMS
from rules.refusal import Refusal
from rules.week import WeekClosed
from rules.world import World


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
    for entry in entries:
        if isinstance(entry.event, WeekReopened):
            for week in entry.event.unposted:
                change.post(PostKind.WEEK, week)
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
    had_ended, members = change.world.campaign.ended, change.game.members
    campaign = replace(world.campaign, last_id=change.world.campaign.last_id)
    seats = [seat for seat in world.seats if not members[seat.id].discord_id]
    applications = [each for each in world.applications if not members[each.member].discord_id]
    change.game = replace(change.game, world=world.put(campaign).without(*seats, *applications))
    if world.week != change.week:
        stale = [post for post in change.game.posts if _is_of_a_later_week(post, world.week)]
        reopen_week(change, stale)
    elif had_ended and not campaign.ended:
        timekeeping.restart_clock(change)
    if any(report.audience == EVERYONE for report in change.reports):
        change.post(PostKind.NOTICE, change.number)


def _is_of_a_later_week(post: Post, week: int) -> bool:
    return post.kind in (PostKind.WEEK, PostKind.REMINDER) and post.subject >= week


def reopen_week(change: Change, withdrawn: Sequence[Post]) -> None:
    """With new dice, since its seed may be public by now, and the clock paused."""
    week = change.world.week
    for post in withdrawn:
        change.drop_post(post)
    unposted = tuple(post.subject for post in withdrawn if post.kind == PostKind.WEEK)
    change.tell(EVERYONE, WeekReopened(week, week > change.week, unposted))
    timekeeping.open_week(change)
    change.set_timetable(paused=True, reminded_week=0, reopened_week=week)
