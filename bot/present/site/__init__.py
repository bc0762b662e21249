"""The chronicle as a static site: no script, no network, and nothing but public facts."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

import jinja2
from markdown_it import MarkdownIt
from markupsafe import Markup

from bot.files.campaigns import zipped
from bot.present import weekly
from bot.present.cards import File
from bot.present.gods import god_sheet
from bot.present.manual import TOPICS, page_text
from bot.present.maps.drawing import draw_map
from bot.present.nations import nation_sheet
from bot.present.relics import relic_sheet
from bot.present.wording import Weight, headline, weight_of, words
from bot.prose import Chronicled, Prose
from bot.store import Entry, Story
from bot.store.saving import things_named
from rules.gods.glory import standings
from rules.survey import Survey, survey
from rules.world import World

_ZIP_OVERHEAD = 400


class Record(NamedTuple):
    """All that the site is made from. Every part is as anyone may see it."""

    title: str
    world: World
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


def _files(record: Record) -> Iterator[File]:
    world = record.world

    def page(name: str, template: str, heading: str, **facts: Any) -> File:
        return File(
            f"{name}.html",
            _templates()
            .get_template(f"{template}.html")
            .render(site=record.title, heading=heading, **facts)
            .encode(),
        )

    maps: dict[int, tuple[str, str]] = {}
    for before, now in (
        zip([None, *record.surveys], [*record.surveys, survey(world)], strict=True)
        if world.regions
        else ()
    ):
        if now.week:
            yield (picture := draw_map(world, "nations", now, before))
            maps[now.week] = (picture.name, picture.alt)
    weeks, deeds = _sorted_out(record.entries)
    tales: dict[int, list[Story]] = {}
    for story in weekly.published(record.stories):
        tales.setdefault(story.entries[-1].week, []).append(story)
    for week in range(1, world.week + 1):
        entries = weeks.get(week, [])
        facts = {
            "chapters": weekly.chapters_of(entries),
            "stories": tales.get(week, []),
            "map": maps.get(week),
        }
        yield page(f"week-{week}", "week", f"Week {week}", week=week, last=world.week, **facts)
    sheets = [
        *((god, "god", god_sheet(None, world, god)) for god in world.gods),
        *((nation, "nation", nation_sheet(world, nation)) for nation in world.nations),
        *((relic, "relic", relic_sheet(world, relic)) for relic in world.relics),
    ]
    for thing, kind, sheet in sheets:
        if (about := record.descriptions.get(thing.id)) and about.picture:
            yield File(f"picture-{thing.id}.webp", about.picture)
        yield page(
            f"{kind}-{thing.id}",
            "thing",
            thing.name,
            sheet=sheet,
            about=about,
            deeds=deeds.get(thing.id, []),
        )
    archive = [(week, weekly.biggest(weeks.get(week, []))[:3]) for week in range(world.week, 0, -1)]
    yield page("weeks", "weeks", "The weeks", archive=archive)
    yield page("maps", "maps", "Maps over time", maps=maps)
    yield page(
        "rules",
        "rules",
        "This server's rules",
        pages=[page_text("rules", topic, world.rules) for topic in TOPICS["rules"]],
    )
    yield page(
        "index",
        "index",
        record.title,
        world=world,
        map=maps.get(world.week),
        standings=standings(world),
        archive=archive[:3],
    )


def _sorted_out(entries: Sequence[Entry]) -> tuple[dict[int, list[Entry]], dict[int, list[Entry]]]:
    """By week, and the notable ones by each thing that they name."""
    weeks: dict[int, list[Entry]] = {}
    deeds: dict[int, list[Entry]] = {}
    for entry in entries:
        weeks.setdefault(entry.week, []).append(entry)
        for thing in (
            set(things_named([entry.event])) if weight_of(entry.event) > Weight.LOG else ()
        ):
            deeds.setdefault(thing, []).append(entry)
    return weeks, deeds


def site_zips(record: Record, limit: int) -> list[File]:
    """One zip, or several within the limit, to be unpacked into one folder."""
    parts, room = list[list[File]](), 0
    for file in _files(record):
        if (size := len(file.data) + _ZIP_OVERHEAD) > room:
            parts.append([])
            room = limit
        parts[-1].append(file)
        room -= size
    return [
        zipped(f"chronicle{f'-{n}' * (len(parts) > 1)}.zip", part)
        for n, part in enumerate(parts, 1)
    ]
