"""Looking before a week closes, and putting things right afterwards."""

import secrets
from typing import Annotated

import discord
from discord import app_commands
from discord.ext import commands

from bot.campaign import undoing
from bot.chat.replies import answer
from bot.client import Interaction
from bot.model.game import Game
from bot.present.cards import Card, lines
from bot.present.log import Logged, log_card, logged_lines
from bot.present.weekly import preview_card
from bot.store import History
from bot.store.journal import Record
from bot.workers import run_slow
from cogs.shared.access import game_of
from cogs.shared.acting import changing, own_up
from cogs.shared.confirming import ask_first
from cogs.shared.options import Suggested
from rules import world
from rules.dice import SeededDice
from rules.draft import play
from rules.names import pick
from rules.refusal import Refusal
from rules.view import View
from rules.week import close_week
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
        view.nations,
        view.regions,
        view.gods,
    )
    return {thing.name: thing for table in tables for thing in table}


AnyThing = Annotated[str, Suggested(lambda view: _things(world))]


async def _logged(history: History, record: Record) -> Logged:
    return Logged(
        record,
        await history.journal.lines(record.id, record.id),
        await history.entries(None, change=record.id, bulky=False),
    )


def _own_god_id(interaction: Interaction, game: Game) -> int | None:
    god = game.god_played_by(interaction.user.id)
    return god.id if god else None


class MistakeCommands(commands.Cog):
    @app_commands.command()
    async def preview(self, interaction: Interaction) -> None:
        """Close the week on throwaway dice, and save nothing"""
        world = (await game_of(interaction)).world
        dice = SeededDice(secrets.token_hex())
        trial = await run_slow(play, world, dice, dice, close_week, world.week)
        await own_up(interaction, "previewed the week")
        await answer(interaction, preview_card(world.week, trial.reports), private=True)

    @app_commands.command()
    async def undo(self, interaction: Interaction, confirm: bool = False) -> None:
        """Take back the last change. Again goes further back

        Args:
            confirm: Skip the question
        """
        game = await game_of(interaction)
        god = _own_god_id(interaction, game)
        async with interaction.client.store.history(game.guild) as history:
            if not (record := await history.journal.last_undoable()):
                raise Refusal("There is nothing to undo.")
            last = await _logged(history, record)
        if last.is_secret_from(god):
            told = "A change that is another player's secret. They will be told."
        else:
            told = logged_lines(game, last, god)

        async def take_back(then: Interaction) -> None:
            async with changing(then) as change:
                await undoing.undo(change, record.id)
            text = told
            if change.world.week != change.week:
                text = lines(told, "The clock is paused: `/gm resume` starts it.")
            await answer(then, Card("Undone", text), private=True)

        question = Card(
            "Undo this?", told, footer="Undo passes over the clock and members' writing."
        )
        await ask_first(interaction, question, take_back, confirmed=confirm)

    @app_commands.command()
    async def rollback(self, interaction: Interaction, week: int, confirm: bool = False) -> None:
        """Reopen a week as it stood just before it closed

        Args:
            week: A week that has closed
            confirm: Skip the question
        """
        now = (await game_of(interaction)).world.week
        if not 1 <= week < now:
            raise Refusal(f"Week {week} has not closed. It is now Week {now}.")

        async def reopen(then: Interaction) -> None:
            async with changing(then) as change:
                await undoing.roll_back(change, week)
            text = f"**Week {week}** is open again. `/gm resume` starts the clock, and `/gm undo` takes this back."
            await answer(then, Card(text=text), private=True)

        text = (
            "All that has happened since is set aside: new gods, changes of seat and house rules too. "
            "Its orders come back, with new dice, and everyone is told."
        )
        await ask_first(interaction, Card(f"Reopen Week {week}?", text), reopen, confirmed=confirm)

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
        subject = pick(thing, _things(game.public), "thing").id if thing else None
        async with interaction.client.store.history(game.guild) as history:
            records = await history.journal.latest(_MOST_LOGGED, member, subject, week)
            log = [await _logged(history, record) for record in records]
        god = _own_god_id(interaction, game)
        card = await run_slow(log_card, game, log, god, subject, _MOST_LOGGED)
        await answer(interaction, card, private=True)
