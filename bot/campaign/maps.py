"""The map of any week, read from history and drawn off the event loop."""

from collections.abc import Callable, Sequence

from bot.campaign.genesis import has_a_myth
from bot.campaign.lands import Close, closes_of
from bot.campaign.studio import STUDIO
from bot.cards import File
from bot.maps.closeups import as_film, with_veils
from bot.maps.layers import Moment, scene_of
from bot.maps.scene import Base, Scene, geography_of
from bot.maps.void import creation_film, void_scene
from bot.model.game import GENESIS, Game
from bot.store import Entry, Store
from bot.store.history import History
from bot.workers import run_slow
from rules.base.event import EVERYONE
from rules.base.refusal import Refusal
from rules.survey import Survey, survey_as_seen
from rules.view import View
from rules.week import check_begun
from rules.world import Turn

LAYERS = ("nations", "gods", "ethos", "terrain", "races")
_CHART_POINTS = 60


async def map_of(
    store: Store,
    game: Game,
    layer: str,
    week: int | Turn | None = None,
    adapt: Callable[[Scene], Scene] = lambda scene: scene,
    reader: View | None = None,
) -> File:
    """A closed week's map marks what that week changed. The open week's marks last week's too.

    It shows only what is public, unless it is the open week's and has a `reader`.
    """
    if isinstance(week, int):
        check_begun(game.public, week)
    turn = Turn(week) if isinstance(week, int) else week or game.world.turn
    is_open = turn == game.world.turn
    if game.world.turn == GENESIS:
        return await void_map(store, game, game.public)
    today = reader if reader and is_open else game.public
    async with store.history(game.guild) as history:
        closed = await history.turn_before(turn) if is_open else turn
        closes = await closes_of(
            history, game, [] if is_open else await _at_close_of(history, turn)
        )
        # An interlude changes nearly every region, so marks would tell nothing.
        earlier = (
            []
            if closed.interlude
            else await _at_close_of(history, await history.turn_before(closed))
        )
        before = _surveys_in(earlier)
        entries = await history.entries(today.audiences, week=closed, bulky=False)
    view = closes[0].view if closes else today
    base = await _base_of(store, game, view)

    def compose() -> Scene:
        now = closes[0].survey if closes else survey_as_seen(view)
        moment = Moment(now, next(iter(before), None), [entry.event for entry in entries])
        return adapt(with_veils(view, layer, scene_of(view, layer, moment)))

    return await STUDIO.draw(base, [await run_slow(compose)])


async def void_map(store: Store, game: Game, view: View) -> File:
    """The lands of Genesis so far."""
    base = Base(await run_slow(geography_of, view), store.maps_folder(game.guild))
    return await STUDIO.draw(base, [void_scene(view)])


async def creation_of(store: Store, game: Game, layer: str, turn: Turn = GENESIS) -> File:
    """A timelapse out of the dark, to the world as Genesis left it."""
    async with store.history(game.guild) as history:
        (close,) = await closes_of(history, game, await _at_close_of(history, turn))

    def compose() -> Sequence[Scene]:
        return creation_film(close.view, scene_of(close.view, layer, Moment(close.survey)))

    base = await _base_of(store, game, close.view)
    return await STUDIO.draw(base, await run_slow(compose), is_film=True)


async def timelapse_of(
    store: Store,
    game: Game,
    layer: str,
    last: int | None = None,
    adapt: Callable[[Scene], Scene] = lambda scene: scene,
) -> File:
    """From the first week to the `last`, or to today."""
    today = game.public
    if last is not None:
        check_begun(today, last)
    last = last or today.week
    if today.week == 1:
        async with store.history(game.guild) as history:
            was_made = await has_a_myth(history)
        if was_made:
            return await creation_of(store, game, layer)
        raise Refusal("No week has closed yet, so there is nothing to play through.")
    async with store.history(game.guild) as history:
        closes = await closes_of(history, game, await _spaced_closes(history, game, last))
    if last == today.week or not closes:
        closes.append(Close(await run_slow(survey_as_seen, today), today))
    base = await _base_of(store, game, closes[-1].view)

    def compose() -> Sequence[Scene]:
        befores = [None, *(close.survey for close in closes[:-1])]
        *earlier, latest = (
            scene_of(close.view, layer, Moment(close.survey, before))
            for before, close in zip(befores, closes, strict=True)
        )
        return as_film(earlier, adapt(latest))

    return await STUDIO.draw(base, await run_slow(compose), is_film=True)


async def base_of(store: Store, game: Game) -> Base:
    """The background of today's map: its land and sea, without what changes each week."""
    return await _base_of(store, game, game.public)


async def _base_of(store: Store, game: Game, view: View) -> Base:
    if not game.world.regions:
        raise Refusal("The map has no regions yet. A GM adds them with `/gm-add region`.")
    if not view.regions:
        raise Refusal("The map had no regions in that week.")
    return Base(await run_slow(geography_of, view), store.maps_folder(game.guild))


async def surveys_of(store: Store, game: Game) -> list[Survey]:
    async with store.history(game.guild) as history:
        return _surveys_in(await _spaced_closes(history, game, game.world.week))


def _surveys_in(entries: Sequence[Entry]) -> list[Survey]:
    return [entry.event for entry in entries if isinstance(entry.event, Survey)]


async def _at_close_of(history: History, turn: Turn) -> list[Entry]:
    """The turn's survey, if one was kept. That of Week 0 is told in Week 1."""
    week = max(0, turn.week)
    entries = await history.entries([EVERYONE], kind=Survey, week=turn if week else 1)
    surveys = zip(entries, _surveys_in(entries), strict=True)
    return [entry for entry, each in surveys if each.week == week][-1:]


async def _spaced_closes(history: History, game: Game, last: int) -> list[Entry]:
    """How each week ended, or evenly spaced ones in a long game, down to the last."""
    last = min(last, game.world.week - 1)
    weeks = reversed(range(last, 0, -(last // _CHART_POINTS + 1)))
    return [
        each for week in weeks for each in await history.entries([EVERYONE], kind=Survey, week=week)
    ]
