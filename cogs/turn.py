"""`/turn`: the week in progress, and the ones that have closed."""

from discord import app_commands
from discord.ext import commands

from bot.chat.buttons import pressed
from bot.chat.replies import answer
from bot.client import DivineWeek, Interaction
from bot.present import turn, weekly
from bot.present.cards import Button, Card, lines
from bot.present.orders import order_list
from cogs.shared.access import acting_god, game_of, own_audiences, world_of
from cogs.shared.acting import act
from cogs.shared.options import GodName, for_player
from rules.core.orders import cancel_order, show_orders_to_gm
from rules.gods.glory import standings
from rules.gods.seats import set_ready
from rules.refusal import Refusal
from rules.week import check_begun


class Turn(commands.GroupCog, name="turn", description="This week and past ones"):
    @app_commands.command()
    async def status(self, interaction: Interaction) -> None:
        """The week, its deadline and who is ready"""
        await answer(interaction, turn.status(await game_of(interaction)), private=True)

    @app_commands.command()
    @for_player
    async def ready(
        self, interaction: Interaction, ready: bool = True, as_: GodName | None = None
    ) -> None:
        """Say that you are done for this week

        Args:
            ready: False takes it back
        """
        await _set_ready(interaction, ready=ready, as_=as_)

    @app_commands.command()
    @for_player
    async def orders(
        self, interaction: Interaction, cancel: int | None = None, as_: GodName | None = None
    ) -> None:
        """See and cancel your sealed orders

        Args:
            cancel: The number, in that list, of an order to cancel
        """
        if cancel is None:
            await _show_orders(interaction, as_)
            return
        game = await game_of(interaction)
        god = acting_god(interaction, game, as_)
        own = game.world.orders.where("god", god.id)
        if not 1 <= cancel <= len(own):
            raise Refusal(f"There is no order {cancel}. `/turn orders` lists them by number.")
        await _cancel_order(interaction, god.id, own[cancel - 1].id)

    @app_commands.command()
    async def standings(self, interaction: Interaction) -> None:
        """The gods, ranked by Glory"""
        world = await world_of(interaction)
        await answer(interaction, weekly.standings_card(world, standings(world)), private=True)

    @app_commands.command()
    async def report(self, interaction: Interaction, week: int | None = None) -> None:
        """What happened in a week, with what only you may know

        Args:
            week: By default, the last one that closed
        """
        await _show_report(interaction, week)


@pressed("ready")
async def _set_ready(
    interaction: Interaction, week: int | None = None, ready: int = True, as_: str | None = None
) -> None:
    done = await act(interaction, as_, set_ready, bool(ready), week)
    week = done.change.week
    text = f"Ready for Week {week}. You can still act." if ready else "No longer ready."
    undo = [Button("Not ready after all", "ready", (week, 0))] if ready else []
    await done.show(Card(text=lines(text, turn.readiness(done.game)), buttons=undo))


@pressed("orders")
async def _show_orders(interaction: Interaction, as_: str | None = None) -> None:
    """A GM who reads a player's orders leaves a line in the log, and in that player's report."""
    game = await game_of(interaction)
    god = acting_god(interaction, game, as_)
    if god != game.god_played_by(interaction.user.id):
        await act(interaction, as_, show_orders_to_gm)
    await answer(interaction, order_list(game.world, god), private=True)


@pressed("cancel-order")
async def _cancel_order(interaction: Interaction, god_id: int, order_id: int) -> None:
    god = (await game_of(interaction)).world.gods[god_id]
    done = await act(interaction, god.name, cancel_order, order_id)
    await done.show()


@pressed("report")
async def _show_report(interaction: Interaction, week: int | None) -> None:
    game = await game_of(interaction)
    week = max(1, game.world.week - 1) if week is None else week
    check_begun(game.world, week)
    async with interaction.client.store.history(game.guild) as history:
        entries = await history.entries(own_audiences(interaction, game), week=week, bulky=False)
        stories = await history.stories(entries)
    await answer(interaction, weekly.report(game, week, entries, stories), private=True)


async def setup(bot: DivineWeek) -> None:
    await bot.add_cog(Turn())
