"""Bringing a game in, and taking it away."""

from collections.abc import Iterable
from typing import Literal

import discord
from discord import app_commands
from discord.ext import commands

from bot.campaign.importing import import_campaign, opened_aside
from bot.campaign.timekeeping import pledge_seed
from bot.chat.members import guild_id
from bot.chat.replies import answer
from bot.client import Interaction
from bot.files.campaigns import write_export
from bot.files.imports import read_import
from bot.files.uploads import download
from bot.files.workbook import write_workbook
from bot.model.game import Game, PostKind, ServerSettings
from bot.present.cards import Card, File, lines
from bot.present.imports import import_details, import_notes
from bot.present.news import news_card
from bot.present.turn import deadline_line
from bot.present.zips import within
from bot.store import Dump
from bot.workers import run_slow
from cogs.gm.starting import usable
from cogs.shared.access import game_if_any, game_of
from cogs.shared.acting import changing, own_up
from cogs.shared.confirming import ask_first
from rules.draft import rehearse
from rules.events import Report
from rules.gm.importing import Imported, MapImport, import_map
from rules.refusal import counted
from rules.view import seen_by
from rules.world import World


class FileCommands(commands.Cog):
    @app_commands.command(name="import")
    async def import_(
        self,
        interaction: Interaction,
        file: discord.Attachment,
        names: discord.Attachment | None = None,
        confirm: bool = False,
    ) -> None:
        """Bring in a spreadsheet, an Azgaar map or an export

        Args:
            file: CSV, TSV, XLSX, JSON or GeoJSON, zipped or not
            names: Azgaar's Provinces CSV, for a GeoJSON
            confirm: Skip the preview
        """
        game = await game_if_any(interaction)
        server = game.server if game else ServerSettings(0, usable(interaction.channel).id)
        with interaction.client.slow_work.claim(guild_id(interaction), "an import"):
            upload = await download(file)
            found = await run_slow(read_import, upload, await download(names) if names else None)
            if isinstance(found, Dump):
                question, replaces = await _ask_of_dump(interaction, game, found), True
            else:
                question, replaces = await run_slow(_ask_of_map, game, found)

        async def save(then: Interaction) -> None:
            with then.client.slow_work.claim(guild_id(then), "an import"):
                if isinstance(found, Dump):
                    await _save_dump(then, found, server)
                else:
                    await _save_map(then, found, server, may_replace=replaces)

        await ask_first(interaction, question, save, confirmed=confirm)

    @app_commands.command()
    async def export(
        self,
        interaction: Interaction,
        format: Literal["json", "xlsx"] = "json",
        archive: int | None = None,
    ) -> None:
        """Take the whole campaign away

        Args:
            format: json has everything, secrets too. xlsx has the public figures
            archive: The number of an earlier campaign, as JSON
        """
        game = await game_of(interaction)
        with interaction.client.slow_work.claim(game.guild, "an export"):
            if format == "xlsx" and archive is None:
                name = f"week-{game.world.week}.xlsx"
                data = await run_slow(write_workbook, game.public)
            else:
                which = archive or f"week-{game.world.week}"
                name = f"campaign-{which}.json"
                dump = await interaction.client.store.dump(game.guild, archive)
                data = await run_slow(write_export, dump)
            file = await run_slow(within, File(name, data), interaction.filesize_limit)
        await own_up(interaction, "exported the campaign")
        warning = "It holds every secret, so keep it to yourself."
        text = "The public figures." if file.name.endswith("xlsx") else warning
        card = Card(text=f"{text} `/gm import` reads it.", files=[file])
        await answer(interaction, card, private=True)


def _ask_of_map(game: Game | None, map_import: MapImport) -> tuple[Card, bool]:
    """The question, and whether it warns that the map will be replaced."""
    world = game.world if game else World.blank()
    trial = rehearse(world, import_map, map_import)
    (imported,) = _imported(trial.reports)
    parts = [
        *import_details(seen_by(world, None), seen_by(trial.world, None)),
        *import_notes(map_import),
    ]
    return news_card([imported], Card("Import this?", sections=parts)), imported.replaced


def _imported(reports: Iterable[Report]) -> list[Imported]:
    return [report.event for report in reports if isinstance(report.event, Imported)]


async def _save_map(
    interaction: Interaction, map_import: MapImport, server: ServerSettings, *, may_replace: bool
) -> None:
    start = Game.new(guild_id(interaction), World.blank(), server)
    async with changing(interaction, start) as change:
        await run_slow(change.play, import_map, map_import, may_replace=may_replace)
        if change.game.seeds is start.seeds:
            pledge_seed(change)
            change.post(PostKind.WELCOME)
    onward = Card(
        text="See it with `/map`, and give each god its player with `/gm seat hand`.",
        sections=import_notes(map_import),
    )
    await answer(interaction, news_card(_imported(change.reports), onward), private=True)


async def _ask_of_dump(interaction: Interaction, game: Game | None, dump: Dump) -> Card:
    async with opened_aside(dump, interaction.client.clock) as (_, found):
        world = found.world
    gods, regions = counted(len(world.gods), "god"), counted(len(world.regions), "region")
    told = f"A campaign in Week {world.week}, with {gods} and {regions}."
    warning = "The present campaign will be archived." if game else None
    return Card("Import this?", lines(told, warning))


async def _save_dump(interaction: Interaction, dump: Dump, server: ServerSettings) -> None:
    if game := await game_if_any(interaction):
        server = game.server
    client = interaction.client
    await import_campaign(client.store, client.clock, guild_id(interaction), dump, server)
    card = Card("The campaign is here", deadline_line(await game_of(interaction)))
    await answer(interaction, card, private=True)
