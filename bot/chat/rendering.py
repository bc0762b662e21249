"""Any card becomes pages that Discord accepts, with nothing cut off."""

import re
from collections.abc import Iterator, Sequence
from io import BytesIO
from itertools import zip_longest
from typing import Any

import discord
from msgspec.structs import replace

from bot.cards import Card, File, Section
from bot.chat.components import view_of
from bot.chat.controls import ROW, TURNERS, components_of, controls_of, in_lots, side_by_side
from bot.locales import tr
from bot.workers import run_slow

EMBED_SIZE = 6000
MOST_FILE_BYTES = 24 * 2**20
"""A whole request is capped at 25 MiB, whatever the server allows for a file."""

_TITLE = 256
TEXT_SIZE = 4096
FIELD_SIZE = 1024
_SECTIONS = 25
_FOOTER = 300
_PAGE_MARKS = 60
_PINGS = 80
_LINES = 40
_PANEL_SIZE = 3900
_PANEL_TEXT = 3000
_PANEL_COMPONENTS = 40
_PANEL_FRAME = 3
"""Its container, its head and its separator."""
_PANEL_PAGING = TURNERS + 2
"""With their row, and a footer for the page's number."""
_SECTION_MARKS = 5
_QUICK_TO_FIT = 10 * EMBED_SIZE
_HEADING = re.compile(r"^#{1,3} +(\S.*)", re.MULTILINE)


def fit(card: Card, *, turned: bool = False) -> list[Card]:
    """The card as pages. Its picture and pings go on the first, and its controls on the last.

    Pages that are `turned` are seen one at a time, so each has controls, and room for two more.
    """
    if len(card.title) > _TITLE:
        card = replace(card, title="", text=f"**{card.title}**\n{card.text}")
    card = replace(card, footer=card.footer[:_FOOTER])
    parts = [part for section in card.sections for part in _parts_of(section, panel=card.panel)]
    pages = _pages(card, parts, turned=False)
    return _pages(card, parts, turned=True) if turned and len(pages) > 1 else pages


async def fit_apart(card: Card, *, turned: bool = False) -> list[Card]:
    """Hundreds of pages take long enough to keep other servers waiting."""
    size = len(card.text) + sum(len(section.text) for section in card.sections)
    if size > _QUICK_TO_FIT:
        return await run_slow(fit, card, turned=turned)
    return fit(card, turned=turned)


def _parts_of(section: Section, *, panel: bool) -> Iterator[Section]:
    """Each is small enough for a page of its own. Only a panel shows a section's buttons."""
    texts = _split(_without_headings(section.text), _PANEL_TEXT if panel else FIELD_SIZE)
    rows = in_lots(section.buttons, ROW) if panel else []
    heading = section.heading[: _TITLE - 12]
    later = tr("{heading}, continued", heading=heading)[:_TITLE] if heading else ""
    for number, (text, buttons) in enumerate(zip_longest(texts, rows)):
        yield Section(heading if not number else later if text else "", text or "", buttons or ())


def _pages(card: Card, parts: Sequence[Section], *, turned: bool) -> list[Card]:
    controls = controls_of(card, TURNERS if turned else 0)
    taken = max(each.components for each in controls) + bool(card.picture)
    taken += _PANEL_PAGING if turned else bool(card.footer)
    blank = Card(card.title, footer=card.footer, colour=card.colour, panel=card.panel)
    most = _PANEL_TEXT if card.panel else TEXT_SIZE
    texts = [card.text] if card.verbatim and len(card.text) <= most else _split(card.text, most)
    pages = [replace(blank, text=text) for text in texts] or [blank]
    for part in parts:
        if not _has_room(pages[-1], part, taken):
            pages.append(blank)
        pages[-1] = replace(pages[-1], sections=(*pages[-1].sections, part))
    pages[0] = replace(
        pages[0],
        picture=card.picture,
        portrait=card.portrait,
        files=card.files,
        prose=card.prose,
        excerpted=card.excerpted,
    )
    for page, pings in enumerate(in_lots(card.pings, _PINGS)):
        if page == len(pages):
            pages.append(replace(blank, text=tr("This is for you too.")))
        pages[page] = replace(pages[page], pings=pings)
    if turned:
        return [replace(page, **each._asdict()) for page, each in side_by_side(pages, controls)]
    pages[-1] = replace(pages[-1], **controls[0]._asdict())
    return pages + [
        replace(blank, text=tr("More choices."), **each._asdict()) for each in controls[1:]
    ]


