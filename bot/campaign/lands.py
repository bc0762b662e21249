"""The land as each week left it, read back from the undo journal."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, cast

from bot.model.game import Game
from bot.store import Entry
from bot.store.history import History
from bot.store.journal import Line, reverted
from bot.workers import run_slow
from rules.base.event import EVERYONE
from rules.survey import Survey
from rules.view import View
from rules.world import TABLES, Border, Region, Shape, Wild

_LAND = [TABLES[kind] for kind in (Region, Border, Shape, Wild)]
"""All of these are wholly public."""


class Close(NamedTuple):
    survey: Survey
    view: View
    """Today's public view, but with the regions, borders and shapes of that time."""


async def closes_of(history: History, game: Game, surveys: Sequence[Entry]) -> list[Close]:
    """Both are oldest first."""
    if not surveys:
        return []
    lines = await history.journal.lines(surveys[0].change + 1, game.last_change, _LAND)
    return await run_slow(lambda: list(_back_through(game.public, lines, surveys))[::-1])


async def every_close(history: History, game: Game) -> list[Close]:
    closes = await closes_of(history, game, await history.entries([EVERYONE], kind=Survey))
    by_week = {close.survey.week: close for close in closes if not close.survey.interlude}
    return [by_week[week] for week in range(1, game.world.week) if week in by_week]


def _back_through(view: View, lines: Sequence[Line], surveys: Sequence[Entry]) -> Iterator[Close]:
    for entry in reversed(surveys):
        if later := [line for line in lines if line.change > entry.change]:
            view, lines = cast(View, reverted(view, later)), lines[len(later) :]
        assert isinstance(entry.event, Survey)
        yield Close(entry.event, view)
