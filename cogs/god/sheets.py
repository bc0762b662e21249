"""Gods awaking, and their sheets."""

from collections.abc import Mapping

from discord import app_commands
from discord.ext import commands
from msgspec.structs import replace

from bot.chat.buttons import pressed
from bot.chat.forms import submitted
from bot.chat.replies import answer
from bot.client import Interaction
from bot.present.advice import homes_button
from bot.present.cards import Card
from bot.present.gods import god_list, god_sheet
from bot.present.seats import application_buttons
from cogs.shared.access import acting_god, game_of, view_of
from cogs.shared.acting import Done, changing
from cogs.shared.options import AnyGod
from cogs.shared.writing.descriptions import show_described
from rules.events import GMS
from rules.gods.joining import join


class SheetCommands(commands.Cog):
    @app_commands.command()
    async def create(self, interaction: Interaction, name: str, domain: str | None = None) -> None:
        """Join the game as a new god

        Args:
            name: The god's name
            domain: What it is the god of, such as "storms"
        """
        await _create(interaction, {"name": name, "domain": domain or ""})

    @app_commands.command()
    async def sheet(self, interaction: Interaction, god: AnyGod | None = None) -> None:
        """A god's Belief, AP, Glory and followers

        Args:
            god: By default, your own
        """
        await _show_sheet(interaction, god.id if god else None)

    @app_commands.command(name="list")
    async def list_(self, interaction: Interaction) -> None:
        """Every god, and who plays it"""
        game = await game_of(interaction)
        await answer(interaction, god_list(game, view_of(interaction, game)), private=True)


@pressed("god")
async def _show_sheet(interaction: Interaction, god_id: int | None = None) -> None:
    game = await game_of(interaction)
    god = game.world.gods[god_id] if god_id else acting_god(interaction, game)
    await show_described(interaction, god_sheet(game, view_of(interaction, game), god), god)


@submitted("god")
async def _create(interaction: Interaction, typed: Mapping[str, str]) -> None:
    async with changing(interaction) as change:
        member = change.key(interaction.user)
        god = change.play(join, member, typed["name"], typed["domain"].strip() or None)
    done = Done(interaction, change, god.id if god else GMS, None)
    if god:
        await done.show(replace(god_sheet(done.game, done.world, god), buttons=[homes_button()]))
    else:
        application = change.world.applications.where("member", member)[0]
        await done.show(Card(buttons=application_buttons(application)))
