"""Giving the log a heading for each command, button and form, from its own declaration."""

from typing import Any, cast

from discord import app_commands

from bot.chat.entry import SUBMISSIONS, TAPS
from bot.present.gm.headings import PURPOSES, Purpose
from rules.base.phrases import Phrase, content


def logged_as(heading: Phrase) -> dict[str, Phrase]:
    """The `extras` of a command whose action's label or description would mislead in the log."""
    return {"heading": heading}


def _heading_of(command: app_commands.Command[Any, ..., Any]) -> Phrase:
    """Its own, or the label of its action if that has just one, or else its description."""
    action = vars(command.callback).get("performs")
    heading: Phrase = content(command.description)
    if action and len(action.listings) == 1:
        heading = action.listings[0].label
    return cast(Phrase, command.extras.get("heading", heading))


def declare_purposes(tree: app_commands.CommandTree[Any]) -> None:
    for command in tree.walk_commands():
        if isinstance(command, app_commands.Command):
            PURPOSES[command.qualified_name] = Purpose(_heading_of(command), command.qualified_name)
    for menu in tree.get_commands():
        if isinstance(menu, app_commands.ContextMenu):
            PURPOSES[menu.name] = Purpose(content(menu.name))
    for ending, handlers in (("button", TAPS), ("form", SUBMISSIONS)):
        for verb, (kind, _) in handlers.items():
            heading = kind.heading or (kind.command and PURPOSES[kind.command].heading)
            if heading:
                PURPOSES[f"{verb} {ending}"] = Purpose(heading, kind.command)
