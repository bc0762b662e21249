"""Members' writing. Each piece has an embed to itself, so its markdown can touch nothing else."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.cards import Button, Card, File, lines, sections, taps
from bot.cards.markup import bare_text
from bot.cards.text import plain
from bot.locales import tr, tr_plural
from bot.model.events import Chronicled
from bot.model.prose import Prose
from bot.present.passages import quotes_of
from bot.present.wording import words
from bot.store import Entry, Story
from rules.base.phrases import phrase

PARCHMENT = 0xB08D57
REMOVED = phrase("This writing was removed.")
STORIES = phrase("Stories")
"""The heading of the excerpts in a week's post, by which an edit finds them."""
_EXCERPT = 140
_MOST_EXCERPTS = 4
_ROOM_FOR_EXCERPTS = 990


def story_card(prose: Prose, entries: Sequence[Entry] = ()) -> Card:
    """The story as written, above whatever came of it."""
    results = (words(entry.event) for entry in entries if not isinstance(entry.event, Chronicled))
    return Card(
        plain(prose.title),
        prose.text,
        sections((tr("What came of it"), results)),
        colour=PARCHMENT,
        verbatim=True,
        prose=prose.id,
        quotes=quotes_of(entry.event for entry in entries),
    )


def author_buttons(prose: Prose, number: str = "") -> list[Button]:
    edit, remove = tr("Edit"), tr("Remove")
    return [
        Button(f"{edit}{number}", taps.EditProse(prose.id)),
        Button(f"{remove}{number}", taps.RemoveProse(prose.id)),
    ]


def excerpt(prose: Prose) -> str:
    text = " ".join(bare_text(prose.text).split())
    more = "…" if len(text) > _EXCERPT else ""
    return f"**{plain(prose.title)}**: {plain(text[:_EXCERPT])}{more}"


def excerpts(stories: Sequence[Story]) -> list[str]:
    """As many as fit in one field of an embed."""
    shown = [excerpt(story.prose) for story in stories[:_MOST_EXCERPTS]]
    while len(lines(*shown)) > _ROOM_FOR_EXCERPTS:
        shown.pop()
    if more := len(stories) - len(shown):
        shown.append(tr_plural("*And {count} more.*", "*And {count} more.*", more))
    return shown


def with_description(sheet: Card, prose: Prose | None) -> Card:
    if prose is None:
        return sheet
    about = sections((tr("About"), [prose.text]))
    portrait = File("portrait.webp", prose.picture, prose.title) if prose.picture else None
    return replace(sheet, sections=[*sheet.sections, *about], portrait=portrait)
