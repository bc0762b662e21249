"""Creating and editing a character by buttons and forms."""

from collections.abc import Mapping, Sequence
from functools import partial

from discord import app_commands
from discord.ext import commands
from msgspec.structs import replace

from bot.chat.buttons import pressed
from bot.chat.forms import Blank, Form, open_form, submitted
from bot.client import Interaction
from bot.present.characters import STEPS, character_sheet, edit_buttons
from cogs.character.acting import as_character, by_hand
from cogs.shared.access import game_of, hand_of
from rules.characters.making import create_character, edit_character
from rules.characters.players import in_hand
from rules.characters.sheet import score_of
from rules.names import title
from rules.ruleset.characters import CharacterRules
from rules.world import Character
from rules.world.characters import Potential


class GuideCommands(commands.Cog):
    @app_commands.command()
    async def new(self, interaction: Interaction) -> None:
        """Create a character step by step"""
        await _open_step(interaction, 0, 0)


def _as_typed(potential: Potential) -> str:
    defense = f" ({potential.defense:+} defense)" if potential.defense else ""
    return f"{potential.name} {potential.level}{defense}"


def _blanks(rules: CharacterRules, character: Character, step: str) -> Sequence[Blank]:
    def scores(key: str, label: str, keys: Sequence[str]) -> Blank:
        listing = "\n".join(f"{title(each)} {score_of(rules, character, each)}" for each in keys)
        return Blank(f"scores {key}", label, listing, longest=1_000)

    if step == "Attributes":
        return [scores("attributes", f"From 1 to {rules.most}", list(rules.skills))]
    if step == "Skills":
        attributes = list(rules.skills)
        pairs = [attributes[n : n + 2] for n in range(0, len(attributes), 2)][:5]
        blanks = []
        for pair in pairs:
            skills = [skill for attribute in pair for skill in rules.skills[attribute]]
            blanks.append(scores(pair[0], " and ".join(map(title, pair)), skills))
        return blanks
    if step == "Backgrounds":
        known = "\n".join(map(_as_typed, character.potentials))
        potentials = Blank(
            "potentials", "Potentials", known, "Sidestep 1 (+1 defense)", longest=4_000
        )
        return [scores("backgrounds", f"From 0 to {rules.most}", rules.backgrounds), potentials]
    cults = ", ".join(map(title, rules.cults))
    return [
        Blank("name", "Name", character.name, required=True),
        Blank("cult", "Cult", title(character.cult), cults, required=True),
        Blank("rank", "Rank level", str(character.rank), required=True),
        Blank("culture", "Culture", character.culture),
        Blank("concept", "Concept", character.concept),
    ]


@pressed("character-form")
async def _open_step(interaction: Interaction, character_id: int, step: int) -> None:
    game = await game_of(interaction)
    world = game.world
    character = Character(0, "", None, "")
    if character_id:
        character = in_hand(world, hand_of(interaction, game), world.characters[character_id])
    blanks = _blanks(world.rules.characters, character, STEPS[step])
    heading = f"{STEPS[step]}: {character.name or 'a new character'}"
    await open_form(interaction, Form(heading, "character", (character_id, step), blanks))


@submitted("character")
async def _take_step(
    interaction: Interaction, form: Mapping[str, str], character_id: int, step: int
) -> None:
    typed = {key: text for key, text in form.items() if not key.startswith("scores")}
    typed["skills"] = "\n".join(text for key, text in form.items() if key.startswith("scores"))
    if character_id:
        character = (await game_of(interaction)).world.characters[character_id]
        done = await as_character(interaction, character, partial(edit_character, typed=typed))
    else:
        done = await by_hand(interaction, create_character, typed.pop("name"), typed)
    sheet = character_sheet(done.game, done.world, done.result)
    await done.show(replace(sheet, buttons=edit_buttons(done.result, step + 1)), private=True)
