"""What surrounds a week's close: the turns still due before it, a trial of it, and its failure."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from bot.campaign.computers import due_to_play, play_some_turns
from bot.campaign.failures import failure_of, report_failure
from bot.campaign.timekeeping import close_turn
from bot.model.failures import Failure
from bot.present.gm.failures import close_refused
from bot.store import NoCampaign, Store, StoreError
from bot.workers import run_slow
from rules.actions.action import check_playing
from rules.base.event import Report
from rules.base.phrases import phrase
from rules.base.refusal import Refusal
from rules.core.orders import fail_order
from rules.draft import Draft
from rules.week import check_open
from rules.world import Turn


class CloseFailed(Refusal):
    def __init__(self, failure: Failure, turn: Turn) -> None:
        super().__init__(close_refused(failure, turn))


@asynccontextmanager
async def closing(store: Store, guild: int, turn: Turn) -> AsyncIterator[None]:
    """Around the change that closes this turn. If it fails, the GMs are told."""
    while (game := await store.game(guild)).world.turn == turn and due_to_play(game):
        await play_some_turns(store, guild, hurried=True)
    try:
        yield
    except (NoCampaign, StoreError):
        raise
    except Exception as error:
        await _check_still_open(store, guild, turn)
        raise CloseFailed(
            await report_failure(store, guild, error, "close", turn.week), turn
        ) from error


async def _check_still_open(store: Store, guild: int, turn: Turn) -> None:
    """A week that has closed already, or a game that has ended, is no failure."""
    world = (await store.game(guild)).world
    check_open(world, turn)
    check_playing(world)


async def try_closing(store: Store, guild: int, without: Sequence[int] = ()) -> list[Report]:
    """What a close would tell, on throwaway dice and without these orders. It fails as one would."""
    turn = (await store.game(guild)).world.turn
    try:
        async with store.trial(guild) as change:
            change.play(return_orders, without)
            await run_slow(close_turn, change, turn)
    except (NoCampaign, StoreError):
        raise
    except Exception as error:
        await _check_still_open(store, guild, turn)
        raise CloseFailed(failure_of(error, "close", turn.week), turn) from error
    return change.reports


def return_orders(draft: Draft, orders: Sequence[int]) -> None:
    """Their gods are told, and keep what they would have paid."""
    for number in orders:
        if order := draft.world.orders.get(number):
            draft.remove(order)
            fail_order(
                draft, order, phrase("A GM cancelled it, because the week could not close with it.")
            )


async def orders_in_the_way(store: Store, guild: int) -> list[int] | None:
    """A few sealed orders without which the week closes, or None if it fails without them all."""
    orders = [order.id for order in (await store.game(guild)).world.orders]
    if not await _closes(store, guild, orders):
        return None
    found: list[int] = []
    while orders and not await _closes(store, guild, found):
        # It closes with the first `good` orders and not with the first `bad`, so halve the gap.
        good, bad = 0, len(orders)
        while bad - good > 1:
            middle = (good + bad) // 2
            if await _closes(store, guild, [*found, *orders[middle:]]):
                good = middle
            else:
                bad = middle
        found.append(orders.pop(good))
    return found


async def _closes(store: Store, guild: int, without: Sequence[int]) -> bool:
    try:
        await try_closing(store, guild, without)
    except CloseFailed:
        return False
    return True
