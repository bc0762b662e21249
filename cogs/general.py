"""`/help`, `/rules` and `/roll`, which work with or without a campaign."""

from typing import Annotated

from discord import app_commands
from discord.ext import commands

from bot.chat.buttons import pressed
from bot.chat.replies import answer, long_replies, page_of
from bot.client import DivineWeek, Interaction
from bot.parsing.dice import roll
from bot.present.advice import advice
from bot.present.cards import Card, lines
from bot.present.manual import TOPICS, Volume, page_card
from bot.present.text import plain
from cogs.shared.access import game_if_any, hand_of
from cogs.shared.options import Fixed
from rules.names import pick_key
from rules.ruleset import load_ruleset

HelpTopic = Annotated[str, Fixed(lambda: TOPICS["help"])]
RulesTopic = Annotated[str, Fixed(lambda: TOPICS["rules"])]


class General(commands.Cog):
    @app_commands.command()
    async def help(self, interaction: Interaction, topic: HelpTopic | None = None) -> None:
        """What is worth doing next

        Args:
            topic: A page of the manual instead
        """
        if topic:
            await _show_page(interaction, topic, "help", "rules")
        else:
            await _advise(interaction)

    @app_commands.command()
    async def rules(self, interaction: Interaction, topic: RulesTopic) -> None:
        """The rules, with this server's numbers

        Args:
            topic: Which part of the rules
        """
        await _show_page(interaction, topic, "rules")

    @app_commands.command()
    async def roll(self, interaction: Interaction, dice: str, secret: bool = False) -> None:
        """Roll dice

        Args:
            dice: Such as 2d6+3, 4d6dl1 or d6!, then any note
            secret: Only you see the result
        """
        rolled = roll(dice)
        text = lines(plain(rolled.note), f"{rolled.working} = **{rolled.total}**")
        await answer(interaction, Card(f"Rolled {rolled.total}", text), private=secret)


async def _show_page(interaction: Interaction, typed: str, *volumes: Volume) -> None:
    volume_of = {topic: volume for volume in reversed(volumes) for topic in TOPICS[volume]}
    topic = pick_key(typed, volume_of, "topic")
    game = await game_if_any(interaction)
    rules = game.world.rules if game else load_ruleset()
    await answer(interaction, page_card(volume_of[topic], topic, rules), private=True)


@pressed("help")
async def _advise(interaction: Interaction) -> None:
    game = await game_if_any(interaction)
    await answer(interaction, advice(game, hand_of(interaction, game)), private=True)


@pressed("page")
async def _turn_page(interaction: Interaction, ticket: int, number: int) -> None:
    """A public message keeps its first page: each reader turns a private copy."""
    own_copy = interaction.message is not None and interaction.message.flags.ephemeral
    page = page_of(long_replies.get(ticket), ticket, number)
    await answer(interaction, page, private=True, in_place=own_copy)


async def setup(bot: DivineWeek) -> None:
    await bot.add_cog(General())
