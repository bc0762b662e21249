"""Who changed what, with before and after."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from discord.utils import format_dt

from bot.game import Game
from bot.present.cards import GREY, Card, lines
from bot.present.text import mention, name, plain
from bot.present.wording import headline
from bot.store import Entry
from bot.store.journal import Line, Record
from rules.events import EVERYONE, GMS
from rules.gm.fields import label
from rules.world import Named, World

_SECRET_TABLES = {"orders", "spies", "free_acts"}
_SECRET_COLUMNS = {"site", "known_to", "discoveries"}
_NOISE = {"last_id", "acted", "id"}
_LINKS = {
    "nation",
    "patron",
    "ethos",
    "ruler",
    "capital",
    "place",
    "holder",
    "vault",
    "site",
    "captor",
    "dogma",
    "pantheon",
    "monolith_god",
}
_MOST_LINES = 8


class Logged(NamedTuple):
    record: Record
    lines: Sequence[Line]
    entries: Sequence[Entry]

    def is_secret_from(self, god: int | None) -> bool:
        """From a GM who plays this god. Even that it happened is a secret."""
        return bool(god and self.entries) and not {entry.audience for entry in self.entries} & {
            EVERYONE,
            GMS,
            god,
        }


def thing_numbered(world: World, number: int) -> Named | None:
    tables = (
        world.regions,
        world.nations,
        world.gods,
        world.pantheons,
        world.ethoi,
        world.leaders,
        world.relics,
        world.ruins,
        world.characters,
    )
    return next((table[number] for table in tables if number in table), None)


def _shown(world: World, column: str, value: Any) -> str:
    if column in _LINKS and isinstance(value, int) and (thing := thing_numbered(world, value)):
        return name(thing)
    if isinstance(value, list):
        value = ", ".join(
            str(each.get("name", each.get("amount")) if isinstance(each, dict) else each)
            for each in value
        )
    if isinstance(value, dict):
        value = ", ".join(f"{key} {each}" for key, each in value.items())
    text = "none" if value in (None, "", []) else str(value)
    return plain(text if len(text) <= 80 else text[:79] + "…")


def _edits(world: World, line: Line, *, veiled: bool) -> Iterator[str]:
    thing = thing_numbered(world, line.row) if line.table != "seats" else None
    if veiled and line.table in _SECRET_TABLES:
        return
    if line.table == "seats":
        god = thing_numbered(world, (line.after or line.before or {}).get("god", 0))
        yield f"A player {'took' if line.after else 'left'} the seat of {name(god) if god else 'a god'}"
        return
    if line.before is None or line.after is None:
        called = (
            name(thing) if thing else plain(str((line.after or line.before or {}).get("name", "")))
        )
        yield f"{'Added to' if line.after else 'Removed from'} {label(line.table).lower()}{called and ': '}{called}"
        return
    columns = [c for c in line.after if c not in _NOISE and not (veiled and c in _SECRET_COLUMNS)]
    if told := [
        f"{label(c)} {_shown(world, c, line.before[c])} → {_shown(world, c, line.after[c])}"
        for c in columns
    ]:
        yield f"{name(thing) if thing else label(line.table)}: {', '.join(told)}"


def logged_lines(game: Game, logged: Logged, god: int | None, thing: int | None = None) -> str:
    """`god` is the one that the reading GM plays, if any."""
    record, world = logged.record, game.world
    who = mention(game.members[record.member]) if record.member else "The clock"
    acting = (
        f" as {name(world.gods[record.as_god])}"
        if record.as_god in world.gods and record.as_god
        else ""
    )
    edits = [
        e
        for line in logged.lines
        if thing in (None, line.row)
        for e in _edits(world, line, veiled=bool(god))
    ]
    heard = [entry for entry in logged.entries if not god or entry.audience in (EVERYONE, god)]
    return lines(
        f"**{plain(record.purpose)}**{' (undone)' * bool(record.undone_by)} · {who}{acting} "
        f"· Week {record.week}, {format_dt(record.at, 'f')}",
        f"↳ {headline(heard[0].event)}" if 0 < len(heard) <= 2 else None,
        *(f"↳ {edit}" for edit in edits[:_MOST_LINES]),
        f"↳ And {len(edits) - _MOST_LINES} more. Name a thing to see its own."
        if len(edits) > _MOST_LINES
        else None,
    )


def log_card(
    game: Game, log: Sequence[Logged], god: int | None, thing: int | None, most: int
) -> Card:
    shown = (
        logged_lines(game, logged, god, thing) for logged in log if not logged.is_secret_from(god)
    )
    notes = [
        "You also play, so other players' secrets are left out." * bool(god),
        f"The newest {most}: name a week for older ones." * (len(log) == most),
    ]
    return Card(
        "The log", lines(*shown) or "Nothing matches.", footer=" ".join(notes).strip(), colour=GREY
    )
