"""What every kind of writing shares, and its author's Edit and Remove."""

from contextlib import suppress

import discord
from msgspec.structs import replace

from bot.chat.entry import pressed, submitted
from bot.chat.forms import open_form
from bot.chat.members import guild_id, is_gm
from bot.chat.replies import answer
from bot.chat.webhooks import has_dice, rewrite_post
from bot.client import Interaction
from bot.model.prose import LONGEST, Prose, ProseKind, checked_text
from bot.present import submissions, taps
from bot.present.cards import Card
from bot.present.forms import Blank, Form, Typed
from bot.present.stories import author_buttons, story_card
from cogs.shared.access import game_of
from cogs.shared.acting import changing
from rules.refusal import Refusal


def text_blank(label: str, value: str = "") -> Blank:
    return Blank("text", label, value, required=True, longest=LONGEST)


async def prose_of(interaction: Interaction, kind: ProseKind, subject: int) -> Prose | None:
    async with interaction.client.store.history(guild_id(interaction)) as history:
        return await history.prose(kind, subject)


async def _own(interaction: Interaction, prose_id: int, *, or_gm: bool = False) -> Prose:
    game = await game_of(interaction)
    async with interaction.client.store.history(game.guild) as history:
        prose = await history.prose_numbered(prose_id)
        member = game.member(interaction.user.id)
    if prose is None:
        raise Refusal("That writing has been removed.")
    is_author = member and prose.author == member.id
    if not (is_author or (or_gm and is_gm(interaction, game))):
        raise Refusal("Only its author can change that.")
    return prose


@pressed
async def _offer_edit(interaction: Interaction, tap: taps.EditProse) -> None:
    prose = await _own(interaction, tap.prose)
    form = Form(prose.title, submissions.EditProse(prose.id), [text_blank("Text", prose.text)])
    await open_form(interaction, form)


@submitted
async def _take_edit(interaction: Interaction, about: submissions.EditProse, typed: Typed) -> None:
    prose = replace(await _own(interaction, about.prose), text=checked_text(typed["text"]))
    if prose.kind == "post" and has_dice(prose.text):
        raise Refusal("An edit rolls no dice. Take out the [[ ]], or roll in a new `/say`.")
    async with changing(interaction) as change:
        if prose.kind == "order" and prose.subject in change.world.free_acts:
            raise Refusal("A GM may have read that act already. Withdraw it, and offer it again.")
        change.prose.append((prose, prose))
    await _update_copy(interaction, prose, prose.text)


@pressed
async def _remove(interaction: Interaction, tap: taps.RemoveProse) -> None:
    prose = await _own(interaction, tap.prose, or_gm=True)
    async with changing(interaction) as change:
        change.prose.append((prose, None))
    await _update_copy(interaction, prose, None)


async def _update_copy(interaction: Interaction, prose: Prose, text: str | None) -> None:
    """Change the message that shows it too, where that is at hand."""
    shown = interaction.message
    if prose.kind == "post":
        with suppress(discord.HTTPException):
            await rewrite_post(interaction.client, prose, text)
    elif shown and not shown.flags.ephemeral:
        if text:
            card = replace(story_card(prose), buttons=author_buttons(prose))
        else:
            card = Card(text="This writing was removed.")
        await answer(interaction, card, in_place=True)
        return
    told = "Saved." if text else "Removed."
    if prose.kind != "post":
        told += " A copy that I have already posted stays as it was, and a GM can delete it."
    await answer(interaction, Card(text=told), private=True)
