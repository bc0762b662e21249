"""Taking back changes. Each undo is a change of its own, so the journal always leads back."""

from collections.abc import Sequence
from datetime import datetime

from msgspec.structs import replace

from bot.campaign import timekeeping
from bot.campaign.dependents import dependents
from bot.campaign.genesis import turn_numbered
from bot.locales import tr_plural, worded
from bot.model.events import Chronicled, DeadlineSet, Paused, Undone, WeekReopened
from bot.model.game import Game, Post, PostKind
from bot.present.gm.log import A_SECRET, change_line
from bot.store import Change, Entry, History
from bot.store.journal import COMPUTER, Line, Record, reverted
from bot.workers import run_slow
from rules.base.event import EVERYONE, GMS, WITNESSES
from rules.base.refusal import Refusal
from rules.core.orders import OrderFiled
from rules.interludes import InterludeClosed
from rules.view.sight import is_foggy
from rules.week import WeekClosed
from rules.witnesses import FogLifted
from rules.world import Turn, World

_MOST_NAMED = 10


async def undo(change: Change, expected: int | None = None) -> Record:
    """Take back the last change. `expected` is the one that the GM was shown."""
    if not (last := await change.history.journal.last_undoable()):
        raise Refusal("There is nothing to undo.")
    if expected not in (None, last.id):
        raise Refusal("Something else has changed since you asked. Run `/gm undo` again.")
    await _take_back(change, last, *await _going_with(change.history, change.game, last, None))
    return last


async def undo_alone(change: Change, number: int, god: int | None = None) -> Record:
    """Take back one change, and leave all since. `god` is the one that the GM plays, if any."""
    journal = change.history.journal
    if not (found := await journal.undoable(1, number=number)):
        raise Refusal("That change has been taken back already.")
    turns, lines = await _going_with(change.history, change.game, found[0], god)
    await _take_back(change, found[0], turns, lines)
    return found[0]


async def world_without(history: History, game: Game, record: Record, god: int | None) -> World:
    """As undoing this change would leave it. It refuses what the undo would refuse."""
    _, lines = await _going_with(history, game, record, god)
    return await run_slow(reverted, game.world, lines)


async def world_before(history: History, game: Game, turn: Turn) -> World:
    """As rolling back to this turn would leave it."""
    first = await close_of(history, game.world.turn, turn)
    return await run_slow(
        reverted, game.world, await history.journal.lines(first, game.last_change)
    )


async def _going_with(
    history: History, game: Game, record: Record, god: int | None
) -> tuple[list[Record], list[Line]]:
    """The computer's turns that are undone with a change, and all the lines to play backwards."""
    if record == await history.journal.last_undoable():
        since = await history.journal.standing_since(record.id)
        turns = [each for each in since if each.purpose == COMPUTER]
        return turns, await _lines_of(history, [record, *turns])
    turns = await _check_alone(history, game, record, god)
    return turns, [_but_for_presence(line) for line in await _lines_of(history, [record, *turns])]


async def _lines_of(history: History, records: Sequence[Record]) -> list[Line]:
    """Newest first."""
    numbers = sorted((record.id for record in records), reverse=True)
    return [line for number in numbers for line in await history.journal.lines(number, number)]


async def _check_alone(
    history: History, game: Game, record: Record, god: int | None
) -> list[Record]:
    """Refuse if later changes depend on this one, and name them.

    The computer's turns are no obstacle: those that must go with it are returned.
    """
    journal = history.journal
    if record.turn != game.world.turn:
        raise Refusal(
            "That was in {turn}, and the close of that turn depends on it. "
            "Put it right with `/gm-edit`, or reopen the week with `/gm rollback`.",
            turn=record.turn.name,
        )
    lines: dict[int, list[Line]] = {}
    for line in await journal.lines(record.id, game.last_change):
        lines.setdefault(line.change, []).append(line)
    since = await journal.standing_since(record.id + 1)
    later = [(each, lines[each.id]) for each in since if each.id in lines and not each.is_undo]
    subjects = await journal.subjects_since(record.id + 1)
    turns: list[Record] = []
    while True:
        own = await _lines_of(history, [record, *turns])
        others = [each for each in later if each[0] not in turns]
        found = await run_slow(dependents, game.world, own, others, subjects)
        if not found:
            return turns
        if any(each.purpose != COMPUTER for each in found):
            break
        turns += found
    found = [each for each in found if each.purpose != COMPUTER]
    named = [
        worded(A_SECRET) if await journal.is_secret(each.id, god) else change_line(game, each)
        for each in reversed(found[-_MOST_NAMED:])
    ]
    if more := len(found) - len(named):
        named.append(tr_plural("and {count} earlier change", "and {count} earlier changes", more))
    raise Refusal(
        "That cannot be taken back alone. What came later depends on it: {changes}. "
        "Undo from the newest of those, or put it right with `/gm-edit`.",
        changes="; ".join(named),
    )


def _but_for_presence(line: Line) -> Line:
    """Leave out the mark that a god acted this week.

    Only its first action of the week sets that mark, and it may have acted again since.
    """
    if line.before and line.after:
        return replace(line, before={k: v for k, v in line.before.items() if k != "acted"})
    return line


