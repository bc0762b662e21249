"""What a change did, as the reply to whoever made it."""

from collections.abc import Iterable

from msgspec.structs import replace

from bot.present.cards import Card, lines
from bot.present.wording import words
from rules.events import Event


def news_card(events: Iterable[Event], sheet: Card | None = None) -> Card:
    """The events in words, above the sheet of whatever they changed."""
    news = lines(*map(words, events))
    if sheet is None:
        return Card(text=news or "Done.")
    return replace(sheet, text="\n\n".join(filter(None, (news, sheet.text))))
