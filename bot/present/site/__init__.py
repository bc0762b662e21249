"""The chronicle as a static site: no script, no network, and nothing but public facts."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

import jinja2
from markdown_it import MarkdownIt
from markupsafe import Markup

from bot.model.events import Chronicled
from bot.model.prose import Prose
from bot.present import weekly
from bot.present.cards import File
from bot.present.creations import creation_sheet
from bot.present.gods import god_sheet
from bot.present.manual import TOPICS, page_text
from bot.present.maps.drawing import draw_map
from bot.present.nations import nation_sheet
from bot.present.regions import region_sheet
from bot.present.relics import relic_sheet
from bot.present.wording import Weight, headline, weight_of, words
from bot.present.zips import zipped
from bot.store import Entry, Story
from rules.events import things_named
from rules.gods.glory import standings
from rules.survey import Survey, survey
from rules.view import View
from rules.world import Region
from rules.world import World as World

_ZIP_OVERHEAD = 400

MapLink = tuple[str, str]
"""A map's file name and its alt text."""


class Record(NamedTuple):
    """All that the site is made from. Every part is as anyone may see it."""

    title: str
    view: View
    entries: Sequence[Entry]
    stories: Sequence[Story]
    descriptions: Mapping[int, Prose]
    surveys: Sequence[Survey]


@cache
def _templates() -> jinja2.Environment:
    # Only the markup that our own wording uses. Users' text in it is escaped already.
    markdown = MarkdownIt("zero", {"breaks": True}).enable(
        ["emphasis", "escape", "backticks", "newline", "list", "heading"]
    )
    pages = jinja2.Environment(
        loader=jinja2.PackageLoader("bot.present", "site"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
    )
    pages.filters |= {
        "marked": lambda text: Markup(markdown.render(text)),
        "inline": lambda text: Markup(markdown.renderInline(text)),
    }
    pages.globals |= {
        "words": words,
        "headline": headline,
        "is_peg": lambda event: isinstance(event, Chronicled),
    }
    return pages


def _page(record: Record, name: str, template: str, heading: str, **facts: Any) -> File:
    page = _templates().get_template(f"{template}.html")
    return File(f"{name}.html", page.render(site=record.title, heading=heading, **facts).encode())


def _files(record: Record) -> Iterator[File]:
    maps: dict[int, MapLink] = {}
    for week, picture in _maps(record):
        maps[week] = (picture.name, picture.alt)
        yield picture
    weeks: dict[int, list[Entry]] = {week: [] for week in range(1, record.view.week + 1)}
    for entry in record.entries:
        weeks.setdefault(entry.week, []).append(entry)
    yield from _week_pages(record, weeks, maps)
    yield from _sheet_pages(record)
    yield from _front_pages(record, weeks, maps)


def _maps(record: Record) -> Iterator[tuple[int, File]]:
    view = record.view
    if not view.regions:
        return
    before = None
    for now in [*record.surveys, survey(view)]:
        if now.week:
            yield now.week, draw_map(view, "nations", now, before)
        before = now


def _week_pages(
    record: Record, weeks: Mapping[int, Sequence[Entry]], maps: Mapping[int, MapLink]
) -> Iterator[File]:
    stories: dict[int, list[Story]] = {}
    for story in weekly.published(record.stories):
        stories.setdefault(story.entries[-1].week, []).append(story)
    for week in range(1, record.view.week + 1):
        yield _page(
            record,
            f"week-{week}",
            "week",
            f"Week {week}",
            week=week,
            last=record.view.week,
            chapters=weekly.chapters_of(weeks[week]),
            stories=stories.get(week, []),
            map=maps.get(week),
        )


def _sheet_pages(record: Record) -> Iterator[File]:
    view = record.view
    deeds = _deeds(record.entries)
    sheets = [
        *((god, "god", god_sheet(None, view, god)) for god in view.gods),
        *((nation, "nation", nation_sheet(view, nation)) for nation in view.nations),
        *((relic, "relic", relic_sheet(view, relic)) for relic in view.relics),
        *((each, "creation", creation_sheet(view, each)) for each in view.creations),
        *((each, "region", region_sheet(view, each)) for each in _described_regions(record)),
    ]
    for thing, kind, sheet in sheets:
        about = record.descriptions.get(thing.id)
        if about and about.picture:
            yield File(f"picture-{thing.id}.webp", about.picture)
        facts = {"sheet": sheet, "about": about, "deeds": deeds.get(thing.id, [])}
        yield _page(record, f"{kind}-{thing.id}", "thing", thing.name, **facts)


def _described_regions(record: Record) -> list[Region]:
    return [region for region in record.view.regions if region.id in record.descriptions]


def _deeds(entries: Sequence[Entry]) -> dict[int, list[Entry]]:
    """The reported events, under each thing that they name."""
    deeds: dict[int, list[Entry]] = {}
    for entry in entries:
        if weight_of(entry.event) > Weight.LOG:
            for thing in set(things_named(entry.event)):
                deeds.setdefault(thing, []).append(entry)
    return deeds


def _front_pages(
    record: Record, weeks: Mapping[int, Sequence[Entry]], maps: Mapping[int, MapLink]
) -> Iterator[File]:
    view = record.view
    archive = [(week, weekly.biggest(weeks[week])[:3]) for week in range(view.week, 0, -1)]
    rulebook = [page_text("rules", topic, view.rules) for topic in TOPICS["rules"]]
    yield _page(record, "weeks", "weeks", "The weeks", archive=archive)
    yield _page(record, "maps", "maps", "Maps over time", maps=maps)
    yield _page(record, "rules", "rules", "This server's rules", pages=rulebook)
    yield _page(
        record,
        "index",
        "index",
        record.title,
        view=view,
        map=maps.get(view.week),
        standings=standings(view),
        places=_described_regions(record),
        archive=archive[:3],
    )


def site_zips(record: Record, limit: int) -> list[File]:
    """One zip, or several within the limit, to be unpacked into one folder."""
    parts: list[list[File]] = []
    room = 0
    for file in _files(record):
        size = len(file.data) + _ZIP_OVERHEAD
        if size > room:
            parts.append([])
            room = limit
        parts[-1].append(file)
        room -= size
    if len(parts) == 1:
        return [zipped("chronicle.zip", parts[0])]
    return [zipped(f"chronicle-{n}.zip", part) for n, part in enumerate(parts, 1)]
