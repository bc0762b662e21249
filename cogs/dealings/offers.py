"""`/deal`: offers and treaties."""

from typing import Annotated

from discord import app_commands
from discord.ext import commands

from bot.cards import taps
from bot.chat.entry import pressed
from bot.chat.replies import answer, retire_buttons
from bot.client import DivineWeek, Interaction
from bot.present.dealings.sheets import acceptance_question, deal_list, offer_card
from cogs.shared.access import acting_god, game_of, needs, view_in
from cogs.shared.acting import Done, act_as_god
from cogs.shared.options import (
    GodName,
    Offered,
    Parsed,
    option_of,
    performs,
    shared,
)
from cogs.shared.sealing import act_unless_warned, ask_then_act, skips_warnings
from cogs.war import SupportCommands
from rules.dealings import offers, treaties
from rules.dealings.offers import NOTHING
from rules.view import seen_by
from rules.world import Nation, Offer
from rules.world.dealings import Goods, TreatyKind

Partner = Annotated[Nation, Offered(treaties.PARTNER)]
Kind = Annotated[TreatyKind, option_of(offers.make_offer, "treaty")]
Listed = Annotated[Goods, Parsed(offers.make_offer.options["give"])]
_goods = shared(
    nation="Who is to answer it",
    give='Such as "3 gold, 2 tech", or regions, relics and captives',
    want="What you ask in return",
    private="Only its ruler hears of it. A signed treaty is public all the same",
)


async def _show_offer(done: Done[Offer]) -> None:
    waits = done.result.id in done.game.world.offers
    await done.show(offer_card(done.game, done.result) if waits else None)


class Deals(SupportCommands, commands.GroupCog, name="deal", description="Offers and treaties"):
    @app_commands.command()
    @performs(offers.make_offer)
    @_goods
    async def offer(
        self,
        interaction: Interaction,
        nation: Partner,
        give: Listed | None = None,
        want: Listed | None = None,
        private: bool = False,
        as_: GodName | None = None,
    ) -> None:
        """Offer a swap, a gift or a ransom"""
        done = await act_as_god(
            interaction,
            as_,
            offers.make_offer,
            nation,
            give or NOTHING,
            want or NOTHING,
            private=private,
        )
        await _show_offer(done)

    @app_commands.command()
    @performs(offers.make_offer)
    @_goods
    @skips_warnings
    async def treaty(
        self,
        interaction: Interaction,
        nation: Partner,
        kind: Kind,
        weeks: int | None = None,
        give: Listed | None = None,
        want: Listed | None = None,
        private: bool = False,
        confirm: bool = False,
        as_: GodName | None = None,
    ) -> None:
        """Offer peace or alliance

        Args:
            kind: Peace or alliance
            weeks: Its term. By default, until either side gives notice
        """
        await act_unless_warned(
            interaction,
            as_,
            confirm,
            _show_offer,
            offers.make_offer,
            nation,
            give or NOTHING,
            want or NOTHING,
            kind,
            weeks,
            private,
        )

    @app_commands.command()
    @performs(offers.answer_offer)
    async def answer(
        self,
        interaction: Interaction,
        nation: Partner,
        accept: bool,
        confirm: bool = False,
        as_: GodName | None = None,
    ) -> None:
        """Answer a nation's offer, without its buttons

        Args:
            nation: Who made it
            accept: False declines it
            confirm: Skip the question
        """
        game = await game_of(interaction)
        god = acting_god(interaction, game, as_)
        view = seen_by(game.world, god)
        offer = offers.offer_from(view, nation, god)
        move = offers.answer_offer.move(god, offer.id, accept)
        # Its maker may have put another in its place since the player read it.
        question = acceptance_question(view, offer)
        await ask_then_act(interaction, move, confirm or not accept, Done.show, lambda _: question)

    @app_commands.command(name="list")
    @needs("nations")
    async def list_(self, interaction: Interaction) -> None:
        """Treaties in force, and open offers"""
        game = await game_of(interaction)
        god = game.god_played_by(interaction.user.id)
        await answer(interaction, deal_list(view_in(interaction, game), god), private=True)

    @app_commands.command()
    @performs(treaties.give_notice)
    async def end(
        self, interaction: Interaction, nation: Partner, as_: GodName | None = None
    ) -> None:
        """Give a week's notice to end a treaty

        Args:
            nation: Your partner in it
        """
        done = await act_as_god(interaction, as_, treaties.give_notice, nation)
        await done.show()


@pressed
async def _answer_offer(interaction: Interaction, tap: taps.AnswerOffer) -> None:
    async def show(done: Done[None]) -> None:
        await done.show()
        await retire_buttons(interaction)

    await act_unless_warned(
        interaction, None, False, show, offers.answer_offer, tap.offer, tap.accept
    )


async def setup(bot: DivineWeek) -> None:
    await bot.add_cog(Deals())
