"""Who stays for the next age, as the table is told it."""

from collections.abc import Iterator

from bot.cards import Button, taps
from bot.cards.text import names
from bot.locales import tr
from rules.ages.staying import would_end
from rules.gods.seats import is_leaving, played_gods
from rules.view import View


def _is_asked(view: View) -> bool:
    return view.campaign.interlude == "turning" and not view.campaign.ended


def stay_buttons(view: View) -> list[Button]:
    if not _is_asked(view):
        return []
    return [
        Button(tr("Stay"), taps.Stay(view.week, True), primary=True),
        Button(tr("Leave"), taps.Stay(view.week, False)),
    ]


def stay_lines(view: View) -> Iterator[str]:
    """The answers so far, and what comes of them."""
    if not _is_asked(view):
        return
    gods = played_gods(view)
    staying = [god for god in gods if any(each.stays for each in view.seats.where("god", god.id))]
    if staying:
        yield tr("Staying: {gods}", gods=names(staying))
    if leaving := [god for god in gods if is_leaving(view, god)]:
        yield tr("Leaving: {gods}", gods=names(leaving))
    if would_end(view):
        yield tr("**Unless somebody says Stay, the campaign ends when the Turning closes.**")
