"""What every kind of writing shares, and its author's Edit and Remove."""

from msgspec.structs import replace

from bot.chat.copies import find_message, rewrite_copies
from bot.chat.entry import pressed, submitted
from bot.chat.failures import FAILURES, explain, is_gone
from bot.chat.forms import open_form
from bot.chat.members import guild_id, is_gm
from bot.chat.replies import answer
from bot.chat.speaking import speaking_rights
from bot.chat.webhooks import delete_post, has_dice, rewrite_post
from bot.client import Interaction
from bot.model.prose import LONGEST, Copy, Prose, ProseKind, checked_text
from bot.present import submissions, taps
from bot.present.cards import Card, lines
from bot.present.forms import Blank, Form, Typed
from bot.present.stories import REMOVED
from cogs.shared.access import game_of
from cogs.shared.acting import changing
from rules.dealings.free_acts import FreeActMoved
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


async def _check_editable(interaction: Interaction, prose: Prose) -> None:
    """A GM rules on a free act's words, so they are fixed from the moment that it is offered."""
    if prose.kind != "order":
        return
    game = await game_of(interaction)
    if prose.subject in game.world.free_acts:
        raise Refusal("A GM may have read that act already. Withdraw it, and offer it again.")
    async with interaction.client.store.history(game.guild) as history:
        acts = await history.entries(None, kind=FreeActMoved)
    if any(entry.cause == prose.subject for entry in acts):
        raise Refusal("That free act has been settled, so its words stay as they were offered.")


@pressed
async def _offer_edit(interaction: Interaction, tap: taps.EditProse) -> None:
    prose = await _own(interaction, tap.prose)
    await _check_editable(interaction, prose)
    form = Form(prose.title, submissions.EditProse(prose.id), [text_blank("Text", prose.text)])
    await open_form(interaction, form)


@submitted
async def _take_edit(interaction: Interaction, about: submissions.EditProse, typed: Typed) -> None:
    prose = await _own(interaction, about.prose)
    await _check_editable(interaction, prose)
    await _revise(interaction, prose, checked_text(typed["text"]))


@pressed
async def _remove(interaction: Interaction, tap: taps.RemoveProse) -> None:
    game = await game_of(interaction)
    async with interaction.client.store.history(game.guild) as history:
        removed = tap.prose <= game.server.last_prose and not await history.prose_numbered(
            tap.prose
        )
    if removed and _pressed_copy(interaction):
        # This copy was out of reach when the piece was removed.
        await answer(interaction, Card(text=REMOVED), in_place=True)
    else:
        await _revise(interaction, await _own(interaction, tap.prose, or_gm=True), None)


def _pressed_copy(interaction: Interaction) -> Copy | None:
    shown = interaction.message
    return Copy(shown.channel.id, shown.id) if shown and not shown.flags.ephemeral else None


async def _revise(interaction: Interaction, prose: Prose, text: str | None) -> None:
    """Give a piece new words, or with None, remove it."""
    if prose.kind == "post":
        # Discord goes first: a post that it keeps must stay traceable to its author.
        await _revise_post(interaction, prose, text)
    async with changing(interaction) as change:
        if not (stored := await change.history.prose_numbered(prose.id)):
            raise Refusal("That writing has been removed.")
        if (pressed_copy := _pressed_copy(interaction)) and pressed_copy not in stored.copies:
            stored = replace(stored, copies=(*stored.copies, pressed_copy))
        change.prose.append((stored, replace(stored, text=text) if text else None))
    left = await rewrite_copies(interaction.client, change.game.guild, stored, text)
    told = lines("Saved." if text else "Removed.", *left)
    await answer(interaction, Card(text=told), private=True)


async def _revise_post(interaction: Interaction, prose: Prose, text: str | None) -> None:
    if text and has_dice(text):
        raise Refusal("An edit rolls no dice. Take out the [[ ]], or roll in a new `/say`.")
    game = await game_of(interaction)
    post = Copy(prose.channel or 0, prose.subject)
    try:
        message = await find_message(interaction.client, game.guild, post)
        if message and text:
            rights = speaking_rights(interaction, game, message.channel)
            await rewrite_post(message, prose.title, text, rights)
        elif message:
            await delete_post(message)
    except FAILURES as error:
        if not is_gone(error):
            raise Refusal(f"{explain(error)} I have changed nothing, so try again.") from None
        message = None
    if text and not message:
        raise Refusal(
            "That post has been deleted from its channel. Remove clears it from my record."
        )
