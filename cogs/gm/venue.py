"""Starting a campaign, and looking after its channel."""

import asyncio
from typing import Literal, NamedTuple

import discord
from discord import app_commands
from msgspec.structs import replace

from bot import channels
from bot.client import Interaction
from bot.game import Game, Venue
from bot.present import turn
from bot.present.cards import Card, lines
from bot.replies import answer
from bot.store import Change, Store
from bot.store.change import User
from bot.timekeeping import pledge_seed
from cogs.access import GMOnly, game_if_any, game_of, guild_id
from cogs.acting import changing
from rules.dice import SeededDice
from rules.draft import play
from rules.refusal import Refusal, counted
from rules.start import WorldKind, begin
from rules.world import World

_PRESETS = {
    "book": "The rules are `book`, in which a few religions sweep the map; "
    "in `balanced`, fronts hold and new cults can last.",
    "balanced": "The rules are `balanced`, in which religious fronts hold and new cults can last.",
}
_RUNNING = (
    "This server already has a campaign. To move it, give only a channel or a role. "
    "`/gm campaign restart` begins another."
)


class Opening(NamedTuple):
    world: WorldKind | None = None
    regions: int | None = None
    preset: str | None = None
    systems: str | None = None


class VenueCommands(GMOnly):
    @app_commands.command()
    async def setup(
        self,
        interaction: Interaction,
        channel: discord.TextChannel | None = None,
        role: discord.Role | None = None,
        world: WorldKind | None = None,
        regions: int | None = None,
        preset: Literal["book", "balanced"] | None = None,
        systems: str | None = None,
    ) -> None:
        """Start the campaign, or change its channel or GM role

        Args:
            channel: Where I post. By default, here
            role: A role for GMs, besides those with Manage Server
            world: By default, a generated one
            regions: The size of a generated world. By default, 60
            preset: book: religions sweep the map. balanced: fronts hold, and new cults can last
            systems: By default, all. "characters" makes a Degenesis table
        """
        opening = Opening(world, regions, preset, systems)
        if not await game_if_any(interaction):
            await _start(interaction, usable(channel or interaction.channel), role, opening)
        elif opening != Opening() or not (channel or role):
            raise Refusal(_RUNNING)
        else:
            async with changing(interaction) as change:
                _move(change, usable(channel) if channel else None, role)
            interaction.client.outbox.agenda.retry_now(change.game.guild)
            await answer(interaction, turn.gm_status(change.game), private=True)

    @app_commands.command()
    async def status(self, interaction: Interaction) -> None:
        """The clock, who is ready, and any post that is waiting"""
        game = await game_of(interaction)
        outbox = interaction.client.outbox
        failure = interaction.client.scheduler.agenda.failure(game.guild)
        await answer(
            interaction, turn.gm_status(game, outbox.obstacle(game), failure), private=True
        )
        outbox.agenda.retry_now(game.guild)

    @app_commands.command()
    async def repost(self, interaction: Interaction, week: int | None = None) -> None:
        """Send a week's post again

        Args:
            week: By default, the last one that closed
        """
        async with changing(interaction) as change:
            week = _repost(change, change.week - 1 if week is None else week)
        interaction.client.outbox.agenda.retry_now(change.game.guild)
        text = f"The post for Week {week} is on its way to <#{change.game.venue.channel}>."
        await answer(interaction, Card(text=text), private=True)


def usable(channel: object) -> channels.Channel:
    if not isinstance(channel, discord.TextChannel | discord.Thread):
        raise Refusal("I post in a text channel or a thread. Give one as the channel.")
    if obstacle := channels.obstacle(channel):
        raise Refusal(obstacle)
    return channel


async def begin_campaign(
    store: Store, guild: int, venue: Venue, opening: Opening, by: User
) -> Change:
    start = Game.new(guild, World.blank(opening.preset or "book"), venue)
    dice, secret_dice = SeededDice(start.seeds.public), SeededDice(start.seeds.secret)
    begun = await asyncio.to_thread(
        play, start.world, dice, secret_dice, begin, opening.world, opening.regions, opening.systems
    )
    async with store.change(guild, "gm setup", by, start=start) as change:
        if change.game.seeds is not start.seeds:
            raise Refusal(_RUNNING)
        change.adopt(begun)
        pledge_seed(change)
        change.post("welcome")
    return change


async def _start(
    interaction: Interaction, channel: channels.Channel, role: discord.Role | None, opening: Opening
) -> None:
    venue = Venue(0, channel.id, role.id if role else None)
    change = await begin_campaign(
        interaction.client.store, guild_id(interaction), venue, opening, interaction.user
    )
    world = change.world
    landless = world.rules.systems.nations and not world.regions
    missed = channels.lacking(channel, channels.HELPFUL)
    text = lines(
        f"**Week 1** is open, with {counted(len(world.regions), 'region')}. "
        f"I will post in {channel.mention}.",
        _PRESETS[world.campaign.preset] if world.rules.systems.ethos else None,
        "Next, say when weeks close. `/gm schedule` has more ways.",
        "Then add land with `/gm-add region`." if landless else None,
        f"*With {missed} there, I would keep each week's detail in a thread.*" if missed else None,
    )
    card = Card("The campaign has begun", text, buttons=turn.SCHEDULE_BUTTONS)
    await answer(interaction, card, private=True)


def _move(change: Change, channel: channels.Channel | None, role: discord.Role | None) -> None:
    if role:
        change.set_venue(gm_role=role.id)
    if channel and channel.id != change.game.venue.channel:
        change.set_venue(channel=channel.id, status=None)
        change.renew_status()
        change.post("welcome")
        # A post that was cut short starts again, so that the new channel has all of it.
        for post in change.game.posts:
            fresh = replace(post, parts_sent=0, head=None, thread=None, tried_at=None, problem=None)
            change.keep_post(fresh)


def _repost(change: Change, week: int) -> int:
    if change.week == 1:
        raise Refusal("No week has closed yet, so there is no post to send again.")
    if not 1 <= week < change.week:
        raise Refusal(f"Week {week} has no post. The last week to close was {change.week - 1}.")
    if not any((post.kind, post.subject) == ("week", week) for post in change.game.posts):
        change.post("week", week)
    return week
