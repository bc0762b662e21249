"""The GMs' part: reported letters."""

from bot.cards import Button, Card
from bot.cards import letters as taps
from bot.chat.entry import pressed
from bot.chat.replies import answer
from bot.client import Interaction
from bot.locales import tr
from bot.play.letters import judging
from bot.present.letters.sheets import complaint_card, writer_line
from cogs.shared.access import game_of
from cogs.shared.acting import changing, own_up
from rules.base.phrases import phrase


@pressed
async def _show_reported(interaction: Interaction, tap: taps.ShowReported) -> None:
    game = await game_of(interaction)
    card = Card(text=tr("No reported letter waits."))
    async with interaction.client.store.history(game.guild) as history:
        if waiting := await history.mail.complaints():
            place = tap.place % len(waiting)
            letter = await history.mail.letter(waiting[place].letter)
            words = await history.prose("reported", waiting[place].id)
            card = complaint_card(game, waiting, place, letter, words)
    await answer(interaction, card, private=True)


@pressed
async def _trace(interaction: Interaction, tap: taps.Trace) -> None:
    async with changing(interaction) as change:
        letter = await judging.trace(change, tap.complaint)
    await own_up(interaction, phrase("The GM who plays {god} learnt who wrote an unsigned letter."))
    await answer(interaction, Card(text=writer_line(change.game, letter)), private=True)


@pressed
async def _settle(interaction: Interaction, tap: taps.Settle) -> None:
    async with changing(interaction) as change:
        await judging.settle(change, tap.complaint, remove=tap.remove)
    text = tr("The letter is gone from every mailbox.") if tap.remove else tr("The letter stands.")
    onward = Button(tr("The next report"), taps.ShowReported())
    await answer(interaction, Card(text=text, buttons=[onward]), private=True)
