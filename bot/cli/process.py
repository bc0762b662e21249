"""Running the client until the host stops it."""

import asyncio
import signal
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager
from typing import Any

import aiohttp
import discord

from bot.cli.locks import claim
from bot.client import DivineWeek
from bot.clock import Clock
from bot.settings import Settings
from rules.refusal import Refusal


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
    token = token_of(settings)
    with claim(settings.data, settings.shard_count or 1, settings.own_shards), plain_login():
        async with DivineWeek(settings, clock) as bot:
            await bot.start(token)


@contextmanager
def plain_login() -> Iterator[None]:
    try:
        yield
    except discord.LoginFailure:
        raise Refusal(
            "Discord refused DISCORD_TOKEN: reset the token in the developer portal "
            "and use the new one."
        ) from None
    except (aiohttp.ClientError, discord.DiscordServerError, discord.GatewayNotFound):
        raise Refusal("Discord cannot be reached: check this machine's network.") from None


def token_of(settings: Settings) -> str:
    token = settings.token.get_secret_value().strip() if settings.token else ""
    if not token:
        raise Refusal(
            "DISCORD_TOKEN is not set: put the bot's token in the environment or in .env."
        )
    return token
