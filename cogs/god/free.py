"""What a god says of itself, and free acts."""

from collections.abc import Mapping

import discord
from discord import app_commands
from discord.ext import commands
from msgspec.structs import replace

from bot.chat.buttons import pressed
from bot.chat.forms import Form, open_form, submitted
from bot.chat.replies import answer
from bot.client import Interaction
from bot.model.prose import checked_text
from bot.present.cards import sections
from bot.present.dealings import price_buttons
from bot.present.stories import story_card
from bot.present.wording import words
from cogs.shared.access import acting_god, game_of
from cogs.shared.acting import Done, acting, changing
from cogs.shared.options import GodName, for_player
from cogs.shared.writing.descriptions import describe
from cogs.shared.writing.pieces import text_blank
from rules.dealings.free_acts import answer_price, offer_act
from rules.draft import rehearse
from rules.world.orders import Cost


class FreeCommands(commands.Cog):
    @app_commands.command(name="act")
    @for_player
    async def act_(
        self,
        interaction: Interaction,
        text: str | None = None,
        ap: int = 0,
        belief: int = 0,
        secret: bool = False,
        as_: GodName | None = None,
    ) -> None:
        """Ask a GM for anything that the rules do not cover

        Args:
            text: What you do. Leave it out for a big form
            ap: The AP that you offer
            belief: The Belief that you offer
            secret: Only you and the GMs know
        """
        game = await game_of(interaction)
        god = acting_god(interaction, game, as_)
        if text is None:
            rehearse(game.world, offer_act, god, ap, belief, secret)
            numbers = (god.id, ap, belief, int(secret))
            form = Form("A free act", "act", numbers, [text_blank("What you do")])
            await open_form(interaction, form)
        else:
            await _take_act(interaction, {"text": text}, god.id, ap, belief, secret)

    @app_commands.command(name="describe")
    @for_player
    async def describe_(
        self,
        interaction: Interaction,
        text: str | None = None,
        picture: discord.Attachment | None = None,
        as_: GodName | None = None,
    ) -> None:
        """Give your god a description or a picture

        Args:
            text: Leave both out for a big form
            picture: A PNG, JPEG, GIF or WebP
        """
        god = acting_god(interaction, await game_of(interaction), as_)
        await describe(interaction, god, text, picture)


@submitted("act")
async def _take_act(
    interaction: Interaction,
    typed: Mapping[str, str],
    god_id: int,
    ap: int,
    belief: int,
    secret: int,
) -> None:
    async with changing(interaction) as change:
        god = acting(interaction, change, change.world.gods[god_id].name)
        asked = change.play(offer_act, god, ap, belief, bool(secret))
        text = checked_text(typed["text"])
        prose = await change.write("order", asked.id, f"A free act of {god.name}", text)
    offer = sections(("The offer", (words(report.event) for report in change.reports)))
    card = replace(story_card(prose), sections=offer, buttons=price_buttons(asked))
    await answer(interaction, card, private=bool(secret))


@pressed("act-price")
async def _answer_price(
    interaction: Interaction, act_id: int, agree: int, ap: int, belief: int
) -> None:
    """Allowed during a hold, since that is when GMs rule."""
    async with changing(interaction) as change:
        god = acting_god(interaction, change.game)
        change.play(answer_price, god, act_id, bool(agree), Cost(ap, belief))
    await Done(interaction, change, god.id, None).show()
