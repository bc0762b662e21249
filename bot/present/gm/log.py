"""Who changed what, with before and after as the sheets gave them."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from discord.utils import format_dt

from bot.cards import GREY, Card, lines
from bot.cards.text import capitalised, mention, name, shortened
from bot.locales import tr, worded
from bot.model.game import Game
from bot.present.gm.headings import command_of, heading_of
from bot.present.wording import headline
from bot.store.journal import Record
from rules.base.event import Event
from rules.base.phrases import phrase
from rules.core.orders import OrderFiled
from rules.gm.fields import Added, Edited
from rules.gm.house import RulesChanged
from rules.gm.removing import Removed
from rules.world import Named, Turn

MOST_EDITS = 8
_LONGEST_CHOICE = 100
_LONGEST_HEADING = 40
_SAID_BY_EDITS = (Added, Edited, Removed, RulesChanged, OrderFiled)

A_SECRET = phrase("A change that is another player's secret")
_UNSIGNED = {
    "schedule": phrase("The clock"),
    "computer": phrase("The computer"),
    "restore": phrase("The host"),
    "import": phrase("A GM"),
    "privacy forget": phrase("A member, or a GM for them"),
}
"""Who makes the changes that name no member, by their purpose."""


class Logged(NamedTuple):
    """One change, with only what its reader may know."""

    record: Record
    is_undone: bool
    events: Sequence[Event]
    edits: Sequence[str]
    left_turn: Turn | None
    """The week that it moved the game out of, if it did."""


def _maker_of(record: Record) -> str:
    return worded(_UNSIGNED.get(record.purpose, phrase("The bot")))


def _heading(game: Game, logged: Logged) -> str:
    record = logged.record
    command = f" `{typed}`" if (typed := command_of(record.purpose)) else ""
    who = mention(game.members[record.member]) if record.member else _maker_of(record)
    if god := game.public.gods.get(record.as_god):
        who = tr("{member} as {god}", member=who, god=name(god))
    when = tr("{turn}, {time}", turn=capitalised(record.turn.name), time=format_dt(record.at, "f"))
    change = f"**#{record.id} {heading_of(record.purpose)}**{command}"
    if logged.is_undone:
        change = tr("{change} (undone)", change=change)
    return f"{change}\n{who} · {when}"


def _news(logged: Logged) -> str | None:
    """The change's first event, unless it is one of many, or its edits say the same."""
    if not 0 < len(logged.events) <= 2:
        return None
    if logged.edits and isinstance(logged.events[0], _SAID_BY_EDITS):
        return None
    return f"↳ {headline(logged.events[0])}"


def logged_lines(game: Game, logged: Logged) -> str:
    more = len(logged.edits) > MOST_EDITS
    return lines(
        _heading(game, logged),
        _news(logged),
        *(f"↳ {edit}" for edit in logged.edits[:MOST_EDITS]),
        tr("↳ And more. Name a thing in `/gm log` to see its own.") if more else None,
    )


def log_card(game: Game, log: Iterable[Logged], most: int, *, veiled: bool) -> Card:
    told = [logged_lines(game, logged) for logged in log]
    notes = []
    if veiled:
        notes.append(tr("You also play, so other players' secrets are left out."))
    if len(told) == most:
        notes.append(tr("The newest {most}: name a week for older ones.", most=most))
    text = "\n\n".join(told) or tr("Nothing matches.")
    return Card(tr("The log"), text, footer=" ".join(notes), colour=GREY)


def undo_lines(game: Game, logged: Logged) -> str:
    """What taking this back would do."""
    if not logged.left_turn:
        return logged_lines(game, logged)
    reopening = tr(
        "**{turn} reopens**, with new dice. The clock is paused until `/gm resume`.",
        turn=capitalised(logged.left_turn.name),
    )
    return lines(reopening, tr("This is what is taken back:"), logged_lines(game, logged))


def change_line(game: Game, record: Record, subject: Named | None = None) -> str:
    """A change as unmarked text, short enough for a suggestion. Its number comes first."""
    who = _maker_of(record)
    if record.member:
        who = game.members[record.member].name or tr("a former player")
    parts = (
        f"#{record.id} {shortened(heading_of(record.purpose), _LONGEST_HEADING)}",
        subject.name[:30] if subject else None,
        command_of(record.purpose),
        who,
    )
    return " · ".join(filter(None, parts))[:_LONGEST_CHOICE]
