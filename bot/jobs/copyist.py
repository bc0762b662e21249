"""Updating the messages that show a piece of writing, after it is edited or removed."""

from collections.abc import Iterable

from bot.campaign.genesis import myth_of
from bot.cards import lines
from bot.chat.copies import find_message, reopen, rewrite_copy, rewrite_excerpts, rewrite_myth
from bot.chat.failures import FAILURES, is_gone
from bot.chat.webhooks import delete_post
from bot.gazette.weekly import published
from bot.jobs.errands import Errands
from bot.locales import tr
from bot.model.game import Game
from bot.model.prose import MYTH, Copy, StaleCopy
from bot.present.writing.stories import excerpts
from bot.store import Change, History
from rules.base.event import EVERYONE


class Copyist(Errands[StaleCopy]):
    def _waiting(self, game: Game) -> Iterable[StaleCopy]:
        return game.stale_copies

    async def follow(self, change: Change) -> list[str]:
        """Rewrite the copies that a committed change made stale. Returns a line for each that is left."""
        guild = change.game.guild
        ids = {copy.message for old, _ in change.prose if old for copy in old.copies}
        return [
            tr(
                "I could not change the copy at {link}. {cause}",
                link=f"https://discord.com/channels/{guild}/{copy.channel}/{copy.id}",
                cause=cause,
            )
            for copy, cause in (await self.run_now(guild, ids)).items()
        ]

    async def _run(self, game: Game, errand: StaleCopy) -> None:
        async with self._store.history(game.guild) as history:
            text = await _wanted(history, game, errand)
        await self._pacer.turn()
        try:
            await self._show(game.guild, errand, text)
        except FAILURES as error:
            if not is_gone(error):
                raise
        async with self._store.change(game.guild, "post") as change:
            # If it has been edited again meanwhile, the errand stays.
            is_current = await _wanted(change.history, change.game, errand) == text
            if is_current and errand.id in change.game.stale_copies:
                change.drop_stale_copy(errand)

    async def _show(self, guild: int, copy: StaleCopy, text: str | None) -> None:
        if not (message := await find_message(self._client, guild, Copy(copy.channel, copy.id))):
            return
        await reopen(message.channel)
        await self._pacer.turn()
        if copy.is_post:
            await delete_post(message)
        elif copy.week == MYTH:
            await rewrite_myth(message, text)
        elif copy.week:
            await rewrite_excerpts(message, text)
        else:
            await rewrite_copy(message, text)


async def _wanted(history: History, game: Game, copy: StaleCopy) -> str | None:
    if copy.prose is None:
        return None
    if copy.week == MYTH:
        return (await myth_of(history, game.public)).in_brief()
    if copy.week:
        entries = await history.entries([EVERYONE], week=copy.week, bulky=False)
        return lines(*excerpts(published(await history.stories(entries))))
    prose = await history.prose_numbered(copy.prose)
    return prose.text if prose else None
