"""Sends each server's committed posts to Discord: in order, and once."""

import logging
from collections.abc import Sequence
from datetime import timedelta
from typing import Any

import discord
from msgspec.structs import replace

from bot.cards import Card
from bot.chat import channels
from bot.chat.failures import (
    ALREADY_HAS_THREAD,
    FAILURES,
    THREAD_ARCHIVED,
    UNKNOWN_CHANNEL,
    is_refusal,
)
from bot.chat.marks import Mark, mark_in
from bot.chat.quotes import note_quotes
from bot.chat.rendering import edit_of, fit, fit_apart, message_of, with_footnote
from bot.clock import Clock
from bot.jobs.loop import AT_ONCE, JobLoop, TryLater
from bot.jobs.pacing import Pacer
from bot.jobs.posts import word_post
from bot.locales import worded
from bot.model.game import Game, Post, PostKind
from bot.model.prose import MYTH, Copy
from bot.present.writing.stories import STORIES
from bot.store import Store
from rules.base.phrases import Text, phrase

log = logging.getLogger(__name__)

_SERVERS = 16
_CLOCK_SKEW = timedelta(minutes=10)
_REJECTED = (400, 413)
_STAND_IN = phrase("Discord would not take this part of the post. `/turn report` has the week.")


class Outbox:
    def __init__(
        self, client: discord.Client, store: Store, clock: Clock, pacer: Pacer, *, threads: bool
    ) -> None:
        self._client = client
        self._store = store
        self._clock = clock
        self._pacer = pacer
        self._threads = threads
        self.loop = JobLoop("outbox", clock, self._serve, _SERVERS)
        store.watchers.append(self._plan)

    def _plan(self, game: Game) -> None:
        self.loop.plan(game.guild, AT_ONCE if game.posts else None)

    async def _serve(self, guild: int) -> None:
        while (game := await self._store.find(guild)) and (post := next(iter(game.posts), None)):
            try:
                edited = await self._edit_status(game, post)
                sent = None if edited else await self._deliver(game, post)
            except (TryLater, *FAILURES) as error:
                if not _is_undeliverable(post, error):
                    await self._note(guild, post, problem=_reason(error))
                    raise TryLater(_reason(error)) from error
                log.warning("server %d: gave up a %s post: %s", guild, post.kind, error)
                sent = None
            async with self._store.change(guild, "post") as change:
                if post.id in change.game.posts:
                    change.drop_post(post)
                if sent and post.kind == PostKind.STATUS:
                    change.set_server(status=sent)

    async def _edit_status(self, game: Game, post: Post) -> bool:
        """False if there is no standing message to edit, so that one must be sent."""
        if post.kind != PostKind.STATUS or not game.server.status or self.obstacle(game):
            return False
        channel = self._client.get_partial_messageable(game.server.channel, guild_id=game.guild)
        (card,), _ = await word_post(self._store, game, post)
        await self._pacer.turn()
        try:
            await channel.get_partial_message(game.server.status).edit(**edit_of(fit(card)[0]))
        except discord.HTTPException as error:
            if not is_refusal(error):
                raise
            # Nothing in an archived thread can be edited. The next post reopens it.
            # Otherwise the message is gone, or is another application's.
            return error.code == THREAD_ARCHIVED
        return True

    async def _deliver(self, game: Game, post: Post) -> int | None:
        """Returns the id of its first message."""
        if obstacle := self.obstacle(game):
            raise TryLater(obstacle)
        head, detail = await word_post(self._store, game, post)
        pages = [(page, False) for card in head for page in await fit_apart(card)]
        pages += [(page, True) for card in detail for page in await fit_apart(card)]
        quotes = list(dict.fromkeys(each for card in (*head, *detail) for each in card.quotes))
        unsure_since = post.tried_at
        for part, (page, is_detail) in list(enumerate(pages))[post.parts_sent :]:
            if is_detail and post.thread is None:
                post = replace(post, thread=await self._open_thread(game, post, detail[0].title))
            home = post.channel or game.server.channel
            place = post.thread if is_detail and post.thread else home
            channel = self._client.get_partial_messageable(place, guild_id=game.guild)
            mark = Mark(post.id, part + 1)
            message = await self._find(channel, mark, post) if unsure_since else None
            if message is None:
                # Saved before sending, so that after a crash we look before we send again.
                post = replace(post, parts_sent=part, tried_at=unsure_since or self._clock.now())
                if not await self._note(game.guild, post, **_progress(post)):
                    return None
                message = await self._send(channel, page, mark, game, post)
            if page.prose:
                shown = [(page.prose, page.text)]
                await self._note_copies(game.guild, shown, Copy(place, message.id))
            elif page.excerpted:
                await self._note_copies(game.guild, page.excerpted, Copy(place, message.id, MYTH))
            elif not is_detail and any(each.heading == worded(STORIES) for each in page.sections):
                shown = [(card.prose, card.text) for card in detail if card.prose]
                await self._note_copies(game.guild, shown, Copy(place, message.id, post.subject))
            await note_quotes(self._store, game.guild, Copy(place, message.id), page, quotes)
            post = replace(post, head=post.head or message.id)
            unsure_since = None
        return post.head

    async def _note_copies(self, guild: int, shown: Sequence[tuple[int, str]], copy: Copy) -> None:
        """A story may have been edited or removed since its card was worded."""
        async with self._store.change(guild, "post") as change:
            for prose, text in shown:
                await change.note_copy(prose, copy, text)

    def obstacle(self, game: Game) -> Text | None:
        """What the cache says is in the way. Asking Discord would count against the host."""
        if (guild := self._client.get_guild(game.guild)) is None or guild.unavailable:
            return phrase("Discord does not show me this server just now.")
        # An archived thread is missing from the cache, so absence proves nothing.
        channel = guild.get_channel_or_thread(game.server.channel)
        return channels.obstacle(channel) if channel else None

    async def _send(
        self, channel: discord.PartialMessageable, page: Card, mark: Mark, game: Game, post: Post
    ) -> discord.Message:
        await self._pacer.turn()
        try:
            nonce = f"{game.guild:x}.{post.id:x}.{post.parts_sent:x}"
            return await channel.send(**message_of(with_footnote(page, mark.text)), nonce=nonce)
        except discord.HTTPException as error:
            stand_in = Card(text=worded(_STAND_IN))
            if error.status in _REJECTED and page != stand_in:
                # Sending it again would never help, and every later post would wait behind it.
                log.error("server %d: Discord rejected %s, code %d", game.guild, mark, error.code)
                return await self._send(channel, stand_in, mark, game, post)
            if is_refusal(error) and channel.id != game.server.channel:
                # The thread takes nothing. The rest goes in the channel.
                await self._note(game.guild, post, thread=0, tried_at=None)
            raise

    async def _find(
        self, channel: discord.PartialMessageable, mark: Mark, post: Post
    ) -> discord.Message | None:
        """The part, if an earlier try got through. Discord forgets a nonce within minutes."""
        assert post.tried_at
        # The newest messages too, in case our clock was far ahead of Discord's.
        searches = (
            channel.history(limit=500, after=post.tried_at - _CLOCK_SKEW),
            channel.history(limit=100),
        )
        try:
            for search in searches:
                await self._pacer.turn()
                async for message in search:
                    if message.author == self._client.user and _bears(message, mark):
                        return message
        except (discord.Forbidden, discord.NotFound):
            pass  # Sending will fail the same way, and explain it.
        return None

    async def _open_thread(self, game: Game, post: Post, name: str) -> int:
        """A thread under the post's first message, or 0 where the detail must go in the channel."""
        channel = self._client.get_channel(game.server.channel)
        if not (self._threads and post.head and isinstance(channel, discord.TextChannel)):
            return 0
        if channels.lacking(channel, channels.HELPFUL):
            return 0
        # A message's thread shares its id. It may have been opened just before a crash.
        if channel.get_thread(post.head):
            return post.head
        await self._pacer.turn()
        try:
            head = channel.get_partial_message(post.head)
            return (await head.create_thread(name=name[:100])).id
        except discord.DiscordServerError:
            raise
        except discord.HTTPException as error:
            return post.head if error.code == ALREADY_HAS_THREAD else 0

    async def _note(self, guild: int, post: Post, **fields: Any) -> bool:
        """Save fields of a post. False if it has been withdrawn meanwhile."""
        async with self._store.change(guild, "post") as change:
            if stored := change.game.posts.get(post.id):
                change.keep_post(replace(stored, **fields))
        return stored is not None


