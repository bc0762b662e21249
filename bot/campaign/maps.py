"""The map of any week, read from history and drawn off the event loop."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from bot.campaign.studio import STUDIO
from bot.model.game import Game
from bot.present.cards import File
from bot.present.maps.closeups import as_frame
from bot.present.maps.layers import Moment, scene_of
from bot.present.maps.scene import Base, Scene, geography_of
from bot.store import Store
from bot.store.history import History
from bot.workers import run_slow
from rules.events import EVERYONE
from rules.refusal import Refusal
from rules.survey import Survey, survey
from rules.week import check_begun

LAYERS = ("nations", "gods", "ethos", "terrain")
_CHART_POINTS = 60


async def map_of(
    store: Store,
    game: Game,
    layer: str,
    week: int | None = None,
    adapt: Callable[[Scene], Scene] = lambda scene: scene,
) -> File:
    """A closed week's map marks what that week changed. The open week's marks last week's too."""
    view, base = game.public, await base_of(store, game)
    week = view.week if week is None else week
    check_begun(view, week)
    closed = min(week, view.week - 1)
    async with store.history(game.guild) as history:
        now = await _at_close_of(history, week) if week < view.week else None
        before = await _at_close_of(history, max(0, closed - 1))
        entries = await history.entries([EVERYONE], week=closed, bulky=False)

    def compose() -> Scene:
        moment = Moment(now or survey(view), before, [entry.event for entry in entries])
        return adapt(scene_of(view, layer, moment))

    return await STUDIO.draw(base, [await run_slow(compose)])


async def timelapse_of(
    store: Store,
    game: Game,
    layer: str,
    last: int | None = None,
    adapt: Callable[[Scene], Scene] = lambda scene: scene,
) -> File:
    """From the first week to the `last`, or to today."""
    view, base = game.public, await base_of(store, game)
    last = view.week if last is None else last
    check_begun(view, last)
    if view.week == 1:
        raise Refusal("No week has closed yet, so there is nothing to play through.")
    surveys = await surveys_of(store, game, last)

    def compose() -> Sequence[Scene]:
        shown = [*surveys, survey(view)] if last == view.week else surveys
        moments = (Moment(now, before) for before, now in pairwise([None, *shown]) if now)
        return [as_frame(adapt(scene_of(view, layer, moment))) for moment in moments]

    return await STUDIO.draw(base, await run_slow(compose), is_film=True)


async def base_of(store: Store, game: Game) -> Base:
    if not game.world.regions:
        raise Refusal("The map has no regions yet. A GM adds them with `/gm-add region`.")
    return Base(await run_slow(geography_of, game.public), store.maps_folder(game.guild))


async def _at_close_of(history: History, week: int) -> Survey | None:
    kept = await history.events([EVERYONE], Survey, week=max(1, week))
    return next((each for each in reversed(kept) if each.week == week), None)


async def surveys_of(store: Store, game: Game, last: int | None = None) -> list[Survey]:
    """How each week ended, or evenly spaced ones in a long game, down to the last."""
    last = min(last or game.world.week, game.world.week - 1)
    stride = last // _CHART_POINTS + 1
    weeks = reversed(range(last, 0, -stride))
    async with store.history(game.guild) as history:
        return [
            each for week in weeks for each in await history.events([EVERYONE], Survey, week=week)
        ]
