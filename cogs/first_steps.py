"""The buttons and forms that take a newcomer from the welcome to a first order."""

from typing import Any

from msgspec.structs import replace

from bot.cards import Card, submissions, taps
from bot.cards.forms import Blank, Form, Typed
from bot.chat.entry import pressed, submitted
from bot.chat.forms import open_form
from bot.client import Interaction
from bot.panel.homes import choose_home
from bot.present.relics.sheets import leader_sheet
from bot.present.turn.status import NEXT
from cogs.panel.showing import show as show_panel
from cogs.shared.access import game_of, view_of
from cogs.shared.acting import Done
from cogs.shared.sealing import act_unless_warned
from rules.gods.land import raise_monolith
from rules.gods.seats import check_unseated
from rules.nations.plans import plan_growth
from rules.nations.settling import settle
from rules.relics.leaders import recruit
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
    await show_panel(interaction, choose_home())


@pressed
async def _take_home(interaction: Interaction, tap: taps.NewPeople) -> None:
    await show_panel(
        interaction, choose_home((await view_of(interaction)).regions.require(tap.region))
    )


@submitted
async def _take_home_form(interaction: Interaction, about: submissions.NewPeople, _: Typed) -> None:
    await _take_home(interaction, taps.NewPeople(about.region))


def _onward(card: Card | None = None) -> Card:
    return replace(card or Card(), buttons=[replace(NEXT, primary=True)])


async def _lead_on(done: Done[Any]) -> None:
    await done.show(_onward())


@pressed
async def _raise_monolith(interaction: Interaction, tap: taps.RaiseMonolith) -> None:
    region = (await view_of(interaction)).regions.require(tap.region)
    await act_unless_warned(interaction, None, False, _lead_on, raise_monolith, region)


@pressed
async def _plan_growth(interaction: Interaction, tap: taps.PlanGrowth) -> None:
    async def show(done: Done[Region]) -> None:
        await done.show(_onward(), private=True)

    region = (await view_of(interaction)).regions.require(tap.region)
    await act_unless_warned(interaction, None, False, show, plan_growth, region)


@pressed
async def _settle(interaction: Interaction, tap: taps.Settle) -> None:
    region = (await view_of(interaction)).regions.require(tap.region)
    await act_unless_warned(interaction, None, False, _lead_on, settle, region)


@pressed
async def _recruit(interaction: Interaction, _: taps.Recruit) -> None:
    async def show(done: Done[Leader]) -> None:
        await done.show(_onward(leader_sheet(done.view, done.result)))

    await act_unless_warned(interaction, None, False, show, recruit)
