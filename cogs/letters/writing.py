"""`/letter`, and writing one from the panel."""

from typing import Annotated

from discord import app_commands
from discord.ext import commands

from bot.cards import Card, lines
from bot.cards import letters as taps
from bot.cards.forms import Form, Typed
from bot.cards.text import bold
from bot.chat.entry import pressed, submitted
from bot.chat.forms import open_form
from bot.chat.replies import answer
from bot.chat.speaking import check_may_write
from bot.client import DivineWeek, Interaction
from bot.locales import listed, tr
from bot.model.game import Game
from bot.model.letters import SENDING
from bot.model.prose import checked_text
from bot.panel.letters import addressing
from bot.play.letters.sending import send
from bot.play.moves import quote_move
from bot.present.letters.sheets import as_quoted, reader_notes, who_can_read
from bot.present.wording import words
from cogs.letters.reading import draw, show_conversation
from cogs.panel.showing import panel_user_of
from cogs.shared.access import acting_god, asker_of, game_of
from cogs.shared.acting import changing
from cogs.shared.confirming import Answer, ask_which
from cogs.shared.mailbox import holder
from cogs.shared.options import GodName, option_of, performs
from cogs.shared.writing.pieces import text_blank
from rules.actions.action import Move
from rules.letters.sending import LetterSent, send_letter
from rules.world import God

Readers = Annotated[list[God], option_of(send_letter, "to")]


class Letters(commands.Cog):
    @app_commands.command()
    @performs(send_letter)
    async def letter(
        self,
        interaction: Interaction,
        to: Readers,
        text: str,
        unsigned: bool = False,
        as_: GodName | None = None,
    ) -> None:
        """Write to another god in private

        Args:
            to: A god, or several with commas
            text: Later players of these gods can read it, and so can GMs, by a report or an export
            unsigned: Leave your name off. A GM can learn it if the letter is reported
        """
        game = await game_of(interaction)
        check_may_write(interaction, game)
        god, asker = acting_god(interaction, game, as_), asker_of(interaction, game)
        about = taps.Written(god.id, unsigned, 0, 0, tuple(each.id for each in to))
        quote_move(game, asker, _move(game, about))
        text = checked_text(text)

        async def send_it(then: Interaction) -> None:
            await _send(then, about, {"text": text})

        async with interaction.client.store.history(game.guild) as history:
            has_been_told = await history.mail.has_written(asker.member)
        # A name with a comma in it may have been meant as two.
        if has_been_told and not any("," in each.name for each in to):
            await send_it(interaction)
            return
        question = Card(
            tr("Send this letter unsigned?") if unsigned else tr("Send this letter?"),
            lines(tr("To {gods}", gods=listed(map(bold, to))), as_quoted(text)),
            [who_can_read()],
        )
        await ask_which(interaction, question, [Answer(tr("Send it"), send_it)], gm_only=False)


def _move(game: Game, about: taps.Written) -> Move[LetterSent]:
    gods = game.world.gods
    return send_letter.move(
        gods.require(about.god),
        [gods.require(each) for each in about.picks],
        about.unsigned,
        about.offer or None,
        about.answers or None,
    )


@pressed
async def _address(interaction: Interaction, tap: taps.Address) -> None:
    user = await panel_user_of(interaction)
    await draw(interaction, addressing(user, holder(user), tap))


@pressed
async def _offer_form(interaction: Interaction, tap: taps.Write) -> None:
    user = await panel_user_of(interaction)
    check_may_write(interaction, user.game)
    about = taps.Written(holder(user).id, tap.unsigned, tap.offer, tap.answers, tap.picks)
    quote_move(user.game, user.asker, _move(user.game, about))
    gods = listed(user.view.gods[each].name for each in tap.picks)
    title = tr("To {gods}", gods=gods) if gods else tr("To an unknown hand")
    label = tr("Your letter, unsigned") if tap.unsigned else tr("Your letter")
    await open_form(interaction, Form(title, about, [text_blank(label)]))


@submitted
async def _send(interaction: Interaction, about: taps.Written, typed: Typed) -> None:
    interaction.extras["purpose"] = SENDING
    async with changing(interaction) as change:
        check_may_write(interaction, change.game)
        move = _move(change.game, about)
        own = await send(change, asker_of(interaction, change.game), move, typed["text"])
    told = (words(report.event) for report in change.reports)
    notice = lines(*told, *reader_notes(change.game.public, move.values["to"]))
    if change.as_god:
        await answer(interaction, Card(text=notice), private=True)
    else:
        await show_conversation(interaction, taps.Read(own.id), notice)


async def setup(bot: DivineWeek) -> None:
    await bot.add_cog(Letters())
