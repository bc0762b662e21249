"""Dice, fights and wounds."""

from typing import Annotated

from discord import app_commands
from discord.ext import commands
from msgspec.structs import replace

from bot.cards import Card, submissions, taps
from bot.cards.forms import Blank, Form, Typed
from bot.chat.entry import pressed, submitted
from bot.chat.forms import open_form
from bot.chat.purposes import logged_as
from bot.chat.replies import answer, retire_buttons
from bot.client import Interaction
from bot.locales import tr
from bot.parsing.options import value_typed
from bot.present.characters.sheets import condition_card, defense_buttons
from cogs.characters.options import AnyCharacter, OwnCharacter, which
from cogs.shared.access import asker_of, game_of, view_of
from cogs.shared.acting import Done, act_as_character, act_as_member
from cogs.shared.options import Offered, option_of, performs
from rules.actions.askers import character_for
from rules.base.names import title, whole_number
from rules.base.phrases import phrase
from rules.base.refusal import Refusal
from rules.characters import condition, fighting
from rules.characters.declaring import GEAR, SKILL
from rules.characters.rolls import roll_skill
from rules.world import Character
from rules.world.characters import Item

Skill = Annotated[str, Offered(SKILL)]
Weapon = Annotated[Item, Offered(GEAR)]
Wound = Annotated[condition.TrackName, option_of(condition.heal, "track")]


async def _show(done: Done[Character]) -> None:
    await done.show(condition_card(done.view, done.result))


class PlayingCommands(commands.Cog):
    @app_commands.command()
    @performs(roll_skill)
    @which
    async def roll(
        self,
        interaction: Interaction,
        skill: Skill,
        difficulty: int = 1,
        modifier: int = 0,
        secret: bool = False,
        character: OwnCharacter | None = None,
    ) -> None:
        """Make an action roll

        Args:
            skill: The skill to roll. Its attribute is added for you
            difficulty: The successes needed. By default, 1
            modifier: Dice added or taken away
            secret: Only you see it, and the GMs' log
        """
        done = await act_as_character(
            interaction, character, roll_skill, skill, difficulty, modifier, secret
        )
        await done.show()

    @app_commands.command(extras=logged_as(phrase("Attack a character")))
    @performs(fighting.aim)
    @which
    async def attack(
        self,
        interaction: Interaction,
        target: AnyCharacter,
        weapon: Weapon | None = None,
        skill: Skill | None = None,
        damage: int | None = None,
        modifier: int = 0,
        ego: int = 0,
        surprise: bool = False,
        character: OwnCharacter | None = None,
    ) -> None:
        """Attack. The defender answers when they can

        Args:
            target: Whom to attack
            weapon: From your gear. By default, unarmed
            skill: By default Brawl, Melee or Projectiles, to suit the weapon
            damage: By default, the weapon's
            modifier: Dice added or taken away
            ego: Ego to spend, for a die each
            surprise: The target has only Passive Defense
        """
        done = await act_as_character(
            interaction,
            character,
            fighting.aim,
            target,
            weapon,
            skill,
            damage,
            modifier,
            ego,
            surprise,
        )
        player = done.game.members.get(target.player)
        pings = [player.discord_id] if player and player.discord_id else []
        await done.show(Card(buttons=defense_buttons(done.result), pings=pings))

    @app_commands.command()
    @performs(condition.hurt)
    @which
    async def damage(
        self,
        interaction: Interaction,
        amount: int,
        armour: bool = True,
        character: OwnCharacter | None = None,
    ) -> None:
        """Take damage: Flesh Wounds first, then Trauma

        Args:
            amount: Before armour
            armour: False if armour does not help
        """
        done = await act_as_character(
            interaction, character, condition.hurt, amount, armoured=armour
        )
        await _show(done)

    @app_commands.command()
    @performs(condition.heal)
    @which
    async def heal(
        self,
        interaction: Interaction,
        amount: int,
        track: Wound | None = None,
        character: OwnCharacter | None = None,
    ) -> None:
        """Heal wounds

        Args:
            amount: How many
            track: By default Flesh Wounds, or Trauma once those are gone
        """
        done = await act_as_character(interaction, character, condition.heal, amount, track)
        await _show(done)

    @app_commands.command()
    @performs(condition.shift_ego)
    @which
    async def ego(
        self,
        interaction: Interaction,
        spend: int | None = None,
        regain: int | None = None,
        character: OwnCharacter | None = None,
    ) -> None:
        """Spend or regain Ego

        Args:
            spend: How much to spend
            regain: From Burn, a Potential, or acting by your Concept
        """
        done = await act_as_character(interaction, character, condition.shift_ego, spend, regain)
        await _show(done)

    @app_commands.command()
    @performs(condition.shift_spores)
    @which
    async def spore(
        self, interaction: Interaction, amount: int, character: OwnCharacter | None = None
    ) -> None:
        """Gain or shed spores

        Args:
            amount: Negative to shed them
        """
        done = await act_as_character(interaction, character, condition.shift_spores, amount)
        await _show(done)


@pressed
async def _offer_roll(interaction: Interaction, tap: taps.Roll) -> None:
    game = await game_of(interaction)
    character = character_for(
        game.public, asker_of(interaction, game), game.public.characters.require(tap.character)
    )
    skills = sorted(map(title, SKILL.keys(game.public.rules)))
    blanks = [
        Blank("skill", tr("Skill"), required=True, choices=skills),
        Blank("difficulty", tr("Successes needed"), "1"),
        Blank("modifier", tr("Dice added or taken away"), "0"),
    ]
    await open_form(
        interaction,
        Form(
            tr("Roll: {character}", character=character.name),
            submissions.Roll(tap.character),
            blanks,
        ),
    )


@submitted
async def _take_roll(interaction: Interaction, about: submissions.Roll, typed: Typed) -> None:
    view = await view_of(interaction)
    if not typed["skill"] or ", " in typed["skill"]:
        raise Refusal("Choose exactly one skill to roll.")
    skill = value_typed(view, SKILL, typed["skill"])
    modifier = whole_number(typed["modifier"].strip() or 0, phrase("The modifier"), -30, 30)
    difficulty = whole_number(typed["difficulty"].strip() or 1, phrase("The difficulty"), most=30)
    character = view.characters.require(about.character)
    done = await act_as_character(interaction, character, roll_skill, skill, difficulty, modifier)
    await done.show()


@pressed
async def _show_blow(interaction: Interaction, tap: taps.ShowBlow) -> None:
    view = await view_of(interaction)
    blow = fighting.waiting_blow(view, tap.blow)
    card = condition_card(view, view.characters[blow.defender])
    await answer(interaction, replace(card, buttons=defense_buttons(blow)), private=True)


@pressed
async def _defend(interaction: Interaction, tap: taps.Defend) -> None:
    await _show(await act_as_member(interaction, fighting.defend, tap.blow, tap.active))
    await retire_buttons(interaction)


@pressed
async def _call_off(interaction: Interaction, tap: taps.CallOff) -> None:
    done = await act_as_member(interaction, fighting.call_off, tap.blow)
    await done.show()
    await retire_buttons(interaction)
