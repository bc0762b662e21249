"""Indexing each week once it has closed, so that a search has little to catch up on."""

from collections.abc import Sequence
from contextlib import suppress

from bot.campaign.searching import catch_up
from bot.clock import Clock
from bot.jobs.loop import AT_ONCE, JobLoop
from bot.model.game import Game
from bot.store import NoCampaign, Store

_SERVERS_AT_ONCE = 2


class Indexer:
    def __init__(self, store: Store, clock: Clock, gives_way_to: Sequence[JobLoop]) -> None:
        self._store = store
        self._weeks: dict[int, int] = {}
        self.loop = JobLoop("indexing", clock, self._serve, _SERVERS_AT_ONCE, gives_way_to)
        store.watchers.append(self._watch)

    def _watch(self, game: Game) -> None:
        if self._weeks.get(game.guild) != game.world.week:
            self._weeks[game.guild] = game.world.week
            self.loop.plan(game.guild, AT_ONCE)

    async def _serve(self, guild: int) -> None:
        with suppress(NoCampaign):
            await catch_up(self._store, guild)
