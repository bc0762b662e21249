"""Dice, fights and wounds."""

from collections.abc import Mapping
from typing import Annotated

from discord import app_commands
from discord.ext import commands
from msgspec.structs import replace

from bot.chat.buttons import pressed
from bot.chat.forms import Blank, Form, open_form, submitted
from bot.chat.replies import answer, retire_buttons
from bot.client import Interaction
from bot.present.cards import Card
from bot.present.characters import condition_card, defense_buttons
from cogs.character.acting import AnyCharacter, OwnCharacter, as_character, by_hand, which
from cogs.character.goods import GearName
from cogs.shared.access import game_of, hand_of, world_of
from cogs.shared.acting import Done
from cogs.shared.options import Fixed, keys
from rules.characters import condition, fighting
from rules.characters.players import in_hand
from rules.characters.rolls import roll_skill
from rules.world import Character

Skill = Annotated[str, keys(lambda world: world.rules.characters.attribute_of)]
Wound = Annotated[str, Fixed(lambda: ("Flesh Wounds", "Trauma"))]


async def _show(done: Done[Character]) -> None:
    await done.show(condition_card(done.world, done.result))


class PlayingCommands(commands.Cog):
    @app_commands.command()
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
            skill: Its attribute is added
            difficulty: The successes needed. By default, 1
            modifier: Dice added or taken away
            secret: Only you see it, and the GMs' log
        """
        done = await as_character(
            interaction,
            character,
            lambda draft, _, c: roll_skill(draft, c, skill, difficulty, modifier, secret),
        )
        await done.show()

    @app_commands.command()
    @which
    async def attack(
        self,
        interaction: Interaction,
        target: AnyCharacter,
        weapon: GearName | None = None,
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
        swing = fighting.Swing(weapon, skill, damage, modifier, ego, surprise)
        done = await as_character(
            interaction, character, lambda draft, _, c: fighting.aim(draft, c, target, swing)
        )
        player = done.game.members.get(target.player)
        pings = [player.discord_id] if player and player.discord_id else []
        await done.show(Card(buttons=defense_buttons(done.result), pings=pings))

    @app_commands.command()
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
        done = await as_character(
            interaction,
            character,
            lambda draft, _, c: condition.hurt(draft, c, amount, armoured=armour),
        )
        await _show(done)

    @app_commands.command()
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
        done = await as_character(
            interaction,
            character,
            lambda draft, _, c: condition.heal(draft, c, amount, track),
            guarded=True,
        )
        await _show(done)

    @app_commands.command()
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
        done = await as_character(
            interaction, character, lambda draft, _, c: condition.shift_ego(draft, c, spend, regain)
        )
        await _show(done)

    @app_commands.command()
    @which
    async def spore(
        self, interaction: Interaction, amount: int, character: OwnCharacter | None = None
    ) -> None:
        """Gain or shed spores

        Args:
            amount: Negative to shed them
        """
        done = await as_character(
            interaction,
            character,
            lambda draft, _, c: condition.shift_spores(draft, c, amount),
            guarded=amount < 0,
        )
        await _show(done)


@pressed("roll-form")
async def _offer_roll(interaction: Interaction, character_id: int) -> None:
    game = await game_of(interaction)
    character = in_hand(game.world, hand_of(interaction, game), game.world.characters[character_id])
    blanks = [
        Blank("skill", "Skill", hint="Perception", required=True),
        Blank("difficulty", "Successes needed", "1"),
        Blank("modifier", "Dice added or taken away", "0"),
    ]
    await open_form(interaction, Form(f"Roll: {character.name}", "roll", (character_id,), blanks))


@submitted("roll")
async def _take_roll(interaction: Interaction, typed: Mapping[str, str], character_id: int) -> None:
    character = (await world_of(interaction)).characters[character_id]
    difficulty, modifier = typed["difficulty"].strip() or 1, typed["modifier"].strip() or 0
    done = await as_character(
        interaction,
        character,
        lambda draft, _, c: roll_skill(draft, c, typed["skill"], difficulty, modifier, False),
    )
    await done.show()


@pressed("blow")
async def _show_blow(interaction: Interaction, blow_id: int) -> None:
    world = await world_of(interaction)
    blow = fighting.waiting_blow(world, blow_id)
    card = condition_card(world, world.characters[blow.defender])
    await answer(interaction, replace(card, buttons=defense_buttons(blow)), private=True)


@pressed("defend")
async def _defend(interaction: Interaction, blow_id: int, active: int) -> None:
    await _show(await by_hand(interaction, fighting.defend, blow_id, bool(active)))
    await retire_buttons(interaction)


@pressed("call-off")
async def _call_off(interaction: Interaction, blow_id: int) -> None:
    done = await by_hand(interaction, fighting.call_off, blow_id)
    await done.show()
    await retire_buttons(interaction)
