"""The pages of `/help` and `/rules`, which show this server's numbers.

A page needs no marking. Each line is one template for translators, and its `{{ }}` are that
template's named values. A `{% %}` tag ends a template, so put tags only between whole sentences or
between the items of a list. Words inside a tag or an expression need `tr`.
"""

import re
from functools import cache, partial
from importlib.resources import files
from typing import Literal

import jinja2
from jinja2.ext import Extension

from bot.cards import Card, Section
from bot.cards.text import key_name, plain, signed
from bot.locales import listed, tr, tr_plural, worded
from bot.present.domains.sheets import miracle_words
from bot.present.effects import changes_words, effects_words, perks_words, power_words
from bot.present.races.quirks import quirk_words
from rules.base.names import mentioned
from rules.base.phrases import Phrase, Value, content
from rules.core.battles import BATTLE, GREAT_BATTLE
from rules.ruleset import Ruleset

Volume = Literal["help", "rules"]

_BETWEEN_TEMPLATES = re.compile(r"(\{%.*?%\}|\n)")
_MARGINS = re.compile(r"(\s*(?:#+ |- |\d+\. |[,;:.] )?)(.*?)(\s*)$")
_EXPRESSION = re.compile(r"\{\{(.*?)\}\}")
_FIRST_VARIABLE = re.compile(r"(?:\w+\.)*([a-z_]\w*)")


def _files(volume: Volume) -> dict[str, str]:
    """A volume's pages by topic. Each file is named like `10-week.md`: its place, then its topic."""
    names = sorted(page.name for page in (files("bot.present") / "pages" / volume).iterdir())
    return {name.removesuffix(".md").partition("-")[2]: f"{volume}/{name}" for name in names}


TOPICS: dict[Volume, dict[str, str]] = {"help": _files("help"), "rules": _files("rules")}


class _LinesAreTemplates(Extension):
    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        pieces = _BETWEEN_TEMPLATES.split(source)
        pieces[::2] = map(_marked, pieces[::2])
        return "".join(pieces)


def _marked(text: str) -> str:
    """`- Up to {{gods.max_ap}}.` becomes `- {{ tr('Up to {max_ap}.', max_ap=(gods.max_ap)) }}`."""
    if not re.search("[A-Za-z]", _EXPRESSION.sub("", text)):
        return text
    expressions: dict[str, str] = {}

    def placeholder(found: re.Match[str]) -> str:
        expression = found[1].strip()
        name = stem = _FIRST_VARIABLE.findall(expression)[0]
        while expressions.setdefault(name, expression) != expression:
            name = f"{stem}_{len(expressions)}"
        return f"{{{name}}}"

    before, words, after = _MARGINS.findall(text)[0]
    template = _EXPRESSION.sub(placeholder, words)
    values = "".join(f", {name}=({expression})" for name, expression in expressions.items())
    return f"{before}{{{{ tr({template!r}{values}) }}}}{after}"


def _tr(template: str, /, **values: object) -> str:
    """A page may also show a value such as a throw of dice, which gives its own text."""
    shown = {name: each if isinstance(each, Value) else str(each) for name, each in values.items()}
    return worded(Phrase(template).filled(**shown))


@cache
def page_templates() -> jinja2.Environment:
    pages = jinja2.Environment(
        extensions=[_LinesAreTemplates],
        loader=jinja2.PackageLoader("bot.present", "pages"),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    pages.filters |= {"name": key_name, "signed": signed, "listed": listed}
    pages.filters |= {
        "commas": partial(listed, joiner="commas"),
        "content": lambda text: plain(content(text)),
        "mentioned": lambda key: plain(mentioned(key)),
        "miracle": miracle_words,
        "power": power_words,
        "changes": changes_words,
        "effects": effects_words,
        "perks": perks_words,
        "quirk": quirk_words,
    }
    pages.globals |= {"tr": _tr, "tr_plural": tr_plural}
    pages.globals["rumour"] = {"battle": BATTLE, "great_battle": GREAT_BATTLE}
    return pages


def page_text(volume: Volume, topic: str, rules: Ruleset) -> str:
    """Markdown that reads well both in Discord and in the manual."""
    page = page_templates().get_template(TOPICS[volume][topic])
    sections = {name: getattr(rules, name) for name in rules.__struct_fields__}
    return page.render(sections, house=tr("*(house)*"), ruling=tr("*(ruling)*")).strip()


def page_card(volume: Volume, topic: str, rules: Ruleset) -> Card:
    opening, *chapters = page_text(volume, topic, rules).split("\n## ")
    heading, _, text = opening.removeprefix("# ").partition("\n")
    parts = [chapter.partition("\n") for chapter in chapters]
    return Card(heading, text, [Section(subheading, body) for subheading, _, body in parts])
