"""The chronicle's site, read and built in another process, since it takes in the whole history."""

import asyncio
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path

from bot.campaign.endings import every_ending, hall_of_fame
from bot.campaign.lands import every_close
from bot.campaign.standings import ranking_of
from bot.cards import File
from bot.clock import Clock
from bot.maps.scene import Base, geography_of
from bot.present.ages.crowning import Crowning
from bot.present.gm.headings import PURPOSES, Purpose
from bot.store import Store
from bot.workers import run_apart
from rules.base.event import EVERYONE
from rules.survey import survey_as_seen


async def site_of(
    store: Store, guild: int, title: str, channels: Collection[int], limit: int
) -> list[File]:
    """It has the `/say` posts of these channels."""
    hall = await hall_of_fame(store, guild)
    async with store.lend(guild):
        return await run_apart(_build, store.folder, guild, title, channels, limit, PURPOSES, hall)


def _build(
    folder: Path,
    guild: int,
    title: str,
    channels: Collection[int],
    limit: int,
    purposes: Mapping[str, Purpose],
    hall: Sequence[Crowning],
) -> list[File]:
    from bot.site import Record, site_zips

    # This process has loaded no commands, and an undo is told by the heading of what it took back.
    PURPOSES.update(purposes)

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
                posts = [each for each in await history.posts() if each.channel in channels]
                closes = await every_close(history, game)
                standings = (await ranking_of(history, game)).table
                endings = await every_ending(history, game)
                letters = await history.mail.given()
        finally:
            await store.close()
        view = game.public
        surveys = [*(close.survey for close in closes), survey_as_seen(view)]
        lands = [*(close.view for close in closes), view]
        base = Base(geography_of(view), store.maps_folder(guild)) if view.regions else None
        return Record(
            title,
            view,
            entries,
            stories,
            descriptions,
            posts,
            surveys,
            lands,
            standings,
            base,
            endings,
            hall,
            letters,
        )

    return site_zips(asyncio.run(read()), limit)
