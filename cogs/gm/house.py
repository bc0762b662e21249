"""`/gm rules`: this server's own rules."""

from collections.abc import Callable, Sequence
from typing import Annotated, Literal

import discord
from discord import app_commands
from discord.ext import commands

from bot.cards import Card, File, Section, lines, sections
from bot.cards.text import key_name, plain, sentence
from bot.chat.replies import answer
from bot.client import Interaction
from bot.files.text import decoded
from bot.files.uploads import MIB, download, unpacked
from bot.locales import tr, worded
from bot.present.turn.wording import new_systems, rule_edits
from cogs.shared.access import game_of
from cogs.shared.acting import run_gm_rule
from cogs.shared.confirming import ask_first
from cogs.shared.options import Suggested, Systems
from rules.base.refusal import Refusal
from rules.draft import rehearse
from rules.gm import house
from rules.ruleset import Ruleset
from rules.ruleset.amendments import amend, drop_retired
from rules.ruleset.reach import remarks_on
from rules.ruleset.systems import SYSTEMS

RuleKey = Annotated[str, Suggested(lambda view: map(".".join, house.values_of(view.rules)))]


class HouseCommands(commands.Cog):
    rules = app_commands.Group(name="rules", description="House rules")

    @rules.command()
    async def system(
        self,
        interaction: Interaction,
        on: Systems | None = None,
        off: Systems | None = None,
        confirm: bool = False,
    ) -> None:
        """Switch systems on and off

        Args:
            on: Gods, nations, ethos, relics, characters, domains, events, ages, letters, fog or all
            off: Systems to switch off. This is done before any are switched on
            confirm: Skip the preview of domains, events, ages or fog
        """

        async def switch(then: Interaction) -> None:
            done = await run_gm_rule(then, house.switch_systems, on, off)
            systems = done.view.rules.systems
            states = (
                tr("{system} **on**", system=key_name(each))
                if systems.on(each)
                else tr("{system} off", system=key_name(each))
                for each in SYSTEMS
            )
            await done.show(Card(text=" · ".join(states)))

        world = (await game_of(interaction)).world
        news = new_systems(world.rules, rehearse(world, house.switch_systems, on, off).world.rules)
        question = Card(tr("Change the rules?"), lines(*news))
        await ask_first(interaction, question, switch, confirmed=confirm or not news)

    @rules.command()
    async def preset(
        self,
        interaction: Interaction,
        preset: Literal["book", "balanced", "saga"],
        confirm: bool = False,
    ) -> None:
        """Take up another preset, and keep your house rules

        Args:
            preset: The preset to play from now on
            confirm: Skip the preview
        """
        await _change(interaction, confirm, house.change_preset, preset)

    @rules.command(name="set")
    async def set_(self, interaction: Interaction, key: RuleKey, value: str) -> None:
        """Change one number

        Args:
            key: Such as gods.weekly_ap
            value: Its new value, or default
        """
        await _save(interaction, house.set_rule, key, value)

    @rules.command(name="download")
    async def download_(self, interaction: Interaction) -> None:
        """Get the whole ruleset as TOML, to edit and upload"""
        world = (await game_of(interaction)).world
        own = plain(world.campaign.house_rules.replace("\n\n", "\n"))
        file = File("rules.toml", house.as_toml(house.values_of(world.rules)).encode())
        text = own or tr("There are no house rules yet.")
        card = Card(tr("The {preset} rules", preset=world.campaign.preset), text, files=[file])
        await answer(interaction, card, private=True)

    @rules.command()
    async def upload(
        self, interaction: Interaction, file: discord.Attachment, confirm: bool = False
    ) -> None:
        """Replace the house rules

        Args:
            file: TOML: the whole ruleset, or only what differs
            confirm: Skip the preview
        """
        upload = unpacked(await download(file, MIB // 4))[0]
        preset = (await game_of(interaction)).world.campaign.preset
        toml, news = amend(drop_retired, decoded(upload.data), preset)
        left_out = sections((tr("Left out"), (plain(worded(each)) for each in news)))
        await _change(interaction, confirm, house.set_house_rules, toml, notes=left_out)

    @rules.command()
    async def reset(
        self,
        interaction: Interaction,
        preset: Literal["book", "balanced", "saga"] | None = None,
        confirm: bool = False,
    ) -> None:
        """Drop every house rule

        Args:
            preset: The preset to play from now on
            confirm: Skip the preview
        """
        await _change(interaction, confirm, house.set_house_rules, "", preset)


async def _change(
    interaction: Interaction,
    confirm: bool,
    rule: Callable[..., None],
    *values: str | None,
    notes: Sequence[Section] = (),
) -> None:
    world = (await game_of(interaction)).world
    trial = rehearse(world, rule, *values)
    changes = [each.event for each in trial.reports if isinstance(each.event, house.RulesChanged)]
    if notes and not changes:
        card = Card(text=tr("Those are the rules in force already."), sections=notes)
        await answer(interaction, card, private=True)
        return
    if not changes:
        raise Refusal("Those are the rules in force already.")

    async def save(then: Interaction) -> None:
        await _save(then, rule, *values, notes=notes)

    text = lines(*new_systems(world.rules, trial.world.rules), rule_edits(changes[0]))
    question = Card(
        tr("Change the rules?"), text, [*notes, *_remarks(world.rules, trial.world.rules)]
    )
    await ask_first(interaction, question, save, confirmed=confirm)


async def _save(
    interaction: Interaction,
    rule: Callable[..., None],
    *values: str | None,
    notes: Sequence[Section] = (),
) -> None:
    before = (await game_of(interaction)).world.rules
    done = await run_gm_rule(interaction, rule, *values)
    await done.show(Card(sections=[*notes, *_remarks(before, done.game.world.rules)]))


def _remarks(before: Ruleset, after: Ruleset) -> list[Section]:
    return sections((tr("Out of reach"), map(sentence, remarks_on(after, before))))
