"""Giving the log a heading for each command, button and form, from its own declaration."""

from typing import Any

from discord import app_commands

from bot.chat.entry import SUBMISSIONS, TAPS
from bot.present.gm.headings import PURPOSES, Purpose
from rules.base.phrases import Phrase, content


def logged_as(heading: Phrase) -> dict[str, Phrase]:
    """The `extras` of a command whose description would make a poor heading in the log."""
    return {"heading": heading}


def declare_purposes(tree: app_commands.CommandTree[Any]) -> None:
    for command in tree.walk_commands():
        if isinstance(command, app_commands.Command):
            heading = command.extras.get("heading", content(command.description))
            PURPOSES[command.qualified_name] = Purpose(heading, command.qualified_name)
    for menu in tree.get_commands():
        if isinstance(menu, app_commands.ContextMenu):
            PURPOSES[menu.name] = Purpose(content(menu.name))
    for ending, handlers in (("button", TAPS), ("form", SUBMISSIONS)):
        for verb, (kind, _) in handlers.items():
            heading = kind.heading or (kind.command and PURPOSES[kind.command].heading)
            if heading:
                PURPOSES[f"{verb} {ending}"] = Purpose(heading, kind.command)
