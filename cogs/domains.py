"""Domains, creations, miracles, omens and prayers."""

from functools import partial
from typing import Annotated, Literal

from discord import app_commands
from discord.ext import commands

from bot.cards import Card, lines, taps
from bot.chat.entry import pressed
from bot.chat.purposes import logged_as
from bot.chat.replies import answer
from bot.client import Interaction
from bot.locales import tr
from bot.present.domains.creations import creation_list, creation_sheet, describe_button
from bot.present.domains.sheets import answer_lines, plea_line
from bot.present.sheets import behind_a_button
from bot.present.turn.status import PLAY
from bot.present.writing.stories import with_description
from cogs.shared.access import acting_god, game_of, needs, view_of
from cogs.shared.acting import Done, act_as_god, view_as
from cogs.shared.options import AnyCreation, GodName, Suggested, option_of, performs
from cogs.shared.sealing import act_unless_warned, ask_then_act, seal, skips_odds, skips_warnings
from cogs.shared.writing.descriptions import describe_as_made
from cogs.shared.writing.pieces import prose_of
from rules.base.names import called, pick, titled
from rules.base.phrases import Phrase, joined, phrase
from rules.base.refusal import Refusal
from rules.core.targets import target_with
from rules.domains import persecution
from rules.domains.communion import commune
from rules.domains.creations import make
from rules.domains.creatures import send_creature
from rules.domains.domains import choose_domain
from rules.domains.omens import back_omen, omens_in_force, rite_of_omen
from rules.domains.prayers import answer_prayer, plea_to
from rules.domains.working import work_miracle
from rules.effects.marks import target_named
from rules.ruleset.domains import Kind
from rules.view import View
from rules.world import Creation, Omen, Region


def _omen_names(view: View, *, own: bool = True) -> dict[Phrase, Omen]:
    """By their gods' `own` names for them, or else by the stock ones."""
    named: dict[Phrase, Omen] = {}
    for omen in omens_in_force(view):
        target = target_with(view, omen.target).name
        rite = rite_of_omen(view, omen) if own else None
        miracle = titled(rite.name) if rite else called(omen.miracle)
        name = phrase("{miracle} on {target}", miracle=miracle, target=target)
        if name in named:
            name = phrase("{omen} {number}", omen=name, number=len(named) + 1)
        named[name] = omen
    return named


Domain = Annotated[str, option_of(choose_domain, "domain")]
KindOfCreation = Annotated[Kind, option_of(make, "kind")]
Power = Annotated[str, option_of(make, "power")]
Site = Annotated[Region, option_of(make, "region")]
Miracle = Annotated[str, option_of(work_miracle, "miracle")]
Target = Annotated[str, option_of(work_miracle, "target")]
OwnCreature = Annotated[Creation, option_of(send_creature, "creature")]
Destination = Annotated[Region, option_of(send_creature, "region")]
OmenName = Annotated[str, Suggested(_omen_names)]
Answer = Annotated[str, option_of(answer_prayer, "answer")]
Order = Annotated[Creation, option_of(persecution.persecute, "order")]


