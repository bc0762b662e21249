"""Answering an interaction: once, in time, and as privately as the answer needs."""

import asyncio
import logging
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

import discord
from msgspec.structs import replace

from bot.cards import GREY, Button, Card, taps
from bot.chat.addresses import address
from bot.chat.client import Asking
from bot.chat.failures import ALREADY_ANSWERED, FAILURES, code_of, explain, is_refusal
from bot.chat.members import guild_id
from bot.chat.quotes import note_quotes
from bot.chat.rendering import edit_of, fit_apart, message_of, with_footnote
from bot.locales import in_private, in_public, tr
from bot.model.prose import Copy

log = logging.getLogger(__name__)


PATIENCE = 1.5
"""Seconds before a private defer. Discord allows 3, and discord.py waits 1 to repeat a failed request."""
_DEFER_TRIES = 2


def is_from_panel(interaction: Asking) -> bool:
    message = interaction.message
    return message is not None and message.flags.ephemeral and message.flags.components_v2


class _Deferral:
    """Defers privately if no answer has begun in time, so that a late refusal stays private."""

    def __init__(self, interaction: Asking) -> None:
        self._interaction = interaction
        self._task: asyncio.Task[None] | None = None
        self._timer = asyncio.get_running_loop().call_later(PATIENCE, self._start)

    def _start(self) -> None:
        in_place = is_from_panel(self._interaction)
        self._task = asyncio.create_task(_defer(self._interaction, private=True, in_place=in_place))

    async def call_off(self) -> bool:
        """Stop the timer. True if the defer went out first."""
        self._timer.cancel()
        if self._task:
            await self._task
        return self._task is not None


async def _defer(interaction: Asking, *, private: bool, in_place: bool = False) -> None:
    """Discord may have taken a defer that seemed to fail. If so, it refuses the repeat."""
    interaction.extras["begun"] = True
    for _ in range(_DEFER_TRIES):
        try:
            await interaction.response.defer(ephemeral=private, thinking=not in_place)
        except FAILURES as error:
            if not is_refusal(error):
                continue
        return


def expect_answer(interaction: Asking) -> None:
    interaction.extras["deferral"] = _Deferral(interaction)


async def was_deferred(interaction: Asking) -> bool:
    """Call off the defer. True, once, if there is a placeholder to fill."""
    deferral: _Deferral | None = interaction.extras.pop("deferral", None)
    return deferral is not None and await deferral.call_off()


@contextmanager
def delivering(interaction: Asking) -> Iterator[None]:
    """The change is saved either way. Reporting a lost answer would invite the player to repeat it."""
    try:
        yield
    except FAILURES as error:
        if code_of(error) == ALREADY_ANSWERED:
            # discord.py repeated a request that Discord had taken.
            interaction.extras["begun"] = True
        elif is_refusal(error) and not isinstance(error, discord.NotFound):
            raise
        else:
            log.warning("server %s: an answer was lost: %r", interaction.guild_id, type(error))


async def answer(
    interaction: Asking, card: Card, *, private: bool = False, in_place: bool = False
) -> None:
    """Show a card. `in_place` makes it replace the message whose button was pressed."""
    with in_private() if private or in_place else in_public():
        await _answer(interaction, card, private=private, in_place=in_place)


async def _answer(interaction: Asking, card: Card, *, private: bool, in_place: bool) -> None:
    pages = await fit_apart(card, turned=True)
    page = pages[0]
    if len(pages) > 1:
        pages = [replace(each, pings=()) for each in pages]
        page = page_of(pages, interaction.client.pages.put(pages), 0)
    place = None
    with delivering(interaction):
        if address.get() and not (private or in_place):
            place = await _show_the_table(interaction, page)
        elif message := await _show(interaction, page, private=private, in_place=in_place):
            place = Copy(interaction.channel_id, message) if interaction.channel_id else None
    if private or in_place or not place:
        return
    if page.prose:
        async with interaction.client.store.change(guild_id(interaction), "copy") as change:
            await change.note_copy(page.prose, place)
    await note_quotes(interaction.client.store, guild_id(interaction), place, page, card.quotes)


