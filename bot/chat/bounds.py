"""Outer bounds on every command's options, which Discord enforces as a member types.

They are loose on purpose. Within them, the rule that takes a value refuses it in the game's words.
"""

from typing import Any

from discord import AppCommandOptionType
from discord.app_commands import Command, CommandTree
from discord.app_commands.transformers import CommandParameter

from bot.model import prose
from bot.parsing import dice
from rules.base import limits

_LINE = 4 * limits.NAME_LENGTH
"""A name or a phrase. A name is measured only after its accents are joined and its spaces closed."""
_LIST = 6_000
"""The most that Discord allows."""

_PROSE_OPTIONS = {"description", "summary", "text"}
_LIST_OPTIONS = {
    *("gods", "ideals", "neighbours", "players", "regions", "sea_links", "support", "works"),
    *("give", "to", "want"),
    *("leanings", "potentials", "skills"),
    *("loser", "loser_spirit", "winner", "winner_spirit"),
    *("off", "on", "systems", "value"),
}
_LENGTHS = {
    "dice": dice.LONGEST,
    **dict.fromkeys(_PROSE_OPTIONS, prose.LONGEST),
    **dict.fromkeys(_LIST_OPTIONS, _LIST),
}


def bound_options(tree: CommandTree[Any]) -> None:
    """Give a length to all text and a range to every number. An option's own `Range` stands."""
    for command in tree.walk_commands():
        if isinstance(command, Command):
            # discord.py's public `parameters` are read-only views of these.
            for option in command._params.values():
                _bound(option)


def _bound(option: CommandParameter) -> None:
    if option.choices:
        return
    if option.type is AppCommandOptionType.string and option.max_value is None:
        option.max_value = _LENGTHS.get(option.display_name, _LINE)
    if option.type is AppCommandOptionType.integer:
        if option.min_value is None:
            option.min_value = -limits.NUMBER
        if option.max_value is None:
            option.max_value = limits.NUMBER
