"""Stories beside actions, and lore that belongs to none."""

from typing import Literal

from msgspec.structs import replace

from bot.cards import Card, lines, sections, submissions, taps
from bot.cards.forms import Form, Typed
from bot.chat.entry import pressed, submitted
from bot.chat.forms import open_form
from bot.chat.members import guild_id
from bot.chat.replies import answer
from bot.chat.speaking import check_may_write
from bot.client import Interaction
from bot.locales import in_public, tr, word_for
from bot.model.events import Chronicled
from bot.model.prose import Prose, ProseKind, checked_text
from bot.present.wording import words
from bot.present.writing.stories import author_buttons, story_card
from bot.store import Change, Entry, History
from cogs.shared.access import game_of
from cogs.shared.acting import changing
from cogs.shared.confirming import Answer, ask_which
from cogs.shared.writing.pieces import prose_of, text_blank
from rules.base.event import EVERYONE, GMS
from rules.base.names import clean_name
from rules.base.phrases import phrase
from rules.base.refusal import Refusal
from rules.world.table import id_of


@pressed
async def _offer_story(interaction: Interaction, tap: taps.AddStory) -> None:
    await _check_actor(interaction, tap.change)
    old = await prose_of(interaction, *_peg(tap.change, tap.order))
    blank = text_blank(tr("How it happened"), old.text if old else "")
    await open_form(
        interaction, Form(tr("Your story"), submissions.Story(tap.change, tap.order), [blank])
    )


def _peg(change: int, order: int) -> tuple[ProseKind, int]:
    """What a story hangs on: its sealed order if it has one, or else its change."""
    return ("order", order) if order else ("change", change)


async def _check_actor(interaction: Interaction, change: int) -> None:
    game = await game_of(interaction)
    member, god = game.member(interaction.user.id), id_of(game.god_played_by(interaction.user.id))
    async with interaction.client.store.history(game.guild) as history:
        if not member or await history.maker_of(change) != member.id:
            raise Refusal("Only whoever did that can tell its story.")
        if (await history.seats_at(change, game.world)).get(member.id) not in (None, god):
            raise Refusal("You played another god then, so that story is no longer yours to tell.")
    check_may_write(interaction, game)


async def _told_with(history: History, about: submissions.Story) -> list[Entry]:
    """The events that the story would hang on, whoever may see them."""
    kind, subject = _peg(about.change, about.order)
    return await history.entries(None, under=[Prose(0, kind, subject, None, "", "")], bulky=False)


@submitted
async def _take_story(interaction: Interaction, about: submissions.Story, typed: Typed) -> None:
    await _check_actor(interaction, about.change)
    text = checked_text(typed["text"])
    async with interaction.client.store.history(guild_id(interaction)) as history:
        entries = await _told_with(history, about)
    public = [entry.event for entry in entries if entry.audience == EVERYONE]
    has_secret = any(entry.audience not in (EVERYONE, GMS) for entry in entries)

    async def tell(then: Interaction) -> None:
        await _tell_story(then, about, text)

    if about.order or not (public and has_secret):
        await tell(interaction)
        return
    question = Card(
        tr("Tell this story to everybody?"),
        tr(
            "Part of what you did is private, but part is public, and the story would go with that."
        ),
        sections((tr("What everybody knows"), map(words, public)), (tr("Your story"), [text])),
    )
    await ask_which(interaction, question, [Answer(tr("Tell everybody"), tell)], gm_only=False)


async def _tell_story(interaction: Interaction, about: submissions.Story, text: str) -> None:
    await _check_actor(interaction, about.change)
    async with changing(interaction) as change:
        entries = await _told_with(change.history, about)
        is_sealed = about.order in change.world.orders
        if not (entries or is_sealed):
            raise Refusal("That came to nothing, so there is no result for a story to go with.")
        god = change.game.god_played_by(interaction.user.id)
        with in_public():
            title = tr("As {god} tells it", god=god.name) if god else tr("As it is told")
        prose = await change.write(*_peg(about.change, about.order), title, text, voice=id_of(god))
    public = [entry for entry in entries if entry.audience == EVERYONE]
    word_for(private=is_sealed or not public)
    note = ""
    if is_sealed:
        public, note = [], tr("It will be shown with the result, to whoever may see that.")
    elif not public and any(entry.is_news for entry in entries):
        note = tr("Only those who saw the result can read this, until the fog lifts.")
    elif not public:
        note = tr("The result is not public, so only those who saw it can read this.")
    card = replace(story_card(prose, public), buttons=author_buttons(prose), footer=note)
    await answer(interaction, card, private=not public)
    word_for(private=True)
    if left := await interaction.client.copyist.follow(change):
        await answer(interaction, Card(text=lines(*left)), private=True)


async def chronicle(
    change: Change, kind: Literal["lore", "narration", "scene"], title: str, text: str
) -> Prose:
    seat = change.world.seats.get(change.member)
    god = change.world.gods.get(seat.god) if seat and kind == "lore" else None
    change.tell(EVERYONE, Chronicled(kind, god.ref if god else None))
    title = clean_name(title, phrase("title"))
    return await change.write("change", change.number, title, checked_text(text))
