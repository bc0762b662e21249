"""What a release shows and offers, in a form that a later one can be held to."""

import re

import typer
from discord import app_commands

import rules
from bot.chat.entry import SUBMISSIONS, TAPS
from bot.cli import app
from bot.model.events import EVENT_KINDS
from bot.settings import Settings
from rules.gm.house import values_of

SHEETS = {
    "god sheet": ("god", "gods"),
    "nation sheet": ("nation", "nations"),
    "nation region": ("region", "regions"),
    "ethos show": ("ethos", "ethoi"),
    "leader sheet": ("leader", "leaders"),
    "relic show": ("relic", "relics"),
    "character sheet": ("character", "characters"),
}
OWN = ("god sheet", "nation sheet", "turn orders", "deal list", "relic list", "turn standings")


async def sheets_of(server):
    """Every sheet as the GM sees it, and each player's own, as lists of lines."""
    world, said = await server.world(), {}
    for command, (option, table) in SHEETS.items():
        for thing in getattr(world, table):
            said[f"{command} {thing.name}"] = await server.gm(command, **{option: thing.name})
    for player in ("one", "two", "three"):
        for command in OWN:
            said[f"{command}, as {player}"] = await getattr(server, player)(command)
    return {
        key: re.sub(r"<@\d+>( \(\w+\))?", "@", each.text).splitlines() for key, each in said.items()
    }


def surface_of(bot):
    """One line for each thing that a habit or a program may depend on."""
    return sorted({*_slash_commands(bot), *_command_line(), *_stored_names(), *_verbs()})


def _slash_commands(bot):
    for command in bot.tree.get_commands():
        if isinstance(command, app_commands.ContextMenu):
            yield f"menu {command.name}"
    for command in bot.tree.walk_commands():
        if isinstance(command, app_commands.Command):
            name = f"/{command.qualified_name}"
            required = [option.display_name for option in command.parameters if option.required]
            yield f"{name} needs {', '.join(required) or 'nothing'}"
            for option in command.parameters:
                yield f"{name} {option.display_name}: {option.type.name}"
                yield from (f"{name} {option.display_name}={c.value}" for c in option.choices)


def _command_line():
    for name, command in typer.main.get_command(app).commands.items():
        yield f"divineweek {name}"
        yield from (f"divineweek {name} {flag}" for p in command.params for flag in p.opts)
    yield from (f"setting {name}" for name in Settings.model_fields)
    yield from (f"python {name}" for name in rules.__all__)


def _stored_names():
    for name, kind in EVENT_KINDS.items():
        required = len(kind.__struct_fields__) - len(kind.__struct_defaults__)
        yield f"event {name} needs {', '.join(kind.__struct_fields__[:required])}"
        yield from (f"event {name}.{field}" for field in kind.__struct_fields__)
    yield from (f"rule {'.'.join(path)}" for path in values_of(rules.load_ruleset()))


def _verbs():
    yield from (f"button {verb}" for verb in TAPS)
    yield from (f"form {verb}" for verb in SUBMISSIONS)
