"""Updating the passages of the news that quote a description, whenever the description changes."""

from collections.abc import Iterable

from msgspec.structs import replace

from bot.chat.copies import find_message, reopen
from bot.chat.failures import FAILURES, is_gone
from bot.chat.quotes import requote
from bot.jobs.errands import Errands
from bot.model.game import Game
from bot.model.prose import Copy
from bot.model.quotes import Quotation, Quote


class Requoter(Errands[Quotation]):
    def _waiting(self, game: Game) -> Iterable[Quotation]:
        return game.quotations.where("stale", True)

    async def _run(self, game: Game, errand: Quotation) -> None:
        try:
            quotes = await self._show(game.guild, errand)
        except FAILURES as error:
            if not is_gone(error):
                raise
            quotes = ()
        async with self._store.change(game.guild, "post") as change:
            # The campaign may have been replaced meanwhile.
            if change.game.quotations.get(errand.id) != errand:
                return
            if quotes:
                await change.note_quotation(replace(errand, quotes=quotes))
            else:
                change.keep_quotations((), done=[errand.id])

    async def _show(self, guild: int, errand: Quotation) -> tuple[Quote, ...]:
        """What the message now quotes, which is nothing if it has been deleted."""
        async with self._store.history(guild) as history:
            found = await history.descriptions_of(errand.subjects)
        await self._pacer.turn()
        message = await find_message(self._client, guild, Copy(errand.channel, errand.id))
        if message is None:
            return ()
        await reopen(message.channel)
        await self._pacer.turn()
        return await requote(message, errand.quotes, {each.subject: each.text for each in found})
