"""`/ethos forecast`."""

import secrets
import time

from discord import app_commands
from discord.ext import commands

from bot.chat.replies import Progress
from bot.client import Interaction
from bot.locales import tr
from bot.present.ethos.sheets import forecast_card
from bot.workers import run_apart, run_drawing, run_slow
from cogs.shared.access import game_of, needs
from rules.base import limits
from rules.base.names import whole_number
from rules.base.phrases import phrase
from rules.base.refusal import Refusal
from rules.ethos.forecast import Shares, bands_of, futures_of

_LONGEST_SECONDS = 600
"""Discord lets a reply be edited for 15 minutes. A forecast that takes longer has fewer runs."""


_REGION_WEEKS = 20_000
"""About two seconds of work, after which the progress is shown."""


class ForecastCommands(commands.Cog):
    @app_commands.command()
    @needs("ethos")
    async def forecast(self, interaction: Interaction, weeks: int = 12, runs: int = 100) -> None:
        """Play the present map forward many times, and chart the shares

        Args:
            weeks: By default 12, and at most 104
            runs: By default 100, and at most 1,000
        """
        whole_number(weeks, phrase("The number of weeks"), least=1, most=limits.FORECAST_WEEKS)
        whole_number(runs, phrase("The number of runs"), least=1, most=limits.FORECAST_RUNS)
        game = await game_of(interaction)
        view = game.public
        if not any(group.ethos for group in view.groups):
            raise Refusal("Nobody follows an ethos yet, so there is nothing to forecast.")
        with interaction.client.slow_work.claim(game.guild, phrase("a forecast")):
            progress = Progress(interaction, tr("Playing the world forward"), runs)
            cutoff = time.monotonic() + _LONGEST_SECONDS
            futures: list[list[Shares]] = []
            batch = max(1, _REGION_WEEKS // (len(view.groups) * weeks))
            while len(futures) < runs and time.monotonic() < cutoff:
                await progress.reach(len(futures))
                seeds = [secrets.token_hex(8) for _ in range(min(batch, runs - len(futures)))]
                futures += await run_apart(futures_of, view.known, seeds, weeks)
            bands = await run_slow(bands_of, futures)
            await progress.show(await run_drawing(forecast_card, view, bands, len(futures)))
