"""The buttons and forms that take a newcomer from the welcome to a first order."""

from functools import partial
from typing import Any

from msgspec.structs import replace

from bot.campaign.maps import map_of
from bot.chat.entry import pressed, submitted
from bot.chat.forms import open_form
from bot.chat.replies import answer
from bot.client import DivineWeek, Interaction
from bot.parsing.options import value_typed
from bot.present import submissions, taps
from bot.present.advice import NEXT, best_homes, homes_card
from bot.present.cards import Card
from bot.present.forms import Blank, Form, Typed
from bot.present.maps.closeups import with_homes
from bot.present.regions import region_sheet
from bot.present.relics import leader_sheet
from cogs.shared.access import acting_god, game_of, view_in, view_of
from cogs.shared.acting import Done, act_as_god
from cogs.shared.sealing import act_unless_warned
from rules.gods.land import raise_monolith
from rules.gods.peoples import create_people
from rules.gods.seats import check_unseated
from rules.names import title
from rules.nations.plans import plan_growth
from rules.nations.settling import settle
from rules.relics.leaders import recruit
from rules.ruleset.nations import TraitType
from rules.world import Leader, Region


@pressed
async def _ask_for_god(interaction: Interaction, _: taps.NewGod) -> None:
    game = await game_of(interaction)
    member = game.member(interaction.user.id)
    check_unseated(game.world, member.id if member else None)
    blanks = [
        Blank("name", "Your god's name", required=True),
        Blank("domain", "God of…", hint="storms and the deep sea"),
    ]
    await open_form(interaction, Form("A new god", submissions.NewGod(), blanks))


@pressed
async def _offer_homes(interaction: Interaction, _: taps.ShowHomes) -> None:
    game = await game_of(interaction)
    view = view_in(interaction, game)
    homes = best_homes(view, acting_god(interaction, game))
    card = homes_card(view, homes)
    if homes:
        marked = partial(with_homes, [region.id for region in homes])
        picture = await map_of(interaction.client.store, game, "nations", None, marked)
        card = replace(card, picture=picture)
    await answer(interaction, card, private=True)


@pressed
async def _ask_for_people(interaction: Interaction, tap: taps.NewPeople) -> None:
    view = await view_of(interaction)

    def trait(kind: TraitType) -> Blank:
        choices = [title(trait) for trait in view.rules.groups.traits_of(kind)]
        return Blank(kind, f"{title(kind)} trait, if any", choices=choices)

    name = Blank("name", "Their name, and your nation's", required=True)
    species = Blank("species", "Species", hint=view.rules.groups.default_species)
    blanks = [name, species, trait("lifestyle"), trait("regional"), trait("social")]
    form = Form(
        f"The people of {view.regions[tap.region].name}", submissions.NewPeople(tap.region), blanks
    )
    await open_form(interaction, form)


@submitted
async def _create_people(
    interaction: Interaction, about: submissions.NewPeople, typed: Typed
) -> None:
    view = await view_of(interaction)
    region = view.regions[about.region]
    values = {
        key: value_typed(view, create_people.options[key], text)
        for key, text in typed.items()
        if text.strip() or key == "name"
    }
    done = await act_as_god(interaction, None, create_people, region, **values)
    await done.show(_onward(region_sheet(done.view, region)))


def _onward(card: Card | None = None) -> Card:
    return replace(card or Card(), buttons=[replace(NEXT, primary=True)])


async def _lead_on(done: Done[Any]) -> None:
    await done.show(_onward())


@pressed
async def _raise_monolith(interaction: Interaction, tap: taps.RaiseMonolith) -> None:
    region = (await view_of(interaction)).regions[tap.region]
    await act_unless_warned(interaction, None, False, _lead_on, raise_monolith, region)


@pressed
async def _plan_growth(interaction: Interaction, tap: taps.PlanGrowth) -> None:
    async def show(done: Done[Region]) -> None:
        await done.show(_onward(), private=True)

    region = (await view_of(interaction)).regions[tap.region]
    await act_unless_warned(interaction, None, False, show, plan_growth, region)


@pressed
async def _settle(interaction: Interaction, tap: taps.Settle) -> None:
    region = (await view_of(interaction)).regions[tap.region]
    await act_unless_warned(interaction, None, False, _lead_on, settle, region)


@pressed
async def _recruit(interaction: Interaction, _: taps.Recruit) -> None:
    async def show(done: Done[Leader]) -> None:
        await done.show(_onward(leader_sheet(done.view, done.result)))

    await act_unless_warned(interaction, None, False, show, recruit)


async def setup(bot: DivineWeek) -> None:
    """Importing this module has registered its buttons."""
