"""Finding events and stories by their words."""

from collections.abc import Sequence

from bot.present.cards import GREY, Card, sections
from bot.present.text import plain
from bot.present.wording import Weight, headline, weight_of
from bot.store import Entry, Story
from rules.names import fold, quoted
from rules.refusal import Refusal

_MOST = 200
_AROUND = 12


def search_card(text: str, entries: Sequence[Entry], stories: Sequence[Story]) -> Card:
    """Every word must appear, in any order and letter case."""
    wanted = fold(text[:200]).split()
    if not wanted:
        raise Refusal("Give at least one word to look for.")

    def matches(words: str) -> bool:
        # Past the cache, which is for names and would keep whole stories.
        folded = fold.__wrapped__(words.replace("\\", ""))
        return all(word in folded for word in wanted)

    told = (
        (entry.week, headline(entry.event))
        for entry in reversed(entries)
        if weight_of(entry.event) > Weight.LOG
    )
    events = [f"**Week {week}** · {line}" for week, line in told if matches(line)]
    tales = [
        _passage(story, wanted[0])
        for story in reversed(stories)
        if matches(f"{story.prose.title} {story.prose.text}")
    ]
    too_many = max(len(events), len(tales)) > _MOST
    return Card(
        f"The chronicle on {plain(quoted(text))}",
        "" if events or tales else "It says nothing.",
        sections(("Stories", tales[:_MOST]), ("Events", events[:_MOST])),
        footer=f"The newest {_MOST}. Add a word or a week for the rest." if too_many else "",
        colour=GREY,
    )


def _passage(story: Story, wanted: str) -> str:
    words = story.prose.text.split()
    found = next((n for n, word in enumerate(words) if wanted in fold(word[:200])), 0)
    start = max(0, found - _AROUND)
    end = start + 3 * _AROUND
    quote = " ".join(words[start:end])[:400]
    if start > 0:
        quote = f"…{quote}"
    if end < len(words):
        quote = f"{quote}…"
    return f"**Week {story.entries[-1].week} · {plain(story.prose.title)}**: {plain(quote)}"
