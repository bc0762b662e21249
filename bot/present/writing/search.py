"""What a search looks through, and what it found."""

import hashlib
from collections.abc import Sequence
from functools import cache
from importlib import import_module
from inspect import getsource

from bot.cards import GREY, Card, sections
from bot.cards.markup import bare_text
from bot.cards.text import name, plain
from bot.locales import language, tr
from bot.model.prose import Prose
from bot.present.wording import Weight, headline, weight_of, wording_modules
from bot.store import Story
from bot.store.search import FoundLine, Wording
from rules.base.event import Event
from rules.base.names import fold, quoted
from rules.base.phrases import Language
from rules.domains.miracles import MiracleWorked

MOST_FOUND = 200
_AROUND = 12


def wording() -> Wording:
    return _wording_in(language())


@cache
def _wording_in(tongue: Language) -> Wording:
    """How events are worded for the search index.

    Its mark is made from the wording code, `fold` and the translation, so the index is rebuilt
    whenever one of them changes.
    """
    modules = [*wording_modules(), "rules.base.lookalikes"]
    source = "".join(getsource(import_module(module)) for module in modules).encode()
    translation = tongue.file.read_bytes() if tongue.file else b""
    return Wording(hashlib.sha256(source + translation).hexdigest(), _line_of, bare_text)


def _line_of(event: Event) -> str | None:
    if isinstance(event, MiracleWorked) and event.came and event.rite:
        return f"{name(event.rite)} · {headline(event)}"
    return headline(event) if weight_of(event) > Weight.LOG else None


def search_card(
    text: str,
    first_word: str,
    lines: Sequence[FoundLine],
    stories: Sequence[Story],
    asides: Sequence[Prose],
) -> Card:
    events = [
        tr("**Week {week}** · {text}", week=line.week, text=_line_of(line.event) or "")
        for line in lines[:MOST_FOUND]
    ]
    tales = [
        _passage(tr("Week {week}", week=entries[-1].week), prose, first_word)
        for prose, entries in stories[:MOST_FOUND]
    ]
    tales += [
        _passage(tr("Said") if each.kind == "post" else tr("About"), each, first_word)
        for each in asides
    ]
    too_many = max(len(lines), len(stories)) > MOST_FOUND
    return Card(
        tr("The chronicle on {text}", text=plain(quoted(text))),
        "" if events or tales else tr("It says nothing."),
        sections((tr("Stories"), tales), (tr("Events"), events)),
        footer=tr("The newest {most}. Add a word or a week for the rest.", most=MOST_FOUND)
        if too_many
        else "",
        colour=GREY,
    )


def _passage(label: str, prose: Prose, wanted: str) -> str:
    words = bare_text(prose.text).split()
    found = next((n for n, word in enumerate(words) if wanted in fold(word[:200])), 0)
    start = max(0, found - _AROUND)
    end = start + 3 * _AROUND
    quote = " ".join(words[start:end])[:400]
    if start > 0:
        quote = f"…{quote}"
    if end < len(words):
        quote = f"{quote}…"
    return f"**{label} · {plain(prose.title)}**: {plain(quote)}"
