"""The passages of the news that a god may write for itself."""

from collections.abc import Iterable

import msgspec
from msgspec.structs import replace

from bot.cards.markup import bare_text
from bot.cards.text import key_name, plain, shortened, unbolded
from bot.model.quotes import Quote, Quoting, digest_of, quoted_in, with_writing
from bot.present.effects import said
from rules.base.event import Event, Sealed
from rules.domains.creations import Created
from rules.effects.marks import Cast

_EXCERPT = 300


def own_line(line: str, cast: Cast) -> str:
    """In quotation marks, so that it cannot pass for the game's own report."""
    return f"“{said(_inner(line), cast)}”"


def _inner(text: str) -> str:
    return text.replace("“", "‘").replace("”", "’")


def passage_of(event: Quoting, *, bold: bool = True) -> str:
    """The god's own words if it has any, and otherwise the stock ones."""
    if isinstance(event, Created):
        if not event.written:
            return f"↳ {key_name(event.power)}. {plain(event.about.text)}"
        words = " ".join(bare_text(event.written).split())
        return f"↳ “{plain(_inner(shortened(words, _EXCERPT)))}”"
    if event.written:
        told = own_line(event.written, event.cast)
    else:
        told = said(event.told.text, replace(event.cast, it=event.rite.name if event.rite else ""))
    return told if bold else unbolded(told)


def quotes_of(events: Iterable[Event]) -> list[Quote]:
    """Each passage that these events may show, with its emphasis and without, as in the gazette."""
    quotes = []
    for event in events:
        if isinstance(event, Quoting) and (thing := quoted_in(event)):
            bare = msgspec.json.encode(with_writing(event, {})).decode()
            quote = Quote(
                thing.id, Sealed(type(event).__name__, bare), digest_of(event.written or "")
            )
            forms = {passage_of(event, bold=bold): bold for bold in (False, True)}
            quotes += [replace(quote, bold=bold).shown_as(text) for text, bold in forms.items()]
    return quotes
