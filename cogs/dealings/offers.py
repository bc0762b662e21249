"""`/deal`: offers, treaties and promises."""

from typing import Annotated, Literal

from discord import app_commands
from discord.ext import commands

from bot.cards import taps
from bot.chat.entry import pressed
from bot.chat.replies import answer, retire_buttons
from bot.client import DivineWeek, Interaction
from bot.present.dealings.sheets import acceptance_question, counter_card, deal_list, offer_card
from cogs.panel.showing import show as show_in_panel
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
from rules.core.territory import ruled_nation
from rules.dealings import counters, offers, promises, treaties
from rules.dealings.offers import NOTHING
from rules.view import seen_by
from rules.world import Nation, Offer
from rules.world.dealings import Goods, TreatyKind

Partner = Annotated[Nation, Offered(treaties.PARTNER)]
Kind = Annotated[TreatyKind, option_of(offers.make_offer, "treaty")]
Listed = Annotated[Goods, Parsed(offers.make_offer.options["give"])]
_goods = shared(
    nation="Who is to answer it",
    give='Such as "3 gold, Ashford", or a promise: "leave Ashford alone for 4 weeks"',
    want='What you ask in return, such as "2 tech" or "1 gold a week for 4 weeks"',
    private="Only its ruler hears of it. A signed treaty is public all the same",
)


async def _show_offer(done: Done[Offer]) -> None:
    game, offer = done.game, done.result
    waits = offer.id in game.world.offers
    await done.show(offer_card(game, offer) if waits else counter_card(done.view, offer))


class Deals(SupportCommands, commands.GroupCog, name="deal", description="Offers and treaties"):
    @app_commands.command()
    @performs(offers.make_offer)
    @_goods
    @skips_warnings
    async def offer(
        self,
        interaction: Interaction,
        nation: Partner,
        give: Listed | None = None,
        want: Listed | None = None,
        private: bool = False,
        confirm: bool = False,
        as_: GodName | None = None,
    ) -> None:
        """Offer a swap, a gift, a ransom or a promise"""
        await act_unless_warned(
            interaction,
            as_,
            confirm,
            _show_offer,
            offers.make_offer,
            nation,
            give or NOTHING,
            want or NOTHING,
            private=private,
        )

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

    @app_commands.command()
    @performs(counters.counter_offer)
    @skips_warnings
    async def counter(
        self,
        interaction: Interaction,
        nation: Partner,
        give: Listed | None = None,
        want: Listed | None = None,
        treaty: Literal["peace", "alliance", "none"] | None = None,
        weeks: int | None = None,
        confirm: bool = False,
        as_: GodName | None = None,
    ) -> None:
        """Answer an offer with other terms. What you leave out stays as it was

        Args:
            nation: Who made it
            give: All that you would give instead, or "nothing"
            want: All that you ask instead, or "nothing"
            treaty: The treaty that you would sign instead
            weeks: The treaty's term, or 0 for until notice is given
        """
        game = await game_of(interaction)
        god = acting_god(interaction, game, as_)
        offer = offers.offer_from(seen_by(game.world, god), nation, god)
        if as_ is None and all(each is None for each in (give, want, treaty, weeks)):
            await show_in_panel(interaction, taps.Bargain(offer.id))
            return
        terms = counters.amended(offer, give, want, treaty, weeks)
        move = counters.counter_offer.move(god, offer.id, terms)
        await ask_then_act(interaction, move, confirm, _show_offer)

    @app_commands.command()
    @performs(promises.release_promise)
    async def release(
        self, interaction: Interaction, nation: Partner, as_: GodName | None = None
    ) -> None:
        """Let a nation off its promise to you

        Args:
            nation: Who made it
        """
        game = await game_of(interaction)
        view = seen_by(game.world, god := acting_god(interaction, game, as_))
        promise = promises.promise_between(view, nation, ruled_nation(view, god))
        done = await act_as_god(interaction, as_, promises.release_promise, promise.id)
        await done.show()

    @app_commands.command(name="break")
    @performs(promises.break_promise)
    @skips_warnings
    async def break_(
        self,
        interaction: Interaction,
        nation: Partner,
        confirm: bool = False,
        as_: GodName | None = None,
    ) -> None:
        """Break your promise, such as to stop paying. It is a betrayal

        Args:
            nation: To whom you made it
        """
        game = await game_of(interaction)
        view = seen_by(game.world, god := acting_god(interaction, game, as_))
        promise = promises.promise_between(view, ruled_nation(view, god), nation)
        move = promises.break_promise.move(god, promise.id)
        await ask_then_act(interaction, move, confirm, Done.show)

    @app_commands.command(name="list")
    @needs("nations")
    async def list_(self, interaction: Interaction) -> None:
        """Treaties and promises in force, and open offers"""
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
