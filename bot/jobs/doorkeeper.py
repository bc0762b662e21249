"""Keeping the members of a scene's thread the same as the scene's players."""

from collections.abc import AsyncIterator, Collection, Iterable
from contextlib import asynccontextmanager, suppress

import discord
from msgspec.structs import replace

from bot.campaign.scenes import forget_thread
from bot.cards.text import mention
from bot.chat.copies import reopen
from bot.chat.failures import FAILURES, explain, is_gone
from bot.jobs.errands import Errands
from bot.locales import listed, tr
from bot.model.game import Game
from bot.model.scenes import Cast
from rules.base.refusal import Refusal


class Doorkeeper(Errands[Cast]):
    def _waiting(self, game: Game) -> Iterable[Cast]:
        return [cast for cast in game.casts if not cast.is_settled]

    async def settle(self, guild: int, threads: Collection[int]) -> list[str]:
        """Returns a line for each of these threads whose members are still wrong."""
        return [
            tr(
                "The members of {thread} are not yet the scene's players. {cause}",
                thread=f"<#{cast.id}>",
                cause=cause,
            )
            for cast, cause in (await self.run_now(guild, threads)).items()
        ]

    async def show_out(self, game: Game, discord_id: int) -> list[str]:
        """Before a member is forgotten, while their id is known. Returns a line for each failure."""
        member, left = game.member(discord_id), []
        for cast in game.casts:
            if cast.private and member and member.id in cast.admitted:
                try:
                    await self._remove(await self._open_thread(cast), discord_id)
                except FAILURES as error:
                    if not is_gone(error):
                        line = tr(
                            "I could not change who is in {thread}. {cause}",
                            thread=f"<#{cast.id}>",
                            cause=explain(error),
                        )
                        left.append(line)
        return left

    async def _run(self, game: Game, errand: Cast) -> None:
        try:
            thread = await self._open_thread(errand)
        except discord.NotFound:
            await forget_thread(self._store, game.guild, errand.id)
            return
        for key in errand.admitted:
            leaver = game.members[key].discord_id
            if errand.private and leaver and key not in errand.players:
                await self._remove(thread, leaver)
        barred = await self._add_newcomers(game, errand, thread)
        async with self._store.change(game.guild, "scene") as change:
            if cast := change.game.casts.get(errand.id):
                admitted = tuple(key for key in errand.players if key not in barred)
                change.keep_cast(replace(cast, admitted=admitted))
        if barred:
            who = listed(mention(game.members[key]) for key in barred)
            raise Refusal(
                "Discord would not let me add {members}. Check that they can view its channel, "
                "and then `/scene list` tries again.",
                members=who,
            )

    async def _add_newcomers(self, game: Game, cast: Cast, thread: discord.Thread) -> list[int]:
        """Returns those whom Discord would not let in."""
        barred = []
        async with _unbolted(thread):
            for key in cast.players:
                if key in cast.admitted:
                    continue
                await self._pacer.turn()
                try:
                    with suppress(discord.NotFound):  # They have left the server.
                        await thread.add_user(discord.Object(game.members[key].discord_id or 0))
                except discord.Forbidden:
                    barred.append(key)
        return barred

    async def _open_thread(self, cast: Cast) -> discord.Thread:
        await self._pacer.turn()
        thread = await self._client.fetch_channel(cast.id)
        assert isinstance(thread, discord.Thread)
        await reopen(thread)
        return thread

    async def _remove(self, thread: discord.Thread, discord_id: int) -> None:
        await self._pacer.turn()
        with suppress(discord.NotFound):  # They have left it already.
            await thread.remove_user(discord.Object(discord_id))


@asynccontextmanager
async def _unbolted(thread: discord.Thread) -> AsyncIterator[None]:
    """Make a private thread invitable for a moment, so that the bot can add members.

    Only a moderator can add them otherwise. It is closed again at once, because any player could
    let somebody in by mentioning them.
    """
    if not thread.is_private():
        yield
        return
    if not thread.invitable:
        await thread.edit(invitable=True)
    try:
        yield
    finally:
        await thread.edit(invitable=False)
