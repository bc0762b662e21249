"""Money and gear."""

from collections.abc import Iterable
from typing import Annotated, Literal

from discord import app_commands
from discord.ext import commands

from bot.chat.purposes import logged_as
from bot.chat.replies import answer
from bot.client import Interaction
from bot.model.game import Game
from bot.present.characters.sheets import goods_card, price_list
from cogs.characters.options import AnyCharacter, OwnCharacter, which
from cogs.shared.access import asker_of, game_of, view_of
from cogs.shared.acting import act_as_character
from cogs.shared.options import Asked, Currency, gear_stats, performs
from rules.actions.askers import character_for
from rules.base.phrases import phrase
from rules.base.refusal import Refusal
from rules.characters import goods


def _gear(interaction: Interaction, game: Game) -> Iterable[str]:
    typed = interaction.namespace
    if typed.action in ("buy", "add"):
        return game.public.wares.by_name()
    named = game.public.characters.named(typed.character) if typed.character else None
    return [
        item.name for item in character_for(game.public, asker_of(interaction, game), named).gear
    ]


GearName = Annotated[str, Asked(_gear)]


class GoodsCommands(commands.Cog):
    @app_commands.command()
    @performs(goods.move_money)
    @which
    async def money(
        self,
        interaction: Interaction,
        amount: int,
        to: AnyCharacter | None = None,
        currency: Currency | None = None,
        character: OwnCharacter | None = None,
    ) -> None:
        """Gain, spend or give money

        Args:
            amount: Negative to spend
            to: A character to give it to
            currency: By default, your Cult's
        """
        done = await act_as_character(
            interaction, character, goods.move_money, amount, currency, to
        )
        await done.show(goods_card(done.view, done.result))

    @app_commands.command(extras=logged_as(phrase("Change a character's gear")))
    @performs(goods.buy)
    @which
    @gear_stats
    async def gear(
        self,
        interaction: Interaction,
        action: Literal["prices", "buy", "sell", "give", "add", "drop"] = "prices",
        item: GearName | None = None,
        count: int = 1,
        to: AnyCharacter | None = None,
        damage: int | None = None,
        distance: str | None = None,
        armour: int | None = None,
        defense: int | None = None,
        character: OwnCharacter | None = None,
    ) -> None:
        """See prices, or buy, sell, give, add or drop gear

        Args:
            action: By default, show the price list
            item: Its name
            count: By default, 1
            to: A character to give it to
        """
        if action == "prices" and not item:
            await answer(interaction, price_list(await view_of(interaction)), private=True)
            return

        if not item or action == "prices" or (action == "give") != bool(to):
            raise Refusal(
                "Choose an action and an item. Fill in “to” only when the action is give."
            )
        game = await game_of(interaction)
        owner = character_for(game.public, asker_of(interaction, game), character)
        if action == "add":
            stats = {"damage": damage, "distance": distance, "armour": armour, "defense": defense}
            done = await act_as_character(interaction, owner, goods.take_up, item, count, stats)
        elif action == "buy":
            ware = game.public.wares.named(item)
            done = await act_as_character(interaction, owner, goods.buy, ware, count)
        elif action == "sell":
            sold = goods.item_named(owner, item)
            done = await act_as_character(interaction, owner, goods.sell, sold, count)
        else:
            given = goods.item_named(owner, item)
            done = await act_as_character(interaction, owner, goods.part_with, given, count, to)
        await done.show(goods_card(done.view, done.result))
