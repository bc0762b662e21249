"""The sandbox's server, its four members, and what is on the table when they sit down."""

import discord
import simcord

from bot.cli.sandbox.prologue import PROLOGUE
from bot.model.game import Game, PostKind, Scene
from bot.store import Store


class Table:
    """Made before the simulation starts, and in this order, so that every run has the same ids."""

    def __init__(self, env: simcord.Env, language: str | None = None) -> None:
        self._env = env
        self._language = language
        self.guild = guild = env.create_guild("Divine Week sandbox", preferred_locale=language)
        self.channel = guild.create_text_channel(
            "divine-week", topic="/thread opens a thread, /dms your direct messages"
        )
        self._backstage = guild.create_text_channel("backstage")
        self._role = guild.create_role("GM", permissions=discord.Permissions(manage_guild=True))
        self._gm = guild.add_member(env.create_user("GM"), roles=[self._role])
        self._players = [guild.add_member(env.create_user(f"Player {n}")) for n in (1, 2, 3)]
        self.viewers = [self._gm, *self._players]

    def member(self, user: int) -> simcord.MemberActor:
        return next(viewer for viewer in self.viewers if viewer.id == user)

    def place(self, channel: int | None) -> simcord.ChannelHandle:
        """The thread or the direct messages with this id, or else the game's channel."""
        places = (*self.channel.threads, *(viewer.user.dm_channel for viewer in self.viewers))
        return next((place for place in places if place.id == channel), self.channel)

    def names(self) -> dict[int, str]:
        """Of all that can be mentioned."""
        names = {viewer.id: viewer.name for viewer in self.viewers}
        channels = (self.channel, self._backstage, *self.channel.threads)
        names |= {channel.id: str(channel.name) for channel in channels}
        return names | {self._role.id: self._role.name}

    async def open_genesis(self) -> None:
        """The void, with no clock, so that the GM can play and close each turn at will."""
        await self._run("gm setup", channel=self.channel, role=self._role)

    async def play_prologue(self) -> None:
        """Two players have gods in the sample campaign. The third is new to it."""
        await self._run("gm setup", role=self._role, world="sample", preset="balanced")
        for command, options in PROLOGUE:
            await self._run(command, **options)
        for player, god in zip(self._players, ("Aurel", "Morwen"), strict=False):
            await self._run("gm-edit god", god=god, player=player)
        await self._run("gm schedule", day="Sunday", time="18:00", timezone="UTC", confirm=True)
        await self._run("gm setup", channel=self.channel)
        await self._run("gm repost")

    async def resume(self, store: Store, game: Game) -> None:
        """Messages are not kept, so the last week, or the welcome, and each scene's opening are posted again."""
        async with store.change(game.guild, "scene") as change:
            if self._language:
                change.set_server(language=self._language)
            for scene in game.scenes:
                self._reopen(game, scene)
                change.post(PostKind.SCENE, scene.id, channel=scene.id)
            if game.world.week == 1 and game.server.channel == self.channel.id:
                change.post(PostKind.WELCOME)
        if game.server.channel != self.channel.id:
            await self._run("gm setup", channel=self.channel)
        if game.world.week > 1:
            await self._run("gm repost")

    def _reopen(self, game: Game, scene: Scene) -> None:
        backend = self._env.backend
        kinds = discord.ChannelType
        kind = kinds.private_thread if scene.private else kinds.public_thread
        # A thread takes the id of the message that it starts from.
        thread = backend.create_thread(
            self.channel.id,
            scene.title,
            backend.bot_user.id,
            type=kind.value,
            message_id=scene.id,
            broadcast=False,
        )
        backend.announce_thread_create(thread)
        for key in scene.players:
            if player := game.members[key].discord_id:
                backend.add_thread_member(scene.id, player)

    async def _run(self, command: str, /, **options: object) -> None:
        await self._gm.slash(self._backstage, command, **options)
