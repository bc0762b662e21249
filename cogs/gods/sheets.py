"""Gods awaking, their sheets and what they say of themselves."""

import dataclasses

import discord
from discord import app_commands
from discord.ext import commands
from msgspec.structs import replace

from bot.cards import Card, taps
from bot.chat.entry import pressed
from bot.chat.replies import answer
from bot.chat.speaking import check_may_write
from bot.client import Interaction
from bot.panel.homes import homes_button
from bot.present.domains.sheets import with_own_lines
from bot.present.gods.seats import application_buttons
from bot.present.gods.sheets import god_list, god_sheet
from cogs.shared.access import acting_god, game_of, view_in
from cogs.shared.acting import act_as_member
from cogs.shared.options import AnyGod, GodName, for_player, performs
from cogs.shared.writing.descriptions import describe, show_described
from rules.gods.joining import join
from rules.view import seen_by
from rules.world.table import id_of


class SheetCommands(commands.Cog):
    @app_commands.command()
    @performs(join)
    async def create(self, interaction: Interaction, name: str, domain: str | None = None) -> None:
        """Join the game as a new god

        Args:
            name: The god's name
            domain: What it is the god of, such as "storms"
        """
        domain = (domain or "").strip() or None
        if domain:
            check_may_write(interaction, await game_of(interaction))
        done = await act_as_member(interaction, join, name, domain)
        if god := done.result:
            done = dataclasses.replace(done, audience=god.id)
            # Every god starts with the same purse, so this public sheet gives nothing away.
            sheet = god_sheet(done.game, seen_by(done.game.world, god), god)
            await done.show(replace(sheet, buttons=[homes_button()]))
        else:
            (application,) = done.view.applications.where("member", done.change.member)
            await done.show(Card(buttons=application_buttons(application)))

    @app_commands.command()
    async def sheet(self, interaction: Interaction, god: AnyGod | None = None) -> None:
        """A god's Belief, AP, Glory and followers

        Args:
            god: By default, your own
        """
        await _show_sheet(interaction, taps.ShowGod(id_of(god)))

    @app_commands.command(name="list")
    async def list_(self, interaction: Interaction) -> None:
        """Every god, and who plays it"""
        game = await game_of(interaction)
        await answer(interaction, god_list(game, view_in(interaction, game)), private=True)

    @app_commands.command(name="describe")
    @for_player
    async def describe_(
        self,
        interaction: Interaction,
        text: str | None = None,
        picture: discord.Attachment | None = None,
        as_: GodName | None = None,
    ) -> None:
        """Give your god a description or a picture

        Args:
            text: Leave both out for a big form
            picture: A PNG, JPEG, GIF or WebP
        """
        god = acting_god(interaction, await game_of(interaction), as_)
        await describe(interaction, god, text, picture)


@pressed
async def _show_sheet(interaction: Interaction, tap: taps.ShowGod) -> None:
    game = await game_of(interaction)
    god = game.world.gods.require(tap.god) if tap.god else acting_god(interaction, game)
    view = view_in(interaction, game)
    async with interaction.client.store.history(game.guild) as history:
        written = await history.descriptions_of(each.id for each in view.rites.where("god", god.id))
    sheet = god_sheet(game, view, god)
    sheet = with_own_lines(sheet, view, god, {prose.subject: prose for prose in written})
    await show_described(interaction, sheet, god)
