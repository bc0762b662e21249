"""Reminding the awaited player, once, when a scene has been silent for too long."""

from contextlib import suppress
from datetime import datetime, timedelta

import discord
from msgspec.structs import replace

from bot.campaign.scenes import forget_thread, note_post
from bot.chat.failures import FAILURES, explain, is_gone, is_refusal
from bot.clock import Clock
from bot.jobs.loop import AT_ONCE, JobLoop, TryLater
from bot.jobs.pacing import Pacer
from bot.model.game import Game, PostKind, Scene
from bot.store import NoCampaign, Store

_CLOCK_SKEW = timedelta(hours=1)


def next_look(scene: Scene) -> datetime | None:
    """A nudged scene is still read, because a post in it begins a new silence."""
    if not scene.hours:
        return None
    return (scene.last_look or scene.last_post) + timedelta(hours=scene.hours)


class Nudger:
    def __init__(self, client: discord.Client, store: Store, clock: Clock, pacer: Pacer) -> None:
        self._client = client
        self._store = store
        self._clock = clock
        self._pacer = pacer
        self.loop = JobLoop("scenes", clock, self._serve, 4)
        store.watchers.append(self._plan)

    def _plan(self, game: Game) -> None:
        looks = filter(None, map(next_look, game.scenes))
        misdated = any(map(self._is_misdated, game.scenes))
        self.loop.plan(game.guild, AT_ONCE if misdated else min(looks, default=None))

    async def catch_up(self, guild: int, scene: Scene) -> None:
        """It looks at who has written only when that matters, which also covers any downtime."""
        try:
            await self._read(guild, scene)
        except FAILURES as error:
            if is_gone(error):
                await forget_thread(self._store, guild, scene.id)
            elif not is_refusal(error):
                raise TryLater(explain(error)) from error

    async def _read(self, guild: int, scene: Scene) -> None:
        thread = self._client.get_partial_messageable(scene.id, guild_id=guild)
        game = await self._store.game(guild)
        await self._pacer.turn()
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
                for scene in filter(self._is_misdated, change.game.scenes):
                    last_post = min(scene.last_post, change.now)
                    change.keep_scene(replace(scene, last_post=last_post, last_look=change.now))
                for scene in filter(self._is_due, change.game.scenes):
                    change.keep_scene(replace(scene, nudged=True, last_look=change.now))
                    if not scene.nudged:
                        change.post(PostKind.NUDGE, scene.id, channel=scene.id)

    def _is_misdated(self, scene: Scene) -> bool:
        """By a clock that has since been put back. No post or silence would count until that date."""
        return (scene.last_look or scene.last_post) > self._clock.now() + _CLOCK_SKEW

    def _is_due(self, scene: Scene) -> bool:
        when = next_look(scene)
        return when is not None and when <= self._clock.now()
