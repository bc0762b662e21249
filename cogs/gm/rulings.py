"""What a GM settles between the players."""

from typing import Annotated

from discord import app_commands
from discord.ext import commands

from bot.client import Interaction
from cogs.shared.access import needs
from cogs.shared.acting import run_gm_rule
from cogs.shared.options import AnyLeader, AnyPeril, GodNames, Suggested, keys
from rules.base.refusal import Refusal
from rules.gm.events import lift_peril, play_event, playable_cards
from rules.gods.ruling import Side, rule_on_conflict
from rules.relics.fate import rule_on_fate
from rules.view import View


def _places(view: View) -> list[str]:
    peopled = [view.regions[group.id].name for group in view.groups]
    return [*peopled, *view.nations.by_name(), *view.leaders.by_name()]


Fate = Annotated[str, keys(lambda view: view.rules.leaders.fate)]
CardName = Annotated[str, keys(lambda view: playable_cards(view.rules))]
Place = Annotated[str, Suggested(_places)]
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
        await done.show()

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

    @app_commands.command()
    @needs("events")
    async def event(
        self,
        interaction: Interaction,
        card: CardName | None = None,
        target: Place | None = None,
        call_off: AnyPeril | None = None,
    ) -> None:
        """Play a card from the deck, or call a peril off

        Args:
            card: A peril is foretold, and any other strikes at once
            target: A region, nation or leader. By default, one that the card fits
            call_off: A peril to end
        """
        if card and not call_off:
            done = await run_gm_rule(interaction, play_event, card, target)
        elif call_off and not (card or target):
            done = await run_gm_rule(interaction, lift_peril, call_off)
        else:
            raise Refusal("Give either a card to play, or a peril to call off.")
        await done.show()
