"""Searching the chronicle, and keeping its index up to date."""

from collections.abc import Awaitable, Callable, Collection

from bot.cards import Card
from bot.gazette.weekly import published
from bot.locales import in_public
from bot.present.writing.search import MOST_FOUND, search_card, wording
from bot.store import Store, Story
from bot.store.search import Query
from bot.workers import run_slow
from rules.base.names import fold
from rules.base.refusal import Refusal
from rules.view import View
from rules.world import TABLES, Named


async def catch_up(store: Store, guild: int) -> None:
    """A little at a time, so that the game goes on while a long history is indexed."""
    behind = True
    while behind:
        async with store.search_index(guild) as index:
            # One index serves every member.
            with in_public():
                behind = await index.extend(wording())


async def search(
    store: Store,
    guild: int,
    view: View,
    text: str,
    week: int | None,
    readable: Callable[[list[int]], Awaitable[Collection[int]]],
) -> Card:
    """Every word must appear, in any order, whatever its case and accents.

    `readable` says which of some channels the searcher can read.
    """
    query = Query(fold(text[:200])[:400].split(), view.audiences, week)
    if not query.words:
        raise Refusal("Give at least one word to look for.")
    await catch_up(store, guild)
    stories: list[Story] = []
    async with store.search_index(guild) as index:
        lines = await index.lines(query, MOST_FOUND + 1)
        async for found in index.stories(query, MOST_FOUND + 1):
            stories += published(found)
            if len(stories) > MOST_FOUND:
                break
        posted_in = await index.channels_of_posts(query)
    channels = await readable(posted_in)
    async with store.search_index(guild) as index:
        asides = await index.asides(query, channels, MOST_FOUND)
    shown = [each for each in asides if each.kind == "post" or _exists(view, each.subject)]
    return await run_slow(search_card, text, query.words[0], lines, stories, shown)


def _exists(view: View, thing: int) -> bool:
    return any(thing in view.table(kind) for kind in TABLES if issubclass(kind, Named))
