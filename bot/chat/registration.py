"""Registering the slash commands, in each language, and only when they have changed."""

import hashlib
import json
import logging
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from discord import Locale
from discord.app_commands import CommandTree
from discord.http import Route

from bot.cards.text import shortened
from bot.locales import language_named
from rules.base.phrases import ENGLISH, Language, content

log = logging.getLogger(__name__)

_ENTRY_POINT = 4
_ENTRY_POINT_FIELDS = (
    "id name name_localizations description description_localizations type handler "
    "contexts integration_types"
)
_LONGEST_DESCRIPTION = 100
_LONGEST_NAME = 32
_LONGEST_COMMAND = 8000
"""Of its names, descriptions and values. Each counts in the language in which it is longest."""


def _parts_of(command: dict[str, Any]) -> list[dict[str, Any]]:
    """The command, then its subcommands, and last their options and choices."""
    parts = [command]
    for part in parts:
        parts += [*part.get("options", ()), *part.get("choices", ())]
    return parts


def localise(command: dict[str, Any], languages: Mapping[str, Language]) -> None:
    """Names that are typed stay in English, since the manual and the bot's answers quote them.

    Discord would refuse every command for one that is too long. So a long text is cut, and when a
    command is full, a text that would lengthen it stays in English.
    """
    parts = _parts_of(command)
    counted = ("name", "description", "value")
    room = _LONGEST_COMMAND - sum(len(str(part.get(key, ""))) for part in parts for key in counted)
    for part in parts:
        field = "description" if part.get("description") else "name"
        is_menu = field == "name" and part is command
        english = part[field]
        texts = {
            locale: shortened(text, _LONGEST_NAME if is_menu else _LONGEST_DESCRIPTION)
            for locale, language in languages.items()
            if (text := language.word(content(english))) != english
        }
        if texts := {key: text for key, text in texts.items() if len(text) <= len(english) + room}:
            part[f"{field}_localizations"] = texts
            room -= max(map(len, (english, *texts.values()))) - len(english)


def described_commands(tree: CommandTree[Any]) -> list[dict[str, Any]]:
    """discord.py's own translator would be asked for every text in each of Discord's 30 locales."""
    languages = {each.value: language_named(each.value) for each in Locale}
    translated = {locale: each for locale, each in languages.items() if each is not ENGLISH}
    commands = [command.to_dict(tree) for command in tree.get_commands()]
    for command in commands:
        localise(command, translated)
    return commands


async def register_commands(tree: CommandTree[Any], folder: Path) -> None:
    """Enabling Activities adds an entry point command, which Discord lets no sync leave out.

    discord.py knows no such command, so this goes past `tree.sync` to the request behind it.
    """
    http, application = tree.client.http, tree.client.application_id
    commands = described_commands(tree)
    described = json.dumps([application, commands], sort_keys=True)
    digest = hashlib.sha256(described.encode()).hexdigest()
    record = folder / "commands.sha256"
    # Unless asked, Discord leaves out the translations, which the entry point would then lose.
    route = Route("GET", "/applications/{application_id}/commands", application_id=application)
    registered = await http.request(route, params={"with_localizations": "true"})
    entry_points = [each for each in registered if each.get("type") == _ENTRY_POINT]
    # The record cannot know if something else has cleared them since.
    names = {each["name"] for each in registered if each not in entry_points}
    is_recorded = record.exists() and record.read_text() == digest
    if is_recorded and names == {command["name"] for command in commands}:
        return
    fields = _ENTRY_POINT_FIELDS.split()
    kept = [{field: each[field] for field in fields if field in each} for each in entry_points]
    await http.bulk_upsert_global_commands(application, [*commands, *kept])
    record.write_text(digest)
    log.info("registered %d commands", len(commands))