class DomainCommands(commands.Cog):
    @app_commands.command()
    @performs(choose_domain)
    @skips_warnings
    async def domain(
        self,
        interaction: Interaction,
        domain: Domain,
        confirm: bool = False,
        as_: GodName | None = None,
    ) -> None:
        """Choose your domain, for a gift and two miracles

        Args:
            domain: /rules domains describes each
        """
        await act_unless_warned(interaction, as_, confirm, Done.show, choose_domain, domain)

    @app_commands.command(name="make")
    @performs(make)
    @skips_warnings
    async def make_(
        self,
        interaction: Interaction,
        kind: KindOfCreation,
        name: str,
        region: Site | None = None,
        power: Power | None = None,
        text: str = "",
        confirm: bool = False,
        as_: GodName | None = None,
    ) -> None:
        """Make a landmark, land, creature, order, artifact or avatar

        Args:
            kind: What sort of creation
            name: What it is called
            region: Where, or for a land, off which coast
            power: What it does. By default, the first power of its kind
            text: Your own description, in place of the stock one
        """
        god = acting_god(interaction, await game_of(interaction), as_)
        move = make.move(god, kind, name, region, power)
        along = partial(describe_as_made, text=text)
        await ask_then_act(interaction, move, confirm, _show_made, along=along)

    @app_commands.command()
    @performs(work_miracle)
    @skips_odds
    async def miracle(
        self,
        interaction: Interaction,
        miracle: Miracle,
        target: Target | None = None,
        confirm: bool = False,
        name: str | None = None,
        unsigned: bool | None = None,
        as_: GodName | None = None,
    ) -> None:
        """Work a miracle, or foretell a great one (sealed)

        Args:
            miracle: One of yours
            target: A region, nation or leader. By default, your capital
            name: What to call a condition that it leaves
            unsigned: Hide that a Curse is yours. It costs more, except for Trickery
        """
        view = await view_of(interaction)
        wanted = view.rules.miracles[miracle].target
        thing = target_named(view, target, wanted) if target else None
        await seal(interaction, as_, confirm, work_miracle, miracle, thing, name, unsigned)

    @app_commands.command()
    @performs(send_creature)
    @skips_odds
    async def send(
        self,
        interaction: Interaction,
        region: Destination,
        creature: OwnCreature | None = None,
        confirm: bool = False,
        as_: GodName | None = None,
    ) -> None:
        """Send a creature to guard your region or ravage a rival's (sealed)

        Args:
            region: Where it goes
            creature: Needed if you have several
        """
        await seal(interaction, as_, confirm, send_creature, region, creature)

    @app_commands.command()
    @performs(back_omen)
    @skips_odds
    async def omen(
        self,
        interaction: Interaction,
        side: Literal["against", "for"],
        omen: OmenName | None = None,
        confirm: bool = False,
        as_: GodName | None = None,
    ) -> None:
        """Seal Belief for or against another god's omen

        Args:
            side: Which way to move its odds
            omen: Needed if there are several
        """
        view = await view_of(interaction)
        names = _omen_names(view)
        omens = {str(name): each for name, each in names.items()}
        if not omens:
            raise Refusal("No omen hangs over the world just now.")
        if omen is None and len(omens) > 1:
            raise Refusal("Say which omen: {omens}.", omens=joined(names, "or"))
        stock = {str(name): each for name, each in _omen_names(view, own=False).items()}
        chosen = pick(omen or next(iter(omens)), stock | omens, phrase("omen"))
        await seal(interaction, as_, confirm, back_omen, chosen.id, side == "against")

    @app_commands.command(extras=logged_as(phrase("Answer a prayer")))
    @performs(answer_prayer)
    @app_commands.rename(reply="answer")
    async def prayer(
        self, interaction: Interaction, reply: Answer | None = None, as_: GodName | None = None
    ) -> None:
        """Hear this week's prayer, or answer it (sealed)

        Args:
            reply: Leave it out to hear them first
        """
        if reply:
            done = await act_as_god(interaction, as_, answer_prayer, reply)
            await done.show()
            return
        view = await view_as(interaction, as_)
        assert view.viewer
        if not (plea := plea_to(view, view.viewer)):
            raise Refusal("Nobody has prayed to {god} this week.", god=view.viewer.name)
        text = lines(plea_line(view, plea), *answer_lines(view, plea))
        await answer(interaction, Card(tr("A prayer"), text, buttons=[PLAY]), private=True)

    @app_commands.command(name="commune")
    @performs(commune)
    async def commune_(
        self, interaction: Interaction, ap: int = 1, as_: GodName | None = None
    ) -> None:
        """Turn Belief into AP

        Args:
            ap: How much. /god sheet has the price
        """
        done = await act_as_god(interaction, as_, commune, ap)
        await done.show()

    @app_commands.command()
    @needs("domains")
    async def creations(
        self, interaction: Interaction, creation: AnyCreation | None = None
    ) -> None:
        """What the gods have made

        Args:
            creation: Name one to see its sheet
        """
        if creation:
            await _show_creation(interaction, taps.ShowCreation(creation.id))
        else:
            await answer(interaction, creation_list(await view_of(interaction)), private=True)


class PersecutionCommands(commands.Cog):
    @app_commands.command()
    @performs(persecution.persecute)
    @skips_warnings
    async def persecute(
        self,
        interaction: Interaction,
        order: Order,
        confirm: bool = False,
        as_: GodName | None = None,
    ) -> None:
        """Drive another god's order out of your nation

        Args:
            order: One that works in your regions
        """
        await act_unless_warned(interaction, as_, confirm, Done.show, persecution.persecute, order)

    @app_commands.command()
    @performs(persecution.tolerate)
    async def tolerate(
        self, interaction: Interaction, order: Order, as_: GodName | None = None
    ) -> None:
        """Let a persecuted order back in

        Args:
            order: One that you persecute
        """
        done = await act_as_god(interaction, as_, persecution.tolerate, order)
        await done.show()


async def _show_made(done: Done[Creation]) -> None:
    buttons = [*behind_a_button(done.result).buttons, describe_button(done.result)]
    await done.show(Card(buttons=buttons))


@pressed
async def _show_creation(interaction: Interaction, tap: taps.ShowCreation) -> None:
    view = await view_of(interaction)
    creation = view.creations.require(tap.creation)
    about = await prose_of(interaction, "description", creation.id)
    sheet = creation_sheet(view, creation, is_described=bool(about and about.text))
    await answer(interaction, with_description(sheet, about), private=True)
