"""Computer gods take their turns as soon as a week opens."""

from collections.abc import Sequence
from contextlib import suppress

from bot.campaign.computers import due_to_play, play_some_turns
from bot.clock import Clock
from bot.jobs.loop import JobLoop
from bot.model.game import Game
from bot.store import NoCampaign, Store

_SERVERS_AT_ONCE = 1
"""They have all week, so they leave the processor to commands and closes."""


class Computers:
    """Each job plays a few turns and plans the next, so a crowded game holds up no other."""

    def __init__(self, store: Store, clock: Clock, gives_way_to: Sequence[JobLoop]) -> None:
        self._store = store
        self._clock = clock
        self.loop = JobLoop("computer gods", clock, self._serve, _SERVERS_AT_ONCE, gives_way_to)
        store.watchers.append(self._plan)

    def _plan(self, game: Game) -> None:
        self.loop.plan(game.guild, self._clock.now() if due_to_play(game) else None)

    async def _serve(self, guild: int) -> None:
        with suppress(NoCampaign):
            await play_some_turns(self._store, guild)
