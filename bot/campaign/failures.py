"""When the bot's own work fails, the cause is kept until the week ends, and the GMs are told once."""

import logging
import re
from traceback import walk_tb

from bot.model.failures import Cause, Failure, Task
from bot.model.game import PostKind
from bot.store import Change, History, Store
from bot.store.errors import broken_limit
from bot.workers import WorkLost
from rules.base.refusal import Refusal

log = logging.getLogger(__name__)

_LONGEST_DETAIL = 300
_CHANGES_READ = 5_000
_MOST_PINGED = 5
_ABOVE_THE_STEPS = ("rules.draft", "rules.interludes", "rules.week")
_GM_PURPOSE = re.compile(r"gm[ -]")


def failure_of(error: Exception, task: Task, week: int, god: int | None = None) -> Failure:
    cause: Cause
    step = _step_of(error)
    detail = error.text if isinstance(error, Refusal) else str(error)[:_LONGEST_DETAIL]
    if limit := broken_limit(error):
        cause, step = "limit", limit
    elif isinstance(error, TimeoutError | WorkLost):
        cause = "time"
    elif isinstance(error, Refusal):
        cause = "refusal"
    else:
        cause, detail = "fault", repr(error)[:_LONGEST_DETAIL]
    return Failure(task, week, cause, step, detail, god)


def _step_of(error: Exception) -> str:
    """The first rule that it passed through, below the list of a close's steps."""
    for frame, _ in walk_tb(error.__traceback__):
        module = frame.f_globals["__name__"]
        if module.startswith("rules.") and module not in _ABOVE_THE_STEPS:
            return frame.f_code.co_name.replace("_", " ").strip()
    return ""


def note_failure(change: Change, error: Exception, failure: Failure) -> None:
    """It takes the place of an earlier failure of the same work."""
    known = change.game.timetable.failures
    if failure not in known:
        trace = None if failure.cause == "time" else error
        place = change.game.guild, failure.week, failure.task
        log.error("server %d, week %d: a %s failed: %r", *place, error, exc_info=trace)
    others = [each for each in known if (each.task, each.god) != (failure.task, failure.god)]
    change.set_timetable(failures=(*others, failure))
    is_news = all(each.task != failure.task for each in known)
    if is_news and not change.game.posts.where("kind", PostKind.FAILURE):
        change.post(PostKind.FAILURE)


async def report_failure(
    store: Store, guild: int, error: Exception, task: Task, week: int, god: int | None = None
) -> Failure:
    """For work whose own change has been thrown away."""
    failure = failure_of(error, task, week, god)
    async with store.change(guild, "failure") as change:
        note_failure(change, error, failure)
    return failure


def forget_failures(change: Change, task: Task) -> None:
    known = change.game.timetable.failures
    change.set_timetable(failures=tuple(each for each in known if each.task != task))


async def recent_gms(history: History) -> list[int]:
    """The keys of those who last used a GM's command. A role can be pinged only if it allows it."""
    records = await history.journal.latest(_CHANGES_READ, None, None, None)
    keys = (each.member for each in records if _GM_PURPOSE.match(each.purpose))
    return [key for key in dict.fromkeys(keys) if key][:_MOST_PINGED]
