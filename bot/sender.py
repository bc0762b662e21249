"""The one sender's measure: any card becomes pages that Discord accepts, with nothing cut off."""

from collections.abc import Iterator
from io import BytesIO
from typing import Any

import discord
from msgspec.structs import replace

from bot.present.cards import Button, Card, Section

_TITLE = 256
_TEXT = 4096
_SECTION = 1024
_SECTIONS = 25
_EMBED = 6000
_FOOTER = 300
_PAGE_MARKS = 60
_PINGS = 80
_LINES = 40
_BUTTONS = 25


def fit(card: Card) -> list[Card]:
    """The card as pages. Its picture and pings go on the first, and its buttons on the last."""
    if len(card.title) > _TITLE:
        card = replace(card, title="", text=f"**{card.title}**\n{card.text}")
    card = replace(card, footer=card.footer[:_FOOTER])
    blank = Card(card.title, footer=card.footer, colour=card.colour)
    texts = [card.text] if card.verbatim and len(card.text) <= _TEXT else _split(card.text, _TEXT)
    pages = [replace(blank, text=text) for text in texts] or [blank]
    for section in card.sections:
        for number, text in enumerate(_split(section.text, _SECTION)):
            heading = section.heading[: _TITLE - 12] + (", continued" if number else "")
            if not _has_room(pages[-1], len(heading) + len(text)):
                pages.append(blank)
            pages[-1] = replace(pages[-1], sections=(*pages[-1].sections, Section(heading, text)))
    pages[0] = replace(pages[0], picture=card.picture, portrait=card.portrait, files=card.files)
    for page, first in enumerate(range(0, len(card.pings), _PINGS)):
        if page == len(pages):
            pages.append(replace(blank, text="This is for you too."))
        pages[page] = replace(pages[page], pings=card.pings[first : first + _PINGS])
    pages[-1] = replace(pages[-1], buttons=card.buttons)
    return pages


def _has_room(page: Card, wanted: int) -> bool:
    used = len(page.title) + len(page.text) + len(page.footer) + _PAGE_MARKS
    used += sum(len(section.heading) + len(section.text) for section in page.sections)
    return len(page.sections) < _SECTIONS and used + wanted <= _EMBED


def _split(text: str, limit: int) -> Iterator[str]:
    """Pieces within the limit, broken between lines, else between words, else anywhere."""
    while text := text.strip():
        end = min(limit, len("\n".join(text.split("\n", _LINES)[:_LINES])))
        if end < len(text):
            breaks = (text.rfind(gap, 1, end + 1) for gap in ("\n", " "))
            end = next((at for at in breaks if at > 0), end)
            # An odd backslash at the end belongs with the character that it escapes.
            end -= (end - len(text[:end].rstrip("\\"))) % 2 if end > 1 else 0
        yield text[:end]
        text = text[end:]


def message_of(page: Card) -> dict[str, Any]:
    """One fitted page as the arguments of any of discord.py's `send` methods."""
    embed = discord.Embed(
        title=page.title or None, description=page.text or None, colour=page.colour
    )
    # An embed's picture comes last, so what follows a picture needs a second embed.
    embeds = (
        [embed, discord.Embed(colour=page.colour)] if page.picture and page.sections else [embed]
    )
    for section in page.sections:
        embeds[-1].add_field(name=section.heading, value=section.text, inline=False)
    if page.footer:
        embeds[-1].set_footer(text=page.footer)
    pinged = [discord.Object(member) for member in page.pings]
    message: dict[str, Any] = {
        "embeds": embeds,
        "allowed_mentions": discord.AllowedMentions(
            everyone=False, roles=False, replied_user=False, users=pinged or False
        ),
    }
    if pinged:
        message["content"] = " ".join(f"<@{member.id}>" for member in pinged)
    if files := [*filter(None, [page.picture, page.portrait]), *page.files]:
        message["files"] = [
            discord.File(BytesIO(f.data), f.name, description=f.alt[:1024] or None) for f in files
        ]
    if page.portrait:
        embed.set_thumbnail(url=f"attachment://{page.portrait.name}")
    if page.picture:
        embed.set_image(url=f"attachment://{page.picture.name}")
    if page.buttons:
        message["view"] = view = discord.ui.View(timeout=None)
        for button in page.buttons[:_BUTTONS]:
            view.add_item(_component(button))
        # Presses arrive by their id alone. A stopped view is not kept in memory for each message.
        view.stop()
    return message


def edit_of(page: Card) -> dict[str, Any]:
    """One fitted page as the arguments that make an existing message into it."""
    message = message_of(page)
    return {"content": None, "view": None, "attachments": message.pop("files", [])} | message


def _component(button: Button) -> discord.ui.Button[discord.ui.View]:
    style = discord.ButtonStyle
    return discord.ui.Button(
        label=button.label if len(button.label) <= 80 else f"{button.label[:79]}…",
        custom_id=":".join(["dw", button.verb, *map(str, button.numbers)]),
        style=style.danger
        if button.danger
        else style.primary
        if button.primary
        else style.secondary,
        disabled=button.disabled,
    )
