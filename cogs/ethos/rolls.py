"""The odds of an attack, and the rolls that were made."""

from discord import app_commands
from discord.ext import commands

from bot.chat.replies import answer
from bot.client import Interaction
from bot.present.ethos.rolls import rolls_card
from bot.present.ethos.sheets import odds_card
from bot.workers import run_slow
from cogs.shared.access import game_if_any, game_of, needs
from cogs.shared.options import AnyRegion
from rules.base.event import EVERYONE
from rules.base.names import whole_number
from rules.base.phrases import phrase
from rules.base.refusal import Refusal
from rules.ethos.attack import odds
from rules.ethos.spread import Proselytized
from rules.ruleset import load_ruleset


class RollCommands(commands.Cog):
    @app_commands.command()
    @needs("ethos")
    async def odds(
        self, interaction: Interaction, proselytize: int, conviction: int, modifier: int = 0
    ) -> None:
        """The exact chances of one proselytizing attack

        Args:
            proselytize: The attacker's Proselytize
            conviction: The target's Conviction
            modifier: From ideals, species and policy
        """
        game = await game_if_any(interaction)
        whole_number(proselytize, phrase("Proselytize"), most=100)
        whole_number(modifier, phrase("The modifier"), -50, 50)
        whole_number(conviction, phrase("Conviction"), most=100)
        rules = game.world.rules if game else load_ruleset()
        chances = await run_slow(odds, rules.spread, proselytize + modifier, conviction)
        card = odds_card(proselytize, conviction, modifier, chances)
        await answer(interaction, card, private=True)

    @app_commands.command()
    @needs("ethos")
    async def rolls(
        self, interaction: Interaction, region: AnyRegion, week: int | None = None
    ) -> None:
        """Every proselytizing roll that a region made or suffered

        Args:
            region: Any region
            week: By default, the last one that closed
        """
        game = await game_of(interaction)
        week = game.world.week - 1 if week is None else week
        if not 1 <= week < game.world.week:
            raise Refusal(
                "The rolls are made when a week closes, and Week {week} is still open.",
                week=game.world.week,
            )
        async with interaction.client.store.history(game.guild) as history:
            weeks = await history.events([EVERYONE], Proselytized, week=week)
        attempts = [attempt for each in weeks for attempt in each.attempts]
        await answer(interaction, rolls_card(game.public, region, week, attempts), private=True)
