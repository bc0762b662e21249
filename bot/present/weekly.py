"""The weekly post, its detail, and the whole week for one reader."""

from collections import Counter
from collections.abc import Iterator, Sequence

from bot.model.events import SeedPledged, SeedRevealed
from bot.model.game import Game
from bot.present import taps
from bot.present.ages import age_line, contest_sections, standing_lines
from bot.present.cards import GREY, Button, Card, Section, lines, sections
from bot.present.digest import as_they_ended, digest
from bot.present.stories import excerpt
from bot.present.text import plain
from bot.present.turn import PLAY, close_buttons, deadline_line, ready_button
from bot.present.wording import Topic, Weight, headline, topic_of, weight_of, words
from bot.store import Entry, Story
from rules.dealings.free_acts import FreeActMoved
from rules.ending import EndSet
from rules.events import EVERYONE, Event, Report
from rules.gods.glory import Standing, standings
from rules.refusal import counted
from rules.view import View
from rules.week import WeekClosed

_HEADLINES = 7
_OF_A_KIND = 2
_PLACES = 10
_STORIES = 4


def headlines(game: Game, week: int, entries: Sequence[Entry], stories: Sequence[Story]) -> Card:
    """The few biggest events, the standings, a taste of the stories and the next deadline."""
    parts = sections(
        ("Standings", standing_lines(_standings(entries)[:_PLACES])),
        ("Stories", _excerpts(stories)),
        ("Next", [deadline_line(game), age_line(game.public)]),
        ("Dice", _seeds(entries)),
    )
    buttons = [
        PLAY,
        Button("My report", taps.ShowReport(week), primary=True),
        ready_button(game),
        Button("What should I do?", taps.Help()),
        *close_buttons(game),
    ]
    return Card(f"Week {week}", lines(*_news(entries)), parts, buttons)


def _news(entries: Sequence[Entry]) -> Iterator[str]:
    top = biggest(entries)
    for event in top:
        yield f"- {headline(event)}"
    if not top:
        yield "A quiet week. The peoples worked and prayed, and the gods watched."
    if more := len(_reported(entries)) - len(top):
        yield f"\n*The full report has {counted(more, 'more event')}.*"


def _excerpts(stories: Sequence[Story]) -> Iterator[str]:
    for story in stories[:_STORIES]:
        yield excerpt(story.prose)
    if len(stories) > _STORIES:
        yield f"*And {len(stories) - _STORIES} more.*"


def _seeds(entries: Sequence[Entry]) -> list[str | None]:
    """The seed that this week was rolled with, and the hash that pledges the next."""
    seed = pledge = None
    for entry in entries:
        if isinstance(entry.event, SeedRevealed):
            seed = f"Seed {entry.event.seed}"
        elif isinstance(entry.event, SeedPledged) and entry.event.week > entry.week:
            pledge = f"Next seed's SHA-256 {entry.event.digest}"
    return [seed, pledge]


def chapters_of(entries: Sequence[Entry]) -> list[Section]:
    return sections(
        *_chapters(_reported(entries)), ("Standings", standing_lines(_standings(entries)))
    )


def preview_card(week: int, reports: Sequence[Report]) -> Card:
    entries = [Entry(0, week, report.audience, report.event) for report in reports]
    text = "One way that it could go, on throwaway dice. Nothing is saved."
    return Card(f"A preview of Week {week}", text, chapters_of(entries), colour=GREY)


def detail(entries: Sequence[Entry]) -> list[Card]:
    """The whole public week, unless the headlines have said it all."""
    told = _reported(entries)
    table = _standings(entries)
    chapters = []
    if len(told) > len(biggest(entries)) or any("\n" in words(event) for event in told):
        chapters += sections(*_chapters(told))
    if len(table) > _PLACES:
        chapters += sections(("Standings", standing_lines(table)))
    if not chapters:
        return []
    return [Card(f"Week {entries[0].week} in full", sections=chapters, colour=GREY)]


def published(stories: Sequence[Story]) -> list[Story]:
    """Each with its result. A free act that still waits, or was turned down, has none."""

    def is_result(event: Event) -> bool:
        return not isinstance(event, FreeActMoved) or event.stage == "approved"

    results = (
        Story(prose, [entry for entry in entries if is_result(entry.event)])
        for prose, entries in stories
    )
    return [story for story in results if story.entries]


def whole_week(game: Game, week: int, entries: Sequence[Entry], stories: Sequence[Story]) -> Card:
    """One reader's week: what was told to them alone, then what everybody saw."""
    own = _reported([entry for entry in entries if entry.audience != EVERYONE])
    public = _reported([entry for entry in entries if entry.audience == EVERYONE])
    parts = sections(
        ("For you alone", digest(own)),
        *_chapters(public),
        *((plain(story.prose.title), [story.prose.text]) for story in published(stories)),
        ("Standings", standing_lines(_standings(entries))),
    )
    is_open = week == game.public.week
    span = f"Week {week} so far" if is_open else f"Week {week}"
    quiet = "Nothing of note has happened." if is_open else "Nothing of note happened."
    return Card(f"{span}, in full", "" if own or public or stories else quiet, parts)


def standings_card(view: View) -> Card:
    campaign, table = view.campaign, standings(view)
    goal = words(EndSet(campaign.final_week, campaign.winning_glory))
    return Card(
        "Final standings" if campaign.ended else f"Standings in Week {view.week}",
        lines(*standing_lines(table)) or "No god has awoken yet.",
        contest_sections(view),
        footer="" if campaign.ended else goal,
    )


def _reported(entries: Sequence[Entry]) -> list[Event]:
    return [entry.event for entry in entries if weight_of(entry.event) > Weight.LOG]


def biggest(entries: Sequence[Entry]) -> list[Event]:
    """The weightiest, but no more than a couple of one kind while another kind waits."""
    events = as_they_ended([entry.event for entry in entries])
    notable = [event for event in events if weight_of(event) >= Weight.NOTABLE]
    seen = Counter[type[Event]]()
    ranked = []
    for event in sorted(notable, key=weight_of, reverse=True):
        earlier = seen[type(event)]
        seen[type(event)] += 1
        rank = (earlier // _OF_A_KIND, -weight_of(event), earlier)
        ranked.append((rank, event))
    ranked.sort(key=lambda pair: pair[0])
    return [event for _, event in ranked[:_HEADLINES]]


def _standings(entries: Sequence[Entry]) -> Sequence[Standing]:
    return next((e.event.standings for e in entries if isinstance(e.event, WeekClosed)), ())


def _chapters(events: Sequence[Event]) -> Iterator[tuple[str, Iterator[str]]]:
    for topic in Topic:
        yield topic.value, digest([event for event in events if topic_of(event) is topic])
