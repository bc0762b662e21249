"""Stories, lore and descriptions: writing them, and their authors' changes."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Literal

import discord
from msgspec.structs import replace

from bot.atlas import drawn
from bot.buttons import pressed
from bot.client import Interaction
from bot.files.pictures import portrait
from bot.files.uploads import download
from bot.forms import Blank, Form, open_form, submitted
from bot.game import Game
from bot.gate import is_gm
from bot.present.cards import Card
from bot.present.stories import author_buttons, story_card, with_description
from bot.present.text import name
from bot.prose import LONGEST, Chronicled, Prose, ProseKind, checked_text
from bot.replies import answer
from bot.store import Change
from bot.voices import rewrite_post
from cogs.access import game_of, guild_id, hand_of
from cogs.acting import changing
from rules.characters.players import own_characters
from rules.events import EVERYONE
from rules.names import clean_name
from rules.refusal import Refusal
from rules.world import Named


def text_blank(label: str, value: str = "") -> Blank:
    return Blank("text", label, value, required=True, longest=LONGEST)


async def prose_of(interaction: Interaction, kind: ProseKind, subject: int) -> Prose | None:
    async with interaction.client.store.history(guild_id(interaction)) as history:
        return await history.prose(kind, subject)


async def show_described(interaction: Interaction, sheet: Card, thing: Named) -> None:
    await answer(
        interaction,
        with_description(sheet, await prose_of(interaction, "description", thing.id)),
        private=True,
    )


@pressed("story")
async def _offer_story(interaction: Interaction, change: int, order: int) -> None:
    await _check_actor(interaction, change)
    old = await prose_of(interaction, "order" if order else "change", order or change)
    await open_form(
        interaction,
        Form(
            "Your story",
            "story",
            (change, order),
            [text_blank("How it happened", old.text if old else "")],
        ),
    )


async def _check_actor(interaction: Interaction, change: int) -> None:
    member = (await game_of(interaction)).member(interaction.user.id)
    async with interaction.client.store.history(guild_id(interaction)) as history:
        if not member or await history.maker_of(change) != member.id:
            raise Refusal("Only whoever did that can tell its story.")


@submitted("story")
async def _take_story(
    interaction: Interaction, typed: Mapping[str, str], number: int, order: int
) -> None:
    await _check_actor(interaction, number)
    async with changing(interaction) as change:
        god = change.game.god_played_by(interaction.user.id)
        title = f"As {god.name} tells it" if god else "As it is told"
        prose = await change.write(
            "order" if order else "change", order or number, title, checked_text(typed["text"])
        )
        public = [] if order else await change.history.entries([EVERYONE], change=number)
    note = "" if public else "It will be shown with the result, to whoever may see that."
    await answer(
        interaction,
        replace(story_card(prose, public), buttons=author_buttons(prose), footer=note),
        private=not public,
    )


async def chronicle(
    change: Change, kind: Literal["lore", "narration", "scene"], title: str, text: str
) -> Prose:
    god = (
        change.world.gods.get(seat.god) if (seat := change.world.seats.get(change.member)) else None
    )
    change.tell(EVERYONE, Chronicled(kind, god.ref if god and kind == "lore" else None))
    return await change.write(
        "change", change.number, clean_name(title, "title"), checked_text(text)
    )


def describable(interaction: Interaction, game: Game) -> Mapping[str, Named]:
    """What this member may describe, by name. A name that is taken twice gains its kind."""
    world, god, hand = (
        game.world,
        game.god_played_by(interaction.user.id),
        hand_of(interaction, game),
    )
    nation, things = world.nation_of(god), list[Named | None]()
    things += [
        god,
        nation,
        world.ethoi.get(god.ethos if god else None),
        *world.relics_of(nation),
        *own_characters(world, hand),
    ]
    if hand.is_gm:
        things += [*world.gods, *world.nations, *world.ethoi, *world.relics, *world.characters]
    named: dict[str, Named] = {}
    for thing in {thing.id: thing for thing in things if thing}.values():
        named[
            f"{thing.name} ({type(thing).__name__.lower()})" if thing.name in named else thing.name
        ] = thing
    return named


async def describe(
    interaction: Interaction, thing: Named, text: str | None, picture: discord.Attachment | None
) -> None:
    """With neither, ask for the text in a form."""
    if text is None and picture is None:
        old = await prose_of(interaction, "description", thing.id)
        await open_form(
            interaction,
            Form(
                thing.name,
                "description",
                (thing.id,),
                [text_blank("Description", old.text if old else "")],
            ),
        )
        return
    image = await drawn(portrait, (await download(picture)).data) if picture else None
    async with changing(interaction) as change:
        old = await change.history.prose("description", thing.id)
        words = checked_text(text) if text is not None else old.text if old else ""
        prose = await change.write(
            "description",
            thing.id,
            thing.name,
            words,
            picture=image or (old.picture if old else None),
        )
        if old and old.text and text is None:
            # The words are still their writer's, to edit or to have forgotten.
            change.prose[-1] = (old, prose := replace(prose, author=old.author))
    await answer(
        interaction,
        with_description(
            Card(name(thing), "Its sheet now shows this.", buttons=author_buttons(prose)), prose
        ),
        private=True,
    )


@submitted("description")
async def _take_description(
    interaction: Interaction, typed: Mapping[str, str], thing_id: int
) -> None:
    things = {
        thing.id: thing for thing in describable(interaction, await game_of(interaction)).values()
    }
    if thing_id not in things:
        raise Refusal("That is no longer yours to describe.")
    await describe(interaction, things[thing_id], typed["text"], None)


async def _own(interaction: Interaction, prose_id: int, *, or_gm: bool = False) -> Prose:
    game = await game_of(interaction)
    async with interaction.client.store.history(game.guild) as history:
        prose, member = await history.prose_numbered(prose_id), game.member(interaction.user.id)
    if prose is None:
        raise Refusal("That writing has been removed.")
    if not ((member and prose.author == member.id) or (or_gm and is_gm(interaction, game))):
        raise Refusal("Only its author can change that.")
    return prose


@pressed("prose-edit")
async def _offer_edit(interaction: Interaction, prose_id: int) -> None:
    prose = await _own(interaction, prose_id)
    await open_form(
        interaction, Form(prose.title, "prose", (prose.id,), [text_blank("Text", prose.text)])
    )


@submitted("prose")
async def _take_edit(interaction: Interaction, typed: Mapping[str, str], prose_id: int) -> None:
    prose = replace(await _own(interaction, prose_id), text=checked_text(typed["text"]))
    async with changing(interaction) as change:
        if prose.kind == "order" and prose.subject in change.world.free_acts:
            raise Refusal("A GM may have read that act already. Withdraw it, and offer it again.")
        change.prose.append((prose, prose))
    await _update_copy(interaction, prose, prose.text)


@pressed("prose-remove")
async def _remove(interaction: Interaction, prose_id: int) -> None:
    prose = await _own(interaction, prose_id, or_gm=True)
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
        card = (
            replace(story_card(prose), buttons=author_buttons(prose))
            if text
            else Card(text="This writing was removed.")
        )
        await answer(interaction, card, in_place=True)
        return
    await answer(interaction, Card(text="Saved." if text else "Removed."), private=True)
