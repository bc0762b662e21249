"""`/map`."""

from functools import partial
from typing import Annotated

from discord import app_commands
from discord.ext import commands
from msgspec.structs import replace

from bot.campaign.maps import LAYERS, map_of, timelapse_of
from bot.cards import Button, Card, taps
from bot.chat.entry import pressed
from bot.chat.replies import answer
from bot.client import DivineWeek, Interaction
from bot.locales import worded
from bot.maps.closeups import closer
from cogs.shared.access import game_of, sight_in
from cogs.shared.options import Fixed, Suggested
from rules.base.names import called, pick, pick_key
from rules.base.phrases import phrase
from rules.view import View
from rules.week import check_begun
from rules.world import Nation, Region

LayerName = Annotated[str, Fixed(lambda: map(called, LAYERS))]
Place = Annotated[str, Suggested(lambda view: _places(view).keys())]


class Maps(commands.Cog):
    @app_commands.command()
    async def map(
        self,
        interaction: Interaction,
        layer: LayerName = "nations",
        week: int | None = None,
        around: Place | None = None,
        timelapse: bool = False,
    ) -> None:
        """The world, now or as any week left it

        Args:
            layer: By default, nations
            week: By default, this one
            around: A region, a nation or its god, to close in on
            timelapse: Show the weeks so far as an animation
        """
        number = LAYERS.index(pick_key(layer, LAYERS, phrase("layer")))
        view = (await game_of(interaction)).public
        if week is not None:
            check_begun(view, week)
        place = pick(around, _places(view), phrase("region or nation")).id if around else 0
        await _show_map(interaction, taps.ShowMap(number, week or 0, place, timelapse))


def _places(view: View) -> dict[str, Region | Nation]:
    """A god stands for its nation. Where a region and a nation share a name, the nation is meant."""
    landed = {nation.name: nation for nation in view.nations if nation.capital}
    ruled = {view.gods[each.ruler].name: each for each in landed.values() if each.ruler}
    return {**ruled, **view.regions.by_name(), **landed}


@pressed
async def _show_map(interaction: Interaction, tap: taps.ShowMap) -> None:
    game = await game_of(interaction)
    view = game.public if tap.timelapse else sight_in(interaction, game)
    draw = timelapse_of if tap.timelapse else partial(map_of, reader=view)
    adapt = partial(closer, view, tap.around)
    picture = await draw(interaction.client.store, game, LAYERS[tap.layer], tap.week or None, adapt)
    buttons = [
        Button(worded(called(other)), replace(tap, layer=n), disabled=n == tap.layer)
        for n, other in enumerate(LAYERS)
    ]
    await answer(interaction, Card(picture=picture, buttons=buttons), private=True)


async def setup(bot: DivineWeek) -> None:
    await bot.add_cog(Maps())
