"""Sends the outbox's direct messages, once each. It has its own loop, so no post waits for one."""

import asyncio
import hashlib
import logging
from contextlib import suppress
from datetime import timedelta
from weakref import WeakValueDictionary

import discord
from msgspec.structs import replace

from bot.cards.direct import AnswerCall
from bot.cards.payloads import REPEAT
from bot.chat.addresses import address, address_of, ids_in
from bot.chat.client import ChatClient
from bot.chat.failures import FAILURES, explain, is_refusal
from bot.chat.rendering import message_of
from bot.jobs.loop import AT_ONCE, JobLoop, TryLater
from bot.jobs.pacing import Pacer
from bot.locales import read_for, tr
from bot.model.calls import Call, Reason
from bot.model.game import Game
from bot.present.calls import call_card
from bot.store import Change, NoCampaign, StoreError
from bot.store.calling import keep_calls, matters

log = logging.getLogger(__name__)

_SERVERS = 4
_GIVE_UP = timedelta(days=1)


class Caller:
    def __init__(self, client: ChatClient, pacer: Pacer, urgent: tuple[JobLoop, ...]) -> None:
        self._client = client
        self._store = client.store
        self._pacer = pacer
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self.loop = JobLoop("direct messages", client.clock, self._serve, _SERVERS, urgent)
        self._store.watchers.append(self._plan)

    async def follow(self, change: Change) -> str | None:
        """Send a committed change's alerts now. Returns a line for its GM, which names nobody."""
        guild, gods = change.game.guild, {report.audience for report in change.reports}
        if not any(row.god in gods for row in change.game.calls):
            return None
        with suppress(TryLater, StoreError):
            # In a task of its own, since it sets the address of whatever is said in it.
            await asyncio.create_task(self._serve(guild))
        game = await self._store.game(guild)
        return self._outcome(game, [row for row in game.calls if row.god in gods])

    def _outcome(self, game: Game, rows: list[Call]) -> str:
        players = [game.members[row.id].discord_id for row in rows]
        wishes = self._client.wishes
        if not all(each and wishes.takes_direct_messages(game.guild, each) for each in players):
            return tr("Its player takes no direct messages, and will find this in `/turn report`.")
        if any(row.sending or "ruling" in row.reasons for row in rows):
            return tr(
                "Discord has not taken my alert to its player yet, and I keep trying. "
                "They will find this in `/turn report`."
            )
        if any(row.refusals for row in rows):
            return tr(
                "My alert did not arrive, since Discord refuses my direct messages to its player. "
                "They will find this in `/turn report`."
            )
        return tr("I have alerted its player, who will find this in `/turn report`.")

    def _plan(self, game: Game) -> None:
        now = self._client.clock.now()
        first = min(filter(None, (row.due(now) for row in game.calls)), default=None)
        self.loop.plan(game.guild, AT_ONCE if first and first <= now else first)

    async def _serve(self, guild: int) -> None:
        async with self._locks.setdefault(guild, asyncio.Lock()):
            await self._send_due(guild)

    async def _send_due(self, guild: int) -> None:
        address.set(guild)
        with suppress(NoCampaign):
            # Saved before sending, so that after a crash we look before we send again.
            async with self._store.change(guild, "post") as change:
                unsure = {row.id for row in change.game.calls if row.sending}
                rows = [row for row in change.game.calls if row.id not in unsure]
                keep_calls(change, [self._taken_up(change, row) for row in rows])
            setback = None
            for key in [row.id for row in change.game.calls if row.sending]:
                try:
                    await self._deliver(guild, key, is_unsure=key in unsure)
                except FAILURES as error:
                    setback = error
            if setback:
                raise TryLater(explain(setback)) from setback

    def _taken_up(self, change: Change, row: Call) -> Call:
        """If its time has come, what waited becomes one message, or nothing."""
        now, due = change.now, row.due(change.now)
        if due is None or due > now:
            return row
        if not (news := self._news(change.game, row)):
            return replace(row, reasons=())
        is_report = "report" in news
        return replace(
            row,
            reasons=(),
            sending=news,
            mark=max(row.mark + 1, int(now.timestamp() * 1000)),
            sent_at=now,
            reported_at=now if is_report else row.reported_at,
            since_close=row.since_close + (not is_report and row.reasons != ("letter",)),
        )

    def _news(self, game: Game, row: Call) -> tuple[Reason, ...]:
        """What is still true, and wanted."""
        player, wishes = game.members[row.id].discord_id, self._client.wishes
        if not player or row.is_shut_out or not wishes.takes_direct_messages(game.guild, player):
            return ()
        if not wishes.takes_calls(game.guild, player):
            return ("ruling",) if "ruling" in row.reasons else ()
        god = game.world.gods[row.god]
        # A player who has moved since the close needs no calling back to it.
        is_back = (god.acted or god.ready) and god.id not in game.world.computers
        standing = list(dict.fromkeys(matters(game.view_for(row.id)).values()))
        live = [
            reason
            for reason in row.reasons
            if reason in ("ruling", "letter", *standing)
            or not (is_back or reason in ("offer", "threat"))
        ]
        return tuple(dict.fromkeys((*live, *standing))) if live else ()

    async def _deliver(self, guild: int, key: int, *, is_unsure: bool) -> None:
        game = await self._store.game(guild)
        if not (row := game.calls.get(key)) or not row.sending:
            return
        refusals, player = row.refusals, game.members[key].discord_id
        is_fresh = row.sent_at and self._client.clock.now() - row.sent_at < _GIVE_UP
        if player and is_fresh and self._client.wishes.takes_direct_messages(guild, player):
            try:
                await self._send(game, row, player, is_unsure=is_unsure)
                refusals = 0
            except discord.HTTPException as error:
                if not is_refusal(error):
                    raise
                log.info("server %d: a direct message was refused, code %d", guild, error.code)
                refusals += 1
        async with self._store.change(guild, "post") as change:
            if kept := change.game.calls.get(key):
                keep_calls(change, [replace(kept, sending=(), refusals=refusals)])

    async def _send(self, game: Game, row: Call, player: int, *, is_unsure: bool) -> None:
        if not (server := self._client.get_guild(game.guild)) or server.unavailable:
            raise TryLater("Discord does not show me this server just now.")
        await self._pacer.turn()
        # Discord refuses this for one who has left, and who so could not stop the messages.
        member = await server.fetch_member(player)
        await self._pacer.turn()
        channel = await self._client.create_dm(member)
        if is_unsure and await self._has_arrived(channel, row):
            return
        await self._pacer.turn()
        nonce = hashlib.sha256(f"{game.guild}.{row.id}.{row.mark}".encode()).hexdigest()[:25]
        read_for(game.server.language, self._client.wishes.language_last_read(game.guild, player))
        await channel.send(**message_of(call_card(game, row, server.name)), nonce=nonce)

    async def _has_arrived(self, channel: discord.DMChannel, row: Call) -> bool:
        """Discord forgets a nonce within minutes. Another server's message may bear the same mark."""
        await self._pacer.turn()
        mark = AnswerCall(row.mark).custom_id()
        async for message in channel.history(limit=100):
            marks = [each.partition(REPEAT)[0] for each in ids_in(message)]
            if mark in marks and address_of(message) == address.get():
                return True
        return False
