"""Modals that outlive a restart, and that give back what was typed when it is refused."""

from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

import discord

from bot.chat.buttons import pressed
from bot.chat.errors import answer_error
from bot.chat.replies import Shelf, answer, expect_answer, was_deferred
from bot.present.cards import Button, Card
from rules.refusal import Refusal

Handler = TypeVar("Handler", bound=Callable[..., Awaitable[None]])


class Blank(NamedTuple):
    key: str
    label: str
    value: str = ""
    hint: str = ""
    required: bool = False
    longest: int = 200


class Form(NamedTuple):
    """Submitting it calls the handler of its verb with what was typed, then its numbers."""

    title: str
    verb: str
    numbers: tuple[int, ...]
    blanks: Sequence[Blank]


_handlers: dict[str, Callable[..., Awaitable[None]]] = {}
_forms: Shelf[Form] = Shelf(500, "That form has expired. Start it again.")


def submitted(verb: str) -> Callable[[Handler], Handler]:
    def register(handler: Handler) -> Handler:
        _handlers[verb] = handler
        return handler

    return register


async def open_form(interaction: discord.Interaction, form: Form) -> None:
    ticket = _forms.put(form)
    if await was_deferred(interaction):
        # A modal must be the first answer, and it is too late for that.
        interaction.extras["placeholder"] = True
        button = Button("Open the form", "form", (ticket,))
        await answer(interaction, Card(form.title, buttons=[button]), private=True)
        return
    modal = discord.ui.Modal(
        title=form.title[:45],
        custom_id=":".join(map(str, ("dw", form.verb, ticket, *form.numbers))),
    )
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
    await interaction.response.send_modal(modal)


@pressed("form")
async def _reopen(interaction: discord.Interaction, ticket: int) -> None:
    await open_form(interaction, _forms.get(ticket))


async def take_submission(interaction: discord.Interaction) -> None:
    data: Any = interaction.data
    _, verb, *rest = data["custom_id"].split(":")
    ticket, *numbers = map(int, rest)
    typed = dict(_values(data["components"]))
    interaction.extras["purpose"] = f"{verb} form"
    expect_answer(interaction)
    try:
        await _handlers[verb](interaction, typed, *numbers)
    except Exception as error:
        await answer_error(interaction, error, [_second_try(ticket, verb, numbers, typed)])


def _second_try(ticket: int, verb: str, numbers: Sequence[int], typed: Mapping[str, str]) -> Button:
    try:
        form = _forms.get(ticket)
    except Refusal:
        blanks = [Blank(key, key.title(), longest=4_000) for key in typed]
        form = Form("Try again", verb, tuple(numbers), blanks)
    filled = [blank._replace(value=typed.get(blank.key, "")) for blank in form.blanks]
    return Button("Back to what I typed", "form", (_forms.put(form._replace(blanks=filled)),))


def _values(components: Sequence[Any]) -> Iterator[tuple[str, str]]:
    for component in components:
        if "value" in component:
            yield component["custom_id"], component["value"] or ""
        if "component" in component:
            yield from _values([component["component"]])
        else:
            yield from _values(component.get("components", ()))
