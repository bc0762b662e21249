"""The site's pages."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any, cast

import jinja2
from babel.dates import format_date
from msgspec.structs import replace

from bot.cards import Card, File
from bot.cards.markup import html_of
from bot.cards.text import bold, capitalised
from bot.gazette import Item, Past, front_page, weekly
from bot.gazette.myth import Myth
from bot.locales import language, tr, worded
from bot.model.events import Chronicled
from bot.model.game import GENESIS
from bot.model.prose import Prose
from bot.present.ages.crowning import champions_line, judging, verdict, victory_line
from bot.present.ages.sheets import standing_lines
from bot.present.domains.creations import creation_sheet
from bot.present.domains.sheets import with_own_lines
from bot.present.letters.sheets import title_in_book
from bot.present.manual import TOPICS, page_text
from bot.present.races.sheets import race_sheet
from bot.present.sheets import Sheeted, sheet_of
from bot.present.turning.sheets import legend_sheet
from bot.present.wording import Topic, Weight, headline, topic_of, weight_of, words
from bot.site.charts import Charts
from bot.site.finding import Index
from bot.site.record import SHELVES, Linker, Record, page_of, page_of_turn
from bot.store import Entry, Story
from rules.base.event import Event, things_named
from rules.base.names import called, titled
from rules.base.phrases import Joined, Phrase
from rules.view import View
from rules.week import WeekClosed
from rules.world import Creation, God, Legend, Named, Nation, Race, Region, Ruin, Turn

_ARTICLES = 10
_TEASERS = 3
_POSTS_TO_A_PAGE = 100


class Book:
    def __init__(self, record: Record) -> None:
        self._record = record
        self._charts = Charts(record)
        self._index = Index()
        made = record.by_turn().get(GENESIS)
        self._myth = Myth(record.view, made, record.descriptions).in_full() if made else ""
        link = Linker(record.things)
        self._templates = jinja2.Environment(
            loader=jinja2.PackageLoader("bot", "site"),
            autoescape=True,
            finalize=_worded_if_marked,
            undefined=jinja2.StrictUndefined,
        )
        self._templates.filters |= {
            "marked": partial(html_of, link=link),
            "inline": partial(html_of, link=link, inline=True),
            "unlinked": html_of,
            "page": page_of,
            "turn_page": page_of_turn,
            "turn_title": lambda turn: capitalised(turn.name),
        }
        self._templates.globals |= {
            "tr": tr,
            "titled": titled,
            "language": language().code.replace("_", "-"),
            "headline": headline,
            "words": words,
            "is_peg": lambda event: isinstance(event, Chronicled),
            "site": record.title,
            "has_map": record.base is not None,
            "has_posts": bool(record.posts),
            "has_ages": bool(record.endings or record.hall),
        }

    def files(self) -> Iterator[File]:
        record, view = self._record, self._record.view
        yield from self._thing_pages()
        yield from self._post_pages()
        news = self._news()
        yield from self._week_pages(news)
        yield from self._age_pages(news)
        archive = [(turn, items[:_TEASERS]) for turn, items in reversed(news.items())]
        shelves = {heading: view.table(kind) for kind, heading in SHELVES.items()}
        rulebook = [page_text("rules", topic, view.rules) for topic in TOPICS["rules"]]
        yield self._page("weeks.html", "weeks", tr("The weeks"), archive=archive)
        yield self._page("maps.html", "maps", tr("The atlas"))
        yield self._page("names.html", "names", tr("Who and where"), shelves=shelves)
        yield self._page("rules.html", "rules", tr("This server's rules"), pages=rulebook)
        yield self._page("search.html", "search", tr("Search"))
        yield self._page(
            "index.html",
            "index",
            record.title,
            turn=view.turn.name,
            genesis=GENESIS if self._myth else None,
            standings=record.standings,
            charts=self._charts.of_the_world(),
            archive=[each for each in archive if each[1]][:_TEASERS],
        )
        yield from self._index.files()

    def _page(self, name: str, template: str, heading: str, **facts: Any) -> File:
        page = self._templates.get_template(f"{template}.html")
        return File(name, page.render(heading=heading, **facts).encode())

    def _news(self) -> dict[Turn, list[Item]]:
        news, past = {}, Past(1, self._record.view.rules.ages.weeks)
        for turn, entries in self._record.by_turn().items():
            past.week = turn.week
            news[turn] = front_page(self._record.view, entries, past, _ARTICLES)
            past.remember(entries)
        return news

    def _week_pages(self, news: dict[Turn, list[Item]]) -> Iterator[File]:
        stories: dict[Turn, list[Story]] = {}
        for story in weekly.published(self._record.stories):
            stories.setdefault(story.entries[-1].turn, []).append(story)
        letters = self._letters()
        turns = [None, *news, None]
        for place, (turn, entries) in enumerate(self._record.by_turn().items()):
            name, heading = page_of_turn(turn), capitalised(turn.name)
            for prose in (*(each.prose for each in stories.get(turn, ())), *letters.get(turn, ())):
                self._index.add_writing(heading, name, prose)
            lines = [(f"line-{number}", entry.event) for number, entry in enumerate(entries, 1)]
            for anchor, event in lines:
                self._index.add_event(heading, f"{name}#{anchor}", event)
            tables = (event.standings for _, event in lines if isinstance(event, WeekClosed))
            yield self._page(
                name,
                "week",
                heading,
                week=turn.week,
                earlier=turns[place],
                later=turns[place + 2],
                items=news[turn],
                chapters=_chapters(lines),
                standings=standing_lines(next(tables, ())),
                stories=stories.get(turn, []),
                letters=letters.get(turn, []),
                myth=self._myth if turn == GENESIS else "",
            )

    def _letters(self) -> dict[Turn, list[Prose]]:
        letters: dict[Turn, list[Prose]] = {}
        for letter, prose in self._record.letters:
            title = title_in_book(self._record.view, letter)
            letters.setdefault(letter.turn, []).append(replace(prose, title=title))
        return letters

    def _age_pages(self, news: dict[Turn, list[Item]]) -> Iterator[File]:
        record, ages = self._record, []
        for ending in record.endings:
            heading = tr("The Age of {age}", age=called(ending.judged.age))
            ages.append((ending, heading, verdict(ending)))
            yield self._page(
                f"age-{ending.number}.html",
                "age",
                heading,
                ending=ending,
                verdict=verdict(ending),
                judging=judging(ending),
                epilogues=_epilogues(record.stories, ending.number),
                archive=[(week, news[Turn(week)][:1]) for week in ending.weeks],
                last=len(record.endings),
            )
        hall = [
            (
                format_date(each.at, "long", language().code),
                champions_line(each),
                victory_line(each),
            )
            for each in record.hall
        ]
        yield self._page("ages.html", "ages", tr("The ages"), ages=ages, hall=hall)

    def _post_pages(self) -> Iterator[File]:
        posts = self._record.posts
        starts = range(0, len(posts), _POSTS_TO_A_PAGE)
        for number, start in enumerate(starts, 1):
            name, shown = f"voices-{number}.html", posts[start : start + _POSTS_TO_A_PAGE]
            for post in shown:
                self._index.add_writing(
                    tr("Week {week}", week=post.week) if post.week else tr("Said"), name, post
                )
            yield self._page(
                name,
                "voices",
                tr("Voices"),
                posts=shown,
                number=number,
                last=len(starts),
                week=self._record.view.campaign.next_week - 1,
            )

    def _thing_pages(self) -> Iterator[File]:
        deeds = _deeds(self._record.entries)
        for thing in self._record.things:
            about, kind = self._record.descriptions.get(thing.id), type(thing).__name__
            if about and about.picture:
                yield File(f"picture-{thing.id}.webp", about.picture)
            self._index.add_thing(thing, about)
            yield self._page(
                page_of(thing),
                "thing",
                thing.name,
                kind=kind,
                thing=thing,
                sheet=_sheet(self._record.view, thing, self._record.descriptions),
                about=about,
                charts=self._charts.of_thing(thing.id),
                history=_history(thing, deeds.get(thing.id, [])),
            )


def _epilogues(stories: Sequence[Story], age: int) -> dict[int, list[Prose]]:
    """By god."""
    found: dict[int, list[Prose]] = {}
    for prose, entries in stories:
        if isinstance(peg := entries[0].event, Chronicled) and peg.god and peg.age == age:
            found.setdefault(peg.god.id, []).append(prose)
    return found


def _worded_if_marked(value: object) -> object:
    return worded(value) if isinstance(value, Phrase | Joined) else value


def _sheet(view: View, thing: Named, written: Mapping[int, Prose]) -> Card:
    is_described = thing.id in written and bool(written[thing.id].text)
    if isinstance(thing, God):
        return with_own_lines(sheet_of(None, view, thing), view, thing, written)
    if isinstance(thing, Creation):
        return creation_sheet(view, thing, is_described=is_described)
    if isinstance(thing, Race):
        return race_sheet(view, thing, is_described=is_described)
    if isinstance(thing, Legend):
        return legend_sheet(view, thing)
    if not isinstance(thing, Ruin):
        return sheet_of(None, view, cast(Sheeted, thing))
    region = bold(view.regions[thing.region])
    if group := view.groups.get(thing.region):
        nation = bold(view.nations[group.nation])
        return Card(
            text=tr(
                "It lies in {region}, and is a Trade Center of {nation}.",
                region=region,
                nation=nation,
            )
        )
    return Card(text=tr("It lies in {region}, where nobody lives.", region=region))


def _chapters(lines: Sequence[tuple[str, Event]]) -> dict[Phrase, list[tuple[str, Event]]]:
    """Each reported event keeps a line to itself, so that a search can lead to it."""
    chapters: dict[Phrase, list[tuple[str, Event]]] = {topic.value: [] for topic in Topic}
    for anchor, event in lines:
        if weight_of(event) > Weight.LOG:
            chapters[topic_of(event).value].append((anchor, event))
    return {topic: told for topic, told in chapters.items() if told}


def _deeds(entries: Sequence[Entry]) -> dict[int, list[Entry]]:
    """The reported events, under each thing that they name."""
    deeds: dict[int, list[Entry]] = {}
    for entry in entries:
        if weight_of(entry.event) > Weight.LOG:
            for thing in set(things_named(entry.event)):
                deeds.setdefault(thing, []).append(entry)
    return deeds


def _history(thing: Named, deeds: Sequence[Entry]) -> dict[Turn, list[str]]:
    """By turn, the latest first. A realm's housekeeping would bury the rest."""
    least = Weight.NOTABLE if isinstance(thing, God | Nation | Region) else Weight.DETAIL
    weeks: dict[Turn, list[str]] = {}
    for entry in deeds:
        if weight_of(entry.event) >= least:
            weeks.setdefault(entry.turn, []).append(headline(entry.event))
    return dict(reversed(weeks.items()))
