"""A form's blanks as Discord's inputs: text, radios, menus and uploads."""

from collections.abc import Iterator, Sequence
from typing import Any, TypeAlias

import discord
from discord import ui

from bot.cards.forms import Blank
from bot.locales import tr, worded
from rules.base.names import titled

Input: TypeAlias = ui.Label[ui.Modal]

PART = "#"
"""In the id of a menu that carries on a long list, it follows the blank's key."""
_MOST_INPUTS = 5
_MOST_RADIOS = 5
_MOST_CHOICES = 25
_LONGEST_CHOICE = 100


def inputs_for(blanks: Sequence[Blank]) -> Iterator[Input]:
    """A long list takes several menus while the form has room. An empty one is not asked."""
    asked = [blank for blank in blanks if blank.required or blank.choices is None or blank.choices]
    spare = _MOST_INPUTS - len(asked)
    for blank in asked:
        choices = list(dict.fromkeys(blank.choices or ()))
        parts = [choices[n : n + _MOST_CHOICES] for n in range(0, len(choices), _MOST_CHOICES)]
        fits = len(parts) <= spare + 1 and all(len(each) <= _LONGEST_CHOICE for each in choices)
        if blank.upload:
            upload = ui.FileUpload[ui.Modal](custom_id=blank.key, required=blank.required)
            yield _labelled(blank.label, upload, blank.hint)
        elif not choices or not fits:
            yield _text(blank)
        elif len(parts) > 1:
            spare -= len(parts) - 1
            yield from _menus(blank, parts)
        elif _suits_radios(blank, choices):
            yield _radios(blank, choices)
        else:
            yield _menu(blank, choices)


def _shown(blank: Blank, choice: str) -> str:
    """A key's title is translated. What comes back is the choice itself, which is parsed."""
    return worded(blank.labels.get(choice) or titled(choice))[:_LONGEST_CHOICE]


def _labelled(label: str, field: ui.Item[Any], hint: str = "") -> Input:
    return ui.Label(text=label[:45], component=field, description=hint[:100] or None)


def _text(blank: Blank) -> Input:
    hint = blank.hint or ", ".join(blank.choices or ())
    field = ui.TextInput[ui.Modal](
        custom_id=blank.key,
        default=blank.value[: blank.longest] or None,
        placeholder=hint[:100] or None,
        required=blank.required,
        max_length=blank.longest,
        style=discord.TextStyle.long if blank.longest > 200 else discord.TextStyle.short,
    )
    return _labelled(blank.label, field)


def _suits_radios(blank: Blank, choices: Sequence[str]) -> bool:
    """A radio cannot be cleared, so it suits only a blank that always has an answer."""
    return blank.required and not blank.several and 2 <= len(choices) <= _MOST_RADIOS


def _radios(blank: Blank, choices: Sequence[str]) -> Input:
    field = ui.RadioGroup[ui.Modal](custom_id=blank.key)
    for choice in choices:
        field.add_option(label=_shown(blank, choice), value=choice, default=choice == blank.value)
    return _labelled(blank.label, field, blank.hint)


def _menu(blank: Blank, choices: Sequence[str]) -> Input:
    # Discord refuses a menu with more defaults than it may have values, and a name may hold a comma.
    picked = [each for each in (blank.value, *blank.value.split(", ")) if each in choices]
    if not blank.several:
        picked = picked[:1]
    field = ui.Select[ui.Modal](
        custom_id=blank.key,
        required=blank.required,
        min_values=int(blank.required),
        max_values=len(choices) if blank.several else 1,
        options=[
            discord.SelectOption(label=_shown(blank, each), value=each, default=each in picked)
            for each in choices
        ],
    )
    return _labelled(blank.label, field, blank.hint)


def _menus(blank: Blank, parts: Sequence[Sequence[str]]) -> Iterator[Input]:
    for number, part in enumerate(parts):
        key = f"{blank.key}{PART}{number}" if number else blank.key
        label = tr(
            "{label}: {first} to {last}",
            label=blank.label,
            first=titled(part[0]),
            last=titled(part[-1]),
        )
        yield _menu(blank._replace(key=key, label=label, required=False), part)
