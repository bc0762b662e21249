"""Opening a form, reading it, and giving back what was typed when it is refused."""

from collections.abc import Iterator, Sequence
from typing import Any

import discord

from bot.cards import Button, Card, taps
from bot.cards.forms import Blank, Form, Typed
from bot.cards.submissions import Submission
from bot.chat.blanks import PART, inputs_for
from bot.chat.client import Asking
from bot.chat.replies import answer, delivering, was_deferred
from bot.locales import tr, worded
from bot.model.prose import LONGEST
from rules.base.names import called


async def open_form(interaction: Asking, form: Form) -> None:
    ticket = interaction.client.forms.put(form)
    if await was_deferred(interaction):
        # A modal must be the first answer, and it is too late for that.
        interaction.extras["placeholder"] = True
        button = Button(tr("Open the form"), taps.ReopenForm(ticket))
        await answer(interaction, Card(form.title, buttons=[button]), private=True)
        return
    modal = discord.ui.Modal(title=form.title[:45], custom_id=form.about.custom_id(ticket))
    for each in inputs_for(form.blanks):
        modal.add_item(each)
    # A submission arrives by its id alone, so discord.py need not keep the modal.
    modal.stop()
    with delivering(interaction):
        await interaction.response.send_modal(modal)


def second_try(interaction: Asking, ticket: int, about: Submission, typed: Typed) -> Button:
    """After a restart the form is gone, so one is made up that holds the same words."""
    forms = interaction.client.forms
    blanks = [Blank(key, worded(called(key)), longest=LONGEST) for key in typed]
    form = forms.find(ticket) or Form(tr("Try again"), about, blanks)
    filled = [blank._replace(value=typed.get(blank.key, "")) for blank in form.blanks]
    return Button(
        tr("Back to what I typed"), taps.ReopenForm(forms.put(form._replace(blanks=filled)))
    )


def values_in(components: Sequence[Any]) -> Iterator[tuple[str, str]]:
    """Each blank's key and its text. What was picked reads as if it had been typed."""
    found: dict[str, list[str]] = {}
    for field in _fields_in(components):
        if field["type"] != discord.ComponentType.file_upload.value:
            key = field["custom_id"].partition(PART)[0]
            found.setdefault(key, []).extend(field.get("values") or [field.get("value")])
    for key, values in found.items():
        yield key, ", ".join(filter(None, values))


def uploaded(interaction: Asking, key: str) -> discord.Attachment | None:
    """The file in one blank of the form that was submitted."""
    data: Any = interaction.data
    for field in _fields_in(data["components"]):
        if field["custom_id"] == key and field.get("values"):
            attachment = data["resolved"]["attachments"][field["values"][0]]
            return discord.Attachment(data=attachment, state=interaction._state)
    return None


def _fields_in(components: Sequence[Any]) -> Iterator[Any]:
    for component in components:
        if "custom_id" in component:
            yield component
        elif "component" in component:
            yield component["component"]
        else:
            yield from _fields_in(component.get("components", ()))
