"""`/deal`: offers and treaties."""

from typing import Annotated

from discord import app_commands
from discord.ext import commands

from bot.chat.buttons import pressed
from bot.chat.replies import answer, retire_buttons
from bot.client import DivineWeek, Interaction
from bot.present.dealings import acceptance_question, deal_list, offer_card
from cogs.shared.access import SystemCog, acting_god, game_of, view_of
from cogs.shared.acting import act
from cogs.shared.confirming import ask_first
from cogs.shared.describing import shared
from cogs.shared.options import AnyRegion, Fixed, GodName, OwnRegion, Thing, for_player
from rules.dealings import allies, offers, treaties
from rules.world import God, Nation, World


def _other_played_nations(world: World, god: God | None) -> list[str]:
    own = world.nation_of(god)
    return [nation.name for nation in world.nations if nation.ruler and nation != own]


Partner = Annotated[Nation, Thing(Nation, _other_played_nations)]
Kind = Annotated[str, Fixed(lambda: ("Peace", "Alliance"))]
_goods = shared(
    nation="Another player's",
    give='Such as "3 gold, 2 tech", or regions, relics and captives',
    want="What you ask in return",
)


class Deals(SystemCog, commands.GroupCog, name="deal", description="Offers and treaties"):
    system = "nations"

    @app_commands.command()
    @for_player
    @_goods
    async def offer(
        self,
        interaction: Interaction,
        nation: Partner,
        give: str | None = None,
        want: str | None = None,
        as_: GodName | None = None,
    ) -> None:
        """Offer a swap, a gift or a ransom"""
        done = await act(interaction, as_, offers.make_offer, nation, give, want)
        await done.show(offer_card(done.game, done.result))

    @app_commands.command()
    @for_player
    @_goods
    async def treaty(
        self,
        interaction: Interaction,
        nation: Partner,
        kind: Kind,
        weeks: int | None = None,
        give: str | None = None,
        want: str | None = None,
        as_: GodName | None = None,
    ) -> None:
        """Offer peace or alliance

        Args:
            kind: Peace or alliance
            weeks: Its term. By default, until either side gives notice
        """
        done = await act(interaction, as_, offers.make_offer, nation, give, want, kind, weeks)
        await done.show(offer_card(done.game, done.result))

    @app_commands.command()
    @for_player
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
        offer = offers.offer_from(game.world, nation, acting_god(interaction, game, as_))

        async def settle(then: Interaction) -> None:
            done = await act(then, as_, offers.answer_offer, offer.id, accept)
            await done.show()

        # Its maker may have put another in its place since the player read it.
        question = acceptance_question(game.world, offer)
        await ask_first(
            interaction, question, settle, confirmed=confirm or not accept, for_gm=False
        )

    @app_commands.command()
    @for_player
    @app_commands.rename(source="from")
    async def support(
        self,
        interaction: Interaction,
        region: AnyRegion,
        source: OwnRegion | None = None,
        as_: GodName | None = None,
    ) -> None:
        """Add half a region's Military to an ally's attack (sealed)

        Args:
            region: The region that your ally will attack
            source: One of yours that borders it
        """
        done = await act(interaction, as_, allies.support, region, source)
        await done.show()

    @app_commands.command(name="list")
    async def list_(self, interaction: Interaction) -> None:
        """Treaties in force, and open offers"""
        game = await game_of(interaction)
        god = game.god_played_by(interaction.user.id)
        await answer(interaction, deal_list(view_of(interaction, game), god), private=True)

    @app_commands.command()
    @for_player
    async def end(
        self, interaction: Interaction, nation: Partner, as_: GodName | None = None
    ) -> None:
        """Give a week's notice to end a treaty

        Args:
            nation: Your partner in it
        """
        done = await act(interaction, as_, treaties.give_notice, nation)
        await done.show()


@pressed("offer")
async def _answer_offer(interaction: Interaction, offer_id: int, accept: int) -> None:
    done = await act(interaction, None, offers.answer_offer, offer_id, bool(accept))
    await done.show()
    await retire_buttons(interaction)


async def setup(bot: DivineWeek) -> None:
    await bot.add_cog(Deals())
