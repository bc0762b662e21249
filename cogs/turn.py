"""`/turn`: the week in progress, and the ones that have closed."""

from collections.abc import Callable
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
from bot.gazette.interludes import CARDS
from bot.locales import tr
from bot.panel.user import PanelUser
from bot.play.moves import make_move
from bot.present.ages.standings import standings_card
from bot.present.orders.sheets import order_list
from bot.present.turn import status as standing
from bot.report import OwnWeek
from bot.report.causes import Reckoning
from bot.store.history import History
from bot.workers import run_slow
from cogs.shared.access import acting_god, asker_of, game_of, view_in
from cogs.shared.acting import Done, act_as_god, act_as_member, changing, view_as
from cogs.shared.options import GodName, OwnRegion, performs
from cogs.shared.sealing import act_unless_warned, skips_warnings
from rules.ages.staying import answer_stay, choose_seat
from rules.base.event import EVERYONE
from rules.base.phrases import phrase
from rules.base.refusal import Refusal
from rules.cancelling import cancel_order
from rules.computers.seats import go_away
from rules.gods.estates import Estate
from rules.gods.seats import set_ready
from rules.view import seen_by
from rules.week import check_begun, check_open
from rules.world import God, Turn, World


class TurnCommands(commands.GroupCog, name="turn", description="This week and past ones"):
    @app_commands.command()
    async def status(self, interaction: Interaction) -> None:
        """The week, its deadline and who is ready"""
        await answer(interaction, standing.status(await game_of(interaction)), private=True)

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
            weeks: How many weeks, this one included. 0 to come back now
        """
        done = await act_as_god(interaction, as_, go_away, weeks)
        await done.show()

    @app_commands.command()
    @performs(answer_stay)
    async def stay(
        self, interaction: Interaction, stay: bool = True, seat: OwnRegion | None = None
    ) -> None:
        """At an age's end: whether you play on, and from which region

        Args:
            stay: False gives up your god when the Turning closes
            seat: The one region that you keep. By default, your capital
        """
        async with changing(interaction) as change:
            asker = asker_of(interaction, change.game)
            make_move(change, asker, answer_stay.move(asker, stay))
            if seat:
                god = acting_god(interaction, change.game, None)
                make_move(change, asker, choose_seat.move(god, seat))
        await _show_answer(Done(change, EVERYONE, None, interaction))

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
    turn = taps.turn_named(tap.week, tap.interlude)
    await _show_ready(await act_as_god(interaction, None, set_ready, tap.ready, turn), tap.ready)


@pressed
async def _press_stay(interaction: Interaction, tap: taps.Stay) -> None:
    check_open((await game_of(interaction)).world, Turn(tap.week, "turning"))
    await _show_answer(await act_as_member(interaction, answer_stay, tap.stay))


async def _show_answer(done: Done[None]) -> None:
    await done.show(Card(buttons=[Button(tr("My choices"), taps.Play(), primary=True)]))


async def _show_ready(done: Done[None], ready: bool) -> None:
    turn = done.change.turn
    text = (
        tr("Ready for {turn}. You can still act.", turn=turn.name)
        if ready
        else tr("No longer ready.")
    )
    tap = taps.Ready(turn.week, False, taps.interlude_code(turn))
    undo = [Button(tr("Not ready after all"), tap)] if ready else []
    await done.show(Card(text=lines(text, standing.readiness(done.game)), buttons=undo))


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
    view = view_in(interaction, game)
    draw: Callable[[], Card]
    async with interaction.client.store.history(game.guild) as history:
        turn = await _turn_reported(history, game.world, tap)
        entries = await history.entries(view.audiences, week=turn, bulky=False)
        is_own = not tap.whole and not (turn.interlude and turn == game.world.turn)
        if view.viewer and is_own and turn.interlude:
            draw = partial(CARDS[turn.interlude].report, view, view.viewer, turn, entries)
        elif view.viewer and is_own:
            user = PanelUser(game, asker_of(interaction, game))
            before = await _reckoning(history, view.viewer, await history.turn_before(turn))
            after = await _reckoning(history, view.viewer, turn)
            draw = OwnWeek(user, view.viewer, turn.week, entries, before, after).card
        else:
            draw = partial(weekly.whole_week, game, turn, entries, await history.stories(entries))
    await answer(interaction, await run_slow(draw), private=True)


async def _turn_reported(history: History, world: World, tap: taps.ShowReport) -> Turn:
    """By default, the last that closed."""
    if tap.week is None:
        last = await history.turn_before(world.turn)
        return last if last.week else world.turn
    if tap.week == world.week and world.campaign.interlude:
        return world.turn
    check_begun(world, tap.week)
    return taps.turn_named(tap.week, tap.interlude)


async def _reckoning(history: History, god: God, turn: Turn) -> Reckoning:
    """The estates of Week 0 are told in Week 1. An interlude's stand for the week before it."""
    week = turn.week - bool(turn.interlude)
    estates = await history.events([god.id], Estate, week=turn if turn.week else 1)
    estate = next((each for each in reversed(estates) if each.week == week), None)
    table = () if turn.interlude else await table_at(history, week)
    return Reckoning(next((each for each in table if each.god.id == god.id), None), estate)


async def setup(bot: DivineWeek) -> None:
    await bot.add_cog(TurnCommands())
