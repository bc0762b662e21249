"""The weekly post, its detail, and the whole week for one reader."""

from collections.abc import Iterator, Sequence

from bot.cards import GREY, Button, Card, Section, lines, sections, taps
from bot.cards.text import bold, capitalised, name, plain
from bot.gazette import Item, Past, front_page
from bot.gazette.stock import without_worn_lines
from bot.locales import tr, worded
from bot.model.events import SeedKept, SeedPledged, SeedRevealed
from bot.model.game import Game
from bot.present.ages.sheets import age_line, standing_lines
from bot.present.digest import digest, without_a_next_week
from bot.present.domains.sheets import finale_line
from bot.present.passages import quotes_of
from bot.present.turn.status import PLAY, close_buttons, deadline_line, ready_button
from bot.present.wording import Topic, Weight, topic_of, weight_of, words
from bot.present.writing.stories import STORIES, excerpts
from bot.store import Entry, Story
from rules.ages.reckoning import AgeEnded
from rules.base.event import Event, Report
from rules.dealings.free_acts import FreeActMoved
from rules.gods.ending import GameEnded
from rules.gods.glory import Standing
from rules.week import WeekClosed
from rules.world import Interlude, Turn

_HEADLINES = 6
_PLACES = 10


def headlines(game: Game, entries: Sequence[Entry], stories: Sequence[Story], past: Past) -> Card:
    """The front page, the standings, a taste of the stories and the next deadline."""
    week, campaign = past.week, game.public.campaign
    # An interlude has a post of its own, which says what comes next.
    looks_ahead = not (campaign.ended or campaign.interlude)
    parts = sections(
        (
            _heading_of_standings(entries),
            _table(_standings(entries), past.standings),
        ),
        (worded(STORIES), excerpts(stories)),
        (
            tr("Next"),
            [deadline_line(game), age_line(game.public), finale_line(game.public)]
            if looks_ahead
            else [],
        ),
    )
    buttons = [PLAY, Button(tr("My report"), taps.ShowReport(week), primary=True)]
    if looks_ahead:
        buttons += [ready_button(game), Button(tr("What should I do?"), taps.Help())]
        buttons += close_buttons(game)
    items = front_page(game.public, without_a_next_week(entries), past, _HEADLINES)
    return Card(tr("Week {week}", week=week), _news(items), parts, buttons)


def _is_last(entries: Sequence[Entry]) -> bool:
    return any(isinstance(entry.event, GameEnded) for entry in entries)


def _heading_of_standings(entries: Sequence[Entry]) -> str:
    is_judged = any(isinstance(entry.event, AgeEnded) for entry in entries)
    if _is_last(entries):
        return tr("Final standings")
    if not is_judged and any(each.laurels is not None for each in _standings(entries)):
        return tr("Standings, if the age ended now")
    return tr("Standings")


def _news(items: Sequence[Item]) -> str:
    if not items:
        return tr("A quiet week. The peoples worked and prayed, and the gods watched.")
    told = []
    for number, (mark, title, body) in enumerate(items):
        if not title:
            told.append(f"{mark} {body}")
        else:
            told.append(lines(f"{mark} **{title}**" if number else f"### {mark} {title}", body))
    return "\n\n".join(told)


def _table(table: Sequence[Standing], before: Sequence[Standing]) -> Iterator[str]:
    leaders, old_leaders = ([each.god for each in t if each.place == 1] for t in (table, before))
    if len(leaders) == len(old_leaders) == 1 and leaders[0].id != old_leaders[0].id:
        yield tr(
            "👑 {god} takes the lead from {rival}.",
            god=bold(leaders[0]),
            rival=name(old_leaders[0]),
        )
    yield from standing_lines(table[:_PLACES], before)


def _seeds(entries: Sequence[Entry]) -> list[str | None]:
    """The seed that this week was rolled with, and the hash that pledges the next."""
    seed = pledge = None
    for entry in entries:
        if isinstance(entry.event, SeedRevealed):
            seed = tr("Seed {seed}", seed=entry.event.seed)
        elif isinstance(entry.event, SeedKept):
            seed = words(entry.event)
        elif isinstance(entry.event, SeedPledged) and seed and not _is_last(entries):
            pledge = tr("Next seed's SHA-256 {digest}", digest=entry.event.digest)
    return [seed, pledge]


def chapters_of(entries: Sequence[Entry]) -> list[Section]:
    return sections(
        *_chapters(_reported(entries)), (tr("Standings"), standing_lines(_standings(entries)))
    )


def preview_card(turn: Turn, reports: Sequence[Report]) -> Card:
    truths = (report for report in reports if not report.is_hearsay)
    entries = [Entry(0, turn.week, report.audience, report.event) for report in truths]
    text = tr("One way that it could go, on throwaway dice. Nothing is saved.")
    return Card(tr("A preview of {turn}", turn=turn.name), text, chapters_of(entries), colour=GREY)


def detail(entries: Sequence[Entry], past: Past, interlude: Interlude | None = None) -> Card:
    """The whole public week, with its dice."""
    quotes = quotes_of(entry.event for entry in entries)
    entries = without_worn_lines(without_a_next_week(entries), past.worn_lines)
    table = _standings(entries)
    chapters = sections(
        *_chapters(_reported(entries)),
        (tr("Standings"), standing_lines(table, past.standings) if len(table) > _PLACES else ()),
        (tr("Dice"), _seeds(entries)),
    )
    title = tr("{turn} in full", turn=capitalised(Turn(past.week, interlude).name))
    return Card(title, sections=chapters, colour=GREY, quotes=quotes)


def published(stories: Sequence[Story]) -> list[Story]:
    """Each with its result. A free act that still waits, or was turned down, has none."""

    def is_result(event: Event) -> bool:
        return not isinstance(event, FreeActMoved) or event.stage == "approved"

    results = (
        Story(prose, [entry for entry in entries if is_result(entry.event)])
        for prose, entries in stories
    )
    return [story for story in results if story.entries]


def whole_week(game: Game, turn: Turn, entries: Sequence[Entry], stories: Sequence[Story]) -> Card:
    """One reader's week: what was told to them alone, then the news that reached them."""
    entries = without_a_next_week(entries)
    own = _reported([entry for entry in entries if not entry.is_news])
    public = _reported([entry for entry in entries if entry.is_news])
    parts = sections(
        (tr("For you alone"), digest(own)),
        *_chapters(public),
        *((plain(story.prose.title), [story.prose.text]) for story in published(stories)),
        (tr("Standings"), standing_lines(_standings(entries))),
    )
    if turn == game.public.turn:
        title = tr("{turn} so far, in full", turn=capitalised(turn.name))
        quiet = tr("Nothing of note has happened.")
    else:
        title = tr("{turn}, in full", turn=capitalised(turn.name))
        quiet = tr("Nothing of note happened.")
    return Card(title, "" if own or public or stories else quiet, parts)


def _reported(entries: Sequence[Entry]) -> list[Event]:
    return [entry.event for entry in entries if weight_of(entry.event) > Weight.LOG]


def _standings(entries: Sequence[Entry]) -> Sequence[Standing]:
    return next((e.event.standings for e in entries if isinstance(e.event, WeekClosed)), ())


def _chapters(events: Sequence[Event]) -> Iterator[tuple[str, Iterator[str]]]:
    for topic in Topic:
        yield worded(topic.value), digest([event for event in events if topic_of(event) is topic])