async def _take_back(
    change: Change, record: Record, turns: Sequence[Record], lines: Sequence[Line]
) -> None:
    entries = await change.history.entries(None, change=record.id, bulky=False)
    world = await run_slow(reverted, change.world, lines)
    change.is_undo = True
    change.undoes = [record.id, *(each.id for each in turns)]
    if world.turn.is_before(change.turn):
        writings = await _writings(change.history)
        change.undoes += [
            n for n, kind in writings.items() if n > record.id and kind == "narration"
        ]
    _tell_of_undo(change, record, entries)
    await _restore(change, world)
    for entry in entries:
        if isinstance(entry.event, WeekReopened):
            for week in entry.event.unposted:
                timekeeping.post_again(change, week)


def _tell_of_undo(change: Change, record: Record, entries: Sequence[Entry]) -> None:
    """Whoever heard of the change hears of this, and a god hears which of its orders is gone."""
    told = {entry.audience for entry in entries} - {WITNESSES}
    told |= {god for entry in entries for god in entry.witnesses or ()}
    told = told or {GMS}
    for audience in sorted(told):
        heard = (entry.event for entry in entries if entry.audience == audience)
        orders = tuple(event.intent for event in heard if isinstance(event, OrderFiled))
        if orders or audience == EVERYONE or EVERYONE not in told:
            change.tell(audience, Undone(record.purpose, orders))


async def close_of(history: History, now: Turn, turn: Turn) -> int:
    """The change that closed it."""
    kind = InterludeClosed if turn.interlude else WeekClosed
    if closes := await history.entries([EVERYONE], week=turn, kind=kind):
        return closes[-1].change
    if turn.interlude and turn != now:
        raise Refusal("This campaign did not begin with {turn}.", turn=turn.name)
    raise Refusal("{turn} has not closed. It is now {now}.", turn=turn.name, now=now.name)


async def roll_back(change: Change, week: int) -> None:
    journal = change.history.journal
    first = await close_of(change.history, change.turn, turn_numbered(week))
    # Narration tells of what is set aside, and goes with it. Members' own writing stays.
    kept = {n for n, kind in (await _writings(change.history)).items() if kind != "narration"}
    since = await journal.standing_since(first)
    change.undoes = [record.id for record in since if record.id not in kept]
    await _restore(change, await run_slow(reverted, change.world, await journal.lines(first)))


async def _writings(history: History) -> dict[int, str]:
    """The kind of each piece of writing that belongs to no action, by its change."""
    entries = await history.entries([EVERYONE], kind=Chronicled)
    return {each.change: each.event.kind for each in entries if isinstance(each.event, Chronicled)}


async def _restore(change: Change, world: World) -> None:
    """Put back an earlier world, but keep the id counter.

    An id is never given out twice, so an old button or story cannot point at a new thing.
    """
    had_ended, members = change.world.campaign.ended, change.game.members
    campaign = replace(world.campaign, last_id=change.world.campaign.last_id)
    seats = [seat for seat in world.seats if not members[seat.id].discord_id]
    applications = [each for each in world.applications if not members[each.member].discord_id]
    if is_foggy(change.world) and not world.rules.systems.on("fog"):
        change.tell(EVERYONE, FogLifted())
    change.game = replace(change.game, world=world.put(campaign).without(*seats, *applications))
    if world.turn != change.turn:
        promised = change.game.timetable.deadline, await _deadline_set(change.history, world.turn)
        stale = [post for post in change.game.posts if _is_overtaken(post, world.turn)]
        reopen_week(change, stale)
        timekeeping.extend_to(change, promised)
    elif had_ended and not campaign.ended:
        timekeeping.restart_clock(change)
    if any(report.audience == EVERYONE for report in change.reports):
        change.post(PostKind.NOTICE, change.number)


async def _deadline_set(history: History, turn: Turn) -> datetime | None:
    """The last that a GM gave this turn."""
    entries = [
        *await history.entries([EVERYONE], week=turn, kind=DeadlineSet),
        *await history.entries([EVERYONE], week=turn, kind=Paused),
    ]
    for entry in sorted(entries, key=lambda entry: entry.change, reverse=True):
        if isinstance(entry.event, DeadlineSet | Paused) and entry.event.deadline:
            return entry.event.deadline
    return None


def _is_overtaken(post: Post, reopened: Turn) -> bool:
    """Whether it tells of a close that has been taken back."""
    if post.kind in (PostKind.MORNING, PostKind.FAREWELL):
        return reopened.is_before(Turn(post.subject))
    if post.kind == PostKind.INTERLUDE:
        return post.subject > reopened.week
    kinds = (PostKind.WEEK, PostKind.AGE, PostKind.REMINDER)
    return post.kind in kinds and post.subject >= reopened.week


def reopen_week(change: Change, withdrawn: Sequence[Post]) -> None:
    """Reopen a week with the clock paused. It gets new dice, since its seed may be public."""
    turn = change.world.turn
    for post in withdrawn:
        change.drop_post(post)
    unposted = tuple(post.subject for post in withdrawn if post.kind == PostKind.WEEK)
    forwards = change.turn.is_before(turn)
    change.tell(EVERYONE, WeekReopened(turn.week, forwards, unposted, turn.interlude))
    timekeeping.open_turn(change)
    change.set_timetable(paused=True, reopened_week=turn.week)
