"""Opening a form, reading it, and giving back what was typed when it is refused."""

from collections.abc import Iterator, Sequence
from typing import Any

import discord

from bot.chat.client import Asking
from bot.chat.replies import answer, delivering, was_deferred
from bot.model.prose import LONGEST
from bot.present import taps
from bot.present.cards import Button, Card
from bot.present.forms import Blank, Form, Typed
from bot.present.submissions import Submission


async def open_form(interaction: Asking, form: Form) -> None:
    ticket = interaction.client.forms.put(form)
    if await was_deferred(interaction):
        # A modal must be the first answer, and it is too late for that.
        interaction.extras["placeholder"] = True
        button = Button("Open the form", taps.ReopenForm(ticket))
        await answer(interaction, Card(form.title, buttons=[button]), private=True)
        return
    modal = discord.ui.Modal(title=form.title[:45], custom_id=form.about.custom_id(ticket))
    for blank in form.blanks:
        field = discord.ui.TextInput[discord.ui.Modal](
            custom_id=blank.key,
            default=blank.value[: blank.longest] or None,
            placeholder=blank.hint[:100] or None,
            required=blank.required,
            max_length=blank.longest,
            style=discord.TextStyle.long if blank.longest > 200 else discord.TextStyle.short,
        )
        modal.add_item(discord.ui.Label(text=blank.label[:45], component=field))
    # A submission arrives by its id alone, so discord.py need not keep the modal.
    modal.stop()
    with delivering(interaction):
        await interaction.response.send_modal(modal)


def second_try(interaction: Asking, ticket: int, about: Submission, typed: Typed) -> Button:
    """After a restart the form is gone, so one is made up that holds the same words."""
    forms = interaction.client.forms
    blanks = [Blank(key, key.title(), longest=LONGEST) for key in typed]
    form = forms.find(ticket) or Form("Try again", about, blanks)
    filled = [blank._replace(value=typed.get(blank.key, "")) for blank in form.blanks]
    return Button("Back to what I typed", taps.ReopenForm(forms.put(form._replace(blanks=filled))))


def values_in(components: Sequence[Any]) -> Iterator[tuple[str, str]]:
    for component in components:
        if "value" in component:
            yield component["custom_id"], component["value"] or ""
        if "component" in component:
            yield from values_in([component["component"]])
        else:
            yield from values_in(component.get("components", ()))
