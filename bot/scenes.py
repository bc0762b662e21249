"""Whose post a scene awaits, and its one nudge after a silence."""

from contextlib import suppress
from datetime import datetime, timedelta

import discord
from msgspec.structs import replace

from bot.agenda import Agenda
from bot.clock import Clock
from bot.game import Game, Scene
from bot.pacing import Pacer
from bot.store import Change, NoCampaign, Store


def nudge_time(scene: Scene) -> datetime | None:
    if scene.nudged or not scene.hours:
        return None
    return scene.last_post + timedelta(hours=scene.hours)


def note_post(change: Change, thread: int | None, member: int | None, at: datetime) -> None:
    """A player has posted, so the turn passes to the next."""
    scene = change.game.scenes.get(thread)
    if scene and member in scene.players and at >= scene.last_post:
        awaited = scene.players[(scene.players.index(member) + 1) % len(scene.players)]
        change.keep_scene(replace(scene, awaited=awaited, last_post=at, nudged=False))


class Stage:
    def __init__(self, client: discord.Client, store: Store, clock: Clock, pacer: Pacer) -> None:
        self._client = client
        self._store = store
        self._clock = clock
        self._pacer = pacer
        self.agenda = Agenda("scenes", clock, self._serve, 4)
        store.watchers.append(self._plan)

    def _plan(self, game: Game) -> None:
        nudges = filter(None, map(nudge_time, game.scenes))
        self.agenda.plan(game.guild, min(nudges, default=None))

    async def catch_up(self, guild: int, scene: Scene) -> None:
        """The bot is not told of ordinary messages, so it looks at who has written when it matters."""
        thread = self._client.get_partial_messageable(scene.id, guild_id=guild)
        game = await self._store.game(guild)
        await self._pacer.turn()
        with suppress(discord.Forbidden, discord.NotFound):
            async for message in thread.history(limit=50):
                member = game.member(message.author.id)
                if member and member.id in scene.players and message.created_at > scene.last_post:
                    async with self._store.change(guild, "scene") as change:
                        note_post(change, scene.id, member.id, message.created_at)
                    return

    async def _serve(self, guild: int) -> None:
        with suppress(NoCampaign):
            for scene in filter(self._is_due, (await self._store.game(guild)).scenes):
                await self.catch_up(guild, scene)
            async with self._store.change(guild, "scene") as change:
                for scene in filter(self._is_due, change.game.scenes):
                    change.keep_scene(replace(scene, nudged=True))
                    change.post("nudge", scene.id, channel=scene.id)

    def _is_due(self, scene: Scene) -> bool:
        when = nudge_time(scene)
        return when is not None and when <= self._clock.now()
