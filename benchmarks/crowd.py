"""An age at ten times the usual table, through the store: `python -m benchmarks.crowd [WEEKS]`.

The two tables play each week in turn. The times are the processor's, but for the map's, which is
drawn in another process. Nothing should grow faster than the table does.
"""

import asyncio
import statistics
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.baselines import report
from bot.campaign import timekeeping
from bot.campaign.computers import due_to_play, play_some_turns
from bot.campaign.maps import map_of
from bot.campaign.standings import ranking_of
from bot.cards import Card, taps
from bot.chat.rendering import fit
from bot.clock import Clock
from bot.jobs.posts import word_post
from bot.model.game import Game, ServerSettings
from bot.panel.actions import Screen
from bot.panel.home import home
from bot.panel.suggestions import suggestions, week_for
from bot.panel.tabs import tab
from bot.panel.user import PanelUser
from bot.play.moves import make_move
from bot.store import Change, Store
from bot.workers import favour_the_loop
from rules.actions.askers import Asker
from rules.base.refusal import Refusal
from rules.computers.choosing import moves_of
from rules.computers.seats import add_rivals, arrange_computers
from rules.gm.gods import add_player
from rules.rivals.turn import play_computers
from rules.start import begin
from rules.world import World

GODS, PLAYERS, REGIONS, SCALE = 6, 4, 60, 10
_TABS = {"Regions": Screen.REGIONS, "Divine": Screen.DIVINE, "Deals": Screen.DEALS}


def _seat_six_gods(change: Change) -> None:
    """The computer gives each its people, and then hands over those that have players."""
    gods = change.play(add_rivals, GODS)
    change.play(play_computers)
    for god in gods[:PLAYERS]:
        member = change.key_of(god.id)
        change.play(add_player, god, member)
        change.play(arrange_computers, god, False, None, None, None)
        change.set_first_week(member, 0)


class Table:
    """Of every six gods, four have players who follow their suggestions, and two are rivals."""

    def __init__(self, store: Store, scale: int) -> None:
        self._store = store
        self._scale = self._guild = scale
        self.times: dict[str, list[float]] = defaultdict(list)

    @contextmanager
    def _timing(self, work: str, clock: Callable[[], float] = time.process_time) -> Iterator[None]:
        start = clock()
        yield
        self.times[work].append(clock() - start)

    async def set_up(self) -> None:
        game = Game.new(self._guild, World.blank("saga"), ServerSettings(0, self._guild))
        async with self._store.change(self._guild, "setup", start=game) as change:
            change.play(begin, "generated", REGIONS * self._scale)
            for _ in range(self._scale):
                _seat_six_gods(change)
        # The land is painted once, and not each week.
        await map_of(self._store, change.game, "nations")

    async def play_week(self) -> None:
        askers = [Asker(seat.id) for seat in (await self._store.game(self._guild)).world.seats]
        for asker in askers[:: self._scale]:
            await self._look_around(asker)
        for asker in askers:
            await self._follow_suggestions(asker)
        with self._timing("The computers' turns"):
            while due_to_play(await self._store.game(self._guild)):
                await play_some_turns(self._store, self._guild)
        with self._timing("The close"):
            async with self._store.change(self._guild, "schedule") as change:
                timekeeping.close_turn(change, change.turn)
        await self._post(change.game)

    async def _post(self, game: Game) -> None:
        with self._timing("The map", time.perf_counter):
            await map_of(self._store, game, "nations", game.world.week - 1)
        with self._timing("The posts"):
            for post in game.posts:
                head, detail = await word_post(self._store, game, post)
                for card in (*head, *detail):
                    fit(card)
        async with self._store.change(self._guild, "post") as change:
            assert not change.game.timetable.failures, change.game.timetable.failures
            for post in change.game.posts:
                change.drop_post(post)

    async def _look_around(self, asker: Asker) -> None:
        game = await self._store.game(self._guild)
        for label in ("Home", *_TABS, "Suggest my week"):
            with self._timing(f"A tap on {label}"):
                fit(await self._screen(PanelUser(game, asker), label))

    async def _follow_suggestions(self, asker: Asker) -> None:
        with self._timing("A tap that takes the suggestions"):
            async with self._store.change(self._guild, "play") as change:
                view = change.game.view_for(asker.member)
                for move in moves_of(view, week_for(view).ideas):
                    with suppress(Refusal):
                        make_move(change, asker, move, heeded=None)

    async def _screen(self, user: PanelUser, label: str) -> Card:
        if label in _TABS:
            return tab(user, taps.Play(_TABS[label]))
        if label != "Home":
            return suggestions(user, taps.Suggest())
        async with self._store.history(self._guild) as history:
            return home(user, await ranking_of(history, user.game), ())


async def main(weeks: int = 13) -> None:
    favour_the_loop()
    with TemporaryDirectory() as folder:
        store = Store(Path(folder), Clock())
        usual, crowded = tables = Table(store, 1), Table(store, SCALE)
        try:
            for table in tables:
                await table.set_up()
            for _ in range(weeks):
                for table in tables:
                    await table.play_week()
        finally:
            await store.close()
    print(f"{GODS * SCALE} gods on {REGIONS * SCALE} regions, against {GODS} on {REGIONS}:")
    for work, times in crowded.times.items():
        report(work, statistics.median(times), statistics.median(usual.times[work]), SCALE)
        print(f"  The slowest took {max(times) * 1000:.0f} ms.")


if __name__ == "__main__":
    asyncio.run(main(*map(int, sys.argv[1:])))
