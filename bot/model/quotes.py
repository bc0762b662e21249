"""Writing that is quoted within the news: a creation's description, and a miracle's line.

No stored event holds it. It is added when the event is read, so that it can be edited and forgotten.
"""

import hashlib
import re
from collections.abc import Mapping
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from bot.model.prose import checked_text
from rules.base.event import Event, Ref, Sealed
from rules.base.phrases import joined
from rules.base.refusal import Refusal
from rules.domains.creations import Created
from rules.domains.miracles import MiracleWorked
from rules.world import Row

LONGEST_LINE = 240
PLACEHOLDERS = ("god", "place", "nation", "people", "leader")
PLACEHOLDER = re.compile(r"\{(\w+)\}")
_MOST_PLACEHOLDERS = 4

Quoting: TypeAlias = Created | MiracleWorked


def quoted_in(event: Event) -> Ref | None:
    """The thing whose description the event is told with."""
    if isinstance(event, Created):
        return event.creation
    return event.rite if isinstance(event, MiracleWorked) and event.came else None


def with_writing(event: Event, written: Mapping[int, str]) -> Event:
    thing = quoted_in(event)
    return replace(event, written=written.get(thing.id) or None) if thing else event


def digest_of(text: str) -> str:
    return hashlib.blake2b(text.encode(), digest_size=8).hexdigest()


class Quote(Struct, frozen=True):
    """One passage of a message. It is found again by its digest, so its words are not kept."""

    subject: int
    event: Sealed
    """Without its writing."""
    source: str
    """The digest of the writing that the passage was made from."""
    digest: str = ""
    length: int = 0
    bold: bool = True

    def read(self, written: Mapping[int, str]) -> Quoting:
        is_creation = self.event.kind == Created.__name__
        event = self.event.read(Created) if is_creation else self.event.read(MiracleWorked)
        return replace(event, written=written.get(self.subject) or None)

    def shown_as(self, passage: str) -> "Quote":
        return replace(self, digest=digest_of(passage), length=len(passage))

    def is_stale(self, written: Mapping[int, str]) -> bool:
        return self.source != digest_of(written.get(self.subject, ""))


class Quotation(Row, frozen=True):
    """Under the id of a public message that has passages which follow writing."""

    channel: int
    quotes: tuple[Quote, ...]
    stale: bool = False

    @property
    def subjects(self) -> set[int]:
        return {quote.subject for quote in self.quotes}

    def checked_against(self, written: Mapping[int, str]) -> "Quotation":
        return replace(self, stale=any(quote.is_stale(written) for quote in self.quotes))

    def orphaned(self) -> "Quotation":
        """For another campaign, which lacks its writing, and so can only put back the stock words."""
        return replace(self, quotes=tuple(replace(quote, subject=0) for quote in self.quotes))


def checked_line(text: str) -> str:
    """Its bounds keep it within one field of a message, however long the names are."""
    line = checked_text(" ".join(text.split()))
    if len(line) > LONGEST_LINE:
        raise Refusal(
            "That is {length} characters, and the limit is {most}.",
            length=len(line),
            most=LONGEST_LINE,
        )
    named = PLACEHOLDER.findall(line)
    for word in named:
        if word not in PLACEHOLDERS:
            raise Refusal(
                "A line cannot name {word}. It can name {known}.",
                word=f"{{{word}}}",
                known=joined((f"{{{each}}}" for each in PLACEHOLDERS), "or"),
            )
    if len(named) > _MOST_PLACEHOLDERS:
        raise Refusal("A line can have at most {most} names in braces.", most=_MOST_PLACEHOLDERS)
    return line
