"""Taking an action from the panel: once, and quietly."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from bot.cards import Button, lines, submissions, taps
from bot.cards.forms import Blank, Form, Typed
from bot.chat.entry import pressed, submitted
from bot.chat.forms import open_form
from bot.chat.speaking import check_may_write
from bot.client import Interaction
from bot.locales import tr, tr_plural, word_for, worded
from bot.model.game import GENESIS
from bot.model.prose import LONGEST
from bot.panel.actions import PanelAction, listing_numbered
from bot.panel.choosing import heeded_code
from bot.panel.labels import noun_of
from bot.panel.picks import GONE, chosen_by
from bot.panel.user import FROM_HOME, PanelUser, way_back
from bot.play.moves import make_move, quote_move
from bot.present.dealings.sheets import counter_card
from bot.present.domains.creations import describe_button
from bot.present.letters.sheets import covering_letter
from bot.present.wording import words
from bot.store import Change
from cogs.panel.showing import panel_user_of, show, show_refusal
from cogs.shared.access import asker_of, game_of
from cogs.shared.acting import Done, changing
from cogs.shared.writing.descriptions import describe_as_made
from cogs.shared.writing.pieces import text_blank
from cogs.shared.writing.rites import offer_rite
from rules.actions.action import AnyAction, Move
from rules.actions.options import Words
from rules.base.event import GMS
from rules.base.phrases import Phrase, joined, phrase
from rules.base.refusal import Refusal
from rules.core.orders import OrderFiled
from rules.dealings.free_acts import offer_act
from rules.domains.creations import make
from rules.domains.rites import name_miracle
from rules.genesis.lands import raise_land
from rules.races.making import create_race
from rules.world import Creation, God, Offer, Race

_MOST_TOLD = 3
_DESCRIPTION = "text"
_DESCRIBED: Mapping[AnyAction, tuple[Phrase, Phrase]] = {
    raise_land: (
        phrase("A line of myth"),
        phrase("How did it come to be? This is told in the world's creation myth."),
    ),
    make: (phrase("Describe it"), phrase("Your own words take the place of the stock ones.")),
    create_race: (phrase("Their lore"), phrase("What do they look like, and how do they live?")),
}
"""The actions whose form also takes a description of what they make, with its label and hint."""


class Stale(Refusal):
    """A tap from a screen that the game has left behind."""


async def check_fresh(change: Change, seen: int) -> None:
    if await change.history.journal.is_overtaken(seen, change.member, change.turn):
        raise Stale(
            "That screen was out of date, so nothing more was done. Here is how things stand."
        )


def _move(
    user: PanelUser,
    listing: PanelAction,
    tap: taps.Do | submissions.Names,
    names: Mapping[str, str],
) -> Move[Any]:
    if not (choices := user.choices(listing, tap.subject)):
        raise Refusal(GONE)
    return Move(listing.action, choices.actor, {**chosen_by(choices, listing, tap.picks), **names})


@pressed
async def _begin(interaction: Interaction, tap: taps.Begin) -> None:
    """One that needs only names opens its form at once. Nothing is done by this tap alone."""
    listing, user = listing_numbered(tap.listing), await panel_user_of(interaction)
    choices = user.choices(listing)
    if choices and listing.needs_names and not (listing.steps or listing.details):
        first = choices.first(listing.action, listing.fixed, listing.needed)
        if isinstance(first, Refusal):
            raise first
        do = taps.Do(listing.code, FROM_HOME, user.game.last_change, heeded_code(()), True, ())
        await open_form(interaction, _form(user, listing, do))
    else:
        await show(interaction, taps.Choose(listing.code, FROM_HOME, 0, ()))


@pressed
async def _do(interaction: Interaction, tap: taps.Do) -> None:
    listing = listing_numbered(tap.listing)
    try:
        if listing.action is name_miracle:
            move = _move(await panel_user_of(interaction), listing, tap, {})
            assert isinstance(move.actor, God)
            await offer_rite(interaction, move.actor, move.values["miracle"])
        elif tap.named or listing.action is offer_act:
            await open_form(interaction, _form(await panel_user_of(interaction), listing, tap))
        else:
            move_of = partial(_move, listing=listing, tap=tap, names={})
            await carry_out(interaction, listing, tap, move_of)
    except Refusal as refusal:
        await show_refusal(interaction, way_back(listing, tap.subject), refusal)


def _form(user: PanelUser, listing: PanelAction, tap: taps.Do) -> Form:
    if listing.action is offer_act:
        move = _move(user, listing, tap, {})
        assert isinstance(move.actor, God)
        terms = {"ap": 0, "belief": 0, "secret": False, **move.values}
        return Form(
            tr("A free act"),
            submissions.FreeAct(move.actor.id, **terms),
            [text_blank(tr("What you do"))],
        )
    blanks = [
        Blank(
            name,
            worded(listing.prompts.get(name) or noun_of(name)),
            required=name in listing.needed,
        )
        for name in listing.names
    ]
    if listing.action in _DESCRIBED:
        label, hint = map(worded, _DESCRIBED[listing.action])
        blanks.append(Blank(_DESCRIPTION, label, hint=hint, longest=LONGEST))
    return Form(
        worded(listing.label),
        submissions.Names(tap.listing, tap.subject, tap.seen, tap.heeded, tap.picks),
        blanks,
    )


@submitted
async def _take_names(interaction: Interaction, about: submissions.Names, typed: Typed) -> None:
    """Any other refusal is likely of a name, and so offers the form again."""
    listing = listing_numbered(about.listing)
    names = {name: text for name, text in typed.items() if text.strip() or name in listing.needed}
    description = names.pop(_DESCRIPTION, "") if listing.action in _DESCRIBED else ""
    options = (listing.action.options[name] for name in names)
    if any(isinstance(option, Words) and option.is_writing for option in options):
        check_may_write(interaction, await game_of(interaction))
    try:
        move_of = partial(_move, listing=listing, tap=about, names=names)
        await carry_out(interaction, listing, about, move_of, description)
    except Stale as refusal:
        await show_refusal(interaction, way_back(listing, about.subject), refusal)


async def carry_out(
    interaction: Interaction,
    listing: PanelAction,
    tap: taps.Do | submissions.Names,
    move_of: Callable[[PanelUser], Move[Any]],
    description: str = "",
) -> None:
    interaction.extras["purpose"] = f"play {listing.key}"
    async with changing(interaction) as change:
        await check_fresh(change, tap.seen)
        move = move_of(PanelUser(change.game, asker_of(interaction, change.game)))
        warnings = (
            quote_move(change.game, asker_of(interaction, change.game), move).warnings
            if move.action.warns
            else ()
        )
        if warnings and heeded_code(warnings) != tap.heeded:
            raise Stale("{warnings} Nothing was done.", warnings=joined(warnings, "sentences"))
        result = make_move(change, asker_of(interaction, change.game), move, heeded=None)
        await describe_as_made(interaction, change, result, description)
    done = Done(change, move.actor.id if isinstance(move.actor, God) else GMS, result, interaction)
    word_for(private=True)
    told = [words(report.event) for report in done.reports]
    untold = len(told) - _MOST_TOLD
    notice = lines(
        *told[:_MOST_TOLD],
        tr_plural("And {count} more.", "And {count} more.", untold) if untold > 0 else None,
    )
    await show(
        interaction, way_back(listing, tap.subject), notice or tr("Done."), _story_buttons(done)
    )
    await done.announce(all_of_it=listing.news)


def _story_buttons(done: Done[Any]) -> list[Button]:
    orders = [report.event.order for report in done.reports if isinstance(report.event, OrderFiled)]
    story = taps.AddStory(done.change.number, orders[0] if orders else 0)
    if isinstance(done.result, Creation | Race):
        return [describe_button(done.result)]
    takes_story = done.takes_story and done.change.turn != GENESIS
    buttons = [Button(tr("Add a story"), story)] if takes_story else []
    if isinstance(done.result, Offer):
        if counter := counter_card(done.view, done.result):
            return list(counter.buttons)
        buttons += covering_letter(done.view, done.result)
    return buttons
