"""Words a waiting post from the game as it stands, so that no member's name waits in the outbox."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.game import Game, Post
from bot.present import turn, weekly
from bot.present.cards import Card
from bot.present.news import news_card
from bot.store import Store
from rules.events import EVERYONE


class Worded(NamedTuple):
    head: Sequence[Card]
    """For the channel. Empty if the post no longer has anything to say."""
    detail: Sequence[Card] = ()
    """For a thread under it."""


async def word_post(store: Store, game: Game, post: Post) -> Worded:
    match post.kind:
        case "welcome":
            return Worded([turn.welcome(game)])
        case "reminder":
            return Worded(turn.reminder(game, post.subject))
        case "notice":
            async with store.history(game.guild) as history:
                entries = await history.entries([EVERYONE], change=post.subject)
            return Worded([news_card(entry.event for entry in entries)] if entries else [])
        case "week":
            async with store.history(game.guild) as history:
                entries = await history.entries([EVERYONE], week=post.subject)
            return Worded([weekly.headlines(game, post.subject, entries)], weekly.detail(entries))
    raise ValueError(f"unknown kind of post: {post.kind}")