def with_footnote(page: Card, note: str) -> Card:
    """A fitted page has room left for a short one."""
    return replace(page, footer=f"{page.footer} · {note}" if page.footer else note)


def _without_headings(text: str) -> str:
    """A field shows a heading's marks as they are, so it is made bold. Code is left alone."""

    def bold(heading: re.Match[str]) -> str:
        return f"**{heading[1].replace('**', '').strip()}**"

    parts = text.split("```")
    parts[::2] = [_HEADING.sub(bold, part) for part in parts[::2]]
    return "```".join(parts)


def _has_room(page: Card, part: Section, taken: int) -> bool:
    """`taken` counts the components that a panel needs for other things than sections."""
    parts = (*page.sections, part)
    size = len(page.title) + len(page.text) + len(page.footer) + _PAGE_MARKS
    size += sum(len(each.heading) + len(each.text) for each in parts)
    if not page.panel:
        return len(parts) <= _SECTIONS and size <= EMBED_SIZE
    components = _PANEL_FRAME + taken + sum(map(components_of, parts))
    return components <= _PANEL_COMPONENTS and size + _SECTION_MARKS * len(parts) <= _PANEL_SIZE


def _split(text: str, limit: int) -> Iterator[str]:
    """Pieces within the limit, broken between lines, else between words, else anywhere."""
    while text := text.strip():
        end = min(limit, len("\n".join(text.split("\n", _LINES)[:_LINES])))
        if end < len(text):
            breaks = (text.rfind(gap, 1, end + 1) for gap in ("\n", " "))
            end = next((at for at in breaks if at > 0), end)
            # An odd backslash at the end belongs with the character that it escapes.
            if end > 1 and _ends_mid_escape(text[:end]):
                end -= 1
        yield text[:end]
        text = text[end:]


def _ends_mid_escape(text: str) -> bool:
    backslashes = len(text) - len(text.rstrip("\\"))
    return backslashes % 2 == 1


def message_of(page: Card) -> dict[str, Any]:
    """One fitted page as the arguments of any of discord.py's `send` methods."""
    pinged = [discord.Object(member) for member in page.pings]
    message: dict[str, Any] = {
        "embeds": [] if page.panel else embeds_of(page),
        "allowed_mentions": discord.AllowedMentions(
            everyone=False, roles=False, replied_user=False, users=pinged or False
        ),
    }
    if pinged:
        message["content"] = " ".join(f"<@{member.id}>" for member in pinged)
    if files := [file for file in (page.picture, page.portrait, *page.files) if file]:
        message["files"] = [_attachment(file) for file in files]
    if page.buttons or page.menus or page.panel:
        message["view"] = view_of(page)
    return message


def edit_of(page: Card) -> dict[str, Any]:
    """One fitted page as the arguments that make an existing message into it."""
    message = message_of(page)
    return {"content": None, "view": None, "attachments": message.pop("files", [])} | message


def embeds_of(page: Card) -> list[discord.Embed]:
    embed = discord.Embed(
        title=page.title or None, description=page.text or None, colour=page.colour
    )
    if page.portrait:
        embed.set_thumbnail(url=f"attachment://{page.portrait.name}")
    if page.picture:
        embed.set_image(url=f"attachment://{page.picture.name}")
    embeds = [embed]
    # An embed's picture comes last, so what follows a picture needs a second embed.
    if page.picture and page.sections:
        embeds.append(discord.Embed(colour=page.colour))
    for section in page.sections:
        embeds[-1].add_field(name=section.heading, value=section.text, inline=False)
    if page.footer:
        embeds[-1].set_footer(text=page.footer)
    return embeds


def _attachment(file: File) -> discord.File:
    return discord.File(BytesIO(file.data), file.name, description=file.alt[:1024] or None)
