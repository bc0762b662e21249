"""The GM's panel."""

from collections.abc import Mapping

from bot.cards import Button, Card, Choice, Menu, Section, taps
from bot.model.game import Game
from bot.panel.user import HOME, screen


def desk(game: Game, status: Card, recent: Mapping[int, str], obstacle: str | None) -> Card:
    """`recent` has a line for each change that this GM can take back, by its number."""
    is_troubled = obstacle or any(post.problem for post in game.posts)
    quiet = ("Campaign",) if is_troubled else ("Campaign", "Posts")
    parts: list[Section] = [part for part in status.sections if part.heading not in quiet]
    undos = []
    for number, line in recent.items():
        label, _, note = line.partition(" · ")
        undos.append(Choice(label, taps.Undo(number), note))
    buttons = [*status.buttons, *_clock_buttons(game), HOME]
    return screen(status.title, status.text, parts, [Menu("Undo a recent change", undos)], buttons)


def _clock_buttons(game: Game) -> list[Button]:
    if game.public.campaign.ended:
        return []
    paused = game.timetable.paused
    buttons = [Button(f"Close Week {game.public.week}", taps.CloseWeek(game.public.week))]
    if paused or game.timetable.schedule:
        buttons.append(Button("Resume" if paused else "Pause", taps.SetClock(not paused)))
    return [*buttons, Button("Schedule", taps.SetSchedule())]
