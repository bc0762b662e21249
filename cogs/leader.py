"""`/leader`: the people who act for a nation abroad."""

from typing import Annotated

from discord import app_commands
from discord.ext import commands

from bot.chat.buttons import pressed
from bot.chat.replies import answer
from bot.client import DivineWeek, Interaction
from bot.present.cards import Card
from bot.present.relics import leader_list, leader_sheet, ransom_button
from cogs.shared.access import SystemCog, acting_god, game_of, view_of, world_of
from cogs.shared.acting import act
from cogs.shared.describing import shared
from cogs.shared.options import (
    AnyLeader,
    AnyRelic,
    GodName,
    OwnLeader,
    OwnRegion,
    Thing,
    for_player,
)
from cogs.shared.sealing import seal, skips_odds
from rules.relics import leaders
from rules.relics.missions import send, within_reach
from rules.world import God, Leader, Region, World


def _reachable(world: World, god: God | None) -> list[str]:
    own = leaders.leaders_of(world, world.nation_of(god))
    near = [region for leader in own if leader.is_free for region in within_reach(world, leader)]
    ruins_first = sorted(near, key=lambda region: not world.ruins.where("region", region))
    return [world.regions[region].name for region in ruins_first]


def _captives(world: World, god: God | None) -> list[str]:
    nation = world.nation_of(god)
    return [leader.name for leader in world.leaders.where("captor", nation.id)] if nation else []


Reachable = Annotated[Region, Thing(Region, _reachable)]
Captive = Annotated[Leader, Thing(Leader, _captives)]
_who = shared(leader="One of yours")


class Leaders(SystemCog, commands.GroupCog, name="leader", description="Your nation's leaders"):
    system = "relics"

    @app_commands.command()
    @for_player
    async def recruit(
        self,
        interaction: Interaction,
        name: str | None = None,
        region: OwnRegion | None = None,
        as_: GodName | None = None,
    ) -> None:
        """Recruit a leader: free if you have none at liberty

        Args:
            name: By default, one is made up
            region: Where they start, and take their ethos. By default, the capital
        """
        done = await act(interaction, as_, leaders.recruit, name, region)
        await done.show(leader_sheet(done.world, done.result))

    @app_commands.command()
    @for_player
    @_who
    async def dismiss(
        self, interaction: Interaction, leader: OwnLeader, as_: GodName | None = None
    ) -> None:
        """Let a leader go, to make room for another"""
        done = await act(interaction, as_, leaders.dismiss, leader)
        await done.show()

    @app_commands.command()
    async def sheet(self, interaction: Interaction, leader: AnyLeader | None = None) -> None:
        """A leader's abilities and relics

        Args:
            leader: By default, your only one
        """
        game = await game_of(interaction)
        leader = leader or leaders.only_leader(game.world, acting_god(interaction, game))
        await answer(interaction, leader_sheet(view_of(interaction, game), leader), private=True)

    @app_commands.command(name="list")
    async def list_(self, interaction: Interaction) -> None:
        """Every leader, and where they are"""
        await answer(interaction, leader_list(await world_of(interaction)), private=True)

    @app_commands.command()
    @for_player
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
        done = await act(interaction, as_, send, "move", leader, region)
        await done.show()

    @app_commands.command()
    @for_player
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
        await seal(interaction, as_, confirm, send, "investigate", leader, region)

    @app_commands.command()
    @for_player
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
        await seal(interaction, as_, confirm, send, "steal", leader, None, relic)

    @app_commands.command()
    @for_player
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
        await seal(interaction, as_, confirm, send, "sabotage", leader, None, relic)

    @app_commands.command()
    @for_player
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
        await seal(interaction, as_, confirm, send, "preach", leader, region)

    @app_commands.command()
    @for_player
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
        await seal(interaction, as_, confirm, send, "persuade", leader, None, target)

    @app_commands.command()
    @for_player
    async def release(
        self, interaction: Interaction, leader: Captive, ransom: int = 0, as_: GodName | None = None
    ) -> None:
        """Free a captive, or ask a ransom

        Args:
            leader: One of your captives
            ransom: The Gold that will free them
        """
        done = await act(interaction, as_, leaders.release, leader, ransom)
        pings = done.game.pings_for(done.world.nations[leader.nation].ruler)
        await done.show(Card(buttons=[ransom_button(done.result)], pings=pings) if ransom else None)


@pressed("ransom")
async def _pay_ransom(interaction: Interaction, leader_id: int, gold: int) -> None:
    done = await act(interaction, None, leaders.pay_ransom, leader_id, gold)
    await done.show()


async def setup(bot: DivineWeek) -> None:
    await bot.add_cog(Leaders())
