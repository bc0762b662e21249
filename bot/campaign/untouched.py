"""Whether a game is still as its imports left it. Taking seats and setting the clock are no acts."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from bot.store import History
from bot.store.journal import COMPUTER, Line, reverted
from bot.workers import run_slow
from rules.base.event import EVERYONE
from rules.gm.afresh import Untouched
from rules.gm.importing import Imported
from rules.world import World

_OF_THE_TABLE = ("campaigns", "seats", "applications", "computers", "characters", "wares", "blows")
_ATTENDANCE = {"ready", "acted", "missed", "absent"}


class Beginning(NamedTuple):
    untouched: Untouched
    turns: Sequence[int]
    """The changes in which the computer has played, which the next import takes back."""


async def beginning_of(history: History, world: World) -> Beginning | None:
    """The game as its imports left it.

    None if the map was not imported, or if a player or a GM has changed the world since.
    """
    if world.week != 1 or world.campaign.interlude:
        return None
    entries = await history.entries([EVERYONE], kind=Imported)
    imports = {each.change: each.event for each in entries if isinstance(each.event, Imported)}
    first = max((number for number, event in imports.items() if event.is_whole), default=None)
    if first is None:
        return None
    turns, played = [], list[Line]()
    for record in reversed(await history.journal.standing_since(first)):
        if record.is_undo or record.id in imports:
            continue
        lines = await history.journal.lines(record.id, record.id)
        if record.purpose == COMPUTER:
            turns.append(record.id)
            # A god may have been handed to a player since its turn.
            played += (n for n in lines if n.table != "computers" or n.row in world.computers)
        elif any(map(_is_an_act, lines)):
            return None
    gods = set[int]()
    for number in imports:
        lines = await history.journal.lines(number, number, ["gods"])
        gods.update(line.row for line in lines if line.before is None)
    unplayed = await run_slow(reverted, world, played)
    unplayed = unplayed.put(replace(unplayed.campaign, last_id=world.campaign.last_id))
    files = [event for number, event in imports.items() if number >= first]
    columns = frozenset(column for event in files for column in event.columns)
    made_up = frozenset(lack for event in files for lack in event.made_up)
    return Beginning(Untouched(unplayed, frozenset(gods), columns, made_up), turns)


def _is_an_act(line: Line) -> bool:
    if line.table == "gods" and line.after:
        return line.before is not None and not line.after.keys() <= _ATTENDANCE
    return line.table not in _OF_THE_TABLE
