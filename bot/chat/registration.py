"""Registering the slash commands, only when they have changed."""

import hashlib
import json
import logging
from pathlib import Path
from typing import Any

from discord.app_commands import CommandTree

log = logging.getLogger(__name__)


async def register_commands(tree: CommandTree[Any], folder: Path) -> None:
    commands = [command.to_dict(tree) for command in tree.get_commands()]
    described = json.dumps([tree.client.application_id, commands], sort_keys=True)
    digest = hashlib.sha256(described.encode()).hexdigest()
    record = folder / "commands.sha256"
    if record.exists() and record.read_text() == digest:
        # The record cannot know if something else has cleared them since.
        registered = {command.name for command in await tree.fetch_commands()}
        if registered == {command["name"] for command in commands}:
            return
    await tree.sync()
    record.write_text(digest)
    log.info("registered %d commands", len(commands))
