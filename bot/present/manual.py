"""The pages of `/help` and `/rules`, which show this server's numbers."""

from functools import cache
from importlib.resources import files
from typing import Literal

import jinja2

from bot.cards import Card, Section
from bot.cards.text import key_name, plain, signed
from bot.present.domains.sheets import miracle_words
from bot.present.effects import changes_words, effects_words, power_words
from rules.base.refusal import listed
from rules.ruleset import Ruleset
from rules.ruleset.economy import ADJUSTING_PERKS

Volume = Literal["help", "rules"]


def _files(volume: Volume) -> dict[str, str]:
    """A volume's pages by topic. Each file is named like `10-week.md`: its place, then its topic."""
    names = sorted(page.name for page in (files("bot.present") / "pages" / volume).iterdir())
    return {name.removesuffix(".md").partition("-")[2]: f"{volume}/{name}" for name in names}


TOPICS: dict[Volume, dict[str, str]] = {"help": _files("help"), "rules": _files("rules")}


@cache
def _pages() -> jinja2.Environment:
    pages = jinja2.Environment(
        loader=jinja2.PackageLoader("bot.present", "pages"),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    pages.filters |= {"name": key_name, "signed": signed, "listed": listed, "plain": plain}
    pages.filters |= {
        "miracle": miracle_words,
        "power": power_words,
        "changes": changes_words,
        "effects": effects_words,
    }
    pages.globals |= {"house": "*(house)*", "ruling": "*(ruling)*"}
    pages.globals["adjusting_perks"] = ADJUSTING_PERKS
    return pages


def page_text(volume: Volume, topic: str, rules: Ruleset) -> str:
    """Markdown that reads well both in Discord and in the manual."""
    page = _pages().get_template(TOPICS[volume][topic])
    return page.render({name: getattr(rules, name) for name in rules.__struct_fields__}).strip()


def page_card(volume: Volume, topic: str, rules: Ruleset) -> Card:
    opening, *chapters = page_text(volume, topic, rules).split("\n## ")
    heading, _, text = opening.removeprefix("# ").partition("\n")
    parts = [chapter.partition("\n") for chapter in chapters]
    return Card(heading, text, [Section(subheading, body) for subheading, _, body in parts])
