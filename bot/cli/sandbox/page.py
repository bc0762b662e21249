"""simcord's page, made fit to play on: time passes, no tap is lost, and other channels open.

This reaches into the page's private parts, which is why simcord is pinned.
"""

import asyncio
from collections.abc import Mapping
from datetime import UTC, datetime, timedelta
from typing import Any, cast

import simcord
from simcord.backend.access import can_access_channel
from simcord.preview._pages import _Page as Tab

from bot.cli.sandbox.mends import mended
from bot.cli.sandbox.messages import MessageCommands
from bot.cli.sandbox.table import Table
from bot.cli.sandbox.threads import Threads

TICK_SECONDS = 1.0


def wall_time() -> datetime:
    return datetime.now(UTC)


def seconds_behind(env: simcord.Env) -> float:
    return max(0, (wall_time() - env.now()).total_seconds())


class Page:
    def __init__(
        self, env: simcord.Env, table: Table, threads: Threads, messages: MessageCommands, port: int
    ) -> None:
        self._env = env
        self._table = table
        self._messages = messages
        self._home = table.channel
        self._threads = threads
        # simcord does one thing at a time, and the page waits for ever on an action that it turns away.
        self._turn = asyncio.Lock()
        preview = env.preview(
            table.channel, viewers=table.viewers, layout="channel", port=port or None
        )
        self.preview = cast(Any, preview)
        self._act, self.preview._action = self.preview._action, self._act_in_turn
        self.preview._server._static = mended(self.preview._server._static)
        # A tab must outlive a laptop's sleep.
        self.preview._PAGE_LEASE_SECONDS = timedelta(days=30).total_seconds()
        self.preview._MAX_PAGES = 100

    async def keep_time(self) -> None:
        """Until the page ends. Simulated time stands still unless it is moved."""
        while True:
            await asyncio.sleep(TICK_SECONDS)
            async with self._turn:
                if self.preview._closed:
                    return
                requests = len(self._env.http_requests)
                await self._env.advance_time(seconds_behind(self._env))
                if len(self._env.http_requests) != requests and not self.preview._closed:
                    await self.preview.refresh()

    async def _act_in_turn(self, tab_id: str | None, action: object) -> object:
        async with self._turn:
            tab = self.preview._get_page(tab_id)
            if isinstance(action, Mapping):
                # As on Discord, a tap counts even if a post has arrived that the tab has yet to show.
                action = {**action, "published_revision": tab.revision}
            place = self._table.place(tab.channel_id)
            # simcord knows one channel for all tabs, so it is this tab's while the action lasts.
            self.preview.channel = place
            try:
                receipt = await self._act(tab_id, action)
            finally:
                self.preview.channel = self._home
            command, self._messages.waiting = self._messages.waiting, None
            if command:
                await command()
                await self.preview.refresh()
            destination, self._threads.destination = self._threads.destination, None
            if destination:
                self._show(tab, destination)
            elif not can_access_channel(self._env, tab.channel_id, tab.viewer, history=True):
                inbox = self._table.member(tab.viewer.id).user.dm_channel
                self._show(tab, self._home if place.guild else inbox)
            return receipt

    def _show(self, tab: Tab, place: simcord.ChannelHandle) -> None:
        if place is not self._home:
            self._env.backend.get_channel(place.id).topic = f"/back returns to #{self._home.name}"
        self.preview._clear_page_assets(tab)
        member = self._table.member(tab.viewer.id)
        # In direct messages Discord knows a user, and no member of a server.
        tab.viewer = member if place.guild else member.user
        tab.channel_id = place.id
        tab.target_id = tab.window_end_id = None
        tab.generation += 1
        self.preview._publish(tab, reason="navigation")
