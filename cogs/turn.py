"""`/turn`: the week in progress, and the ones that have closed."""

from functools import partial

from discord import app_commands
from discord.ext import commands

from bot.campaign.standings import ranking_of, table_at
from bot.cards import Button, Card, lines, taps
from bot.chat.entry import pressed
from bot.chat.purposes import logged_as
from bot.chat.replies import answer
from bot.client import DivineWeek, Interaction
from bot.gazette import weekly
from bot.locales import tr
from bot.panel.user import PanelUser
from bot.present.ages.standings import standings_card
from bot.present.orders.sheets import order_list
from bot.present.turn import status as turn
from bot.report import OwnWeek
from bot.report.causes import Reckoning
from bot.store.history import History
from bot.workers import run_slow
from cogs.shared.access import acting_god, asker_of, game_of, view_in
from cogs.shared.acting import Done, act_as_god, view_as
from cogs.shared.options import GodName, performs
from cogs.shared.sealing import act_unless_warned, skips_warnings
from rules.base.phrases import phrase
from rules.base.refusal import Refusal
from rules.cancelling import cancel_order
from rules.computers.seats import go_away
from rules.gods.estates import Estate
from rules.gods.seats import set_ready
from rules.view import seen_by
from rules.week import check_begun
from rules.world import God


class Turn(commands.GroupCog, name="turn", description="This week and past ones"):
    @app_commands.command()
    async def status(self, interaction: Interaction) -> None:
        """The week, its deadline and who is ready"""
        await answer(interaction, turn.status(await game_of(interaction)), private=True)

    @app_commands.command()
    @performs(set_ready)
    async def ready(
        self, interaction: Interaction, ready: bool = True, as_: GodName | None = None
    ) -> None:
        """Say that you are done for this week

        Args:
            ready: False takes it back
        """
        await _show_ready(await act_as_god(interaction, as_, set_ready, ready), ready)

    @app_commands.command(extras=logged_as(phrase("Look at sealed orders")))
    @performs(cancel_order)
    @skips_warnings
    async def orders(
        self,
        interaction: Interaction,
        cancel: int | None = None,
        confirm: bool = False,
        as_: GodName | None = None,
    ) -> None:
        """See and cancel your sealed orders

        Args:
            cancel: The number, in that list, of an order to cancel
        """
        if cancel is None:
            await _show_orders(interaction, as_)
            return
        interaction.extras["purpose"] = "turn orders cancel"
        game = await game_of(interaction)
        god = acting_god(interaction, game, as_)
        own = seen_by(game.world, god).sealed
        if not 1 <= cancel <= len(own):
            raise Refusal(
                "There is no order {number}. `/turn orders` lists them by number.",
                number=str(cancel),
            )
        await act_unless_warned(
            interaction, as_, confirm, Done.show, cancel_order, own[cancel - 1].id
        )

    @app_commands.command()
    @performs(go_away)
    async def away(self, interaction: Interaction, weeks: int, as_: GodName | None = None) -> None:
        """Leave a cautious stand-in to play for you

        Args:
            weeks: How many, this one included. 0 to come back
        """
        done = await act_as_god(interaction, as_, go_away, weeks)
        await done.show()

    @app_commands.command()
    async def standings(self, interaction: Interaction) -> None:
        """The gods in order, and who leads each contest"""
        game = await game_of(interaction)
        async with interaction.client.store.history(game.guild) as history:
            ranking = await ranking_of(history, game)
        card = await run_slow(standings_card, view_in(interaction, game), ranking)
        await answer(interaction, card, private=True)

    @app_commands.command(extras=logged_as(phrase("Look at a report")))
    async def report(
        self, interaction: Interaction, week: int | None = None, whole: bool = False
    ) -> None:
        """What happened to you in a week

        Args:
            week: By default, the last one that closed
            whole: Everything that you may know of it, with the rolls
        """
        await _show_report(interaction, taps.ShowReport(week, whole))


@pressed
async def _press_ready(interaction: Interaction, tap: taps.Ready) -> None:
    await _show_ready(
        await act_as_god(interaction, None, set_ready, tap.ready, tap.week), tap.ready
    )


async def _show_ready(done: Done[None], ready: bool) -> None:
    week = done.change.week
    text = (
        tr("Ready for Week {week}. You can still act.", week=week)
        if ready
        else tr("No longer ready.")
    )
    undo = [Button(tr("Not ready after all"), taps.Ready(week, ready=False))] if ready else []
    await done.show(Card(text=lines(text, turn.readiness(done.game)), buttons=undo))


@pressed
async def _press_orders(interaction: Interaction, _: taps.ShowOrders) -> None:
    await _show_orders(interaction, None)


async def _show_orders(interaction: Interaction, as_: str | None) -> None:
    view = await view_as(interaction, as_)
    assert view.viewer
    await answer(interaction, order_list(view, view.viewer), private=True)


@pressed
async def _cancel_order(interaction: Interaction, tap: taps.CancelOrder) -> None:
    god = (await game_of(interaction)).world.gods.require(tap.god)
    await act_unless_warned(interaction, god.name, False, Done.show, cancel_order, tap.order)


@pressed
async def _show_report(interaction: Interaction, tap: taps.ShowReport) -> None:
    game = await game_of(interaction)
    week = max(1, game.world.week - 1) if tap.week is None else tap.week
    check_begun(game.world, week)
    view = view_in(interaction, game)
    async with interaction.client.store.history(game.guild) as history:
        entries = await history.entries(view.audiences, week=week, bulky=False)
        if view.viewer and not tap.whole:
            user = PanelUser(game, asker_of(interaction, game))
            before = await _reckoning(history, view.viewer, week - 1)
            after = await _reckoning(history, view.viewer, week)
            draw = OwnWeek(user, view.viewer, week, entries, before, after).card
        else:
            draw = partial(weekly.whole_week, game, week, entries, await history.stories(entries))
    await answer(interaction, await run_slow(draw), private=True)


async def _reckoning(history: History, god: God, week: int) -> Reckoning:
    # The estates of Week 0 are told in Week 1.
    estates = await history.events([god.id], Estate, week=max(1, week))
    estate = next((each for each in reversed(estates) if each.week == week), None)
    standings = (each for each in await table_at(history, week) if each.god.id == god.id)
    return Reckoning(next(standings, None), estate)


async def setup(bot: DivineWeek) -> None:
    await bot.add_cog(Turn())
