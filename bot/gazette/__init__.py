"""A week's public events as a few articles, ranked and worded."""

from collections.abc import Sequence

from bot.gazette.articles import articles_of
from bot.gazette.past import Past
from bot.gazette.ranking import ranked
from bot.gazette.stock import without_worn_lines
from bot.gazette.writing import Item, Writer
from bot.model.events import SeedRevealed
from bot.store import Entry
from rules.view import View

__all__ = ["Item", "Past", "front_page"]


def front_page(view: View, entries: Sequence[Entry], past: Past, most: int) -> list[Item]:
    """The best first. The week's seed chooses the wordings, so they never change."""
    seeds = (entry.event.seed for entry in entries if isinstance(entry.event, SeedRevealed))
    entries = without_worn_lines(entries, past.worn_lines)
    past.turn_to(entries)
    writer = Writer(next(seeds, ""), past)
    return [writer.write(each) for each in ranked(view, articles_of(entries), past, most)]
