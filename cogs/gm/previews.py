"""An import as a short conversation: its preview, the menus that change it, and saving it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from msgspec.structs import replace

from bot.campaign.timekeeping import open_turn, pledge_seed
from bot.cards import RED, Card, gm_taps, lines
from bot.cards.text import sentence
from bot.chat.entry import pressed
from bot.chat.members import guild_id
from bot.chat.replies import answer
from bot.client import Interaction
from bot.files.spreadsheets import Context
from bot.locales import tr, worded
from bot.model.game import Game, PostKind, ServerSettings
from bot.play.moves import seen_by_member
from bot.present.gm.guesses import listing_card, question_card, reading_menus, reading_sections
from bot.present.gm.imports import import_details, import_notes
from bot.present.turn.paces import PACE_BUTTONS, pace_lines
from bot.present.wording import news_card
from bot.workers import run_apart, run_slow
from cogs.shared.access import asker_of, game_if_any
from cogs.shared.acting import changing
from cogs.shared.confirming import Answer, answer_buttons, hold_question
from rules.actions.askers import Asker
from rules.base.event import Report
from rules.base.phrases import phrase
from rules.base.refusal import Refusal
from rules.draft import rehearse
from rules.gm.importing import Imported, MapImport, import_map
from rules.gm.readings import Reading
from rules.start import DEFAULT_PRESET
from rules.world import World

MapReader: TypeAlias = Callable[[Context], object]

_OVERTAKEN = phrase(
    "**The game has changed since the preview, so nothing was imported.** Look again."
)
_NEW_CAMPAIGN = phrase(
    "This begins a campaign on the `{preset}` rules. `/gm rules preset` chooses others.",
    preset=DEFAULT_PRESET,
)


@dataclass
class Preview:
    """It keeps what was uploaded, which is far smaller than what is read from it."""

    read: MapReader
    context: Context
    server: ServerSettings
    readings: Sequence[Reading] = ()
    replaces: bool = False
    shown: int = 0
    """A fingerprint of the question that was asked."""

    async def map_import(self) -> MapImport:
        found = await run_apart(self.read, self.context)
        assert isinstance(found, MapImport)
        return found

    async def __call__(self, interaction: Interaction) -> None:
        """What Confirm does. It asks again if play has changed what the import would do."""
        with interaction.client.slow_work.claim(guild_id(interaction), phrase("an import")):
            game = await game_if_any(interaction)
            now = Context.of(world_of(game), self.context.encoding)
            fresh = Preview(self.read, now._replace(answers=self.context.answers), self.server)
            found = await fresh.map_import()
            *_, fingerprint = await run_slow(_question, game, asker_of(interaction, game), found)
            if fingerprint == self.shown:
                await save_map(interaction, found, self.server, may_replace=self.replaces)
            else:
                await show_preview(interaction, fresh, found, lead=worded(_OVERTAKEN))


def world_of(game: Game | None) -> World:
    """What an import is laid over. On an empty server, it begins a campaign."""
    return game.world if game else World.blank(DEFAULT_PRESET)


async def show_preview(
    interaction: Interaction,
    preview: Preview,
    map_import: MapImport,
    *,
    in_place: bool = False,
    lead: str | None = None,
) -> None:
    """Each has a ticket of its own, so that no Confirm takes answers that it did not show."""
    game = await game_if_any(interaction)
    preview.readings, is_ready = map_import.readings, True
    try:
        asker = asker_of(interaction, game)
        card, imported, preview.shown = await run_slow(_question, game, asker, map_import)
        preview.replaces, is_ready = imported.replaced, not imported.unchanged
    except Refusal as refusal:
        if not map_import.readings:
            raise
        advice = tr("Mend the file, or change how I read it below.")
        text = f"{sentence(refusal.text)}\n\n{advice}"
        card = Card(text=text, sections=reading_sections(map_import.readings), colour=RED)
        is_ready = False
    answers = [Answer(tr("Confirm"), preview, danger=True)]
    ticket = hold_question(interaction, answers, gm_only=True, holds_upload=True)
    buttons = answer_buttons(ticket, answers if is_ready else [])
    if lead:
        card = replace(card, text=lines(lead, card.text))
    card = replace(card, buttons=buttons, menus=reading_menus(preview.readings, ticket))
    await answer(interaction, card, private=True, in_place=in_place)


def _question(game: Game | None, asker: Asker, map_import: MapImport) -> tuple[Card, Imported, int]:
    """The question, what it says that the import will do, and a fingerprint of both."""
    if not map_import.lands:
        raise Refusal("Read this way, the sheet has no regions. One column must be Region.")
    world = world_of(game)
    trial = rehearse(world, import_map, map_import)
    (imported,) = _imported(trial.reports)
    parts = [
        *reading_sections(map_import.readings),
        *import_details(seen_by_member(world, asker), seen_by_member(trial.world, asker)),
        *import_notes(map_import),
    ]
    title = tr("Nothing to import") if imported.unchanged else tr("Import this?")
    card = news_card([imported], Card(title, "" if game else worded(_NEW_CAMPAIGN), sections=parts))
    return card, imported, hash(repr((card, imported)))


async def strands_a_player(interaction: Interaction, map_import: MapImport) -> bool:
    game = await game_if_any(interaction)
    if not (game and game.world.seats and map_import.lands):
        return False
    trial = await run_slow(rehearse, game.world, import_map, map_import)
    return any(imported.landless for imported in _imported(trial.reports))


def _imported(reports: Iterable[Report]) -> list[Imported]:
    return [report.event for report in reports if isinstance(report.event, Imported)]


async def save_map(
    interaction: Interaction, map_import: MapImport, server: ServerSettings, *, may_replace: bool
) -> None:
    if not map_import.lands:
        raise Refusal("That sheet has no regions.")
    start = Game.new(guild_id(interaction), world_of(None), server)
    async with changing(interaction, start) as change:
        await run_slow(change.play, import_map, map_import, may_replace=may_replace)
        is_first = change.game.seeds is start.seeds
        if is_first:
            pledge_seed(change)
            change.post(PostKind.WELCOME)
        elif change.world.turn != change.turn:
            # A map that is brought in ends Genesis.
            open_turn(change)
    onward = Card(
        text=lines(
            tr("See it with `/map`, and give each god its player with `/gm seat hand`."),
            worded(_NEW_CAMPAIGN) if is_first else None,
            pace_lines() if is_first else None,
        ),
        buttons=PACE_BUTTONS if is_first else (),
        sections=[*reading_sections(map_import.readings, settled=True), *import_notes(map_import)],
    )
    await answer(interaction, news_card(_imported(change.reports), onward), private=True)


def _waiting(interaction: Interaction, ticket: int) -> Preview:
    question = interaction.client.questions.get(ticket)
    (preview,) = question.answers
    assert isinstance(preview, Preview)
    interaction.extras["purpose"] = question.purpose
    return preview


async def _show_again(interaction: Interaction, old: Preview, context: Context) -> None:
    preview = Preview(old.read, context, old.server)
    with interaction.client.slow_work.claim(guild_id(interaction), phrase("an import")):
        await show_preview(interaction, preview, await preview.map_import(), in_place=True)


@pressed
async def _back(interaction: Interaction, tap: gm_taps.ShowImport) -> None:
    preview = _waiting(interaction, tap.ticket)
    await _show_again(interaction, preview, preview.context)


@pressed
async def _list(interaction: Interaction, tap: gm_taps.ListReadings) -> None:
    readings = _waiting(interaction, tap.ticket).readings
    await answer(interaction, listing_card(readings, tap), private=True, in_place=True)


@pressed
async def _ask(interaction: Interaction, tap: gm_taps.AskReading) -> None:
    reading = _waiting(interaction, tap.ticket).readings[tap.reading]
    await answer(interaction, question_card(reading, tap), private=True, in_place=True)


@pressed
async def _answer(interaction: Interaction, tap: gm_taps.AnswerReading) -> None:
    preview = _waiting(interaction, tap.ticket)
    reading = preview.readings[tap.reading]
    context = preview.context.answering(reading, list(reading.options)[tap.option])
    await _show_again(interaction, preview, context)
