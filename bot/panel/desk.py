"""The GM's panel."""

from collections.abc import Mapping

from bot.cards import Button, Card, Choice, Menu, Section, taps
from bot.locales import tr
from bot.model.game import Game
from bot.panel.user import HOME, screen
from bot.present.turn.status import close_button
from rules.base.phrases import Text


def desk(game: Game, status: Card, recent: Mapping[int, str], obstacle: Text | None) -> Card:
    """`recent` has a line for each change that this GM can take back, by its number."""
    is_troubled = obstacle or any(post.problem for post in game.posts)
    quiet = (tr("Campaign"),) if is_troubled else (tr("Campaign"), tr("Posts"))
    parts: list[Section] = [part for part in status.sections if part.heading not in quiet]
    undos = []
    for number, line in recent.items():
        label, _, note = line.partition(" · ")
        undos.append(Choice(label, taps.Undo(number), note))
    buttons = [*status.buttons, *_clock_buttons(game), HOME]
    return screen(
        status.title, status.text, parts, [Menu(tr("Undo a recent change"), undos)], buttons
    )


def _clock_buttons(game: Game) -> list[Button]:
    if game.public.campaign.ended:
        return []
    paused = game.timetable.paused
    buttons = [close_button(game.public.turn)]
    if paused or game.timetable.schedule:
        buttons.append(Button(tr("Resume") if paused else tr("Pause"), taps.SetClock(not paused)))
    return [*buttons, Button(tr("Schedule"), taps.SetSchedule())]
