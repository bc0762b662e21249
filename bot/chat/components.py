"""Buttons and menus as Discord's components, under an embed or laid out as a panel."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

import discord
from discord import ui

from bot.cards import Button, Card, Menu, Section
from bot.cards.payloads import REPEAT
from bot.cards.text import shortened
from bot.chat.addresses import write_address
from bot.chat.controls import phone_rows
from bot.locales import worded


def view_of(page: Card) -> ui.View | ui.LayoutView:
    """Of a page that has been fitted."""
    view = _panel(page) if page.panel else _under_embed(page)
    _tell_apart(view)
    write_address(view)
    # Presses arrive by their id alone. A stopped view is not kept in memory for each message.
    view.stop()
    return view


def _tell_apart(view: ui.View | ui.LayoutView) -> None:
    """Discord refuses a message in which two buttons have one id."""
    seen = Counter[str]()
    for item in view.walk_children():
        if isinstance(item, ui.Button) and (custom_id := item.custom_id):
            if seen[custom_id]:
                item.custom_id = f"{custom_id}{REPEAT}{seen[custom_id]}"
            seen[custom_id] += 1


def _under_embed(page: Card) -> ui.View:
    view = ui.View(timeout=None)
    for number, menu in enumerate(page.menus):
        view.add_item(_select(menu, number))
    for button in page.buttons:
        view.add_item(_button(button))
    return view


def _panel(page: Card) -> ui.LayoutView:
    parts: list[ui.Item[Any]] = []
    if head := _headed(f"### {page.title}" if page.title else "", page.text):
        parts.append(ui.TextDisplay(head))
    for section in page.sections:
        parts += _section(section)
    if page.footer:
        parts.append(ui.TextDisplay(f"-# {page.footer}"))
    parts.append(ui.Separator())
    parts += [ui.ActionRow(_select(menu, number)) for number, menu in enumerate(page.menus)]
    parts += _rows(page.buttons)
    if picture := page.picture:
        # Last, because a picture collapses while it loads, and moves whatever is under it.
        item = discord.MediaGalleryItem(
            f"attachment://{picture.name}", description=picture.alt[:256] or None
        )
        parts.append(ui.MediaGallery(item))
    view = ui.LayoutView(timeout=None)
    view.add_item(ui.Container(*parts, accent_colour=page.colour))
    return view


def _headed(heading: str, text: str) -> str:
    return "\n".join(filter(None, (heading, text)))


def _section(section: Section) -> Iterator[ui.Item[Any]]:
    text = _headed(f"**{section.heading}**" if section.heading else "", section.text)
    if text and len(section.buttons) == 1:
        yield ui.Section(text, accessory=_button(section.buttons[0]))
        return
    if text:
        yield ui.TextDisplay(text)
    yield from _rows(section.buttons)


def _rows(buttons: Sequence[Button]) -> Iterator[ui.ActionRow[Any]]:
    return (ui.ActionRow(*map(_button, row)) for row in phone_rows(buttons))


def _select(menu: Menu, number: int) -> ui.Select[Any]:
    options = [
        discord.SelectOption(
            label=shortened(choice.label, 100),
            value=choice.tap.custom_id(),
            description=shortened(choice.note, 100) or None,
            default=choice.chosen,
        )
        for choice in menu.choices
    ]
    prompt = shortened(menu.prompt, 150)
    return ui.Select(custom_id=f"menu:{number}", placeholder=prompt, options=options)


def _button(button: Button) -> ui.Button[Any]:
    return ui.Button(
        label=shortened(worded(button.label), 80),
        custom_id=button.tap.custom_id(),
        style=_style(button),
        disabled=button.disabled,
    )


def _style(button: Button) -> discord.ButtonStyle:
    if button.danger:
        return discord.ButtonStyle.danger
    return discord.ButtonStyle.primary if button.primary else discord.ButtonStyle.secondary
