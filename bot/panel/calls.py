"""The panel's one question about direct messages."""

from msgspec.structs import replace

from bot.cards import Button, Card, Section
from bot.cards.direct import ChooseCalls
from bot.locales import tr
from bot.panel.user import PanelUser

_FIRST_WEEKS = 3


def is_time_to_ask(user: PanelUser) -> bool:
    """A newcomer's first screen has one thing to do, so the question waits for their Ready."""
    god, view = user.god, user.view
    if not god or view.campaign.ended:
        return False
    return god.ready or (view.week > _FIRST_WEEKS and bool(view.own_groups))


def with_question(card: Card) -> Card:
    text = tr("🔔 Shall I send you a direct message when your report, an offer or a threat comes?")
    buttons = [
        Button(tr("Yes, call me"), ChooseCalls(True)),
        Button(tr("No, thanks"), ChooseCalls(False)),
    ]
    return replace(card, sections=[*card.sections, Section("", text, buttons)])
