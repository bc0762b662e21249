"""`/god act`: asking a GM for what the rules do not cover."""

from discord import app_commands
from discord.ext import commands
from msgspec.structs import replace

from bot.cards import sections, submissions, taps
from bot.cards.forms import Form, Typed
from bot.chat.entry import pressed, submitted
from bot.chat.forms import open_form
from bot.chat.replies import answer
from bot.chat.speaking import check_may_write
from bot.client import Interaction
from bot.locales import publicly, tr, word_for
from bot.model.prose import checked_text
from bot.play.moves import make_move
from bot.present.dealings.sheets import price_buttons
from bot.present.wording import words
from bot.present.writing.stories import story_card
from cogs.shared.access import acting_god, asker_of, game_of
from cogs.shared.acting import act_as_god, changing
from cogs.shared.options import GodName, performs
from cogs.shared.writing.pieces import text_blank
from rules.actions.quotes import quote
from rules.base.phrases import phrase
from rules.dealings.free_acts import answer_price, offer_act
from rules.view import seen_by
from rules.world.orders import Cost


class FreeActCommands(commands.Cog):
    @app_commands.command(name="act")
    @performs(offer_act)
    async def act_(
        self,
        interaction: Interaction,
        text: str | None = None,
        ap: int = 0,
        belief: int = 0,
        secret: bool = False,
        as_: GodName | None = None,
    ) -> None:
        """Ask a GM for anything that the rules do not cover

        Args:
            text: What you do. Leave it out for a big form
            ap: The AP that you offer
            belief: The Belief that you offer
            secret: Only you and the GMs know
        """
        game = await game_of(interaction)
        god = acting_god(interaction, game, as_)
        about = submissions.FreeAct(god.id, ap, belief, secret)
        if text is None:
            if not secret:
                check_may_write(interaction, game)
            move = offer_act.move(god, ap, belief, secret)
            quote(seen_by(game.world, god), move, asker_of(interaction, game), held=game.is_held)
            await open_form(
                interaction, Form(tr("A free act"), about, [text_blank(tr("What you do"))])
            )
        else:
            await _take_act(interaction, about, {"text": text})


@submitted
async def _take_act(interaction: Interaction, about: submissions.FreeAct, typed: Typed) -> None:
    async with changing(interaction) as change:
        if not about.secret:
            check_may_write(interaction, change.game)
        god = change.world.gods.require(about.god)
        move = offer_act.move(god, about.ap, about.belief, about.secret)
        asked = make_move(change, asker_of(interaction, change.game), move)
        text = checked_text(typed["text"])
        prose = await change.write(
            "order",
            asked.id,
            publicly(phrase("A free act of {god}", god=god.name)),
            text,
            voice=god.id,
        )
    word_for(private=about.secret)
    offer = sections((tr("The offer"), (words(report.event) for report in change.reports)))
    card = replace(story_card(prose), sections=offer, buttons=price_buttons(asked))
    await answer(interaction, card, private=about.secret)


@pressed
async def _answer_price(interaction: Interaction, tap: taps.AnswerPrice) -> None:
    seen = Cost(tap.ap, tap.belief)
    done = await act_as_god(interaction, None, answer_price, tap.act, tap.agree, seen)
    await done.show()
