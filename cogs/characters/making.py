"""Creating, importing, editing and choosing characters."""

from typing import Annotated

import discord
from discord import app_commands
from discord.ext import commands
from msgspec.structs import replace

from bot.cards import Button, Card, gm_taps, sections
from bot.cards.text import bold, name, sentence
from bot.chat.entry import pressed
from bot.chat.purposes import logged_as
from bot.chat.replies import answer, retire_buttons
from bot.client import Interaction
from bot.files.characters import bring_in, read_character
from bot.files.uploads import download
from bot.locales import tr, word_for
from bot.parsing.characters import changes_typed
from bot.present.characters.sheets import character_list, character_sheet
from bot.workers import run_slow
from cogs.characters.options import AnyCharacter, OwnCharacter, which
from cogs.shared.access import acting_god, asker_of, game_of, needs, view_in, view_of
from cogs.shared.acting import Done, act_as_character, act_as_member, changing, run_gm_rule
from cogs.shared.confirming import ask_first
from cogs.shared.options import AnyNation, keys, performs, shared
from cogs.shared.writing.descriptions import show_described
from rules.actions.askers import Asker, active_character, character_for
from rules.base.event import GMS
from rules.base.phrases import phrase
from rules.characters import making
from rules.core.territory import ruled_nation
from rules.draft import rehearse
from rules.relics.heroes import check_may_serve, swear_in
from rules.view import seen_by
from rules.world import Character

Cult = Annotated[str, keys(lambda view: view.rules.characters.cults)]
_described = shared(
    name="The character's name",
    cult="One of the thirteen",
    rank="The rank's level",
    skills='Any scores, such as "Toughness 2, focus: 3; Allies 1"',
    culture="Where they come from",
    concept="What drives them",
    potentials='The whole list, such as "Danger Sense 2, Sidestep 1 (+1 defense)"',
)


async def show_sheet(done: Done[Character]) -> None:
    await done.show(character_sheet(done.game, done.view, done.result))


