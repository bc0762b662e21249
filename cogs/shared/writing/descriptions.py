"""Descriptions and pictures, which sheets show."""

import discord
from msgspec.structs import replace

from bot.cards import Card, submissions, taps
from bot.cards.forms import Blank, Form, Typed
from bot.cards.text import name
from bot.chat.entry import pressed, submitted
from bot.chat.forms import open_form, uploaded
from bot.chat.replies import answer
from bot.chat.speaking import check_may_write
from bot.client import Interaction
from bot.files.pictures import portrait
from bot.files.uploads import download
from bot.locales import tr
from bot.model.game import Game
from bot.model.prose import checked_text
from bot.present.writing.stories import author_buttons, with_description
from bot.store import Change
from bot.workers import run_drawing
from cogs.shared.access import game_of
from cogs.shared.acting import changing
from cogs.shared.writing.pieces import prose_of, text_blank
from cogs.shared.writing.rights import describable
from cogs.shared.writing.rites import describe_rite
from rules.base.refusal import Refusal
from rules.world import Named, Rite


async def show_described(interaction: Interaction, sheet: Card, thing: Named) -> None:
    description = await prose_of(interaction, "description", thing.id)
    await answer(interaction, with_description(sheet, description), private=True)


async def describe(
    interaction: Interaction, thing: Named, text: str | None, picture: discord.Attachment | None
) -> None:
    """With neither, ask for them in a form."""
    check_may_write(interaction, await game_of(interaction))
    if isinstance(thing, Rite):
        await describe_rite(interaction, thing, text, picture)
        return
    if text is None and picture is None:
        old = await prose_of(interaction, "description", thing.id)
        blanks = [
            text_blank(tr("Description"), old.text if old else "")._replace(required=False),
            Blank("picture", tr("Picture"), hint=tr("A PNG, JPEG, GIF or WebP"), upload=True),
        ]
        await open_form(interaction, Form(thing.name, submissions.Description(thing.id), blanks))
        return
    image = await run_drawing(portrait, (await download(picture)).data) if picture else None
    async with changing(interaction) as change:
        # It may have changed hands while the picture was being read.
        _own_thing(interaction, change.game, thing.id)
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
    card = Card(name(thing), tr("Its sheet now shows this."), buttons=author_buttons(prose))
    await answer(interaction, with_description(card, prose), private=True)


async def describe_as_made(
    interaction: Interaction, change: Change, thing: Named, text: str
) -> None:
    """In the change that makes it. An empty text is no description."""
    if text.strip():
        check_may_write(interaction, change.game)
        await change.write("description", thing.id, thing.name, checked_text(text))


def _own_thing(interaction: Interaction, game: Game, number: int) -> Named:
    things = describable(interaction, game)
    if thing := next((thing for thing in things.values() if thing.id == number), None):
        return thing
    raise Refusal("That is not yours to describe.")


@pressed
async def _offer_form(interaction: Interaction, tap: taps.Describe) -> None:
    thing = _own_thing(interaction, await game_of(interaction), tap.thing)
    await describe(interaction, thing, None, None)


@submitted
async def _take_description(
    interaction: Interaction, about: submissions.Description, typed: Typed
) -> None:
    thing = _own_thing(interaction, await game_of(interaction), about.thing)
    text, picture = typed["text"], uploaded(interaction, "picture")
    await describe(interaction, thing, None if picture and not text else text, picture)
