"""Moving goods and people, and the nation's own name."""

from typing import Annotated

import discord
from discord import app_commands
from discord.ext import commands

from bot.chat.buttons import pressed
from bot.client import Interaction
from bot.present.nations import nation_sheet, trade_proposal
from cogs.shared.access import acting_god, game_of
from cogs.shared.acting import act
from cogs.shared.options import AnyNation, GodName, OwnRegion, Thing, for_player
from cogs.shared.writing.descriptions import describe
from rules.core.territory import ruled_nation
from rules.draft import rehearse
from rules.geography.borders import neighbours
from rules.nations import court, settling, trade, transfers
from rules.world import God, Region, World


def _frontier(world: World, god: God | None) -> list[str]:
    groups = world.groups_of(world.nation_of(god))
    near = (other for group in groups for other in neighbours(world, group.id))
    return [world.regions[other].name for other in near if other not in world.groups]


Frontier = Annotated[Region, Thing(Region, _frontier)]


class RealmCommands(commands.Cog):
    @app_commands.command()
    @for_player
    @app_commands.rename(source="from")
    async def transfer(
        self,
        interaction: Interaction,
        to: OwnRegion,
        amount: int,
        source: OwnRegion | None = None,
        as_: GodName | None = None,
    ) -> None:
        """Send Production between your regions

        Args:
            to: The region that receives it
            amount: How much arrives. Any fee is on top
            source: The region that sends it
        """
        done = await act(interaction, as_, transfers.transfer, to, amount, source)
        await done.show()

    @app_commands.command()
    @for_player
    @app_commands.rename(source="from")
    async def settle(
        self,
        interaction: Interaction,
        region: Frontier,
        source: OwnRegion | None = None,
        as_: GodName | None = None,
    ) -> None:
        """Settle an empty region on your border (sealed)

        Args:
            region: The empty region
            source: The region that pays and sends settlers
        """
        done = await act(interaction, as_, settling.settle, region, source)
        await done.show()

    @app_commands.command()
    @for_player
    async def trade(
        self,
        interaction: Interaction,
        nation: AnyNation,
        close: bool = False,
        as_: GodName | None = None,
    ) -> None:
        """Propose, accept or close a trade route

        Args:
            nation: A bordering or charted nation
            close: Close the route, or turn it down
        """
        if close:
            closed = await act(interaction, as_, trade.close_trade, nation)
            await closed.show()
            return
        done = await act(interaction, as_, trade.seek_trade, nation)
        await done.show(trade_proposal(done.game, done.result) if done.result else None)

    @app_commands.command()
    @for_player
    async def edit(
        self,
        interaction: Interaction,
        name: str | None = None,
        capital: OwnRegion | None = None,
        description: str | None = None,
        picture: discord.Attachment | None = None,
        as_: GodName | None = None,
    ) -> None:
        """Change your nation's name, capital or description

        Args:
            name: Its new name
            capital: Its new capital
            description: What its sheet says of it
            picture: A PNG, JPEG, GIF or WebP
        """
        game = await game_of(interaction)
        god = acting_god(interaction, game, as_)
        describes = bool(description or picture)
        edits = bool(name or capital) or not describes
        if edits:
            # Tried first, so that a refusal of either half leaves the other undone.
            rehearse(game.world, court.edit_own_nation, god, name, capital)
        if describes:
            await describe(interaction, ruled_nation(game.world, god), description, picture)
        if edits:
            done = await act(interaction, as_, court.edit_own_nation, name, capital)
            await done.show(nation_sheet(done.world, done.result))


@pressed("trade")
async def _answer_proposal(interaction: Interaction, route_id: int, accept: int) -> None:
    done = await act(interaction, None, trade.answer_proposal, route_id, bool(accept))
    await done.show()
