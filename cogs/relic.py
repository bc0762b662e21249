"""`/relic`: relics, ruins and the holy see."""

from typing import Annotated

from discord import app_commands
from discord.ext import commands

from bot.chat.buttons import pressed
from bot.chat.replies import answer
from bot.client import DivineWeek, Interaction
from bot.present.relics import relic_list, relic_sheet, ruin_list
from cogs.shared.access import SystemCog, game_of, view_of, world_of
from cogs.shared.acting import act
from cogs.shared.options import AnyRelic, GodName, OwnLeader, Suggested, Thing, for_player
from cogs.shared.sealing import seal, skips_odds
from cogs.shared.writing.descriptions import show_described
from rules.events import EVERYONE
from rules.relics.auction import bid
from rules.relics.custody import VAULT, give_relic
from rules.relics.missions import send
from rules.world import God, Relic, World


def _own_relics(world: World, god: God | None) -> list[str]:
    return [relic.name for relic in world.relics_of(world.nation_of(god))]


def _lost_relics(world: World, _: God | None) -> list[str]:
    return [relic.name for relic in world.relics.where("state", "lost")]


def _takers(world: World, _: God | None) -> list[str]:
    return [VAULT, *(leader.name for leader in world.leaders if leader.is_free)]


OwnRelic = Annotated[Relic, Thing(Relic, _own_relics)]
LostRelic = Annotated[Relic, Thing(Relic, _lost_relics)]
Taker = Annotated[str, Suggested(_takers)]


class Relics(SystemCog, commands.GroupCog, name="relic", description="Relics and ruins"):
    system = "relics"

    @app_commands.command(name="list")
    async def list_(self, interaction: Interaction) -> None:
        """Who holds what, and the next auction"""
        await answer(interaction, relic_list(await world_of(interaction)), private=True)

    @app_commands.command()
    async def show(self, interaction: Interaction, relic: AnyRelic) -> None:
        """A relic and its whole story

        Args:
            relic: Any relic
        """
        await _show_relic(interaction, relic.id)

    @app_commands.command()
    async def ruins(self, interaction: Interaction) -> None:
        """Every ruin on the map"""
        await answer(interaction, ruin_list(await world_of(interaction)), private=True)

    @app_commands.command()
    @for_player
    async def give(
        self, interaction: Interaction, relic: OwnRelic, to: Taker, as_: GodName | None = None
    ) -> None:
        """Hand a relic on, within one region

        Args:
            relic: One of yours
            to: A leader, or Vault
        """
        done = await act(interaction, as_, give_relic, relic, to)
        await done.show()

    @app_commands.command()
    @for_player
    @skips_odds
    async def research(
        self,
        interaction: Interaction,
        relic: LostRelic,
        leader: OwnLeader | None = None,
        confirm: bool = False,
        as_: GodName | None = None,
    ) -> None:
        """Divine where a lost relic lies (sealed)

        Args:
            relic: A lost one
            leader: One of yours
        """
        await seal(interaction, as_, confirm, send, "research", leader, None, relic)

    @app_commands.command()
    @for_player
    @skips_odds
    async def repair(
        self,
        interaction: Interaction,
        relic: OwnRelic,
        leader: OwnLeader | None = None,
        confirm: bool = False,
        as_: GodName | None = None,
    ) -> None:
        """Repair a damaged relic (sealed)

        Args:
            relic: One of yours
            leader: One of yours
        """
        await seal(interaction, as_, confirm, send, "repair", leader, None, relic)

    @app_commands.command()
    @for_player
    async def bid(self, interaction: Interaction, gold: int, as_: GodName | None = None) -> None:
        """Bid for the relic that the holy see offers (sealed)

        Args:
            gold: Paid only if you win
        """
        done = await act(interaction, as_, bid, gold)
        await done.show()


@pressed("relic")
async def _show_relic(interaction: Interaction, relic_id: int) -> None:
    game = await game_of(interaction)
    async with interaction.client.store.history(game.guild) as history:
        story = await history.entries([EVERYONE], thing=relic_id)
    relic = game.world.relics[relic_id]
    await show_described(interaction, relic_sheet(view_of(interaction, game), relic, story), relic)


async def setup(bot: DivineWeek) -> None:
    await bot.add_cog(Relics())
