"""Descriptions and pictures, which sheets show."""

from collections.abc import Mapping

import discord
from msgspec.structs import replace

from bot.chat.entry import pressed, submitted
from bot.chat.forms import open_form, uploaded
from bot.chat.replies import answer
from bot.client import Interaction
from bot.files.pictures import portrait
from bot.files.uploads import download
from bot.model.game import Game
from bot.model.prose import checked_text
from bot.present import submissions, taps
from bot.present.cards import Card
from bot.present.forms import Blank, Form, Typed
from bot.present.stories import author_buttons, with_description
from bot.present.text import name
from bot.workers import run_drawing
from cogs.shared.access import game_of, hand_of
from cogs.shared.acting import changing
from cogs.shared.writing.pieces import prose_of, text_blank
from rules.actions.hands import own_characters
from rules.refusal import Refusal
from rules.world import Named


async def show_described(interaction: Interaction, sheet: Card, thing: Named) -> None:
    description = await prose_of(interaction, "description", thing.id)
    await answer(interaction, with_description(sheet, description), private=True)


def describable(interaction: Interaction, game: Game) -> Mapping[str, Named]:
    """What this member may describe, by name. A name that is taken twice gains its kind."""
    view = game.public
    hand = hand_of(interaction, game)
    god = game.god_played_by(interaction.user.id)
    nation = view.nation_of(god)
    ethos = view.ethoi.get(god.ethos) if god else None
    things: list[Named | None] = [god, nation, ethos]
    things += [*view.relics_of(nation), *own_characters(view, hand)]
    things += view.creations.where("god", god.id) if god else ()
    things += (view.regions[group.id] for group in view.groups_of(nation))
    if hand.is_gm:
        things += [*view.gods, *view.nations, *view.ethoi, *view.relics, *view.characters]
        things += [*view.creations, *view.regions]
    named: dict[str, Named] = {}
    for thing in {thing.id: thing for thing in things if thing}.values():
        kind = type(thing).__name__.lower()
        label = f"{thing.name} ({kind})" if thing.name in named else thing.name
        named[label] = thing
    return named


async def describe(
    interaction: Interaction, thing: Named, text: str | None, picture: discord.Attachment | None
) -> None:
    """With neither, ask for them in a form."""
    if text is None and picture is None:
        old = await prose_of(interaction, "description", thing.id)
        blanks = [
            text_blank("Description", old.text if old else "")._replace(required=False),
            Blank("picture", "Picture", hint="A PNG, JPEG, GIF or WebP", upload=True),
        ]
        await open_form(interaction, Form(thing.name, submissions.Description(thing.id), blanks))
        return
    image = await run_drawing(portrait, (await download(picture)).data) if picture else None
    async with changing(interaction) as change:
        old = await change.history.prose("description", thing.id)
        old_text, old_image = (old.text, old.picture) if old else ("", None)
        words = old_text if text is None else checked_text(text)
        prose = await change.write(
            "description", thing.id, thing.name, words, picture=image or old_image
        )
        if old and old.text and text is None:
            # The words are still their writer's, to edit or to have forgotten.
            prose = replace(prose, author=old.author)
            change.prose[-1] = (old, prose)
    card = Card(name(thing), "Its sheet now shows this.", buttons=author_buttons(prose))
    await answer(interaction, with_description(card, prose), private=True)


async def _own_thing(interaction: Interaction, number: int) -> Named:
    things = describable(interaction, await game_of(interaction))
    if thing := next((thing for thing in things.values() if thing.id == number), None):
        return thing
    raise Refusal("That is not yours to describe.")


@pressed
async def _offer_form(interaction: Interaction, tap: taps.Describe) -> None:
    await describe(interaction, await _own_thing(interaction, tap.thing), None, None)


@submitted
async def _take_description(
    interaction: Interaction, about: submissions.Description, typed: Typed
) -> None:
    thing = await _own_thing(interaction, about.thing)
    text, picture = typed["text"], uploaded(interaction, "picture")
    await describe(interaction, thing, None if picture and not text else text, picture)
