"""The weekly post, its detail, and each player's own report."""

from collections import Counter
from collections.abc import Sequence

from bot.fairness import SeedPledged, SeedRevealed
from bot.game import Game
from bot.present.cards import GREY, Button, Card, Section, lines, sections
from bot.present.digest import digest
from bot.present.stories import excerpt
from bot.present.text import bold, plain
from bot.present.turn import deadline_line, ready_button
from bot.present.wording import Topic, Weight, headline, topic_of, weight_of, words
from bot.store import Entry, Story
from rules.dealings.free_acts import FreeActMoved
from rules.ending import EndSet
from rules.events import EVERYONE, Event, Report
from rules.gods.glory import Standing
from rules.refusal import counted
from rules.week import WeekClosed
from rules.world import World

_HEADLINES = 7
_OF_A_KIND = 2
_PLACES = 10
_STORIES = 4


def headlines(game: Game, week: int, entries: Sequence[Entry], stories: Sequence[Story]) -> Card:
    """The few biggest events, the standings, a taste of the stories and the next deadline."""
    told, top = _reported(entries), biggest(entries)
    table = _standings(entries)
    more = len(told) - len(top)
    return Card(
        f"Week {week}",
        lines(
            *(f"- {headline(event)}" for event in top),
            None if top else "A quiet week. The peoples worked and prayed, and the gods watched.",
            f"\n*The full report has {counted(more, 'more event')}.*" if more else None,
        ),
        sections(
            ("Standings", standing_lines(table[:_PLACES])),
            (
                "Stories",
                [
                    *(excerpt(story.prose) for story in stories[:_STORIES]),
                    f"*And {len(stories) - _STORIES} more.*" * (len(stories) > _STORIES),
                ],
            ),
            ("Next", [deadline_line(game)]),
            ("Dice", _seeds(entries)),
        ),
        [
            Button("My report", "report", (week,), primary=True),
            ready_button(game),
            Button("What should I do?", "help"),
        ],
    )


def _seeds(entries: Sequence[Entry]) -> list[str]:
    """The seed that this week was rolled with, and the hash that pledges the next."""
    revealed = [e.event for e in entries if isinstance(e.event, SeedRevealed)][-1:]
    pledged = [
        e.event for e in entries if isinstance(e.event, SeedPledged) and e.event.week > e.week
    ][-1:]
    return [
        *(f"Seed {r.seed}" for r in revealed),
        *(f"Next seed's SHA-256 {p.digest}" for p in pledged),
    ]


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
    told, table = _reported(entries), _standings(entries)
    said = len(told) == len(biggest(entries)) and not any("\n" in words(e) for e in told)
    chapters = sections(
        *([] if said else _chapters(told)),
        ("Standings", standing_lines(table) if len(table) > _PLACES else []),
    )
    return (
        [Card(f"Week {entries[0].week} in full", sections=chapters, colour=GREY)]
        if chapters
        else []
    )


def published(stories: Sequence[Story]) -> list[Story]:
    """Each with its result. A free act that still waits, or was turned down, has none."""

    def is_result(event: Event) -> bool:
        return not isinstance(event, FreeActMoved) or event.stage == "approved"

    results = (
        Story(prose, [entry for entry in entries if is_result(entry.event)])
        for prose, entries in stories
    )
    return [story for story in results if story.entries]


def report(game: Game, week: int, entries: Sequence[Entry], stories: Sequence[Story]) -> Card:
    """One reader's week: what was told to them alone, then what everybody saw."""
    own = _reported([entry for entry in entries if entry.audience != EVERYONE])
    public = _reported([entry for entry in entries if entry.audience == EVERYONE])
    is_open = week == game.world.week
    return Card(
        f"Week {week}{' so far' if is_open else ''}: your report",
        "" if own or public or stories else f"Nothing of note {'has ' if is_open else ''}happened.",
        sections(
            ("For you alone", digest(own)),
            *_chapters(public),
            *((plain(story.prose.title), [story.prose.text]) for story in published(stories)),
            ("Standings", standing_lines(_standings(entries))),
        ),
    )


def standings_card(world: World, table: Sequence[Standing]) -> Card:
    campaign = world.campaign
    goal = words(EndSet(campaign.final_week, campaign.winning_glory))
    return Card(
        "Final standings" if campaign.ended else f"Standings in Week {world.week}",
        lines(*standing_lines(table)) or "No god has awoken yet.",
        footer="" if campaign.ended else goal,
    )


def standing_lines(table: Sequence[Standing]) -> list[str]:
    return [f"`{s.place:>2}` {bold(s.god)} · Glory {s.glory} · Belief {s.belief}" for s in table]


def _reported(entries: Sequence[Entry]) -> list[Event]:
    return [entry.event for entry in entries if weight_of(entry.event) > Weight.LOG]


def biggest(entries: Sequence[Entry]) -> list[Event]:
    """The weightiest, but no more than a couple of one kind while another kind waits."""
    seen, ranked = Counter[type[Event]](), []
    for event in sorted(_reported(entries), key=weight_of, reverse=True):
        if weight_of(event) >= Weight.NOTABLE:
            ranked.append(
                (seen[type(event)] // _OF_A_KIND, -weight_of(event), seen[type(event)], event)
            )
            seen[type(event)] += 1
    return [event for *_, event in sorted(ranked, key=lambda each: each[:3])[:_HEADLINES]]


def _standings(entries: Sequence[Entry]) -> Sequence[Standing]:
    return next((e.event.standings for e in entries if isinstance(e.event, WeekClosed)), ())


def _chapters(events: Sequence[Event]) -> list[tuple[str, list[str]]]:
    return [(t.value, list(digest([e for e in events if topic_of(e) is t]))) for t in Topic]
