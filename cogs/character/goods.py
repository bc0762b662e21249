"""Money and gear."""

from collections.abc import Iterable
from typing import Annotated, Literal

from discord import app_commands
from discord.ext import commands

from bot.chat.replies import answer
from bot.client import Interaction
from bot.model.game import Game
from bot.present.characters import goods_card, price_list
from cogs.character.acting import AnyCharacter, OwnCharacter, as_character, which
from cogs.shared.access import hand_of, world_of
from cogs.shared.options import Asked, Currency, gear_stats
from rules.characters import goods
from rules.characters.players import Hand, in_hand
from rules.draft import Draft
from rules.refusal import Refusal
from rules.world import Character


def _gear(interaction: Interaction, game: Game) -> Iterable[str]:
    typed = interaction.namespace
    if typed.action in ("buy", "add"):
        return game.world.wares.by_name()
    named = game.world.characters.named(typed.character) if typed.character else None
    return [item.name for item in in_hand(game.world, hand_of(interaction, game), named).gear]


GearName = Annotated[str, Asked(_gear)]


class GoodsCommands(commands.Cog):
    @app_commands.command()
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
        done = await as_character(
            interaction,
            character,
            lambda draft, _, c: goods.move_money(draft, c, amount, currency, to),
        )
        await done.show(goods_card(done.world, done.result))

    @app_commands.command()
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
            await answer(interaction, price_list(await world_of(interaction)), private=True)
            return

        def deal(draft: Draft, _: Hand, owner: Character) -> Character:
            if not item or action == "prices" or (action == "give") != bool(to):
                raise Refusal(
                    "Give an action and an item. Giving also takes “to”, and nothing else does."
                )
            if action == "add":
                stats = {
                    "damage": damage,
                    "distance": distance,
                    "armour": armour,
                    "defense": defense,
                }
                return goods.take_up(draft, owner, item, count, stats)
            if action in ("give", "drop"):
                return goods.part_with(draft, owner, item, count, to)
            if action == "buy":
                return goods.buy(draft, owner, item, count)
            return goods.sell(draft, owner, item, count)

        done = await as_character(interaction, character, deal)
        await done.show(goods_card(done.world, done.result))