def _is_undeliverable(post: Post, error: Exception) -> bool:
    """Whether to give a post up, so that those behind it can go.

    A week's post always waits. So does any other while the game's channel is gone or forbidden,
    since nothing behind it could go either.
    """
    if not is_refusal(error) or post.kind in (PostKind.WEEK, PostKind.MORNING):
        return False
    return bool(post.channel) or not isinstance(error, discord.Forbidden | discord.NotFound)


def _bears(message: discord.Message, mark: Mark) -> bool:
    return any(mark_in(embed.footer.text) == mark for embed in message.embeds)


def _progress(post: Post) -> dict[str, object]:
    return {field: getattr(post, field) for field in ("parts_sent", "head", "thread", "tried_at")}


def _reason(error: Exception) -> Text:
    match error:
        case TryLater():
            return error.text
        case discord.NotFound(code=code) if code == UNKNOWN_CHANNEL:
            return phrase(
                "The game's channel has been deleted. Choose another with `/gm setup channel:`."
            )
        case discord.Forbidden():
            return phrase("Discord refuses me permission to post in the game's channel.")
        case discord.HTTPException(status=status):
            return phrase(
                "Discord answered with error {status}. I will keep trying.", status=status
            )
        case _:
            return phrase("I could not reach Discord. I will keep trying.")
