"""`/me`: a member's own settings."""

from discord import app_commands
from discord.ext import commands

from bot.cards import Button, Card, lines
from bot.cards.taps import SetDirectMessages
from bot.chat.entry import pressed
from bot.chat.members import guild_id
from bot.chat.replies import answer
from bot.client import DivineWeek, Interaction
from bot.locales import tr, worded
from cogs.shared.access import game_of
from rules.base.phrases import phrase

_ON = phrase(
    "**Direct messages are on.** I send you one when a GM rules on something private of yours. "
    "It holds no secret, and only says where to look."
)
_OFF = phrase(
    "**Direct messages are off.** I send you none from this server. "
    "A GM's private word is still in `/turn report`."
)


class Me(commands.Cog):
    @app_commands.command()
    async def me(self, interaction: Interaction, direct_messages: bool | None = None) -> None:
        """Your own settings in this server

        Args:
            direct_messages: Whether I may send you direct messages
        """
        if direct_messages is not None:
            await _set(interaction, direct_messages)
        await answer(interaction, _settings(interaction), private=True)


@pressed
async def _switch(interaction: Interaction, tap: SetDirectMessages) -> None:
    await _set(interaction, tap.wanted)
    await answer(interaction, _settings(interaction), private=True, in_place=True)


async def _set(interaction: Interaction, wanted: bool) -> None:
    game = await game_of(interaction)
    interaction.client.wishes.set_direct_messages(game.guild, interaction.user.id, wanted)


def _settings(interaction: Interaction) -> Card:
    client = interaction.client
    is_on = client.wishes.takes_direct_messages(guild_id(interaction), interaction.user.id)
    notice = client.application.privacy_policy_url if client.application else None
    text = lines(
        worded(_ON if is_on else _OFF),
        tr("`/privacy show` gives all that I keep about you."),
        tr("The host's privacy notice is at <{address}>.", address=notice) if notice else None,
    )
    label = tr("Stop direct messages") if is_on else tr("Allow direct messages")
    return Card(tr("Your settings"), text, buttons=[Button(label, SetDirectMessages(not is_on))])


async def setup(bot: DivineWeek) -> None:
    await bot.add_cog(Me())
