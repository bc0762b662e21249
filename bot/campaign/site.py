"""The chronicle's site, read and built in another process, since it takes in the whole history."""

import asyncio
from pathlib import Path

from bot.campaign.maps import surveys_of
from bot.clock import Clock
from bot.present.cards import File
from bot.store import Store
from bot.workers import run_apart
from rules.events import EVERYONE


async def site_of(store: Store, guild: int, title: str, limit: int) -> list[File]:
    async with store.lend(guild):
        return await run_apart(_build, store.folder, guild, title, limit)


def _build(folder: Path, guild: int, title: str, limit: int) -> list[File]:
    from bot.present.site import Record, site_zips

    async def read() -> Record:
        store = Store(folder, Clock())
        try:
            # A week may close meanwhile, and its events would name what this game lacks.
            await store.freeze(guild)
            game = await store.game(guild)
            async with store.history(guild) as history:
                entries = await history.entries([EVERYONE], bulky=False)
                stories = await history.stories(entries)
                descriptions = await history.descriptions()
            surveys = await surveys_of(store, game)
        finally:
            await store.close()
        return Record(title, game.public, entries, stories, descriptions, surveys)

    return site_zips(asyncio.run(read()), limit)
