"""An import as a short conversation: its preview, the menus that change it, and saving it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from msgspec.structs import replace

from bot.campaign.setup import look_after_absent_players
from bot.campaign.timekeeping import open_turn, pledge_seed
from bot.campaign.untouched import Beginning, beginning_of
from bot.cards import RED, Card, File, gm_taps, lines, sections
from bot.cards.text import sentence
from bot.chat.entry import pressed
from bot.chat.members import guild_id
from bot.chat.replies import answer
from bot.client import Interaction
from bot.files.spreadsheets import Context
from bot.files.spreadsheets.reader import Reader
from bot.locales import tr, worded
from bot.model.game import Game, PostKind, ServerSettings
from bot.play.moves import seen_by_member
from bot.present.gm import offers
from bot.present.gm.guesses import listing_card, question_card, reading_menus, reading_sections
from bot.present.gm.imports import import_details, import_notes
from bot.present.turn.paces import PACE_BUTTONS, pace_lines
from bot.present.wording import news_card
from bot.workers import run_apart, run_slow
from cogs.gm.starting import rivals_line
from cogs.shared.access import asker_of, game_if_any
from cogs.shared.acting import changing
from cogs.shared.confirming import Answer, answer_buttons, hold_question
from rules.actions.askers import Asker
from rules.base.event import Report
from rules.base.phrases import phrase
from rules.base.refusal import Refusal
from rules.computers.seats import add_rivals
from rules.draft import rehearse
from rules.gm.importing import Imported, MapImport, import_map, looks_corrected
from rules.gm.readings import Basis, Reading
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
            meant = fresh.meant(found, await _beginning(interaction, game))
            *_, fingerprint = await run_slow(_question, game, asker_of(interaction, game), meant)
            if fingerprint == self.shown:
                await save_map(interaction, fresh, found, may_replace=self.replaces)
            else:
                await show_preview(interaction, fresh, found, lead=worded(_OVERTAKEN))

    def meant(self, map_import: MapImport, beginning: Beginning | None) -> MapImport:
        """With what the GM wants made up, and whether it corrects the files before it."""
        answers = self.context.answers
        if not (beginning and map_import.lands):
            return map_import._replace(wanted=offers.lacks_taken(answers, frozenset()))
        untouched, reader = beginning.untouched, Reader(self.context)
        corrects = looks_corrected(untouched, map_import)
        # Where no name is known it may be a second continent, and gods would lose the first.
        is_known = any(untouched.world.regions.has_name(land.name) for land in map_import.lands)
        is_ruled = any(nation.ruler for nation in untouched.world.nations)
        is_sure = is_known or not (corrects and is_ruled)
        guess = offers.correction_guess(
            corrects=corrects, is_sure=is_sure, has_rivals=bool(beginning.turns)
        )
        corrects = reader.settle(guess) == offers.CORRECTS
        return map_import._replace(
            untouched=untouched,
            corrects=corrects,
            wanted=offers.lacks_taken(answers, untouched.made_up if corrects else frozenset()),
            readings=[*map_import.readings, *reader.readings],
        )


async def _beginning(interaction: Interaction, game: Game | None) -> Beginning | None:
    if not game:
        return None
    async with interaction.client.store.history(game.guild) as history:
        return await beginning_of(history, game.world)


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
    map_import = preview.meant(map_import, await _beginning(interaction, game))
    preview.readings, imported = map_import.readings, None
    try:
        asker = asker_of(interaction, game)
        card, imported, preview.shown = await run_slow(_question, game, asker, map_import)
        preview.replaces = imported.replaced
        preview.readings = [*map_import.readings, *offers.offers_in(imported)]
    except Refusal as refusal:
        if not map_import.readings:
            raise
        advice = tr("Mend the file, or change how I read it below.")
        text = f"{sentence(refusal.text)}\n\n{advice}"
        card = Card(text=text, sections=reading_sections(map_import.readings), colour=RED)
    ticket = _hold(interaction, preview)
    is_ready = imported and not imported.unchanged
    buttons = answer_buttons(ticket, _answers(preview) if is_ready else [])
    if imported:
        buttons = [*offers.offer_buttons(imported, ticket), *buttons]
    if lead:
        card = replace(card, text=lines(lead, card.text))
    menus = reading_menus(preview.readings, ticket)
    card = replace(card, buttons=buttons, menus=menus, picture=_picture(map_import))
    await answer(interaction, card, private=True, in_place=in_place)


def _picture(map_import: MapImport) -> File | None:
    about = tr("The regions, with their numbers")
    return File("regions.png", map_import.picture, about) if map_import.picture else None


def _question(game: Game | None, asker: Asker, map_import: MapImport) -> tuple[Card, Imported, int]:
    """The question, what it says that the import will do, and a fingerprint of both."""
    if not map_import.lands:
        raise Refusal("Read this way, the sheet has no regions. One column must be Region.")
    world = map_import.untouched.world if map_import.untouched else world_of(game)
    trial = rehearse(world, import_map, map_import)
    (imported,) = _imported(trial.reports)
    parts = [
        *offers.offer_sections(imported),
        *reading_sections(map_import.readings),
        *import_details(seen_by_member(world, asker), seen_by_member(trial.world, asker)),
        *import_notes(map_import),
    ]
    title = tr("Nothing to import") if imported.unchanged else tr("Import this?")
    card = news_card([imported], Card(title, "" if game else worded(_NEW_CAMPAIGN), sections=parts))
    return card, imported, hash(repr((card, imported)))


async def take_map(
    interaction: Interaction, preview: Preview, map_import: MapImport, *, confirm: bool
) -> None:
    """A doubtful guess or a landless player is shown even to a GM who asked for no preview."""
    if confirm and await _is_safe(interaction, preview, map_import):
        await save_map(interaction, preview, map_import, may_replace=True)
    else:
        await show_preview(interaction, preview, map_import)


async def _is_safe(interaction: Interaction, preview: Preview, map_import: MapImport) -> bool:
    game = await game_if_any(interaction)
    meant = preview.meant(map_import, await _beginning(interaction, game))
    if any(each.basis is Basis.DOUBTFUL for each in meant.readings):
        return False
    if not (game and game.world.seats and meant.lands):
        return True
    trial = await run_slow(rehearse, game.world, import_map, meant)
    return not any(imported.landless for imported in _imported(trial.reports))


def _imported(reports: Iterable[Report]) -> list[Imported]:
    return [report.event for report in reports if isinstance(report.event, Imported)]


async def save_map(
    interaction: Interaction, preview: Preview, map_import: MapImport, *, may_replace: bool
) -> None:
    if not map_import.lands:
        raise Refusal("That sheet has no regions.")
    start = Game.new(guild_id(interaction), world_of(None), preview.server)
    async with changing(interaction, start) as change:
        is_first = change.game.seeds is start.seeds
        beginning = None if is_first else await beginning_of(change.history, change.world)
        map_import = preview.meant(map_import, beginning)
        await run_slow(change.play, import_map, map_import, may_replace=may_replace)
        (imported,) = _imported(change.reports)
        if beginning and not imported.unchanged:
            change.undoes = beginning.turns
        if is_first:
            look_after_absent_players(change)
            pledge_seed(change)
            change.post(PostKind.WELCOME)
        elif change.world.turn != change.turn:
            # A map that is brought in ends Genesis.
            open_turn(change)
    steps, buttons = offers.next_steps(change.game)
    needs_a_pace = imported.is_whole and not change.game.timetable.schedule
    if needs_a_pace:
        buttons = [*PACE_BUTTONS, *buttons]
    if imported.still_lacks:
        buttons = [*offers.offer_buttons(imported, _hold(interaction, preview)), *buttons]
    onward = Card(
        title="" if imported.unchanged else tr("Imported"),
        text=worded(_NEW_CAMPAIGN) if is_first else "",
        buttons=buttons,
        picture=_picture(map_import),
        sections=[
            *reading_sections(map_import.readings, settled=True),
            *import_notes(map_import),
            *offers.offer_sections(imported),
            *sections((tr("What next"), [steps, *([pace_lines()] if needs_a_pace else [])])),
        ],
    )
    await answer(interaction, news_card([imported], onward), private=True)


def _hold(interaction: Interaction, preview: Preview) -> int:
    return hold_question(interaction, _answers(preview), gm_only=True, holds_upload=True)


def _answers(preview: Preview) -> list[Answer]:
    return [Answer(tr("Confirm"), preview, danger=True)]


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


@pressed
async def _take_offers(interaction: Interaction, tap: gm_taps.TakeOffers) -> None:
    preview = _waiting(interaction, tap.ticket)
    context = Context.of(world_of(await game_if_any(interaction)), preview.context.encoding)
    answers = {**preview.context.answers, **offers.every_offer_taken()}
    await _show_again(interaction, preview, context._replace(answers=answers))


@pressed
async def _add_rivals(interaction: Interaction, tap: gm_taps.AddRivals) -> None:
    async with changing(interaction) as change:
        if len(change.world.computers) != tap.computers:
            raise Refusal("The computer has new gods already. `/gm setup` adds more rivals.")
        rivals = change.play(add_rivals, tap.count)
    await answer(interaction, Card(text=rivals_line(rivals) or ""), private=True)
