"""The posts that open and close Genesis, and a god's report of it."""

from collections.abc import Mapping, Sequence

from bot.cards import Button, Card, sections, taps
from bot.gazette.myth import Myth
from bot.locales import tr
from bot.model.game import Game
from bot.model.prose import Prose
from bot.present.turn.status import PLAY, close_buttons, deadline_line, ready_button
from bot.present.wording import Weight, headline, weight_of
from bot.store import Entry
from rules.base.event import things_named
from rules.view import View
from rules.world import God, Turn


class ShowMyth(taps.Tap, frozen=True, tag="myth"):
    pass


def creation_myth(
    game: Game, turn: Turn, entries: Sequence[Entry], descriptions: Mapping[int, Prose]
) -> Card:
    myth = Myth(game.public, entries, descriptions)
    text = myth.in_brief()
    report = taps.ShowReport(turn.week, False, taps.interlude_code(turn))
    buttons = [PLAY, Button(tr("What I made"), report)]
    if text != myth.in_full():
        buttons.append(Button(tr("The whole myth"), ShowMyth()))
    is_over = game.public.campaign.ended
    if not is_over:
        buttons += [ready_button(game), *close_buttons(game)]
    return Card(
        tr("How the world was made"),
        text,
        sections((tr("Next"), [] if is_over else [deadline_line(game)])),
        buttons,
        verbatim=True,
        excerpted=myth.excerpted,
    )


def what_was_made(view: View, god: God, turn: Turn, entries: Sequence[Entry]) -> Card:
    events = (entry.event for entry in entries if weight_of(entry.event) > Weight.LOG)
    deeds = [f"- {headline(event)}" for event in events if god.id in things_named(event)]
    return Card(
        tr("{turn}: your report", turn=turn.name),
        tr("Every god begins level. **Play** shows what you can do now."),
        sections((tr("You made"), deeds)),
        [PLAY, Button(tr("The whole myth"), ShowMyth())],
    )
