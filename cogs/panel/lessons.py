"""Skipping the lesson."""

from bot.cards import taps
from bot.chat.entry import pressed
from bot.client import Interaction
from bot.locales import tr
from cogs.panel.showing import show
from cogs.shared.acting import changing


@pressed
async def _skip(interaction: Interaction, _: taps.SkipLesson) -> None:
    async with changing(interaction) as change:
        change.set_first_week(change.key(interaction.user), 0)
    await show(interaction, taps.Play(), tr("The lesson is over. `/help` is there if you need it."))
