"""Importing a whole campaign from an export. It is built and checked aside, then swapped in."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec
from msgspec.structs import replace

from bot.campaign.timekeeping import pledge_seed
from bot.clock import Clock
from bot.model.game import Game, PostKind, ServerSettings
from bot.store import Dump, Store
from bot.store.errors import disk_faults
from bot.workers import run_slow
from rules.base.refusal import Refusal
from rules.draft import rehearse
from rules.interludes import close_turn


@asynccontextmanager
async def scratch_store(clock: Clock, inside: Path | None = None) -> AsyncIterator[Store]:
    with disk_faults():
        temporary = TemporaryDirectory(dir=inside)
    with temporary as folder:
        scratch = Store(Path(folder), clock)
        try:
            yield scratch
        finally:
            await scratch.close()


@asynccontextmanager
async def opened_aside(dump: Dump, clock: Clock) -> AsyncIterator[tuple[Store, Game]]:
    """The export as server 0 of a store of its own."""
    async with scratch_store(clock) as scratch:
        yield scratch, await _checked(scratch, dump)


async def _checked(scratch: Store, dump: Dump) -> Game:
    try:
        await scratch.build(0, dump)
        game = await scratch.game(0)
        async with scratch.history(0) as history:
            await history.check()
        # A game that can close its week is whole enough to play.
        playable = game.world.put(replace(game.world.campaign, ended=False))
        await run_slow(rehearse, playable, close_turn, playable.turn)
    except (msgspec.MsgspecError, LookupError) as error:
        raise Refusal("That export is damaged: {fault}.", fault=str(error)) from None
    return game


async def import_campaign(
    store: Store, clock: Clock, guild: int, dump: Dump, server: ServerSettings
) -> None:
    """The server keeps its own settings. Any campaign that it had is archived."""
    async with opened_aside(dump, clock) as (scratch, game):
        # A server with no campaign has chosen no language, so the game goes on in its own.
        language = server.language if store.has(guild) else game.server.language
        async with scratch.change(0, "import") as change:
            change.set_server(
                channel=server.channel,
                gm_role=server.gm_role,
                status=None,
                say_allowed=server.say_allowed,
                language=language,
                last_post=max(server.last_post, game.server.last_post),
            )
            if game.timetable.deadline and game.timetable.deadline <= change.now:
                change.set_timetable(paused=True)
            # The game that the export came from may have published this week's seed since.
            change.draw_seeds()
            pledge_seed(change)
            change.post(PostKind.NOTICE, change.number)
            change.renew_status()
        await store.replace(guild, scratch)
