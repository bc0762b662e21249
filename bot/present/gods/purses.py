"""A figure that only its god may read."""

from bot.cards.text import figure
from bot.locales import tr
from rules.base.phrases import Text
from rules.view import View


def purse_figure(view: View, god_id: int | None, label: Text, amount: int, how: str) -> str:
    return figure(label, amount if view.shows_purse_of(god_id) else tr("(secret)"), how)
