"""Starting a campaign, and looking after its channel."""

from collections.abc import Sequence
from typing import Literal

import discord
from discord import app_commands
from discord.ext import commands
from msgspec.structs import replace

from bot.campaign.setup import ALREADY_RUNNING, Opening, begin_campaign, move_campaign, repost
from bot.cards import Card, lines
from bot.cards.text import names
from bot.chat import channels
from bot.chat.languages import language_on_discord, read_for_member
from bot.chat.members import guild_id
from bot.chat.replies import answer
from bot.client import Interaction
from bot.locales import tr, tr_plural, worded
from bot.model.game import GENESIS, ServerSettings
from bot.panel.desk import settings_drawer
from bot.present.turn.paces import PACE_BUTTONS, pace_lines
from cogs.shared.access import game_if_any
from cogs.shared.acting import changing
from cogs.shared.confirming import ask_first
from cogs.shared.desk import desk_of
from cogs.shared.languages import language_typed, suggest_languages
from rules.base.phrases import phrase
from rules.base.refusal import Refusal
from rules.computers.seats import add_rivals
from rules.start import WorldKind
from rules.world import God

_PRESETS = {
    "book": phrase(
        "The rules are `book`, in which a few religions sweep the map; "
        "in `balanced`, fronts hold and new cults can last."
    ),
    "balanced": phrase(
        "The rules are `balanced`, in which religious fronts hold and new cults can last."
    ),
    "saga": phrase(
        "The rules are `saga`, an age of 13 turns with domains, events and laurels. "
        "`/rules topic:brief` has them on a page."
    ),
}


class SetupCommands(commands.Cog):
    @app_commands.command()
    @app_commands.autocomplete(language=suggest_languages)
    async def setup(
        self,
        interaction: Interaction,
        channel: discord.TextChannel | None = None,
        role: discord.Role | None = None,
        world: WorldKind | None = None,
        regions: int | None = None,
        preset: Literal["book", "balanced", "saga"] | None = None,
        systems: str | None = None,
        rivals: int | None = None,
        language: str | None = None,
        confirm: bool = False,
    ) -> None:
        """Start the campaign, or change its channel, GM role or language

        Args:
            channel: Where I post. By default, here
            role: A role for GMs, besides those with Manage Server
            world: A saga begins in the void, where the gods make the world. Otherwise, a generated one
            regions: The size of a generated world. By default, 60
            preset: By default saga, the whole game. book and balanced have no domains, events or ages
            systems: By default, all. "characters" makes a Degenesis table
            rivals: How many computer gods to add. In the void, by default, enough for a table of four
            language: Of all that is public
            confirm: Skip any question
        """
        opening = Opening(world, regions, preset, systems, rivals)
        code = language_typed(language) if language else None
        running = await game_if_any(interaction)
        changes = channel or role or rivals or code
        if running and (opening != Opening(rivals=rivals) or not changes):
            raise Refusal(ALREADY_RUNNING)

        async def set_up(then: Interaction) -> None:
            if running:
                await _move(then, channel, role, rivals, code)
            else:
                await _start(then, usable(channel or interaction.channel), role, opening, code)

        question = Card(
            tr("Make everyone a GM?"),
            tr(
                "Every member has that role. Each could edit the world, read sealed orders and "
                "close the week."
            ),
        )
        for_all = role is not None and role.is_default()
        already = len(running.world.computers) if running and rivals else 0
        if rivals and already and not for_all:
            question = Card(
                tr_plural("Add {count} more rival?", "Add {count} more rivals?", rivals),
                tr_plural(
                    "The computer plays {count} god already.",
                    "The computer plays {count} gods already.",
                    already,
                ),
            )
        await ask_first(
            interaction, question, set_up, confirmed=confirm or not (for_all or already)
        )

    @app_commands.command()
    async def status(self, interaction: Interaction) -> None:
        """Your desk: what needs you, the clock, and undo"""
        await answer(interaction, await desk_of(interaction), private=True)

    @app_commands.command()
    async def repost(self, interaction: Interaction, week: int | None = None) -> None:
        """Send a week's post again

        Args:
            week: By default, the last one that closed. 0 is the creation myth
        """
        async with changing(interaction) as change:
            closed = await repost(change, change.week - 1 if week is None else week)
        interaction.client.outbox.loop.retry_now(change.game.guild)
        channel = f"<#{change.game.server.channel}>"
        text = tr(
            "The post for {turn} is on its way to {channel}.", turn=closed.name, channel=channel
        )
        await answer(interaction, Card(text=text), private=True)


def usable(channel: object) -> channels.Channel:
    if not isinstance(channel, discord.TextChannel | discord.Thread):
        raise Refusal("I post in a text channel or a thread. Give one as the channel.")
    if obstacle := channels.obstacle(channel):
        raise Refusal(obstacle)
    return channel


async def _move(
    interaction: Interaction,
    channel: discord.TextChannel | None,
    role: discord.Role | None,
    rivals: int | None,
    language: str | None,
) -> None:
    home = usable(channel).id if channel else None
    async with changing(interaction) as change:
        move_campaign(change, home, role.id if role else None)
        if language:
            change.set_server(language=language)
        added = [] if rivals is None else change.play(add_rivals, rivals)
    interaction.client.outbox.loop.retry_now(change.game.guild)
    await read_for_member(interaction)
    card = settings_drawer(change.game, None)
    card = replace(card, text=lines(rivals_line(added), card.text))
    await answer(interaction, card, private=True)


async def _start(
    interaction: Interaction,
    channel: channels.Channel,
    role: discord.Role | None,
    opening: Opening,
    language: str | None,
) -> None:
    language = language or language_on_discord(interaction)
    server = ServerSettings(0, channel.id, role.id if role else None, language=language)
    change = await begin_campaign(
        interaction.client.store, guild_id(interaction), server, opening, interaction.user
    )
    await read_for_member(interaction)
    world = change.world
    is_genesis = world.turn == GENESIS
    landless = world.rules.systems.nations and not (world.regions or is_genesis)
    missed = channels.lacking(channel, channels.HELPFUL)
    text = lines(
        tr(
            "**Genesis** is open in {channel}, where the gods gather and make the world. It closes "
            "on the schedule, or when you say, with whoever has come.",
            channel=channel.mention,
        )
        if is_genesis
        else tr_plural(
            "**Week 1** is open, with {count} region. I will post in {channel}.",
            "**Week 1** is open, with {count} regions. I will post in {channel}.",
            len(world.regions),
            channel=channel.mention,
        ),
        worded(_PRESETS[world.campaign.preset]) if world.rules.systems.ethos else None,
        rivals_line(list(world.gods)[-opening.rivals :] if opening.rivals else []),
        tr("Add land with `/gm-add region`.") if landless else None,
        tr(
            "*With {permissions} there, I would keep each week's detail in a thread.*",
            permissions=missed,
        )
        if missed
        else None,
    )
    card = Card(tr("The campaign has begun"), f"{text}\n\n{pace_lines()}", buttons=PACE_BUTTONS)
    await answer(interaction, card, private=True)


def rivals_line(rivals: Sequence[God]) -> str | None:
    return (
        tr("The computer plays {rivals}. `/gm seat computer` changes how.", rivals=names(rivals))
        if rivals
        else None
    )