async def _show_the_table(interaction: Asking, page: Card) -> Copy | None:
    """A public answer to a press in a direct message goes to the game's channel."""
    game = await interaction.client.store.game(guild_id(interaction))
    channel = interaction.client.get_partial_messageable(game.server.channel, guild_id=game.guild)
    if "deferral" in interaction.extras:
        with in_private():
            note = tr("The answer goes to {channel}.", channel=f"<#{channel.id}>")
        await _show(interaction, Card(text=note, colour=GREY), private=True, in_place=False)
    try:
        return Copy(channel.id, (await channel.send(**message_of(page))).id)
    except FAILURES as error:
        with in_private():
            note = tr("It is done, but I could not tell the table. {why}", why=explain(error))
        await _show(interaction, Card(text=note, colour=GREY), private=True, in_place=False)
        return None


async def _show(interaction: Asking, page: Card, *, private: bool, in_place: bool) -> int | None:
    """Returns the id of the message."""
    placeholder = await was_deferred(interaction) or interaction.extras.pop("placeholder", False)
    begun = interaction.response.is_done() or "begun" in interaction.extras
    fills_placeholder = private or in_place
    if is_from_panel(interaction) and not in_place:
        # Its defer left the panel as it was, and made nothing to fill.
        placeholder = False
    if not begun and (page.picture or page.portrait or page.files):
        # An upload can outlast the 3 seconds. An edit pings nobody, so pings need a message of their own.
        fills_placeholder = fills_placeholder or not page.pings
        await _defer(interaction, private=private or not fills_placeholder, in_place=in_place)
        placeholder = begun = True
    if placeholder:
        if fills_placeholder:
            return (await interaction.edit_original_response(**edit_of(page))).id
        with in_private():
            done = Card(text=tr("Done."), colour=GREY)
        await interaction.edit_original_response(**edit_of(done))
    if begun:
        sent = await interaction.followup.send(**message_of(page), ephemeral=private, wait=True)
        return int(sent.id)
    if in_place:
        await interaction.response.edit_message(**edit_of(page))
        return None
    response = await interaction.response.send_message(**message_of(page), ephemeral=private)
    return response.message_id


async def retire_buttons(interaction: Asking) -> None:
    """Take the buttons off a public message whose question has now been answered."""
    if interaction.message and not interaction.message.flags.ephemeral:
        with suppress(*FAILURES):
            await interaction.message.edit(view=None)


class Progress:
    """A private reply that shows how far some long work has come, and then its result."""

    def __init__(self, interaction: Asking, work: str, total: int) -> None:
        self._interaction = interaction
        self._work = work
        self._total = total
        self._shown_at: float | None = None

    async def reach(self, done: int) -> None:
        if self._shown_at is None or time.monotonic() > self._shown_at + PATIENCE:
            filled = done * 20 // self._total
            bar = "▰" * filled + "▱" * (20 - filled)
            count = tr("{done} of {total}", done=done, total=self._total)
            await self.show(Card(self._work, f"{bar} {count}", colour=GREY))

    async def show(self, card: Card) -> None:
        self._interaction.extras["placeholder"] = self._shown_at is not None
        await answer(self._interaction, card, private=True)
        self._shown_at = time.monotonic()


def page_of(pages: Sequence[Card], ticket: int, number: int) -> Card:
    page = pages[number]
    turners = (
        Button(tr("Previous"), taps.TurnPage(ticket, number - 1), disabled=number == 0),
        Button(tr("Next"), taps.TurnPage(ticket, number + 1), disabled=number == len(pages) - 1),
    )
    page = with_footnote(page, tr("Page {number} of {total}", number=number + 1, total=len(pages)))
    return replace(page, buttons=(*turners, *page.buttons))
