"""Moving a whole campaign in from an export. It is built and checked aside, then swapped in."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec
from msgspec.structs import replace

from bot.chores import toil
from bot.clock import Clock
from bot.game import Game, Venue
from bot.store import Dump, Store
from bot.timekeeping import pledge_seed
from rules.draft import rehearse
from rules.refusal import Refusal
from rules.week import close_week


@asynccontextmanager
async def scratch_store(clock: Clock, inside: Path | None = None) -> AsyncIterator[Store]:
    with TemporaryDirectory(dir=inside) as folder:
        stage = Store(Path(folder), clock)
        try:
            yield stage
        finally:
            await stage.close()


@asynccontextmanager
async def staged(dump: Dump, clock: Clock) -> AsyncIterator[tuple[Store, Game]]:
    """The export as server 0 of a store of its own."""
    async with scratch_store(clock) as stage:
        yield stage, await _checked(stage, dump)


async def _checked(stage: Store, dump: Dump) -> Game:
    try:
        await stage.build(0, dump)
        game = await stage.game(0)
        async with stage.history(0) as history:
            await history.entries(None)
        # A game that can close its week is whole enough to play.
        playable = game.world.put(replace(game.world.campaign, ended=False))
        await toil(rehearse, playable, close_week, playable.week)
    except (msgspec.MsgspecError, LookupError) as error:
        raise Refusal(f"That export is damaged: {error}.") from None
    return game


async def move_in(store: Store, clock: Clock, guild: int, dump: Dump, venue: Venue) -> None:
    """The server keeps its own channel and GM role. Any campaign that it had is archived."""
    async with staged(dump, clock) as (stage, game):
        async with stage.change(0, "import") as change:
            change.set_venue(
                channel=venue.channel,
                gm_role=venue.gm_role,
                status=None,
                last_post=max(venue.last_post, game.venue.last_post),
            )
            if game.timetable.deadline and game.timetable.deadline <= change.now:
                change.set_timetable(paused=True)
            # The game that the export came from may have published this week's seed since.
            change.draw_seeds()
            pledge_seed(change)
            change.post("notice", change.number)
            change.renew_status()
        await store.replace(guild, stage)
