"""Computer gods take their turns as soon as a week opens."""

from collections.abc import Sequence
from contextlib import suppress

from bot.clock import Clock
from bot.jobs.loop import AT_ONCE, JobLoop
from bot.model.game import Game
from bot.store import NoCampaign, Store
from bot.store.journal import COMPUTER
from bot.workers import run_slow
from rules.players.turn import play_computers, yet_to_play

_SERVERS_AT_ONCE = 1
"""They have all week, so they leave the processor to commands and closes."""


def _is_due(game: Game) -> bool:
    return not game.is_held and bool(yet_to_play(game.world))


class Computers:
    """A turn and the mark that it was played are one change, so no kill makes a god act twice."""

    def __init__(self, store: Store, clock: Clock, gives_way_to: Sequence[JobLoop]) -> None:
        self._store = store
        self.loop = JobLoop("computer gods", clock, self._serve, _SERVERS_AT_ONCE, gives_way_to)
        store.watchers.append(self._plan)

    def _plan(self, game: Game) -> None:
        self.loop.plan(game.guild, AT_ONCE if _is_due(game) else None)

    async def _serve(self, guild: int) -> None:
        with suppress(NoCampaign):
            async with self._store.change(guild, COMPUTER) as change:
                if _is_due(change.game):
                    await run_slow(change.play, play_computers)
