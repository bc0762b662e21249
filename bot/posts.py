"""Words a waiting post from the game as it stands, so that no member's name waits in the outbox."""

import logging
from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from bot.atlas import map_of
from bot.game import Game, Post
from bot.present import turn, weekly
from bot.present.cards import Card
from bot.present.news import news_card
from bot.store import Store
from rules.events import EVERYONE

log = logging.getLogger(__name__)


class Worded(NamedTuple):
    head: Sequence[Card]
    """For the channel. Empty if the post no longer has anything to say."""
    detail: Sequence[Card] = ()
    """For a thread under it."""


async def word_post(store: Store, game: Game, post: Post) -> Worded:
    match post.kind:
        case "welcome":
            return Worded([await _with_map(turn.welcome(game), store, game, None)])
        case "reminder":
            return Worded(turn.reminder(game, post.subject))
        case "notice":
            async with store.history(game.guild) as history:
                entries = await history.entries([EVERYONE], change=post.subject)
            return Worded([news_card(entry.event for entry in entries)] if entries else [])
        case "week":
            async with store.history(game.guild) as history:
                entries = await history.entries([EVERYONE], week=post.subject)
            head = weekly.headlines(game, post.subject, entries)
            return Worded(
                [await _with_map(head, store, game, post.subject)], weekly.detail(entries)
            )
    raise ValueError(f"unknown kind of post: {post.kind}")


async def _with_map(card: Card, store: Store, game: Game, week: int | None) -> Card:
    """A map that cannot be drawn must not hold up the post."""
    try:
        return (
            replace(card, picture=await map_of(store, game, "nations", week))
            if game.world.regions
            else card
        )
    except Exception:
        log.exception("server %d: the map could not be drawn", game.guild)
        return card
