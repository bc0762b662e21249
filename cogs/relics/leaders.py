"""`/leader`: the people who act for a nation abroad."""

from typing import Annotated

from discord import app_commands
from discord.ext import commands

from bot.cards import Card, taps
from bot.chat.entry import pressed
from bot.chat.replies import answer
from bot.client import DivineWeek, Interaction
from bot.present.relics.sheets import leader_list, leader_sheet, ransom_button
from cogs.shared.access import acting_god, game_of, needs, view_in, view_of
from cogs.shared.acting import Done, act_as_god
from cogs.shared.options import (
    AnyLeader,
    AnyRelic,
    GodName,
    Offered,
    OwnLeader,
    OwnRegion,
    option_of,
    performs,
    shared,
)
from cogs.shared.sealing import act_unless_warned, seal, skips_odds, skips_warnings
from rules.relics import errands, leaders
from rules.world import Creation, Leader, Region

Reachable = Annotated[Region, Offered(errands.REACHABLE)]
Captive = Annotated[Leader, option_of(leaders.release, "leader")]
_who = shared(leader="One of yours")
Quarry = Annotated[Creation, option_of(errands.hunt_creature, "creature")]


class Leaders(commands.GroupCog, name="leader", description="Your nation's leaders"):
    @app_commands.command()
    @performs(leaders.recruit)
    @skips_warnings
    async def recruit(
        self,
        interaction: Interaction,
        name: str | None = None,
        region: OwnRegion | None = None,
        confirm: bool = False,
        as_: GodName | None = None,
    ) -> None:
        """Recruit a leader: free if you have none at liberty

        Args:
            name: By default, one is made up
            region: Where they start, and take their ethos. By default, the capital
        """

        async def show(done: Done[Leader]) -> None:
            await done.show_sheet(done.result)

        await act_unless_warned(interaction, as_, confirm, show, leaders.recruit, name, region)

    @app_commands.command()
    @performs(leaders.dismiss)
    @_who
    async def dismiss(
        self, interaction: Interaction, leader: OwnLeader, as_: GodName | None = None
    ) -> None:
        """Let a leader go, to make room for another"""
        done = await act_as_god(interaction, as_, leaders.dismiss, leader)
        await done.show()

    @app_commands.command()
    @needs("relics")
    async def sheet(self, interaction: Interaction, leader: AnyLeader | None = None) -> None:
        """A leader's abilities and relics

        Args:
            leader: By default, your only one
        """
        game = await game_of(interaction)
        view = view_in(interaction, game)
        leader = leader or leaders.only_leader(view, acting_god(interaction, game))
        await answer(interaction, leader_sheet(view, view.leaders.require(leader.id)), private=True)

    @app_commands.command(name="list")
    @needs("relics")
    async def list_(self, interaction: Interaction) -> None:
        """Every leader, and where they are"""
        await answer(interaction, leader_list(await view_of(interaction)), private=True)

    @app_commands.command()
    @performs(errands.move_leader)
    @_who
    async def move(
        self,
        interaction: Interaction,
        region: Reachable,
        leader: OwnLeader | None = None,
        as_: GodName | None = None,
    ) -> None:
        """Send a leader a few steps (sealed)

        Args:
            region: Where to
        """
        done = await act_as_god(interaction, as_, errands.move_leader, region, leader)
        await done.show()

    @app_commands.command()
    @performs(errands.investigate)
    @_who
    @skips_odds
    async def investigate(
        self,
        interaction: Interaction,
        region: Reachable | None = None,
        leader: OwnLeader | None = None,
        confirm: bool = False,
        as_: GodName | None = None,
    ) -> None:
        """Search a region's ruin, or for a lost relic (sealed)

        Args:
            region: By default, where the leader is
        """
        await seal(interaction, as_, confirm, errands.investigate, region, leader)

    @app_commands.command()
    @performs(errands.steal)
    @_who
    @skips_odds
    async def steal(
        self,
        interaction: Interaction,
        relic: AnyRelic,
        leader: OwnLeader | None = None,
        confirm: bool = False,
        as_: GodName | None = None,
    ) -> None:
        """Steal a relic, at the risk of Leader Fate (sealed)

        Args:
            relic: Another nation's
        """
        await seal(interaction, as_, confirm, errands.steal, relic, leader)

    @app_commands.command()
    @performs(errands.hunt_creature)
    @_who
    @skips_odds
    async def hunt(
        self,
        interaction: Interaction,
        creature: Quarry,
        leader: OwnLeader | None = None,
        confirm: bool = False,
        as_: GodName | None = None,
    ) -> None:
        """Hunt a creature for its remains, at the risk of Leader Fate (sealed)

        Args:
            creature: Another god's
        """
        await seal(interaction, as_, confirm, errands.hunt_creature, creature, leader)

    @app_commands.command()
    @performs(errands.sabotage)
    @_who
    @skips_odds
    async def sabotage(
        self,
        interaction: Interaction,
        relic: AnyRelic,
        leader: OwnLeader | None = None,
        confirm: bool = False,
        as_: GodName | None = None,
    ) -> None:
        """Damage a relic, at the risk of Leader Fate (sealed)

        Args:
            relic: Another nation's
        """
        await seal(interaction, as_, confirm, errands.sabotage, relic, leader)

    @app_commands.command()
    @performs(errands.send_preacher)
    @_who
    @skips_odds
    async def preach(
        self,
        interaction: Interaction,
        region: Reachable | None = None,
        leader: OwnLeader | None = None,
        confirm: bool = False,
        as_: GodName | None = None,
    ) -> None:
        """Preach the leader's ethos in a region (sealed)

        Args:
            region: By default, where the leader is
        """
        await seal(interaction, as_, confirm, errands.send_preacher, region, leader)

    @app_commands.command()
    @performs(errands.persuade)
    @_who
    @skips_odds
    async def persuade(
        self,
        interaction: Interaction,
        target: AnyLeader,
        leader: OwnLeader | None = None,
        confirm: bool = False,
        as_: GodName | None = None,
    ) -> None:
        """Win another leader to your leader's ethos (sealed)

        Args:
            target: The leader to win over
        """
        await seal(interaction, as_, confirm, errands.persuade, target, leader)

    @app_commands.command()
    @performs(leaders.release)
    async def release(
        self, interaction: Interaction, leader: Captive, ransom: int = 0, as_: GodName | None = None
    ) -> None:
        """Free a captive, or ask a ransom

        Args:
            leader: One of your captives
            ransom: The Gold that will free them
        """
        done = await act_as_god(interaction, as_, leaders.release, leader, ransom)
        pings = done.game.pings_for(done.view.nations[leader.nation].ruler)
        # If the channel is not told, the leader's own nation is asked on its panel.
        is_asked = ransom and not done.is_private
        await done.show(
            Card(buttons=[ransom_button(done.result)], pings=pings) if is_asked else None
        )


@pressed
async def _pay_ransom(interaction: Interaction, tap: taps.PayRansom) -> None:
    done = await act_as_god(interaction, None, leaders.pay_ransom, tap.leader, tap.gold)
    await done.show()


@pressed
async def _show_leader(interaction: Interaction, tap: taps.ShowLeader) -> None:
    view = await view_of(interaction)
    await answer(interaction, leader_sheet(view, view.leaders.require(tap.leader)), private=True)


async def setup(bot: DivineWeek) -> None:
    await bot.add_cog(Leaders())
