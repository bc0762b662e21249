"""Registering the slash commands, only when they have changed."""

import hashlib
import json
import logging
from pathlib import Path
from typing import Any

from discord.app_commands import CommandTree

log = logging.getLogger(__name__)

_ENTRY_POINT = 4
_ENTRY_POINT_FIELDS = (
    "id name name_localizations description description_localizations type handler "
    "contexts integration_types"
)


async def register_commands(tree: CommandTree[Any], folder: Path) -> None:
    """Enabling Activities adds an entry point command, which Discord lets no sync leave out.

    discord.py knows no such command, so this goes past `tree.sync` to the request behind it.
    """
    http, application = tree.client.http, tree.client.application_id
    commands = [command.to_dict(tree) for command in tree.get_commands()]
    described = json.dumps([application, commands], sort_keys=True)
    digest = hashlib.sha256(described.encode()).hexdigest()
    record = folder / "commands.sha256"
    registered = await http.get_global_commands(application)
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
