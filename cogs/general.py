"""`/help`, `/rules` and `/roll`, which work with or without a campaign."""

from typing import Annotated

from discord import app_commands
from discord.ext import commands

from bot.cards import Card, lines, taps
from bot.cards.text import plain
from bot.chat.entry import pressed
from bot.chat.forms import open_form
from bot.chat.replies import answer, page_of
from bot.chat.speaking import check_may_write
from bot.client import DivineWeek, Interaction
from bot.locales import tr, word_for
from bot.panel.help import help_before_setup, help_card
from bot.panel.user import PanelUser
from bot.parsing.dice import roll
from bot.present.manual import TOPICS, Volume, page_card
from bot.workers import run_slow
from cogs.shared.access import asker_of, game_if_any
from cogs.shared.options import Fixed
from rules.base.names import mentioned, pick_key
from rules.base.phrases import phrase
from rules.ruleset import load_ruleset

HelpTopic = Annotated[str, Fixed(lambda: map(mentioned, TOPICS["help"]))]
RulesTopic = Annotated[str, Fixed(lambda: map(mentioned, TOPICS["rules"]))]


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
            await _advise(interaction, taps.Help())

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
        word_for(private=secret)
        rolled = await run_slow(roll, dice)
        if rolled.note and not secret:
            check_may_write(interaction, await game_if_any(interaction))
        text = lines(plain(rolled.note), rolled.line)
        await answer(
            interaction,
            Card(rolled.verdict or tr("Rolled {total}", total=rolled.total), text),
            private=secret,
        )


async def _show_page(interaction: Interaction, typed: str, *volumes: Volume) -> None:
    volume_of = {topic: volume for volume in reversed(volumes) for topic in TOPICS[volume]}
    topic = pick_key(typed, volume_of, phrase("topic"))
    game = await game_if_any(interaction)
    rules = game.world.rules if game else load_ruleset()
    await answer(interaction, page_card(volume_of[topic], topic, rules), private=True)


@pressed
async def _advise(interaction: Interaction, _: taps.Help) -> None:
    game = await game_if_any(interaction)
    asker = asker_of(interaction, game)
    card = await run_slow(help_card, PanelUser(game, asker)) if game else help_before_setup(asker)
    await answer(interaction, card, private=True)


@pressed
async def _turn_page(interaction: Interaction, tap: taps.TurnPage) -> None:
    """A public message keeps its first page: each reader turns a private copy."""
    own_copy = interaction.message is not None and interaction.message.flags.ephemeral
    page = page_of(interaction.client.pages.get(tap.ticket), tap.ticket, tap.number)
    await answer(interaction, page, private=True, in_place=own_copy)


@pressed
async def _reopen_form(interaction: Interaction, tap: taps.ReopenForm) -> None:
    await open_form(interaction, interaction.client.forms.get(tap.ticket))


async def setup(bot: DivineWeek) -> None:
    await bot.add_cog(General())
