"""`/map`."""

from typing import Annotated

from discord import app_commands
from discord.ext import commands

from bot.campaign.maps import LAYERS, map_of
from bot.chat.entry import pressed
from bot.chat.replies import answer
from bot.client import DivineWeek, Interaction
from bot.present import taps
from bot.present.cards import Button, Card
from cogs.shared.access import game_of
from cogs.shared.options import Fixed
from rules.names import pick_key, title

LayerName = Annotated[str, Fixed(lambda: map(title, LAYERS))]


class Maps(commands.Cog):
    @app_commands.command()
    async def map(
        self, interaction: Interaction, layer: LayerName = "nations", week: int | None = None
    ) -> None:
        """The world, now or as any week left it

        Args:
            layer: By default, nations
            week: By default, this one
        """
        number = LAYERS.index(pick_key(layer, LAYERS, "layer"))
        await _show_map(interaction, taps.ShowMap(number, week))


@pressed
async def _show_map(interaction: Interaction, tap: taps.ShowMap) -> None:
    game = await game_of(interaction)
    picture = await map_of(interaction.client.store, game, LAYERS[tap.layer], tap.week)
    buttons = [
        Button(title(other), taps.ShowMap(n, tap.week), disabled=n == tap.layer)
        for n, other in enumerate(LAYERS)
    ]
    await answer(interaction, Card(picture=picture, buttons=buttons), private=True)


async def setup(bot: DivineWeek) -> None:
    await bot.add_cog(Maps())
