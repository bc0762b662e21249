"""`divineweek check`: the data and the token, without joining the gateway or changing a game."""

from collections.abc import Callable
from tempfile import TemporaryFile

import discord

from bot.campaign.backups import Backups
from bot.chat.channels import invite_link
from bot.cli.process import plain_login, token_of
from bot.clock import Clock
from bot.settings import Settings
from bot.store import Store
from rules.refusal import Refusal, counted


async def check(settings: Settings, say: Callable[[str], object]) -> bool:
    """True if all is well. It says every fault that it finds."""
    guilds = Store(settings.data, Clock()).guilds()
    with TemporaryFile(dir=settings.data):
        servers = counted(len(guilds), "server")
        say(f"The settings are valid. {settings.data} can be written, and holds {servers}.")
    faults = 0
    backups = Backups(settings, Clock())
    for guild in guilds:
        if fault := await backups.fault(guild):
            kept = counted(len(backups.of(guild)), "backup")
            say(f"Server {guild}: {fault}. It has {kept}: see `divineweek restore --help`.")
            faults += 1
    try:
        with plain_login():
            async with discord.Client(intents=discord.Intents.none()) as client:
                await client.login(token_of(settings))
                link = invite_link(client.application_id or 0)
                say(f"Discord accepts the token. Invite the bot with {link}")
    except Refusal as refusal:
        say(str(refusal))
        faults += 1
    return not faults
