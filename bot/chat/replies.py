"""Answering an interaction: once, in time, and as privately as the answer needs."""

import asyncio
import logging
import time
from collections.abc import Sequence
from contextlib import suppress

import aiohttp
import discord
from msgspec.structs import replace

from bot.chat.client import Asking
from bot.chat.rendering import edit_of, fit, message_of, with_footnote
from bot.present import taps
from bot.present.cards import GREY, Button, Card

log = logging.getLogger(__name__)


PATIENCE = 2.0
"""Seconds before a private defer. Discord allows 3 for the first answer."""


class _Deferral:
    """Defers privately if no answer has begun in time, so that a late refusal stays private."""

    def __init__(self, interaction: Asking) -> None:
        self._interaction = interaction
        self._task: asyncio.Task[object] | None = None
        self._timer = asyncio.get_running_loop().call_later(PATIENCE, self._defer)

    def _defer(self) -> None:
        deferring = self._interaction.response.defer(ephemeral=True, thinking=True)
        self._task = asyncio.create_task(deferring)

    async def call_off(self) -> bool:
        """Stop the timer. True if the defer went out first."""
        self._timer.cancel()
        if self._task:
            await asyncio.gather(self._task, return_exceptions=True)
        return self._task is not None and self._interaction.response.is_done()


def expect_answer(interaction: Asking) -> None:
    interaction.extras["deferral"] = _Deferral(interaction)


async def was_deferred(interaction: Asking) -> bool:
    """Call off the defer. True, once, if there is a placeholder to fill."""
    deferral: _Deferral | None = interaction.extras.pop("deferral", None)
    return deferral is not None and await deferral.call_off()


async def answer(
    interaction: Asking, card: Card, *, private: bool = False, in_place: bool = False
) -> None:
    """Show a card. `in_place` makes it replace the message whose button was pressed."""
    pages = fit(card)
    page = pages[0]
    if len(pages) > 1:
        pages = [replace(each, buttons=card.buttons, menus=card.menus, pings=()) for each in pages]
        page = page_of(pages, interaction.client.pages.put(pages), 0)
    try:
        await _show(interaction, page, private=private, in_place=in_place)
    except (discord.NotFound, discord.DiscordServerError, aiohttp.ClientError, OSError) as error:
        # The change is saved either way. Reporting a failure would invite the player to repeat it.
        log.warning("server %s: an answer was lost: %r", interaction.guild_id, type(error))


async def _show(interaction: Asking, page: Card, *, private: bool, in_place: bool) -> None:
    if await was_deferred(interaction) or interaction.extras.pop("placeholder", False):
        if private or in_place:
            await interaction.edit_original_response(**edit_of(page))
            return
        await interaction.edit_original_response(**edit_of(Card(text="Done.", colour=GREY)))
    if interaction.response.is_done():
        await interaction.followup.send(**message_of(page), ephemeral=private)
    elif in_place:
        await interaction.response.edit_message(**edit_of(page))
    else:
        await interaction.response.send_message(**message_of(page), ephemeral=private)


async def retire_buttons(interaction: Asking) -> None:
    """Take the buttons off a public message whose question has now been answered."""
    if interaction.message and not interaction.message.flags.ephemeral:
        with suppress(discord.HTTPException, aiohttp.ClientError, OSError):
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
            await self.show(Card(self._work, f"{bar} {done} of {self._total}", colour=GREY))

    async def show(self, card: Card) -> None:
        self._interaction.extras["placeholder"] = self._shown_at is not None
        await answer(self._interaction, card, private=True)
        self._shown_at = time.monotonic()


def page_of(pages: Sequence[Card], ticket: int, number: int) -> Card:
    page = pages[number]
    turners = (
        Button("Previous", taps.TurnPage(ticket, number - 1), disabled=number == 0),
        Button("Next", taps.TurnPage(ticket, number + 1), disabled=number == len(pages) - 1),
    )
    page = with_footnote(page, f"Page {number + 1} of {len(pages)}")
    return replace(page, buttons=(*turners, *page.buttons))
