"""Moving goods and people, and the nation's own name."""

from typing import Annotated

import discord
from discord import app_commands
from discord.ext import commands

from bot.cards import taps
from bot.chat.entry import pressed
from bot.chat.purposes import logged_as
from bot.client import Interaction
from bot.play.moves import quote_move
from bot.present.nations.sheets import trade_proposal
from cogs.shared.access import acting_god, asker_of, game_of
from cogs.shared.acting import Done, act_as_god, show_result
from cogs.shared.options import (
    AnyNation,
    GodName,
    OwnRegion,
    OwnRegions,
    may_draw,
    option_of,
    performs,
)
from cogs.shared.sealing import act_unless_warned, skips_warnings
from cogs.shared.writing.descriptions import describe
from rules.base.phrases import phrase
from rules.core.territory import ruled_nation
from rules.nations import court, settling, trade, transfers
from rules.world import Region
from rules.world.table import id_of

Colour = Annotated[str, option_of(court.edit_own_nation, "colour")]

Frontier = Annotated[Region, option_of(settling.settle, "target")]


class RealmCommands(commands.Cog):
    @app_commands.command()
    @performs(transfers.transfer)
    @app_commands.rename(source="from")
    async def transfer(
        self,
        interaction: Interaction,
        to: OwnRegion,
        amount: int,
        source: OwnRegions | None = None,
        as_: GodName | None = None,
    ) -> None:
        """Send Production between your regions

        Args:
            to: The region that receives it
            amount: How much arrives. Any fee is on top
            source: The region that sends it, or All
        """
        done = await act_as_god(interaction, as_, transfers.transfer, to, amount, source)
        await done.show()

    @app_commands.command(extras=logged_as(phrase("Settle, or give up a settlement")))
    @performs(settling.settle)
    @app_commands.rename(source="from")
    @may_draw
    @skips_warnings
    async def settle(
        self,
        interaction: Interaction,
        region: Frontier,
        source: OwnRegion | None = None,
        abandon: bool = False,
        draw: bool | None = None,
        confirm: bool = False,
        as_: GodName | None = None,
    ) -> None:
        """Settle an empty region on your border (sealed)

        Args:
            region: The empty region
            source: The region that pays and sends settlers
            abandon: Give up a part-paid settlement. What was paid goes to the next
        """
        if abandon:
            done = await act_as_god(interaction, as_, settling.abandon_settling, region)
            await done.show()
            return
        await act_unless_warned(
            interaction, as_, confirm, Done.show, settling.settle, region, source, draw
        )

    @app_commands.command(extras=logged_as(phrase("Open or close a trade route")))
    @performs(trade.seek_trade)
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
            closed = await act_as_god(interaction, as_, trade.close_trade, nation)
            await closed.show()
            return
        done = await act_as_god(interaction, as_, trade.seek_trade, nation)
        route = done.game.world.routes.get(id_of(done.result))
        await done.show(trade_proposal(done.game, route) if route and not route.open else None)

    @app_commands.command()
    @performs(court.edit_own_nation)
    async def edit(
        self,
        interaction: Interaction,
        name: str | None = None,
        capital: OwnRegion | None = None,
        description: str | None = None,
        picture: discord.Attachment | None = None,
        colour: Colour | None = None,
        as_: GodName | None = None,
    ) -> None:
        """Change your nation's name, capital, colour or description

        Args:
            name: Its new name
            capital: Its new capital
            description: What its sheet says of it
            picture: A PNG, JPEG, GIF or WebP
            colour: On the map
        """
        game = await game_of(interaction)
        god = acting_god(interaction, game, as_)
        describes = bool(description or picture)
        edits = bool(name or capital or colour) or not describes
        if edits:
            # Tried first, so that a refusal of either half leaves the other undone.
            move = court.edit_own_nation.move(god, name, capital, colour)
            quote_move(game, asker_of(interaction, game), move)
        if describes:
            await describe(interaction, ruled_nation(game.world, god), description, picture)
        if edits:
            done = await act_as_god(interaction, as_, court.edit_own_nation, name, capital, colour)
            await show_result(done)


@pressed
async def _answer_proposal(interaction: Interaction, tap: taps.AnswerTrade) -> None:
    done = await act_as_god(interaction, None, trade.answer_proposal, tap.route, tap.accept)
    await done.show()
