"""Everything that a member can read, gathered into one Babel catalogue."""

import ast
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from babel.messages.catalog import Catalog
from discord import app_commands
from jinja2 import Environment
from jinja2.ext import extract_from_ast
from msgspec import Struct
from msgspec.structs import fields

from bot.client import DivineWeek
from bot.clock import Clock
from bot.gazette.writing import HEADLINES
from bot.maps.art import MEANINGS
from bot.panel.actions import PANEL_ACTIONS
from bot.present.ages.tributes import EPITHETS
from bot.present.manual import TOPICS, page_templates
from bot.settings import Settings
from bot.site import marked_in_scripts
from rules.base.names import called, mentioned
from rules.base.phrases import Phrase, content
from rules.base.typed import Typed
from rules.computers.letters import VOICES
from rules.computers.mind import AIMS_OF_STEWARDS, LEVELS, STYLES
from rules.gm.approvals import EDITABLE
from rules.nations.plans import OTHER_WORKS
from rules.ruleset import PRESETS, load_ruleset
from rules.ruleset.effects import Wording
from rules.start import DEFAULT_PRESET
from rules.world import TABLES, World
from scripts.translation.markers import ROOT, marked_in, name_of, sources, text_of

_KEY = re.compile(r"[a-z][a-z0-9_-]*")
_SHOW_A_KEY = ("called", "mentioned", "key_name")
_NAMES_A_THING = "called"
"""This text becomes the name of a thing in the game, and names are not translated."""


class Marked(NamedTuple):
    phrase: Phrase
    file: str
    line: int | None = None


async def all_messages() -> Catalog:
    catalogue = Catalog(project="Divine Week", fuzzy=False)
    found = [*_in_python(), *_in_templates(), *_in_data(), *await in_commands()]
    # Babel keeps the first of two that share a singular, so the plural must come first.
    for phrase, file, line in sorted(found, key=lambda each: each.phrase.plural is None):
        template = (phrase.template, phrase.plural) if phrase.plural else phrase.template
        message = catalogue.add(template, locations=[(file, line or 0)], context=phrase.context)
        # Babel takes "50% of" for a placeholder of the older kind.
        message.flags.discard("python-format")
    return catalogue


def _marked(texts: tuple[str, ...], file: str, line: int) -> Marked:
    return Marked(Phrase(texts[0], plural=texts[1] if len(texts) > 1 else None), file, line)


def _key(key: str, file: str) -> Iterator[Marked]:
    if _KEY.fullmatch(key):
        yield from (Marked(called(key), file), Marked(mentioned(key), file))


def _in_python() -> Iterator[Marked]:
    """The values of a `Literal` are keys too, and so is one that is written where it is shown."""
    for source in sources():
        yield from (_marked(texts, source.file, line) for line, texts in marked_in(source))
        for node in source.nodes:
            holders: list[ast.AST] = []
            if isinstance(node, ast.Subscript) and name_of(node.value) == "Literal":
                holders = list(ast.walk(node.slice))
            if isinstance(node, ast.Call) and name_of(node.func) in _SHOW_A_KEY:
                holders = list(node.args)
            for key in filter(None, map(text_of, holders)):
                yield from _key(key, source.file)


def _in_templates() -> Iterator[Marked]:
    pages = [(page_templates(), path) for path in (ROOT / "bot/present/pages").rglob("*.md")]
    site = [(Environment(), path) for path in (ROOT / "bot/site").glob("*.html")]
    for environment, path in sorted([*pages, *site], key=lambda each: each[1]):
        tree = environment.parse(path.read_text("utf-8"))
        for line, _, texts in extract_from_ast(tree, ("tr", "tr_plural"), babel_style=False):
            yield _marked(tuple(map(str, texts or ())), path.relative_to(ROOT).as_posix(), line)
    for name, line, template in marked_in_scripts():
        yield Marked(Phrase(template), f"bot/site/{name}", line)


def _in_data() -> Iterator[Marked]:
    yield from (Marked(words.phrase, "rules/base/typed.py") for words in Typed)
    for preset in PRESETS:
        yield from _in_ruleset(load_ruleset(preset))
    for key in (*STYLES, *LEVELS, *AIMS_OF_STEWARDS):
        yield from _key(key, "rules/data/computers.toml")
    letters = (text for voice in VOICES.values() for lines in voice.values() for text in lines)
    yield from (Marked(content(text), "rules/data/letters.toml") for text in letters)
    for kind, table in TABLES.items():
        yield from (*_key(kind.__name__.lower(), "rules/world"), *_key(table, "rules/world"))
        for column in kind.__struct_fields__:
            yield from _key(column, "rules/world")
    for key in (*TOPICS["help"], *TOPICS["rules"], *OTHER_WORKS, *_fields_of_edits()):
        yield from _key(key, "cogs")
    for listing in PANEL_ACTIONS.values():
        for option in (*listing.steps, *listing.details):
            yield from _key(option.removesuffix("_id"), "bot/panel/labels.py")
    for row in HEADLINES.values():
        for text in filter(None, (*row.says, *row.colour, row.adds)):
            yield Marked(content(text), "bot/gazette/headlines.toml")
    for epithets in EPITHETS.values():
        yield from (
            Marked(content(text), "bot/present/ages/epithets.toml") for text in epithets.titles
        )
    yield from (Marked(content(text), "bot/maps/art.toml") for text in MEANINGS.values())


def _fields_of_edits() -> Iterator[str]:
    world = World.blank(DEFAULT_PRESET)
    for fields_of, _ in EDITABLE.values():
        yield from fields_of(world)


def _in_ruleset(part: object) -> Iterator[Marked]:
    if isinstance(part, Struct):
        for field in fields(part):
            value = getattr(part, field.name)
            if field.type == tuple[Wording, ...]:
                yield from (Marked(content(each), "rules/data") for each in value)
            elif field.type != Wording:
                yield from _in_ruleset(value)
            elif value and field.name != _NAMES_A_THING:
                yield Marked(content(value), "rules/data")
    elif isinstance(part, Mapping):
        yield from _in_ruleset(tuple(part.items()))
    elif isinstance(part, tuple):
        for each in part:
            yield from _in_ruleset(each)
    elif isinstance(part, str):
        yield from _key(part, "rules/data")


async def in_commands() -> list[Marked]:
    with TemporaryDirectory() as data:
        bot = DivineWeek(Settings(data=Path(data), _env_file=None), Clock())
        await bot.load_cogs()
    menus = (each for each in bot.tree.get_commands() if isinstance(each, app_commands.ContextMenu))
    texts = [menu.name for menu in menus]
    for command in bot.tree.walk_commands():
        texts.append(command.description)
        for option in command.parameters if isinstance(command, app_commands.Command) else ():
            texts += [option.description, *(choice.name for choice in option.choices)]
    return [Marked(content(text), "cogs") for text in texts]
