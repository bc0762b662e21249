"""A god's own name for a miracle, and the line with which it is told."""

import discord
from msgspec.structs import replace

from bot.cards import Card, lines, submissions
from bot.cards.forms import Blank, Form, Typed
from bot.cards.payloads import code_of
from bot.cards.text import bold, capitalised, key_name
from bot.chat.entry import submitted
from bot.chat.forms import open_form
from bot.chat.replies import answer
from bot.chat.speaking import check_may_write
from bot.client import Interaction
from bot.locales import tr, worded
from bot.model.prose import Prose
from bot.model.quotes import LONGEST_LINE, checked_line
from bot.play.moves import make_move
from bot.present.domains.sheets import miracle_words, sample_of_line
from bot.present.writing.stories import author_buttons
from bot.store import Change
from cogs.shared.access import asker_of, game_of
from cogs.shared.acting import changing
from cogs.shared.writing.pieces import prose_of
from rules.base.names import called, mentioned, title
from rules.base.refusal import Refusal
from rules.core.domains import rite_of
from rules.domains.rites import name_miracle
from rules.world import God, Rite
from rules.world.table import gone


async def offer_rite(interaction: Interaction, god: God, miracle: str) -> None:
    game = await game_of(interaction)
    check_may_write(interaction, game)
    rite = rite_of(game.public, god, miracle)
    old = await prose_of(interaction, "description", rite.id) if rite else None
    hint = tr("Herons stood on every roof in {example}.", example="{place}")
    blanks = [
        Blank("name", tr("What you call it"), rite.name if rite else title(miracle)),
        Blank("line", tr("How it is told"), old.text if old else "", hint, longest=LONGEST_LINE),
    ]
    about = submissions.Rite(god.id, code_of(miracle))
    await open_form(interaction, Form(worded(called(miracle)), about, blanks))


@submitted
async def _take_rite(interaction: Interaction, about: submissions.Rite, typed: Typed) -> None:
    view = (await game_of(interaction)).public
    miracle = next((key for key in view.rules.miracles if code_of(key) == about.miracle), None)
    if miracle is None:
        raise gone(about.miracle, mentioned("miracle"))
    name = typed["name"].strip() or title(miracle)
    await write_rite(interaction, view.gods.require(about.god), miracle, name, typed["line"])


async def describe_rite(
    interaction: Interaction, rite: Rite, line: str | None, picture: discord.Attachment | None
) -> None:
    if picture:
        raise Refusal("A miracle has a line, but no picture.")
    god = (await game_of(interaction)).public.gods.require(rite.god)
    if line is None:
        await offer_rite(interaction, god, rite.miracle)
    else:
        await write_rite(interaction, god, rite.miracle, None, line)


async def write_rite(
    interaction: Interaction, god: God, miracle: str, name: str | None, line: str | None
) -> None:
    """What is None stays as it is, and an empty line gives back the stock one."""
    async with changing(interaction) as change:
        check_may_write(interaction, change.game)
        if name is None:
            old = rite_of(change.world, god, miracle)
            name = old.name if old else title(miracle)
        move = name_miracle.move(god, miracle, name)
        rite = make_move(change, asker_of(interaction, change.game), move)
        prose = await _keep_line(change, rite, line)
    view = change.game.public
    text = lines(
        tr("Your {miracle} is called {name}.", miracle=key_name(miracle), name=bold(rite)),
        sample_of_line(view, god, prose.text) if prose else tr("It is told with its stock line."),
        f"↳ {capitalised(miracle_words(view.rules.miracles[miracle]))}",
    )
    card = Card(text=text, buttons=author_buttons(prose) if prose else [])
    await answer(interaction, card, private=True)


async def _keep_line(change: Change, rite: Rite, line: str | None) -> Prose | None:
    old = await change.history.prose("description", rite.id)
    if old and line in (None, old.text):
        # The words are still their writer's, to have forgotten.
        change.revise(old, kept := replace(old, title=rite.name))
        return kept
    if line and line.strip():
        return await change.write("description", rite.id, rite.name, checked_line(line))
    if old:
        change.revise(old, None)
    return None
