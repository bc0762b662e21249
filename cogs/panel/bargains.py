"""Putting a deal together in the panel, and sending it."""

from bot.cards import submissions, taps
from bot.cards.forms import Blank, Form, Typed
from bot.chat.entry import pressed, submitted
from bot.chat.forms import open_form
from bot.client import Interaction
from bot.locales import tr
from bot.panel.actions import PANEL_ACTIONS, Screen
from bot.panel.bargains import FULL, after_answering, prompt_for
from bot.panel.clauses import Bargain, Slot
from cogs.panel.doing import carry_out
from cogs.panel.showing import panel_user_of, show, show_refusal
from rules.base.names import whole_number
from rules.base.phrases import phrase
from rules.base.refusal import Refusal

_BLANK = "number"


@pressed
async def _bargain(interaction: Interaction, tap: taps.Bargain) -> None:
    await show(interaction, tap)


@pressed
async def _ask_for_amount(interaction: Interaction, tap: taps.TypeForBargain) -> None:
    blank = Blank(_BLANK, prompt_for(Slot.numbered(tap.question)), required=True, longest=20)
    about = submissions.BargainNumber(tap.about, tap.question, tap.picks)
    await open_form(interaction, Form(tr("Your offer"), about, [blank]))


@submitted
async def _take_amount(
    interaction: Interaction, about: submissions.BargainNumber, typed: Typed
) -> None:
    """The next screen says so if the rule would refuse it."""
    number = whole_number(typed[_BLANK], phrase("The number"), least=0)
    user, slot = await panel_user_of(interaction), Slot.numbered(about.question)
    bargain = Bargain.of(user.view, about.about, about.picks)
    if not bargain.changed(slot, number).fits:
        raise Refusal(FULL)
    await show(interaction, after_answering(bargain, slot, number))


@pressed
async def _send(interaction: Interaction, tap: taps.SendBargain) -> None:
    is_new = tap.about in (await panel_user_of(interaction)).view.nations
    listing = PANEL_ACTIONS["make_offer" if is_new else "counter_offer"]
    do = taps.Do(listing.code, 0, tap.seen, tap.heeded, False, ())
    try:
        await carry_out(
            interaction, listing, do, lambda user: Bargain.of(user.view, tap.about, tap.picks).move
        )
    except Refusal as refusal:
        await show_refusal(interaction, taps.Play(Screen.DEALS), refusal)
