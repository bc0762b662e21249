"""The chronicle's site, read and built in another process, since it takes in the whole history."""

import asyncio
from collections.abc import Collection
from pathlib import Path

from bot.clock import Clock
from bot.present.cards import File
from bot.present.maps.scene import Base, geography_of
from bot.store import Store
from bot.workers import run_apart
from rules.events import EVERYONE
from rules.survey import Survey, survey


async def site_of(
    store: Store, guild: int, title: str, channels: Collection[int], limit: int
) -> list[File]:
    """It has the `/say` posts of these channels."""
    async with store.lend(guild):
        return await run_apart(_build, store.folder, guild, title, channels, limit)


def _build(
    folder: Path, guild: int, title: str, channels: Collection[int], limit: int
) -> list[File]:
    from bot.present.site import Record, site_zips

    async def read() -> Record:
        store = Store(folder, Clock())
        try:
            # A week may close meanwhile, and its events would name what this game lacks.
            await store.freeze(guild)
            view = (await store.game(guild)).public
            async with store.history(guild) as history:
                entries = await history.entries([EVERYONE], bulky=False)
                stories = await history.stories(entries)
                descriptions = await history.descriptions()
                posts = [each for each in await history.posts() if each.channel in channels]
                closes = {each.week: each for each in await history.events([EVERYONE], Survey)}
        finally:
            await store.close()
        surveys = [*(closes[week] for week in range(1, view.week) if week in closes), survey(view)]
        base = Base(geography_of(view), store.maps_folder(guild)) if view.regions else None
        return Record(title, view, entries, stories, descriptions, posts, surveys, base)

    return site_zips(asyncio.run(read()), limit)
