"""What a GM settles between the players."""

from typing import Annotated

from discord import app_commands
from discord.ext import commands

from bot.client import Interaction
from bot.present.gods import beliefs_after
from cogs.shared.acting import run_gm_rule
from cogs.shared.options import AnyLeader, GodNames, keys
from rules.gods.ruling import Side, rule_on_conflict
from rules.relics.fate import rule_on_fate

Fate = Annotated[str, keys(lambda view: view.rules.leaders.fate)]
Scale = Annotated[str, keys(lambda view: view.rules.belief.scales)]


class RulingCommands(commands.Cog):
    @app_commands.command()
    async def conflict(
        self,
        interaction: Interaction,
        winner: GodNames,
        loser: GodNames,
        scale: Scale,
        winner_spirit: str | None = None,
        loser_spirit: str | None = None,
        winner_roll: int | None = None,
        loser_roll: int | None = None,
        winner_witnessed: bool = True,
        loser_witnessed: bool = True,
        draw: bool = False,
    ) -> None:
        """Settle Belief after a conflict

        Args:
            winner: One god, several with commas, or none
            loser: One god, several with commas, or none
            scale: From Individual to Continent
            winner_spirit: A die such as d6+2, or the survivors: "Ashford x900, d12 x1"
            loser_spirit: A die, or all who took part
            winner_roll: A Spirit total rolled elsewhere
            loser_roll: A Spirit total rolled elsewhere
            winner_witnessed: False if no follower saw a god's hand in it
            loser_witnessed: False if no follower saw a god's hand in it
            draw: Nobody won
        """
        winners = Side(winner, winner_spirit, winner_roll, winner_witnessed)
        losers = Side(loser, loser_spirit, loser_roll, loser_witnessed)
        done = await run_gm_rule(interaction, rule_on_conflict, scale, winners, losers, draw=draw)
        await done.show(beliefs_after(done.view, done.result))

    @app_commands.command()
    async def fate(
        self,
        interaction: Interaction,
        leader: AnyLeader,
        outcome: Fate | None = None,
        relic_roll: int | None = None,
    ) -> None:
        """Make a leader suffer Leader Fate

        Args:
            leader: Who suffers it
            outcome: By default, rolled
            relic_roll: A d100 rolled elsewhere, for each relic held
        """
        done = await run_gm_rule(interaction, rule_on_fate, leader, outcome, relic_roll)
        await done.show()
