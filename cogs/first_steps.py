"""The buttons and forms that take a newcomer from the welcome to a first order."""

from collections.abc import Mapping

from msgspec.structs import replace

from bot.campaign.maps import map_of
from bot.chat.buttons import pressed
from bot.chat.forms import Blank, Form, open_form, submitted
from bot.chat.replies import answer
from bot.client import DivineWeek, Interaction
from bot.present.advice import NEXT, homes_card
from bot.present.cards import Card
from bot.present.regions import region_sheet
from bot.present.relics import leader_sheet
from cogs.shared.access import acting_god, game_of, view_of, world_of
from cogs.shared.acting import act
from rules.core.territory import People
from rules.gods.land import raise_monolith
from rules.gods.peoples import create_people
from rules.gods.seats import check_unseated
from rules.names import title
from rules.nations.plans import plan_growth
from rules.nations.settling import settle
from rules.relics.leaders import recruit
from rules.ruleset.nations import TraitType
from rules.ruleset.systems import System
from rules.world import World


@pressed("god-form")
async def _ask_for_god(interaction: Interaction) -> None:
    game = await game_of(interaction)
    member = game.member(interaction.user.id)
    check_unseated(game.world, member.id if member else None)
    blanks = [
        Blank("name", "Your god's name", required=True),
        Blank("domain", "God of…", hint="storms and the deep sea"),
    ]
    await open_form(interaction, Form("A new god", "god", (), blanks))


@pressed("homes")
async def _offer_homes(interaction: Interaction) -> None:
    game = await game_of(interaction)
    card = homes_card(view_of(interaction, game), acting_god(interaction, game))
    if game.world.regions:
        card = replace(card, picture=await map_of(interaction.client.store, game, "nations"))
    await answer(interaction, card, private=True)


@pressed("people-form")
async def _ask_for_people(interaction: Interaction, region_id: int) -> None:
    world = await world_of(interaction)

    def trait(kind: TraitType) -> Blank:
        choices = ", ".join(map(title, world.rules.groups.traits_of(kind)))
        return Blank(kind, f"{title(kind)} trait, if any", hint=choices)

    name = Blank("name", "Their name, and your nation's", required=True)
    species = Blank("species", "Species", hint=world.rules.groups.default_species)
    blanks = [name, species, trait("lifestyle"), trait("regional"), trait("social")]
    form = Form(f"The people of {world.regions[region_id].name}", "people", (region_id,), blanks)
    await open_form(interaction, form)


@submitted("people")
async def _create_people(
    interaction: Interaction, typed: Mapping[str, str], region_id: int
) -> None:
    region = (await world_of(interaction)).regions[region_id]
    optional = ("species", "lifestyle", "regional", "social")
    people = People(typed["name"], **{key: typed.get(key, "").strip() or None for key in optional})
    done = await act(interaction, None, create_people, region, people)
    await done.show(_onward(region_sheet(done.world, region)))


def _onward(card: Card | None = None) -> Card:
    return replace(card or Card(), buttons=[replace(NEXT, primary=True)])


async def _world_with(interaction: Interaction, system: System) -> World:
    """A button can outlive its system."""
    world = await world_of(interaction)
    world.rules.systems.require(system)
    return world


@pressed("monolith")
async def _raise_monolith(interaction: Interaction, region_id: int) -> None:
    region = (await _world_with(interaction, "gods")).regions[region_id]
    done = await act(interaction, None, raise_monolith, region)
    await done.show(_onward())


@pressed("grow")
async def _plan_growth(interaction: Interaction, region_id: int) -> None:
    region = (await _world_with(interaction, "nations")).regions[region_id]
    done = await act(interaction, None, plan_growth, region)
    await done.show(_onward(), private=True)


@pressed("settle")
async def _settle(interaction: Interaction, region_id: int) -> None:
    region = (await _world_with(interaction, "nations")).regions[region_id]
    done = await act(interaction, None, settle, region)
    await done.show(_onward())


@pressed("recruit")
async def _recruit(interaction: Interaction) -> None:
    await _world_with(interaction, "relics")
    done = await act(interaction, None, recruit)
    await done.show(_onward(leader_sheet(done.world, done.result)))


async def setup(bot: DivineWeek) -> None:
    """Importing this module has registered its buttons."""
