"""Stories beside actions, and lore that belongs to none."""

from typing import Literal

from msgspec.structs import replace

from bot.chat.copies import rewrite_copies
from bot.chat.entry import pressed, submitted
from bot.chat.forms import open_form
from bot.chat.members import guild_id
from bot.chat.replies import answer
from bot.client import Interaction
from bot.model.events import Chronicled
from bot.model.prose import Prose, ProseKind, checked_text
from bot.present import submissions, taps
from bot.present.forms import Form, Typed
from bot.present.stories import author_buttons, story_card
from bot.store import Change
from cogs.shared.access import game_of
from cogs.shared.acting import changing
from cogs.shared.writing.pieces import prose_of, text_blank
from rules.events import EVERYONE
from rules.names import clean_name
from rules.refusal import Refusal


@pressed
async def _offer_story(interaction: Interaction, tap: taps.AddStory) -> None:
    await _check_actor(interaction, tap.change)
    old = await prose_of(interaction, *_peg(tap.change, tap.order))
    blank = text_blank("How it happened", old.text if old else "")
    await open_form(
        interaction, Form("Your story", submissions.Story(tap.change, tap.order), [blank])
    )


def _peg(change: int, order: int) -> tuple[ProseKind, int]:
    """What a story hangs on: its sealed order if it has one, or else its change."""
    return ("order", order) if order else ("change", change)


async def _check_actor(interaction: Interaction, change: int) -> None:
    member = (await game_of(interaction)).member(interaction.user.id)
    async with interaction.client.store.history(guild_id(interaction)) as history:
        if not member or await history.maker_of(change) != member.id:
            raise Refusal("Only whoever did that can tell its story.")


@submitted
async def _take_story(interaction: Interaction, about: submissions.Story, typed: Typed) -> None:
    await _check_actor(interaction, about.change)
    async with changing(interaction) as change:
        god = change.game.god_played_by(interaction.user.id)
        title = f"As {god.name} tells it" if god else "As it is told"
        prose = await change.write(
            *_peg(about.change, about.order), title, checked_text(typed["text"])
        )
        public = (
            [] if about.order else await change.history.entries([EVERYONE], change=about.change)
        )
    note = "" if public else "It will be shown with the result, to whoever may see that."
    card = replace(story_card(prose, public), buttons=author_buttons(prose), footer=note)
    await answer(interaction, card, private=not public)
    await rewrite_copies(interaction.client, change.game.guild, prose, prose.text)


async def chronicle(
    change: Change, kind: Literal["lore", "narration", "scene"], title: str, text: str
) -> Prose:
    seat = change.world.seats.get(change.member)
    god = change.world.gods.get(seat.god) if seat and kind == "lore" else None
    change.tell(EVERYONE, Chronicled(kind, god.ref if god else None))
    title = clean_name(title, "title")
    return await change.write("change", change.number, title, checked_text(text))
