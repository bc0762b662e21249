"""The Discord client, which holds the store and the background work together."""

import logging
from functools import partial
from importlib import import_module
from typing import TypeAlias

import discord
from discord import app_commands
from discord.ext import commands

from bot.campaign.wishes import Wishes
from bot.chat.bounds import bound_options
from bot.chat.channels import invite_link
from bot.chat.client import ChatClient
from bot.chat.entry import admit_command, take_submission, take_tap
from bot.chat.errors import answer_error
from bot.chat.languages import read_for_member, read_for_server
from bot.chat.purposes import declare_purposes
from bot.chat.registration import register_commands
from bot.clock import Clock
from bot.jobs.caller import Caller
from bot.jobs.computers import Computers
from bot.jobs.copyist import Copyist
from bot.jobs.doorkeeper import Doorkeeper
from bot.jobs.housekeeping import Housekeeping
from bot.jobs.indexing import Indexer
from bot.jobs.nudges import Nudger
from bot.jobs.outbox import Outbox
from bot.jobs.pacing import REQUESTS_PER_SECOND, Pacer
from bot.jobs.requoter import Requoter
from bot.jobs.scheduler import Scheduler
from bot.locales import shipped_languages
from bot.settings import Settings
from bot.store import Store
from bot.workers import run_slow
from rules.base.discovery import modules_in

log = logging.getLogger(__name__)


Interaction: TypeAlias = discord.Interaction["DivineWeek"]


class Tree(app_commands.CommandTree["DivineWeek"]):
    async def interaction_check(self, interaction: Interaction, /) -> bool:
        if interaction.type is discord.InteractionType.autocomplete:
            await read_for_member(interaction)
            return True
        return await admit_command(interaction)

    async def on_error(
        self, interaction: Interaction, error: app_commands.AppCommandError, /
    ) -> None:
        await answer_error(interaction, error)


class DivineWeek(ChatClient):
    def __init__(self, settings: Settings, clock: Clock, *, threads: bool = True) -> None:
        """Without `threads`, a post's detail follows it in the channel."""
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
        super().__init__(
            Store(settings.data, clock, settings.open_servers),
            Wishes(settings, clock),
            clock,
            command_prefix=commands.when_mentioned,
            help_command=None,
            tree_cls=Tree,
            # Messages are for their deletions. Neither intent is privileged.
            intents=discord.Intents(guilds=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            max_messages=None,
            shard_count=settings.shard_count,
            shard_ids=settings.shards,
        )
        self.settings = settings
        self._before_the_break: dict[int, list[discord.Guild]] = {}
        """Each shard's servers, as they were when its connection last dropped."""
        # Discord's limit is for the whole bot, so each process takes its shards' share.
        self.pacer = Pacer(
            REQUESTS_PER_SECOND * len(settings.own_shards) / (settings.shard_count or 1)
        )
        self.housekeeping = Housekeeping(settings, self.store, clock)
        self.outbox = Outbox(self, self.store, clock, self.pacer, threads=threads)
        self.scheduler = Scheduler(self, self.store, clock, self.outbox.loop)
        self.nudger = Nudger(self, self.store, clock, self.pacer)
        self.copyist = Copyist(self, self.store, clock, self.pacer)
        self.requoter = Requoter(self, self.store, clock, self.pacer)
        self.doorkeeper = Doorkeeper(self, self.store, clock, self.pacer)
        urgent = (self.scheduler.loop, self.outbox.loop)
        computers, indexer = (
            Computers(self.store, clock, urgent),
            Indexer(self.store, clock, urgent),
        )
        self._game_loops = [self.scheduler.loop, computers.loop, self.nudger.loop, self.outbox.loop]
        self._game_loops += [self.copyist.loop, self.requoter.loop, self.doorkeeper.loop]
        self.caller = Caller(self, self.pacer, urgent)
        self._game_loops.append(self.caller.loop)
        self.loops = [*self._game_loops, self.housekeeping.loop, indexer.loop]
        for loop in (*self._game_loops, indexer.loop):
            loop.before_each.append(partial(read_for_server, self.store))

    async def load_cogs(self) -> None:
        for name in modules_in("cogs"):
            # A module with no `setup` adds commands to another's group, or only handles buttons.
            if setup := getattr(import_module(name), "setup", None):
                await setup(self)
        bound_options(self.tree)
        declare_purposes(self.tree)

    async def setup_hook(self) -> None:
        await self.load_cogs()
        await run_slow(shipped_languages)
        if 0 in self.settings.own_shards:
            await register_commands(self.tree, self.settings.data)
        for loop in self.loops:
            loop.start()

    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type is discord.InteractionType.component:
            await take_tap(interaction)
        elif interaction.type is discord.InteractionType.modal_submit:
            await take_submission(interaction)

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no text commands, so a message that mentions the bot is not read as one."""

    async def on_shard_disconnect(self, shard: int) -> None:
        self._before_the_break[shard] = [each for each in self.guilds if each.shard_id == shard]

    async def on_shard_connect(self, shard: int) -> None:
        """A new session replays no removal, and discord.py keeps the servers that it leaves out.

        Those that it names are built anew, so any that is the same object has removed the bot.
        """
        for guild in self._before_the_break.pop(shard, ()):
            if self.get_guild(guild.id) is guild:
                self._connection.parse_guild_delete({"id": guild.id})

    async def on_ready(self) -> None:
        for guild in self.guilds:
            await self.on_guild_available(guild)
        for stored in self.store.guilds():
            ours = self.settings.shard_of(stored) in self.settings.own_shards
            if ours and not self.get_guild(stored):
                self._leave(stored)
        assert self.application_id
        log.info("ready. To add the bot to a server, open %s", invite_link(self.application_id))

    async def on_guild_available(self, guild: discord.Guild) -> None:
        """Catch up on whatever fell due while the bot or the server was away."""
        for loop in self._game_loops:
            loop.resume(guild.id)
        self.scheduler.loop.plan(guild.id, self.clock.now())
        self.housekeeping.welcome(guild.id)
        self.outbox.loop.retry_now(guild.id)

    on_guild_join = on_guild_available

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        self._leave(guild.id)

    def _leave(self, guild: int) -> None:
        """Its game waits, in case the bot is added again."""
        for loop in self._game_loops:
            loop.suspend(guild)
        if self.store.has(guild):
            self.housekeeping.bid_farewell(guild)
        else:
            self.housekeeping.loop.plan(guild, None)

    async def on_guild_channel_update(
        self, _: object, changed: discord.abc.GuildChannel | discord.Role
    ) -> None:
        """A permission that a post was waiting for may have been granted."""
        self.outbox.loop.retry_now(changed.guild.id)

    on_guild_role_update = on_guild_channel_update

    async def finish_work(self) -> None:
        for loop in self.loops:
            await loop.stop()
        await self.store.close()

    async def close(self) -> None:
        await self.finish_work()
        await super().close()
