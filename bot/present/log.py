"""Who changed what, with before and after."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from discord.utils import format_dt

from bot.model.game import Game
from bot.present.cards import GREY, Card, lines
from bot.present.text import mention, name, plain
from bot.present.wording import headline
from bot.store import Entry
from bot.store.journal import Line, Record
from rules.events import EVERYONE, GMS
from rules.gm.fields import label
from rules.view import View
from rules.view.public import is_public
from rules.world import Named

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
        if not god or not self.entries:
            return False
        return all(entry.audience not in (EVERYONE, GMS, god) for entry in self.entries)


def thing_numbered(view: View, number: int) -> Named | None:
    tables = (
        view.regions,
        view.nations,
        view.gods,
        view.pantheons,
        view.ethoi,
        view.leaders,
        view.relics,
        view.ruins,
        view.characters,
    )
    return next((table[number] for table in tables if number in table), None)


def _shown(view: View, column: str, value: Any) -> str:
    if column in _LINKS and isinstance(value, int) and (thing := thing_numbered(view, value)):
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


def _edit(view: View, line: Line, *, veiled: bool) -> str | None:
    """What became of one row, unless that is a secret or mere bookkeeping."""
    if veiled and not is_public(line.table):
        return None
    row = line.after or line.before or {}
    if line.table == "seats":
        god = thing_numbered(view, row.get("god", 0))
        deed = "took" if line.after else "left"
        return f"A player {deed} the seat of {name(god) if god else 'a god'}"
    thing = thing_numbered(view, line.row)
    if line.before is None or line.after is None:
        told = f"{'Added to' if line.after else 'Removed from'} {label(line.table).lower()}"
        called = name(thing) if thing else plain(str(row.get("name", "")))
        return f"{told}: {called}" if called else told
    changes = ", ".join(
        f"{label(column)} {_shown(view, column, line.before[column])} → {_shown(view, column, now)}"
        for column, now in line.after.items()
        if column not in _NOISE and (is_public(line.table, column) or not veiled)
    )
    return f"{name(thing) if thing else label(line.table)}: {changes}" if changes else None


def _heading(game: Game, logged: Logged) -> str:
    record = logged.record
    # The clock is not in the journal, so a rollback leaves a change to it standing.
    undone = " (undone)" if record.undone_by and logged.lines else ""
    who = mention(game.members[record.member]) if record.member else "The clock"
    if god := game.public.gods.get(record.as_god):
        who += f" as {name(god)}"
    when = f"Week {record.week}, {format_dt(record.at, 'f')}"
    return f"**{plain(record.purpose)}**{undone} · {who} · {when}"


def logged_lines(game: Game, logged: Logged, god: int | None, thing: int | None = None) -> str:
    """`god` is the one that the reading GM plays, if any."""
    heard = [entry for entry in logged.entries if not god or entry.audience in (EVERYONE, god)]
    asked = [line for line in logged.lines if thing in (None, line.row)]
    edits = [edit for line in asked if (edit := _edit(game.public, line, veiled=bool(god)))]
    more = len(edits) - _MOST_LINES
    return lines(
        _heading(game, logged),
        f"↳ {headline(heard[0].event)}" if 0 < len(heard) <= 2 else None,
        *(f"↳ {edit}" for edit in edits[:_MOST_LINES]),
        f"↳ And {more} more. Name a thing to see its own." if more > 0 else None,
    )


def log_card(
    game: Game, log: Sequence[Logged], god: int | None, thing: int | None, most: int
) -> Card:
    shown = [logged for logged in log if not logged.is_secret_from(god)]
    text = lines(*(logged_lines(game, logged, god, thing) for logged in shown))
    notes = []
    if god:
        notes.append("You also play, so other players' secrets are left out.")
    if len(log) == most:
        notes.append(f"The newest {most}: name a week for older ones.")
    return Card("The log", text or "Nothing matches.", footer=" ".join(notes), colour=GREY)