class MakingCommands(commands.Cog):
    @app_commands.command()
    @performs(making.create_character)
    @_described
    async def create(
        self,
        interaction: Interaction,
        name: str,
        cult: Cult,
        rank: int | None = None,
        resources: int | None = None,
        body: int | None = None,
        agility: int | None = None,
        charisma: int | None = None,
        intellect: int | None = None,
        psyche: int | None = None,
        instinct: int | None = None,
        skills: str | None = None,
        culture: str | None = None,
        concept: str | None = None,
        potentials: str | None = None,
        npc: bool = False,
    ) -> None:
        """Create a character in one go

        Args:
            resources: 0 to 6
            body: 1 to 6
            agility: 1 to 6
            charisma: 1 to 6
            intellect: 1 to 6
            psyche: 1 to 6
            instinct: 1 to 6
            npc: GMs: a non-player character
        """
        typed = {
            "cult": cult,
            "rank": rank,
            "resources": resources,
            "culture": culture,
            "concept": concept,
            "body": body,
            "agility": agility,
            "charisma": charisma,
            "intellect": intellect,
            "psyche": psyche,
            "instinct": instinct,
            "skills": skills,
            "potentials": potentials,
        }
        changes = changes_typed(await view_of(interaction), typed)
        await show_sheet(
            await act_as_member(interaction, making.create_character, name, changes, npc)
        )

    @app_commands.command(name="import")
    @performs(making.create_character)
    async def import_(
        self,
        interaction: Interaction,
        file: discord.Attachment,
        name: str | None = None,
        npc: bool = False,
        confirm: bool = False,
    ) -> None:
        """Bring in a character from Foundry VTT or Parasite

        Args:
            file: The exported JSON
            name: In place of the file's
            npc: GMs: a non-player character
            confirm: Skip the preview
        """
        imported = await run_slow(read_character, await download(file))
        game = await game_of(interaction)
        asker = Asker(-1, asker_of(interaction, game).is_gm)
        trial = rehearse(game.world, bring_in, asker, imported, name, npc)
        character, assumed, left_behind = trial.result
        notes = sections(
            (tr("How I read it"), map(sentence, assumed)),
            (tr("Not carried over"), map(sentence, left_behind)),
        )

        async def save(then: Interaction) -> None:
            async with changing(then) as change:
                saved, *_ = change.play(bring_in, asker_of(then, change.game), imported, name, npc)
            done = Done(change, GMS, saved, then)
            sheet = character_sheet(done.game, done.view, saved)
            await done.show(replace(sheet, sections=[*sheet.sections, *notes]))

        sheet = character_sheet(game, seen_by(trial.world, None), character)
        question = replace(
            sheet, text=tr("Import this character?"), sections=[*sheet.sections, *notes]
        )
        await ask_first(interaction, question, save, confirmed=confirm, gm_only=False)

    @app_commands.command()
    @needs("characters")
    @which
    async def sheet(self, interaction: Interaction, character: AnyCharacter | None = None) -> None:
        """A character's sheet, with how each value was reached"""
        game = await game_of(interaction)
        character = character or active_character(game.public, asker_of(interaction, game))
        sheet = character_sheet(game, view_in(interaction, game), character)
        await show_described(interaction, sheet, character)

    @app_commands.command(name="list")
    @needs("characters")
    async def list_(self, interaction: Interaction) -> None:
        """Every character, and who plays them"""
        game = await game_of(interaction)
        await answer(interaction, character_list(game, view_in(interaction, game)), private=True)

    @app_commands.command(extras=logged_as(phrase("Edit a character")))
    @performs(making.edit_character)
    @which
    @_described
    async def edit(
        self,
        interaction: Interaction,
        character: OwnCharacter | None = None,
        skills: str | None = None,
        name: str | None = None,
        cult: Cult | None = None,
        rank: int | None = None,
        culture: str | None = None,
        concept: str | None = None,
        potentials: str | None = None,
        cover: int | None = None,
        leanings: str | None = None,
    ) -> None:
        """Change a character. With no option, it offers forms

        Args:
            cover: Passive Defense from the surroundings
            leanings: Focus or Primal, and Faith or Willpower, while both are 0
        """
        typed = {
            "skills": skills,
            "name": name,
            "cult": cult,
            "rank": rank,
            "culture": culture,
            "concept": concept,
            "potentials": potentials,
            "cover": cover,
            "leanings": leanings,
        }
        changes = changes_typed(await view_of(interaction), typed, character)
        await show_sheet(
            await act_as_character(interaction, character, making.edit_character, changes)
        )

    @app_commands.command()
    @performs(making.use)
    async def use(self, interaction: Interaction, character: OwnCharacter) -> None:
        """Choose your active character

        Args:
            character: One of yours
        """
        done = await act_as_member(interaction, making.use, character)
        word_for(private=True)
        card = Card(text=tr("{character} is your active character.", character=bold(done.result)))
        await answer(interaction, card, private=True)

    @app_commands.command()
    @performs(making.retire)
    async def retire(
        self, interaction: Interaction, character: OwnCharacter, confirm: bool = False
    ) -> None:
        """Take a character out of the game

        Args:
            character: One of yours
            confirm: Skip the question
        """

        async def retire(then: Interaction) -> None:
            done = await act_as_character(then, character, making.retire)
            await done.show()

        question = Card(
            tr("Retire {character}?", character=name(character)),
            tr("The sheet, its money and its gear go too."),
        )
        await ask_first(interaction, question, retire, confirmed=confirm, gm_only=False)

    @app_commands.command()
    @needs("characters")
    @which
    async def serve(
        self,
        interaction: Interaction,
        character: OwnCharacter | None = None,
        nation: AnyNation | None = None,
    ) -> None:
        """Ask a GM to make a character one of a nation's leaders

        Args:
            nation: By default, your god's
        """
        game = await game_of(interaction)
        character = character_for(game.world, asker_of(interaction, game), character)
        nation = nation or ruled_nation(game.world, acting_god(interaction, game))
        check_may_serve(game.world, character, nation)
        word_for(private=False)
        text = tr(
            "{character} asks to serve {nation} as a leader. Edits and healing will then "
            "need a GM.",
            character=bold(character),
            nation=bold(nation),
        )
        approve = Button(tr("Approve (GM)"), gm_taps.SwearIn(character.id, nation.id))
        await answer(interaction, Card(text=text, buttons=[approve]))


@pressed
async def _approve(interaction: Interaction, tap: gm_taps.SwearIn) -> None:
    world = (await game_of(interaction)).world
    character, nation = world.characters.require(tap.character), world.nations.require(tap.nation)
    done = await run_gm_rule(interaction, swear_in, character, nation)
    await done.show_sheet(done.result)
    await retire_buttons(interaction)
