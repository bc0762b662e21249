"""Typing a number that a menu does not list."""

from bot.cards import submissions, taps
from bot.cards.forms import Blank, Form, Typed
from bot.chat.entry import pressed, submitted
from bot.chat.forms import open_form
from bot.client import Interaction
from bot.locales import worded
from bot.panel.actions import listing_numbered
from bot.panel.labels import prompt_of
from bot.panel.picks import with_amount
from cogs.panel.showing import show
from rules.base import limits
from rules.base.names import whole_number
from rules.base.phrases import phrase

_BLANK = "number"


@pressed
async def _ask_for_number(interaction: Interaction, tap: taps.TypeNumber) -> None:
    listing = listing_numbered(tap.listing)
    blank = Blank(
        _BLANK, prompt_of(listing, listing.option_at(tap.option)), required=True, longest=20
    )
    about = submissions.Number(tap.listing, tap.subject, tap.option, tap.picks)
    await open_form(interaction, Form(worded(listing.label), about, [blank]))


@submitted
async def _take_number(interaction: Interaction, about: submissions.Number, typed: Typed) -> None:
    """The next screen says so if the rule would refuse it."""
    number = whole_number(typed[_BLANK], phrase("The number"), least=-limits.NUMBER)
    picks = with_amount(about.picks, about.option, number)
    await show(interaction, taps.Choose(about.listing, about.subject, 0, picks))
