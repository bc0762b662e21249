"""Telling which server a direct message is about. One of its buttons carries the server's id."""

from contextvars import ContextVar

import discord
from discord import ui

from bot.cards.payloads import REPEAT

_AT = f"{REPEAT}@"

address: ContextVar[int | None] = ContextVar("address", default=None)
"""The server that this task speaks for, while it speaks in direct messages."""


def _controls(view: ui.View | ui.LayoutView) -> list[ui.Button[ui.View] | ui.Select[ui.View]]:
    return [item for item in view.walk_children() if isinstance(item, ui.Button | ui.Select)]


def write_address(view: ui.View | ui.LayoutView) -> None:
    """Add the server's id to the control with the shortest id, which has room for it."""
    if (guild := address.get()) and (controls := _controls(view)):
        shortest = min(controls, key=lambda item: len(item.custom_id or ""))
        shortest.custom_id = f"{shortest.custom_id}{_AT}{guild}"


def ids_in(message: discord.Message) -> list[str]:
    return [item.custom_id or "" for item in _controls(ui.LayoutView.from_message(message))]


def address_of(message: discord.Message) -> int | None:
    return next((int(each.partition(_AT)[2]) for each in ids_in(message) if _AT in each), None)
