"""The post with which an age ends, and the hall of fame."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

from discord.utils import format_dt
from msgspec.structs import replace

from bot.cards import Button, Card, Section, lines, sections, taps
from bot.cards.letters import ShowGiving
from bot.cards.text import key_name, name, names, plain
from bot.locales import listed, tr, tr_plural
from bot.present.ages.sheets import laurel_words, podium, unveiled
from bot.present.ages.tributes import Tribute
from rules.ages.reckoning import AgeEnded
from rules.base.event import Ref
from rules.base.phrases import phrase
from rules.gods.glory import Standing

EPILOGUE = Button(phrase("Write my epilogue"), taps.WriteEpilogue(), primary=True)
FAME = Button(phrase("Hall of fame"), taps.ShowFame())
_BOOK = Button(phrase("Get the book"), taps.GetBook())
_LETTERS = Button(phrase("Give my letters"), ShowGiving())
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_GODS_SHOWN = 8


class Ending(NamedTuple):
    """An age, as it is remembered."""

    number: int
    weeks: range
    judged: AgeEnded
    crowned: Sequence[Ref]
    """Empty where its laurels only add to those of a later age."""
    eve: Sequence[Standing]
    """The standings before the last close."""
    tributes: Mapping[int, Tribute]


class Champion(NamedTuple):
    title: str
    """In markdown: the god's name, with any epithet."""
    players: Sequence[str]


class Crowning(NamedTuple):
    """A line of the hall of fame."""

    at: datetime
    age: str | None
    champions: Sequence[Champion]
    laurels: int | None
    glory: int
    gods: int | None
    """How many were at the table."""


def crowning_card(ending: Ending) -> Card:
    """The winners above the picture, and everybody else below it."""
    table, age = ending.judged.standings, key_name(ending.judged.age)
    first = [each for each in table if each.god in ending.crowned][:_GODS_SHOWN]
    rest = [each for each in table[:_GODS_SHOWN] if each not in first]
    title = tr("The Age of {age} is over", age=age)
    crowns = (f"## 👑 {_title(ending, each)}" for each in first)
    deeds = (f"> {line}" for each in first for line in ending.tributes[each.god.id].lines)
    more = len(table) - len(first) - len(rest)
    others = tr_plural(
        "{count} more god is remembered in the thread.",
        "{count} more gods are remembered in the thread.",
        more,
    )
    return Card(
        title,
        lines(*crowns, verdict(ending), *deeds),
        [*(_tribute(ending, each) for each in rest), *_honours(ending)],
        [replace(EPILOGUE, tap=taps.WriteEpilogue(ending.number)), _LETTERS, _BOOK, FAME],
        footer=others if more else "",
    )


def the_rest(ending: Ending) -> list[Card]:
    """The gods for whom the post has no room."""
    rest = [_tribute(ending, each) for each in ending.judged.standings[_GODS_SHOWN:]]
    return [Card(tr("The other gods"), sections=rest)] if rest else []


def _honours(ending: Ending) -> list[Section]:
    """Only who came first, since the week's thread and the book have every place."""
    firsts = (
        f"**{key_name(result.contest)}** · "
        + names(each.god for each in result.entries if each.score == result.entries[0].score)
        for result in ending.judged.results
        if result.entries
    )
    return sections(
        (tr("First in the contests"), firsts), (tr("Ambitions"), unveiled(ending.judged))
    )


def judging(ending: Ending) -> list[Section]:
    return sections(
        (tr("The contests"), map(podium, ending.judged.results)),
        (tr("Ambitions"), unveiled(ending.judged)),
    )


def _title(ending: Ending, standing: Standing) -> str:
    return ending.tributes[standing.god.id].title


def _tribute(ending: Ending, standing: Standing) -> Section:
    place = _MEDALS.get(standing.place, f"{standing.place}.")
    heading = f"{place} {_title(ending, standing)} ·\N{NO-BREAK SPACE}🌿{standing.laurels or 0}"
    return Section(heading, listed(ending.tributes[standing.god.id].lines, "sentences"))


def verdict(ending: Ending) -> str:
    return listed(_verdict(ending), "sentences")


def _verdict(ending: Ending) -> Iterator[str]:
    table = ending.judged.standings
    leaders = [each.god for each in table if each.place == 1]
    if not leaders:
        yield tr("No god left a mark on it.")
        return
    laurels = table[0].laurels or 0
    if not ending.crowned:
        yield tr_plural(
            "**{gods}** leads the saga, with {laurels}.",
            "**{gods}** lead the saga, with {laurels}.",
            len(leaders),
            gods=names(leaders),
            laurels=laurel_words(laurels),
        )
        return
    yield tr_plural(
        "**{gods} is crowned**, with {laurels}.",
        "**{gods} share the crown**, with {laurels} each.",
        len(ending.crowned),
        gods=names(ending.crowned),
        laurels=laurel_words(laurels),
    )
    old_leaders = [each.god for each in ending.eve if each.place == 1]
    second = next((each for each in table if each.place > 1), None)
    if second and second.laurels == laurels:
        yield tr("{god} had as many, but less Glory.", god=name(second.god))
    if len(old_leaders) == 1 and old_leaders[0].id not in {god.id for god in ending.crowned}:
        yield tr("{god} led until the very last close.", god=name(old_leaders[0]))


def fame_card(hall: Sequence[Crowning]) -> Card:
    """`hall` has the newest first."""
    told = (
        lines(f"👑 {champions_line(each)}", f"-# {format_dt(each.at, 'D')} · {victory_line(each)}")
        for each in hall
    )
    empty = tr("Nobody has been crowned on this server yet. The first place is still to be had.")
    return Card(tr("The hall of fame"), lines(*told) or empty)


def champions_line(crowning: Crowning) -> str:
    return listed(
        tr("**{god}**, played by {players}", god=title, players=listed(map(plain, players)))
        if players
        else f"**{title}**"
        for title, players in crowning.champions
    )


def victory_line(crowning: Crowning) -> str:
    parts = (
        crowning.age and tr("The Age of {age}", age=key_name(crowning.age)),
        tr("Glory {glory}", glory=crowning.glory)
        if crowning.laurels is None
        else laurel_words(crowning.laurels),
        crowning.gods and tr_plural("{count} god", "{count} gods", crowning.gods),
    )
    return " · ".join(part for part in parts if part)
