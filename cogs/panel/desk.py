"""The buttons of the GM's panel that no command has."""

from bot.campaign import timekeeping
from bot.cards import gm_taps, taps
from bot.chat.entry import pressed
from bot.client import Interaction
from bot.model.game import PostKind
from bot.panel.actions import Screen
from cogs.panel.showing import show, show_refusal
from cogs.shared.acting import changing
from rules.base.refusal import Refusal


@pressed
async def _set_clock(interaction: Interaction, tap: gm_taps.SetClock) -> None:
    interaction.extras["purpose"] = "gm pause" if tap.paused else "gm resume"
    try:
        async with changing(interaction) as change:
            (timekeeping.pause if tap.paused else timekeeping.resume)(change)
            change.post(PostKind.NOTICE, change.number)
    except Refusal as refusal:
        await show_refusal(interaction, taps.Play(Screen.DESK), refusal)
    else:
        await show(interaction, taps.Play(Screen.DESK))
