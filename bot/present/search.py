"""Finding events and stories by their words."""

from collections.abc import Sequence

from bot.present.cards import GREY, Card, lines, sections
from bot.present.text import plain
from bot.present.wording import Weight, headline, weight_of
from bot.store import Entry, Story
from rules.names import fold, quoted
from rules.refusal import Refusal

_MOST = 200
_AROUND = 12


def search_card(text: str, entries: Sequence[Entry], stories: Sequence[Story]) -> Card:
    """Every word must appear, in any order and letter case."""
    if not (wanted := fold(text[:200]).split()):
        raise Refusal("Give at least one word to look for.")

    def matches(words: str) -> bool:
        folded = fold.__wrapped__(words.replace("\\", ""))
        return all(word in folded for word in wanted)

    def passage(story: Story) -> str:
        words = story.prose.text.split()
        start = max(
            0,
            next((n for n, word in enumerate(words) if wanted[0] in fold(word[:200])), 0) - _AROUND,
        )
        quote = (
            "…" * bool(start)
            + " ".join(words[start : start + 3 * _AROUND])[:400]
            + "…" * (len(words) > start + 3 * _AROUND)
        )
        return f"**Week {story.entries[-1].week} · {plain(story.prose.title)}**: {plain(quote)}"

    told = (
        (entry.week, headline(entry.event))
        for entry in reversed(entries)
        if weight_of(entry.event) > Weight.LOG
    )
    events = [f"**Week {week}** · {line}" for week, line in told if matches(line)]
    tales = [
        passage(story)
        for story in reversed(stories)
        if matches(f"{story.prose.title} {story.prose.text}")
    ]
    return Card(
        f"The chronicle on {plain(quoted(text))}",
        lines(None if events or tales else "It says nothing."),
        sections(("Stories", tales[:_MOST]), ("Events", events[:_MOST])),
        footer=f"The newest {_MOST}. Add a word or a week for the rest."
        * (max(len(events), len(tales)) > _MOST),
        colour=GREY,
    )
