"""`divineweek check`: all that can be tried without joining the gateway or changing a game."""

import platform
import sys
from collections.abc import AsyncIterator, Callable, Iterator
from pathlib import Path
from tempfile import TemporaryFile
from typing import NamedTuple

import discord

from bot.campaign.backups import Backups
from bot.chat.channels import invite_link
from bot.cli.process import plain_login, token_of
from bot.clock import Clock
from bot.settings import Settings
from bot.store import Store
from bot.store.schema import require_sqlite
from rules.base.phrases import plural_phrase
from rules.base.refusal import Refusal

_NEWEST_TESTED = (3, 15)
_NEAR_VERIFICATION = 75


class Finding(NamedTuple):
    text: str
    is_fault: bool = False


async def check(settings: Settings, say: Callable[[str], object]) -> bool:
    """True if all is well. It says every fault that it finds."""
    say("The settings are valid.")
    faults = 0
    async for text, is_fault in _findings(settings):
        say(f"FAULT: {text}" if is_fault else text)
        faults += is_fault
    to_mend = plural_phrase("{count} fault to mend.", "{count} faults to mend.", faults)
    say(str(to_mend) if faults else "All is ready.")
    return not faults


async def _findings(settings: Settings) -> AsyncIterator[Finding]:
    yield _of_python()
    yield Finding(f"SQLite {require_sqlite()} will do.")
    yield _of_fonts()
    yield (data := _of_folder("data", settings.data))
    yield _of_folder("backup", settings.backup_folder)
    if not data.is_fault:
        async for finding in _of_games(settings):
            yield finding
    try:
        with plain_login():
            async with discord.Client(intents=discord.Intents.none()) as client:
                await client.login(token_of(settings))
                application = client.application
    except Refusal as refusal:
        yield Finding(str(refusal), is_fault=True)
        return
    assert application
    yield Finding(f"Discord accepts the token. Invite the bot with {invite_link(application.id)}")
    for finding in _of_application(application):
        yield finding


def _of_python() -> Finding:
    is_newer = sys.version_info[:2] > _NEWEST_TESTED
    verdict = "is newer than any that the bot was tested on" if is_newer else "will do"
    return Finding(f"Python {platform.python_version()} {verdict}.")


def _of_fonts() -> Finding:
    try:
        from bot.maps.lettering import lettered

        lettered("Aa ש 山", 12, "capitals")
    except (ImportError, OSError, RuntimeError) as error:
        return Finding(f"The map's fonts cannot be read: {error}. Install the bot again.", True)
    return Finding("The map's fonts work.")


def _of_folder(role: str, folder: Path) -> Finding:
    """One that is not there yet is left for the bot to make, as whoever runs it."""
    nearest = next(each for each in (folder, *folder.absolute().parents) if each.exists())
    try:
        TemporaryFile(dir=nearest).close()
    except OSError as error:
        return Finding(f"The {role} folder, {folder}, cannot be written: {error.strerror}.", True)
    return Finding(f"The {role} folder, {folder}, can be written.")


async def _of_games(settings: Settings) -> AsyncIterator[Finding]:
    guilds, backups = Store(settings.data, Clock()).guilds(), Backups(settings, Clock())
    servers = plural_phrase("{count} server", "{count} servers", len(guilds))
    yield Finding(f"The data folder holds {servers}.")
    for guild in guilds:
        if fault := await backups.fault(guild):
            kept = plural_phrase("{count} backup", "{count} backups", len(backups.of(guild)))
            advice = f"It has {kept}: see `divineweek restore --help`."
            yield Finding(f"Server {guild}: {fault}. {advice}", is_fault=True)


def _of_application(application: discord.AppInfo) -> Iterator[Finding]:
    """Its settings in the developer portal."""
    if application.interactions_endpoint_url:
        yield Finding(
            "Discord sends commands to an Interactions Endpoint URL, so the bot would get none. "
            "Clear it on the portal's General Information page.",
            is_fault=True,
        )
    if application.bot_require_code_grant:
        yield Finding(
            "No invite link can add the bot while it Requires OAuth2 Code Grant. "
            "Switch that off on the portal's Bot page.",
            is_fault=True,
        )
    yield from _of_terms(application)
    to_servers = application.guild_integration_config
    if application.user_integration_config and not to_servers:
        yield Finding(
            "The bot cannot be added to servers. Tick Guild Install on the portal's Installation page.",
            is_fault=True,
        )
    install = (to_servers and to_servers.oauth2_install_params) or application.install_params
    if install and "bot" not in install.scopes:
        yield Finding(
            "The portal's own install link, behind Add App, lacks the `bot` scope and would add only "
            "the commands. Use the link above, or add that scope on the Installation page."
        )


def _of_terms(application: discord.AppInfo) -> Iterator[Finding]:
    """What Discord's developer terms ask of a host. None of it stops the bot."""
    if not application.privacy_policy_url:
        yield Finding(
            "Discord's terms ask for a privacy notice. Publish docs/privacy.md, and give its address "
            "as the Privacy Policy URL on the portal's General Information page. `/me` then links it."
        )
    if application.bot_public:
        yield Finding(
            "Public Bot is on, so anybody can add the bot to a server and keep a game on your disk. "
            "If it is only for your own servers, switch that off on the portal's Bot page."
        )
    if (servers := application.approximate_guild_count) >= _NEAR_VERIFICATION:
        yield Finding(
            f"The bot is in about {servers:,} servers. Past 100, Discord lets it join more only "
            "if it is verified, on the portal's App Verification page."
        )
