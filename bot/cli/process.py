"""Running the client until the host stops it."""

import asyncio
import logging
import signal
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta
from typing import Any

import aiohttp
import discord

from bot.cli.locks import claim
from bot.cli.vitals import Vitals
from bot.client import DivineWeek
from bot.clock import Clock
from bot.settings import Settings
from bot.workers import favour_the_loop
from rules.base.refusal import Refusal

_UNHINDERED = 500
_SECONDS_APART = 300  # Which allows 288 more.


class Logins:
    """This process's logins of the last day, kept on disk. Each shard has its share of the limit."""

    def __init__(self, settings: Settings, clock: Clock) -> None:
        self._record = settings.data / "locks" / f"logins-{settings.own_shards[0]}"
        self._shards = settings.shard_count or 1
        self._clock = clock

    def wait_seconds(self) -> int:
        too_many = len(self._recent()) * self._shards > _UNHINDERED
        return _SECONDS_APART * self._shards if too_many else 0

    def note(self) -> None:
        moments = [*self._recent(), int(self._clock.now().timestamp())]
        with suppress(OSError):  # A full disk must not keep the bot from saying so.
            self._record.write_text(" ".join(map(str, moments)))

    def _recent(self) -> list[int]:
        noted = self._record.read_text().split() if self._record.exists() else []
        now, day = self._clock.now().timestamp(), timedelta(days=1).total_seconds()
        return [int(word) for word in noted if word.isdecimal() and abs(now - int(word)) < day]


log = logging.getLogger(__name__)

_FIRST_RETRY = 2
_LONGEST_RETRY = 300
_NETWORK_TROUBLE = (
    aiohttp.ClientError,
    ConnectionError,
    TimeoutError,
    discord.DiscordServerError,
    discord.GatewayNotFound,
)


class Unreachable(Refusal):
    """Trouble on the way to Discord, which may pass."""


async def until_signalled(work: Coroutine[Any, Any, object]) -> None:
    """Do the work until it ends, or until SIGTERM or Ctrl+C cancels it."""
    loop = asyncio.get_running_loop()
    task = asyncio.create_task(work)
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(task.cancel))
    await asyncio.wait([task])
    if not task.cancelled():
        task.result()


async def run_bot(settings: Settings, clock: Clock) -> None:
    token, vitals = token_of(settings), Vitals(settings, clock)
    with claim(settings.data, settings.shard_count or 1, settings.own_shards):
        async with vitals.beating():
            await _keep_trying(settings, clock, token, vitals)


async def _keep_trying(settings: Settings, clock: Clock, token: str, vitals: Vitals) -> None:
    """Once on the gateway, discord.py reconnects by itself. Until then, this does."""
    delay = _FIRST_RETRY
    while True:
        try:
            await _serve(settings, clock, token, vitals)
            return
        except Unreachable as trouble:
            vitals.delay = str(trouble)
            log.warning("%s The next try is in %d s.", trouble, delay)
        await asyncio.sleep(delay)
        delay = min(delay * 2, _LONGEST_RETRY)


async def _serve(settings: Settings, clock: Clock, token: str, vitals: Vitals) -> None:
    logins = Logins(settings, clock)
    if wait := logins.wait_seconds():
        log.warning("the bot keeps restarting, so it waits %d s to spare the token", wait)
        vitals.delay = "It keeps restarting, so it waits a while to spare the token."
        await asyncio.sleep(wait)
    with plain_login():
        async with DivineWeek(settings, clock) as bot:
            vitals.watch(bot)
            await bot.login(token)
            vitals.delay = ""
            logins.note()
            favour_the_loop()
            await _stay_connected(bot)


async def _stay_connected(bot: DivineWeek) -> None:
    """In a task of its own, or a signal could be lost.

    discord.py joins the gateway inside `asyncio.wait_for`, which in Python 3.11 swallows a
    cancellation that arrives just as its work ends.
    """
    connection = asyncio.create_task(bot.connect())
    try:
        await asyncio.shield(connection)
    finally:
        connection.cancel()


@contextmanager
def plain_login() -> Iterator[None]:
    try:
        yield
    except discord.LoginFailure:
        raise Refusal(
            "Discord refused DISCORD_TOKEN: reset the token in the developer portal "
            "and use the new one."
        ) from None
    except aiohttp.ClientConnectorCertificateError as error:
        raise Unreachable(
            f"Discord's certificate cannot be checked ({error.certificate_error}). Python may have no "
            "certificate store: on macOS run its Install Certificates.command, and on Linux "
            "install ca-certificates. A wrong date does this too."
        ) from None
    except _NETWORK_TROUBLE:
        raise Unreachable("Discord cannot be reached: check this machine's network.") from None


def token_of(settings: Settings) -> str:
    token = settings.token.get_secret_value().strip() if settings.token else ""
    if not token:
        raise Refusal(
            "DISCORD_TOKEN is not set: put the bot's token in the environment or in .env."
        )
    return token
