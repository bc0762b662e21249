"""Creating and editing a character by buttons and forms."""

from collections.abc import Sequence

from discord import app_commands
from discord.ext import commands
from msgspec.structs import replace

from bot.cards import submissions, taps
from bot.cards.forms import Blank, Form, Typed
from bot.chat.entry import pressed, submitted
from bot.chat.forms import open_form
from bot.client import Interaction
from bot.locales import listed, tr, word_for, worded
from bot.parsing.characters import changes_typed
from bot.present.characters.sheets import character_sheet, edit_buttons
from cogs.shared.access import asker_of, game_of, view_of
from cogs.shared.acting import act_as_character, act_as_member
from cogs.shared.options import performs
from rules.actions.askers import character_for
from rules.base.names import called, title
from rules.base.phrases import phrase
from rules.characters.making import create_character, edit_character
from rules.characters.sheet import score_of
from rules.ruleset.characters import CharacterRules
from rules.world import Character
from rules.world.characters import Potential

_BASICS, _ATTRIBUTES, _SKILLS, _BACKGROUNDS = range(4)
_HEADINGS = {
    _BASICS: phrase("Basics: {character}"),
    _ATTRIBUTES: phrase("Attributes: {character}"),
    _SKILLS: phrase("Skills: {character}"),
    _BACKGROUNDS: phrase("Backgrounds: {character}"),
}


class GuideCommands(commands.Cog):
    @app_commands.command()
    @performs(create_character)
    async def new(self, interaction: Interaction) -> None:
        """Create a character step by step"""
        await _open_step(interaction, taps.CharacterStep(0, 0))


def _as_typed(potential: Potential) -> str:
    defense = f" ({potential.defense:+} defense)" if potential.defense else ""
    return f"{potential.name} {potential.level}{defense}"


def _blanks(rules: CharacterRules, character: Character, step: int) -> Sequence[Blank]:
    def scores(key: str, label: str, keys: Sequence[str]) -> Blank:
        listing = "\n".join(f"{title(each)} {score_of(rules, character, each)}" for each in keys)
        return Blank(f"scores {key}", label, listing, longest=1_000)

    if step == _ATTRIBUTES:
        return [scores("attributes", tr("From 1 to {most}", most=rules.most), list(rules.skills))]
    if step == _SKILLS:
        attributes = list(rules.skills)
        pairs = [attributes[n : n + 2] for n in range(0, len(attributes), 2)][:5]
        blanks = []
        for pair in pairs:
            skills = [skill for attribute in pair for skill in rules.skills[attribute]]
            blanks.append(scores(pair[0], listed(map(called, pair)), skills))
        return blanks
    if step == _BACKGROUNDS:
        known = "\n".join(map(_as_typed, character.potentials))
        example = tr("Such as `Sidestep 1 (+1 defense)`")
        potentials = Blank("potentials", tr("Potentials"), known, example, longest=4_000)
        return [
            scores("backgrounds", tr("From 0 to {most}", most=rules.most), rules.backgrounds),
            potentials,
        ]
    cults = sorted(map(title, rules.cults))
    return [
        Blank("name", tr("Name"), character.name, required=True),
        Blank("cult", tr("Cult"), title(character.cult), required=True, choices=cults),
        Blank("rank", tr("Rank level"), str(character.rank), required=True),
        Blank("culture", tr("Culture"), character.culture),
        Blank("concept", tr("Concept"), character.concept),
    ]


@pressed
async def _open_step(interaction: Interaction, tap: taps.CharacterStep) -> None:
    game = await game_of(interaction)
    view = game.public
    character = Character(0, "", None, "")
    if tap.character:
        character = character_for(
            view, asker_of(interaction, game), view.characters.require(tap.character)
        )
    blanks = _blanks(view.rules.characters, character, tap.step)
    who = character.name or tr("a new character")
    heading = worded(_HEADINGS[tap.step].filled(character=who))
    await open_form(
        interaction, Form(heading, submissions.CharacterStep(tap.character, tap.step), blanks)
    )


@submitted
async def _take_step(
    interaction: Interaction, about: submissions.CharacterStep, form: Typed
) -> None:
    typed = {key: text for key, text in form.items() if not key.startswith("scores")}
    typed["skills"] = "\n".join(text for key, text in form.items() if key.startswith("scores"))
    view = await view_of(interaction)
    if about.character:
        character = view.characters.require(about.character)
        changes = changes_typed(view, typed, character)
        done = await act_as_character(interaction, character, edit_character, changes)
    else:
        name = typed.pop("name")
        done = await act_as_member(interaction, create_character, name, changes_typed(view, typed))
    word_for(private=True)
    sheet = character_sheet(done.game, done.view, done.result)
    await done.show(replace(sheet, buttons=edit_buttons(done.result, about.step + 1)), private=True)
