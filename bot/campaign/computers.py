"""The computer gods' turns and answers. One that fails sits the week out, and the rest play on."""

from collections.abc import Callable, Collection, Mapping
from functools import partial

from bot.campaign.failures import failure_of, note_failure, report_failure
from bot.model.game import Game
from bot.store import Change, NoCampaign, Store, StoreError
from bot.store.journal import COMPUTER
from bot.workers import run_slow
from rules.base.dice import SeededDice
from rules.computers.unplayed.bargains import answer_for_the_unplayed
from rules.draft import Draft, play
from rules.rivals.foresight import Resolve
from rules.rivals.turn import act_on, answer_as, is_asked, think, yet_to_play
from rules.world import Computer

_AT_ONCE = 8
"""Turns in one change. Commands are served between changes."""


def _sitting_out(game: Game) -> set[int | None]:
    return {failure.god for failure in game.timetable.failures if failure.task == "turn"}


def due_to_play(game: Game) -> list[Computer]:
    if game.is_held:
        return []
    failed = _sitting_out(game)
    return [computer for computer in yet_to_play(game.world) if computer.id not in failed]


async def play_some_turns(store: Store, guild: int, *, hurried: bool = False) -> None:
    """A turn and the mark that it was played are one change, so no kill makes a god act twice.

    Where somebody waits for them, the turns are `hurried`, and no god looks ahead.
    """
    game = await store.game(guild)
    if not (due := [computer.id for computer in due_to_play(game)]):
        return
    try:
        await _play_turns(store, guild, due, answer_questions, hurried=hurried)
    except (NoCampaign, StoreError):
        raise
    except Exception:
        await _play_one_by_one(store, game, due, hurried=hurried)


async def _play_one_by_one(
    store: Store, game: Game, due: Collection[int], *, hurried: bool
) -> None:
    """A failure may show only when it is saved, so each has a change of its own."""
    for god in [*due, None]:
        try:
            if god:
                await _play_turns(store, game.guild, [god], lambda _: None, hurried=hurried)
            else:
                await _play_turns(store, game.guild, [], answer_questions, hurried=hurried)
        except (NoCampaign, StoreError):
            raise
        except Exception as error:
            await report_failure(store, game.guild, error, "turn", game.world.week, god)


async def _play_turns(
    store: Store,
    guild: int,
    gods: Collection[int],
    then: Callable[[Change], None],
    *,
    hurried: bool,
) -> None:
    """Play the computers' turns without locking the server, and then commit them.

    If the game has changed meanwhile, each god carries out its chosen plan again under the lock.
    """
    game = await store.game(guild)
    number = game.last_change + 1
    dice = SeededDice(game.seeds.public, COMPUTER, number)
    secret_dice = SeededDice(game.seeds.secret, COMPUTER, number)
    thought = await run_slow(
        play, game.world, dice, secret_dice, _take_turns, gods, hurried=hurried
    )
    async with store.change(guild, COMPUTER) as change:
        if change.game.is_held or change.turn != game.world.turn:
            return
        if change.game.last_change == game.last_change and change.world is game.world:
            change.adopt(thought)
        else:
            await run_slow(change.play, _act_again, thought.result)
        await run_slow(then, change)


def _take_turns(draft: Draft, gods: Collection[int], *, hurried: bool) -> dict[int, Resolve | None]:
    """Have the gods act, in an order that is shuffled each week."""
    resolves = {}
    due = [computer for computer in yet_to_play(draft.world) if computer.id in gods]
    for computer in draft.dice.shuffled(due)[:_AT_ONCE]:
        resolves[computer.id] = think(draft, computer, hurried=hurried)
        act_on(draft, computer, resolves[computer.id])
    return resolves


def _act_again(draft: Draft, resolves: Mapping[int, Resolve | None]) -> None:
    """Only those whose turn is still due, and still the computer's."""
    due = {computer.id: computer for computer in yet_to_play(draft.world)}
    for god, resolve in resolves.items():
        if god in due:
            act_on(draft, due[god], resolve)


def answer_questions(change: Change) -> None:
    """The unplayed nations and the computer gods answer whatever waits for them."""
    _answer(change, None, partial(change.play, answer_for_the_unplayed))
    for computer in change.world.computers:
        if is_asked(change.world, computer):
            _answer(change, computer.id, partial(change.play, answer_as, computer))


def _answer(change: Change, god: int | None, answer: Callable[[], object]) -> None:
    if god in _sitting_out(change.game):
        return
    try:
        answer()
    except Exception as error:
        note_failure(change, error, failure_of(error, "turn", change.week, god))
