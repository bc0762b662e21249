"""What every kind of writing shares, and its author's Edit and Remove."""

from msgspec.structs import replace

from bot.cards import Card, lines, submissions, taps
from bot.cards.forms import Blank, Form, Typed
from bot.chat.copies import find_message, reopen
from bot.chat.entry import pressed, submitted
from bot.chat.failures import FAILURES, explain, is_gone
from bot.chat.forms import open_form
from bot.chat.members import guild_id
from bot.chat.replies import answer
from bot.chat.speaking import check_may_write, speaking_rights
from bot.chat.webhooks import check_edit, delete_post, rewrite_post
from bot.client import Interaction
from bot.locales import publicly, tr
from bot.model.prose import LONGEST, Copy, Prose, ProseKind, checked_text
from bot.model.quotes import checked_line
from bot.present.writing.stories import REMOVED
from cogs.shared.access import game_of
from cogs.shared.acting import changing
from cogs.shared.writing.rights import Rights
from rules.base.phrases import phrase
from rules.base.refusal import Refusal
from rules.dealings.free_acts import FreeActMoved

_GONE = phrase("That writing has been removed.")


def text_blank(label: str, value: str = "") -> Blank:
    return Blank("text", label, value, required=True, longest=LONGEST)


async def prose_of(interaction: Interaction, kind: ProseKind, subject: int) -> Prose | None:
    async with interaction.client.store.history(guild_id(interaction)) as history:
        return await history.prose(kind, subject)


async def _numbered(interaction: Interaction, number: int) -> Prose | None:
    async with interaction.client.store.history(guild_id(interaction)) as history:
        return await history.prose_numbered(number)


async def _editable(interaction: Interaction, number: int) -> Prose:
    game = await game_of(interaction)
    if not (prose := await _numbered(interaction, number)):
        raise Refusal(_GONE)
    if not Rights(interaction, game).may_edit(prose):
        raise _not_yours(prose)
    await _check_unruled(interaction, prose)
    return prose


def _not_yours(prose: Prose) -> Refusal:
    if prose.kind == "description":
        return Refusal("Only its present owner can change a description.")
    if prose.kind == "post":
        return Refusal("Only its author can change a post, and only while that voice is theirs.")
    if prose.voice:
        return Refusal("Only whoever plays that god now can change its writing.")
    return Refusal("Only its author can change that.")


async def _check_unruled(interaction: Interaction, prose: Prose) -> None:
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
    prose = await _editable(interaction, tap.prose)
    check_may_write(interaction, await game_of(interaction))
    form = Form(prose.title, submissions.EditProse(prose.id), [text_blank(tr("Text"), prose.text)])
    await open_form(interaction, form)


@submitted
async def _take_edit(interaction: Interaction, about: submissions.EditProse, typed: Typed) -> None:
    prose = await _editable(interaction, about.prose)
    game = await game_of(interaction)
    check_may_write(interaction, game)
    is_line = prose.kind == "description" and prose.subject in game.world.rites
    await _revise(interaction, prose, (checked_line if is_line else checked_text)(typed["text"]))


@pressed
async def _remove(interaction: Interaction, tap: taps.RemoveProse) -> None:
    game = await game_of(interaction)
    if prose := await _numbered(interaction, tap.prose):
        if not Rights(interaction, game).may_remove(prose):
            raise _not_yours(prose)
        await _revise(interaction, prose, None)
    elif tap.prose <= game.server.last_prose and _pressed_copy(interaction):
        # This copy was out of reach when the piece was removed.
        await answer(interaction, Card(text=publicly(REMOVED)), in_place=True)
    else:
        raise Refusal(_GONE)


def _pressed_copy(interaction: Interaction) -> Copy | None:
    shown = interaction.message
    return Copy(shown.channel.id, shown.id) if shown and not shown.flags.ephemeral else None


async def _revise(interaction: Interaction, prose: Prose, text: str | None) -> None:
    """Give a piece new words, or with None, remove it."""
    if prose.kind == "post":
        # Discord goes first: a post that it keeps must stay traceable to its author.
        await _revise_post(interaction, prose, text)
    async with changing(interaction) as change:
        # Discord's word that the post was deleted may have removed it already.
        if stored := await change.history.prose_numbered(prose.id):
            if (pressed_copy := _pressed_copy(interaction)) and pressed_copy not in stored.copies:
                stored = replace(stored, copies=(*stored.copies, pressed_copy))
            edited = replace(stored, text=text, author=change.member) if text else None
            change.revise(stored, edited)
        elif text:
            raise Refusal(_GONE)
    left = await interaction.client.copyist.follow(change)
    told = lines(tr("Saved.") if text else tr("Removed."), *left)
    await answer(interaction, Card(text=told), private=True)


async def _revise_post(interaction: Interaction, prose: Prose, text: str | None) -> None:
    if text:
        check_edit(prose, text)
    game = await game_of(interaction)
    post = Copy(prose.channel or 0, prose.subject)
    try:
        message = await find_message(interaction.client, game.guild, post)
        if message and text:
            rights = speaking_rights(interaction, game, message.channel)
            await reopen(message.channel)
            await rewrite_post(message, prose, text, rights)
        elif message:
            await reopen(message.channel)
            await delete_post(message)
    except FAILURES as error:
        if not is_gone(error):
            raise Refusal(
                "{cause} I have changed nothing, so try again.", cause=explain(error)
            ) from None
        message = None
    if text and not message:
        raise Refusal(
            "That post has been deleted from its channel. Remove clears it from my record."
        )
