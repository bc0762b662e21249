"""The map of any week, read from history and drawn off the event loop."""

import asyncio
from weakref import WeakValueDictionary

from bot.model.game import Game
from bot.present.cards import File
from bot.store import Store
from bot.workers import run_drawing
from rules.events import EVERYONE
from rules.survey import Survey, survey
from rules.view import View
from rules.week import check_begun

LAYERS = ("nations", "gods", "ethos", "terrain")
_CHART_POINTS = 60
_turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()


async def map_of(store: Store, game: Game, layer: str, week: int | None = None) -> File:
    """A closed week's map marks what that week changed. The open week's marks last week's too."""
    view = game.public
    week = view.week if week is None else week
    check_begun(view, week)
    async with store.history(game.guild) as history:

        async def at_close_of(closed: int) -> Survey | None:
            kept = await history.events([EVERYONE], Survey, week=max(1, closed))
            return next((each for each in reversed(kept) if each.week == closed), None)

        now = await at_close_of(week) if week < view.week else None
        before = await at_close_of(week - 1 if now else max(0, week - 2))
    # A server's maps take turns, so that it never has every drawing thread.
    async with _turns.setdefault(game.guild, asyncio.Lock()):
        return await run_drawing(_draw, view, layer, now, before)


async def surveys_of(store: Store, game: Game) -> list[Survey]:
    """How each week ended, or evenly spaced ones in a long game, down to the last."""
    last = game.world.week - 1
    stride = last // _CHART_POINTS + 1
    weeks = reversed(range(last, 0, -stride))
    async with store.history(game.guild) as history:
        return [
            each for week in weeks for each in await history.events([EVERYONE], Survey, week=week)
        ]


def _draw(view: View, layer: str, now: Survey | None, before: Survey | None) -> File:
    from bot.present.maps.drawing import draw_map

    return draw_map(view, layer, now or survey(view), before)
