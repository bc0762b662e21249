"""Looking before a week closes, and putting things right afterwards."""

import re
from typing import Annotated, Any

import discord
from discord import app_commands
from discord.app_commands import Choice, Transformer
from discord.ext import commands

from bot.campaign import undoing
from bot.campaign.closing import try_closing
from bot.campaign.genesis import turn_numbered
from bot.campaign.logbook import read_log, undoable_changes
from bot.campaign.stakes import stakes
from bot.cards import Card, gm_taps, lines
from bot.chat.entry import pressed
from bot.chat.members import is_gm
from bot.chat.purposes import logged_as
from bot.chat.replies import answer
from bot.client import DivineWeek, Interaction
from bot.gazette.weekly import preview_card
from bot.locales import tr
from bot.model.game import Game
from bot.panel.desk import RollBack
from bot.present.gm.headings import purposes_named
from bot.present.gm.log import log_card, undo_lines
from bot.store import History, Store, StoreError
from bot.store.calling import alert_players
from bot.store.journal import Record
from bot.workers import run_slow
from cogs.shared.access import game_of, sight_in
from cogs.shared.acting import changing, own_up
from cogs.shared.confirming import ask_first
from cogs.shared.options import Suggested, matching
from rules.base.names import pick, quoted
from rules.base.phrases import phrase
from rules.base.refusal import Refusal
from rules.view import View
from rules.world import Named

_MOST_LOGGED = 150
_NOBODY = -1
"""A key that no member has."""


def _things(view: View) -> dict[str, Named]:
    tables = (
        view.characters,
        view.ruins,
        view.relics,
        view.leaders,
        view.ethoi,
        view.pantheons,
        view.nations,
        view.regions,
        view.gods,
    )
    return {thing.name: thing for table in tables for thing in table}


AnyThing = Annotated[str, Suggested(_things)]


class Undoable(Transformer[DivineWeek]):
    """Suggests the newest changes that stand, to a GM alone."""

    async def transform(self, interaction: Interaction, value: str, /) -> str:
        return value

    async def autocomplete(self, interaction: Interaction, value: Any, /) -> list[Choice[Any]]:
        try:
            game = await game_of(interaction)
        except (Refusal, StoreError):
            return []
        if not is_gm(interaction, game):
            return []
        async with interaction.client.store.history(game.guild) as history:
            god = _own_god_id(interaction, game)
            changes = await undoable_changes(history, game, god, _MOST_LOGGED)
        return matching(value, changes.values())


async def _change_named(history: History, text: str, god: int | None) -> Record:
    """By the number that a suggestion starts with, or else the latest use of a command."""
    if numbered := re.match(r"\s*#?([0-9]{1,15})\b", text):
        found = await history.journal.undoable(1, number=int(numbered[1]), known_to=god)
    else:
        found = await history.journal.undoable(1, purposes=purposes_named(text), known_to=god)
    if not found:
        raise Refusal(
            "There is no change called {typed} to take back. "
            "Choose one from the list that appears, or name a command, such as gm-edit god.",
            typed=quoted(text),
        )
    return found[0]


async def _undo_words(store: Store, game: Game, record: Record, god: int | None) -> str:
    async with store.history(game.guild) as history:
        if await history.journal.is_secret(record.id, god):
            return tr("A change that is another player's secret.")
    if not (log := await read_log(store, game, [record], god)):
        raise Refusal("Something has just changed. Run `/gm undo` again.")
    return undo_lines(game, log[0])


def _own_god_id(interaction: Interaction, game: Game) -> int | None:
    god = game.god_played_by(interaction.user.id)
    return god.id if god else None


