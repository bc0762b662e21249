"""Bringing a game in, and taking it away."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal, TypeAlias

import discord
from discord import app_commands
from discord.ext import commands

from bot.campaign.importing import import_campaign, opened_aside
from bot.cards import Card, File, lines
from bot.cards.zips import LARGEST_PART, within
from bot.chat.languages import language_on_discord
from bot.chat.members import guild_id
from bot.chat.replies import answer
from bot.client import Interaction
from bot.files.campaigns import write_export
from bot.files.imports import read_import
from bot.files.parts import Part, joined, missing_from, with_part
from bot.files.spreadsheets import Context
from bot.files.text import ENCODINGS
from bot.files.uploads import download
from bot.files.workbook import write_workbook
from bot.locales import tr, tr_plural, worded
from bot.model.game import Game, ServerSettings
from bot.present.turn.status import deadline_line
from bot.store import Dump
from bot.workers import run_apart, run_slow
from cogs.gm.previews import Preview, take_map, world_of
from cogs.gm.starting import usable
from cogs.shared.access import game_if_any, game_of, view_in
from cogs.shared.acting import own_up
from cogs.shared.confirming import ask_first
from rules.base.phrases import phrase
from rules.gm.importing import MapImport

_Reader: TypeAlias = Callable[[], MapImport | Dump | Part]


class FileCommands(commands.Cog):
    @app_commands.command(name="import")
    @app_commands.choices(
        encoding=[app_commands.Choice(name=name, value=key) for key, name in ENCODINGS.items()]
    )
    async def import_(
        self,
        interaction: Interaction,
        file: discord.Attachment,
        names: discord.Attachment | None = None,
        confirm: bool = False,
        encoding: str | None = None,
    ) -> None:
        """Bring in a spreadsheet, a painted map, a GeoJSON, an Azgaar map or an export

        Args:
            file: CSV, TSV, XLSX, ODS, a picture, JSON or GeoJSON, zipped or not
            names: Names for a picture, borders for a sheet, or Azgaar's Provinces CSV
            confirm: Skip the preview, unless a guess is in doubt
            encoding: For a CSV whose letters come out wrong
        """
        game = await game_if_any(interaction)
        server = game.server if game else _new_server(interaction)
        with interaction.client.slow_work.claim(guild_id(interaction), phrase("an import")):
            upload, named = await download(file), await download(names) if names else None
            # A question keeps what was uploaded, which is far smaller than what is read from it.
            context = Context.of(world_of(game), encoding)
            read: _Reader = partial(read_import, upload, named, context)
            found = await run_apart(read)
            if isinstance(found, MapImport):
                preview = Preview(partial(read_import, upload, named), context, server)
                await take_map(interaction, preview, found, confirm=confirm)
                return
            if isinstance(found, Part):
                if not (parts := await _gather(interaction, found)):
                    return
                read = partial(joined, parts)
                found = joined(parts)
            if confirm:
                await _save_dump(interaction, found, server)
                return
            question = await _ask_of_dump(interaction, game, found)
        save = partial(_read_and_save, read, server)
        await ask_first(interaction, question, save, confirmed=False, holds_upload=True)

    @app_commands.command()
    async def export(
        self,
        interaction: Interaction,
        format: Literal["json", "xlsx"] = "json",
        archive: int | None = None,
    ) -> None:
        """Take the whole campaign away

        Args:
            format: json has everything, secrets too. xlsx has the figures of the sheets
            archive: The number of an earlier campaign, as JSON
        """
        game = await game_of(interaction)
        limit = min(interaction.filesize_limit, LARGEST_PART)
        with interaction.client.slow_work.claim(game.guild, phrase("an export")):
            if format == "xlsx" and archive is None:
                text = tr("The figures that you may see. It holds no sealed order.")
                data = await run_slow(write_workbook, view_in(interaction, game))
                files = [await run_slow(within, File(f"week-{game.world.week}.xlsx", data), limit)]
            else:
                text = tr("It holds every secret, so keep it to yourself.")
                which = archive or f"week-{game.world.week}"
                write = partial(write_export, f"campaign-{which}", limit)
                files = await interaction.client.store.dump(game.guild, write, archive)
        await own_up(interaction, phrase("The GM who plays {god} exported the campaign."))
        for number, file in enumerate(files, 1):
            advice = tr("`/gm import` reads it.")
            if len(files) > 1:
                advice = tr(
                    "This is part {number} of {files}. Keep them all, and give each one unopened to"
                    " `/gm import`, in any order.",
                    number=number,
                    files=len(files),
                )
            await answer(interaction, Card(text=f"{text} {advice}", files=[file]), private=True)


async def _gather(interaction: Interaction, part: Part) -> Sequence[Part] | None:
    """All of an export's parts, if this is the last. Else it waits, and the GM hears for which."""
    waiting, guild = interaction.client.parts, guild_id(interaction)
    held = waiting.find_for(guild) or ()
    parts = with_part(held, part)
    if not (missing := missing_from(parts)):
        waiting.drop_for(guild)
        return parts
    waiting.put(parts, one_for=guild)
    text = lines(
        tr("It is from another export than the parts before it, so I have dropped those.")
        if held and held[0].label.export != part.label.export
        else None,
        worded(missing),
        tr("Give the rest to `/gm import` within an hour, in any order. Nothing has changed yet."),
    )
    await answer(
        interaction, Card(tr("I have part {part}", part=part.label.part), text), private=True
    )
    return None


def _new_server(interaction: Interaction) -> ServerSettings:
    channel = usable(interaction.channel)
    return ServerSettings(0, channel.id, language=language_on_discord(interaction))


async def _read_and_save(read: _Reader, server: ServerSettings, interaction: Interaction) -> None:
    with interaction.client.slow_work.claim(guild_id(interaction), phrase("an import")):
        found = await run_apart(read)
        assert isinstance(found, Dump)
        await _save_dump(interaction, found, server)


async def _ask_of_dump(interaction: Interaction, game: Game | None, dump: Dump) -> Card:
    async with opened_aside(dump, interaction.client.clock) as (_, found):
        world = found.world
    gods = tr_plural("{count} god", "{count} gods", len(world.gods))
    regions = tr_plural("{count} region", "{count} regions", len(world.regions))
    told = tr(
        "A campaign in {turn}, with {gods} and {regions}.",
        turn=world.turn.name,
        gods=gods,
        regions=regions,
    )
    warning = tr("The present campaign will be archived.") if game else None
    return Card(tr("Import this?"), lines(told, warning))


async def _save_dump(interaction: Interaction, dump: Dump, server: ServerSettings) -> None:
    if game := await game_if_any(interaction):
        server = game.server
    client = interaction.client
    await import_campaign(client.store, client.clock, guild_id(interaction), dump, server)
    card = Card(tr("The campaign is here"), deadline_line(await game_of(interaction)))
    await answer(interaction, card, private=True)
