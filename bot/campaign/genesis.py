"""Genesis as history has it."""

from bot.gazette.myth import Myth
from bot.model.game import GENESIS
from bot.store import History
from rules.base.event import EVERYONE
from rules.interludes import InterludeClosed
from rules.view import View
from rules.world import Turn


def turn_numbered(week: int) -> Turn:
    """A GM's commands know Genesis as 0."""
    return GENESIS if week == 0 else Turn(week)


async def has_a_myth(history: History) -> bool:
    return bool(await history.entries([EVERYONE], week=GENESIS, kind=InterludeClosed))


async def myth_of(history: History, view: View) -> Myth:
    entries = await history.entries([EVERYONE], week=GENESIS, bulky=False)
    return Myth(view, entries, await history.descriptions())
