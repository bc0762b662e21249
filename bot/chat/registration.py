"""Registering the slash commands, in each language, and only when they have changed."""

import hashlib
import json
import logging
from pathlib import Path
from typing import Any

from discord import Locale
from discord.app_commands import (
    CommandTree,
    ContextMenu,
    TranslationContextLocation,
    TranslationContextTypes,
    Translator,
    locale_str,
)
from discord.http import Route

from bot.cards.text import shortened
from bot.locales import language_named
from rules.base.phrases import content

log = logging.getLogger(__name__)

_ENTRY_POINT = 4
_ENTRY_POINT_FIELDS = (
    "id name name_localizations description description_localizations type handler "
    "contexts integration_types"
)
_LONGEST_DESCRIPTION = 100
_LONGEST_NAME = 32
_TYPED = (
    TranslationContextLocation.command_name,
    TranslationContextLocation.group_name,
    TranslationContextLocation.parameter_name,
)


class CommandTranslator(Translator):
    """Names that are typed stay in English, since the manual and the bot's answers quote them."""

    def __init__(self) -> None:
        self._languages = {each: language_named(each.value.replace("-", "_")) for each in Locale}

    async def translate(
        self, string: locale_str, locale: Locale, context: TranslationContextTypes
    ) -> str | None:
        is_menu = isinstance(context.data, ContextMenu)
        if context.location in _TYPED and not is_menu:
            return None
        text = self._languages[locale].word(content(string.message))
        if text == string.message:
            return None
        # Discord would refuse every command for one text that is too long.
        return shortened(text, _LONGEST_NAME if is_menu else _LONGEST_DESCRIPTION)


async def register_commands(tree: CommandTree[Any], folder: Path) -> None:
    """Enabling Activities adds an entry point command, which Discord lets no sync leave out.

    discord.py knows no such command, so this goes past `tree.sync` to the request behind it.
    """
    http, application = tree.client.http, tree.client.application_id
    commands = [
        await command.get_translated_payload(tree, tree.translator)
        if tree.translator
        else command.to_dict(tree)
        for command in tree.get_commands()
    ]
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
