"""`/gm seat`: who plays which god."""

from typing import Annotated

import discord
from discord import app_commands
from discord.ext import commands
from msgspec.structs import replace

from bot.cards import Card, gm_taps, lines, sections
from bot.cards.text import name
from bot.chat.entry import pressed
from bot.chat.purposes import logged_as
from bot.chat.replies import answer, is_from_panel
from bot.client import Interaction
from bot.locales import tr
from bot.model.game import PostKind
from bot.panel.user import HOME, screen
from bot.present.gods.seats import seat_list
from bot.present.wording import words
from bot.store import Change
from cogs.shared.access import game_of, seat_member
from cogs.shared.acting import Done, changing, run_gm_rule, run_gm_step
from cogs.shared.confirming import ask_first
from cogs.shared.options import AnyGod, Fixed, shared
from rules.base.names import called
from rules.base.phrases import phrase
from rules.computers.mind import LEVELS, STYLES
from rules.computers.seats import arrange_computers
from rules.gm import gods
from rules.gods.absence import Patience, answer_new_defaults, patience_of, set_patience
from rules.gods.joining import admit, set_joining

Style = Annotated[str, Fixed(lambda: map(called, STYLES))]
Level = Annotated[str, Fixed(lambda: map(called, LEVELS))]
_who = shared(god="Which god", player="Which member")


class SeatCommands(commands.Cog):
    seat = app_commands.Group(name="seat", description="Who plays which god")

    @seat.command(name="list")
    async def seat_list_(self, interaction: Interaction) -> None:
        """Players, and the weeks that they have missed"""
        await answer(interaction, seat_list(await game_of(interaction)), private=True)

    @seat.command()
    async def joining(
        self, interaction: Interaction, approval: bool | None = None, seats: int | None = None
    ) -> None:
        """Say who may join

        Args:
            approval: A GM approves each new god
            seats: How many gods can be played. 0 for no limit
        """
        done = await run_gm_rule(interaction, set_joining, approval, seats)
        await done.show()

    @seat.command()
    async def absence(
        self,
        interaction: Interaction,
        word: int | None = None,
        stand_in: int | None = None,
        offer: int | None = None,
    ) -> None:
        """Choose what happens when a player misses weeks

        Args:
            word: Missed weeks before a private reminder. 0 for never
            stand_in: Missed weeks before the computer stands in
            offer: Missed weeks before the god is offered to others. At least 7 days must also pass
        """
        done = await run_gm_rule(interaction, set_patience, Patience(word, stand_in, offer))
        await done.show()

    @seat.command()
    @_who
    async def hand(self, interaction: Interaction, god: AnyGod, player: discord.Member) -> None:
        """Hand a god to a substitute"""
        await _show_seats(
            await run_gm_step(interaction, seat_member, gods.change_player, god, player)
        )

    @seat.command()
    @_who
    async def add(self, interaction: Interaction, god: AnyGod, player: discord.Member) -> None:
        """Add a co-player, who shares its secrets"""
        await _show_seats(await run_gm_step(interaction, seat_member, gods.add_player, god, player))

    @seat.command()
    async def computer(
        self,
        interaction: Interaction,
        god: AnyGod | None = None,
        plays: bool = True,
        style: Style | None = None,
        level: Level | None = None,
        after: int | None = None,
    ) -> None:
        """Give a god to the computer, or take it back

        Args:
            god: Which god
            plays: False takes it back
            style: How it plays
            level: How well
            after: Missed weeks before anyone gets a stand-in. 0 for never
        """
        done = await run_gm_rule(interaction, arrange_computers, god, plays, style, level, after)
        await done.show(seat_list(done.game))

    @seat.command()
    async def remove(self, interaction: Interaction, player: discord.User) -> None:
        """Take one member from their god

        Args:
            player: Which member
        """
        done = await run_gm_step(
            interaction, lambda change: change.play(gods.remove_player, change.key(player))
        )
        await _show_seats(done)

    @seat.command(extras=logged_as(phrase("Retire a god")))
    async def retire(self, interaction: Interaction, god: AnyGod, confirm: bool = False) -> None:
        """Retire a god. Its nation goes on, unplayed

        Args:
            god: Which god
            confirm: Skip the question
        """

        async def retire(then: Interaction) -> None:
            done = await run_gm_rule(then, gods.retire_god, god)
            await done.show()

        question = Card(
            tr("Retire {god}?", god=name(god)),
            tr("Its players leave, its orders are cancelled, and its nation runs itself."),
        )
        await ask_first(interaction, question, retire, confirmed=confirm)


async def _show_seats(done: Done[None]) -> None:
    """With any scene's thread whose members Discord would not change."""
    game = done.game
    threads = [cast.id for cast in game.casts]
    left = await done.interaction.client.doorkeeper.settle(game.guild, threads)
    await done.show(replace(seat_list(game), sections=sections((tr("Scenes"), left))))


@pressed
async def _admit(interaction: Interaction, tap: gm_taps.Admit) -> None:
    def rule(change: Change) -> None:
        request = change.world.applications.get(tap.application)
        change.play(admit, tap.application, tap.approve)
        if request and request.god and tap.approve:
            change.post(PostKind.SEAT, request.member)

    done = await run_gm_step(interaction, rule)
    await done.show()


@pressed
async def _answer_defaults(interaction: Interaction, tap: gm_taps.AnswerDefaults) -> None:
    async with changing(interaction) as change:
        change.play(answer_new_defaults, tap.wanted)
        if tap.wanted:
            change.post(PostKind.NOTICE, change.number)
    text = lines(words(patience_of(change.world)), tr("`/gm seat absence` changes any of these."))
    card = screen(tr("Absent players"), text, buttons=[HOME])
    await answer(interaction, card, private=True, in_place=is_from_panel(interaction))