class MistakeCommands(commands.Cog):
    @app_commands.command()
    async def preview(self, interaction: Interaction) -> None:
        """See how the week might close, on trial dice, without saving anything"""
        game = await game_of(interaction)
        reports = await try_closing(interaction.client.store, game.guild)
        await own_up(interaction, phrase("The GM who plays {god} previewed the week."))
        card = await run_slow(preview_card, game.world.turn, reports)
        await answer(interaction, card, private=True)

    @app_commands.command(extras=logged_as(phrase("Take back a change")))
    async def undo(
        self,
        interaction: Interaction,
        change: Annotated[str, Undoable()] | None = None,
        confirm: bool = False,
    ) -> None:
        """Take back the last change. Use it again to go further back

        Args:
            change: One earlier change to take back, or the name of the command that made it
            confirm: Skip the question
        """
        await _ask_to_undo(interaction, change, confirm=confirm)

    @app_commands.command()
    async def rollback(self, interaction: Interaction, week: int, confirm: bool = False) -> None:
        """Reopen a week as it stood just before it closed

        Args:
            week: A week that has closed, or 0 for Genesis
            confirm: Skip the question
        """
        await _ask_to_roll_back(interaction, week, confirm=confirm)

    @app_commands.command()
    async def log(
        self,
        interaction: Interaction,
        player: discord.User | None = None,
        thing: AnyThing | None = None,
        week: int | None = None,
    ) -> None:
        """Who changed what, newest first

        Args:
            player: Only this member's changes
            thing: Only changes to this
            week: Only this week's
        """
        game = await game_of(interaction)
        member = None
        if player:
            known = game.member(player.id)
            member = known.id if known else _NOBODY
        things = _things(sight_in(interaction, game))
        subject = pick(thing, things, phrase("thing")).id if thing else None
        god = _own_god_id(interaction, game)
        async with interaction.client.store.history(game.guild) as history:
            records = await history.journal.latest(_MOST_LOGGED, member, subject, week, god)
        log = await read_log(interaction.client.store, game, records, god, subject)
        card = await run_slow(log_card, game, log, _MOST_LOGGED, veiled=bool(god))
        await answer(interaction, card, private=True)


async def _ask_to_undo(interaction: Interaction, change: str | None, *, confirm: bool) -> None:
    game = await game_of(interaction)
    god = _own_god_id(interaction, game)
    async with interaction.client.store.history(game.guild) as history:
        if change:
            record = await _change_named(history, change, god)
        elif last := await history.journal.last_undoable():
            record = last
        else:
            raise Refusal("There is nothing to undo.")
        without = await undoing.world_without(history, game, record, god)
    told = await _undo_words(interaction.client.store, game, record, god)

    async def take_back(then: Interaction) -> None:
        async with changing(then) as undone:
            if change:
                await undoing.undo_alone(undone, record.id, god)
            else:
                await undoing.undo(undone, record.id)
            alert_players(undone)
        alerted = await then.client.caller.follow(undone)
        footer = tr("That is what the change had done. All of it is taken back.")
        await answer(then, Card(tr("Undone"), lines(told, alerted), footer=footer), private=True)

    question = Card(
        tr("Undo this?"),
        told,
        await run_slow(stakes, game.world, without, god),
        footer=tr(
            "The schedule stays, and no writing is deleted. A story leaves the chronicle with its deed."
        ),
    )
    await ask_first(interaction, question, take_back, confirmed=confirm)


@pressed
async def _press_undo(interaction: Interaction, tap: gm_taps.Undo) -> None:
    interaction.extras["purpose"] = "gm undo"
    await _ask_to_undo(interaction, str(tap.change), confirm=False)


async def _ask_to_roll_back(interaction: Interaction, week: int, *, confirm: bool) -> None:
    game, turn = await game_of(interaction), turn_numbered(week)
    async with interaction.client.store.history(game.guild) as history:
        before = await undoing.world_before(history, game, turn)

    async def reopen(then: Interaction) -> None:
        async with changing(then) as change:
            await undoing.roll_back(change, week)
        text = tr(
            "**{turn}** is open again. `/gm resume` starts the clock, and `/gm undo` "
            "takes this back.",
            turn=turn.name,
        )
        await answer(then, Card(text=text), private=True)

    text = tr(
        "All that has happened since is set aside: new gods, changes of seat, house rules "
        "and narration too. Its orders come back, with new dice, and everyone is told."
    )
    parts = await run_slow(stakes, game.world, before, _own_god_id(interaction, game))
    question = Card(tr("Reopen {turn}?", turn=turn.name), text, parts)
    await ask_first(interaction, question, reopen, confirmed=confirm)


@pressed
async def _press_roll_back(interaction: Interaction, tap: RollBack) -> None:
    interaction.extras["purpose"] = "gm rollback"
    await _ask_to_roll_back(interaction, tap.week, confirm=False)
