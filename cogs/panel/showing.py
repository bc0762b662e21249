"""Drawing a screen of the panel, in place of the last."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from bot.campaign.logbook import undoable_changes
from bot.campaign.maps import LAYERS, map_of
from bot.campaign.standings import ranking_of
from bot.chat.entry import pressed
from bot.chat.members import require_gm
from bot.chat.replies import answer, is_from_panel
from bot.client import Interaction
from bot.present import taps
from bot.present.cards import Button, Card, Section
from bot.present.maps.closeups import own_realm, with_homes
from bot.present.panel.choosing import Chooser
from bot.present.panel.deeds import Screen, deed_numbered
from bot.present.panel.desk import desk
from bot.present.panel.home import all_waiting, home
from bot.present.panel.homes import homes_to_mark, with_best_homes
from bot.present.panel.picks import chosen_by
from bot.present.panel.sitting import HOME, Sitting, screen, way_back
from bot.present.panel.suggestions import suggestions
from bot.present.panel.tabs import laurels, tab
from bot.present.text import sentence
from bot.present.turn import gm_status
from bot.workers import run_slow
from cogs.shared.access import game_of, hand_of
from rules.events import EVERYONE
from rules.names import title
from rules.refusal import Refusal
from rules.world import Region
from rules.world.table import id_of

_RECENT = 15
_WHOLE_WORLD = 1
_NOBODY = "You no longer have anyone who could do that."


async def sitting_of(interaction: Interaction) -> Sitting:
    game = await game_of(interaction)
    return Sitting(game, hand_of(interaction, game))


def refusal_notice(refusal: Refusal) -> str:
    return f"🚫 {sentence(str(refusal))}"


async def show(
    interaction: Interaction,
    tap: taps.Play | taps.Choose | taps.ChooseDetail | taps.Suggest,
    notice: str = "",
    buttons: Sequence[Button] = (),
) -> None:
    """The `notice` says what the last tap did, and goes first."""
    sitting = await sitting_of(interaction)
    match tap:
        case taps.Choose() | taps.ChooseDetail():
            card = await _question(interaction, sitting, tap, has_notice=bool(notice))
        case taps.Suggest():
            card = await run_slow(suggestions, sitting, tap)
        case _:
            card = await _screen(interaction, sitting, tap)
    await answer(
        interaction,
        with_notice(card, notice, buttons),
        private=True,
        in_place=is_from_panel(interaction),
    )


def with_notice(card: Card, notice: str, buttons: Sequence[Button] = ()) -> Card:
    if not notice:
        return card
    quoted = "\n".join(f"> {line}" for line in notice.splitlines())
    parts = [Section("", quoted, buttons), Section("", card.text), *card.sections]
    return replace(card, text="", sections=parts)


async def _question(
    interaction: Interaction,
    sitting: Sitting,
    tap: taps.Choose | taps.ChooseDetail,
    *,
    has_notice: bool,
) -> Card:
    """One that the game has overtaken gives way to the screen before it."""
    deed = deed_numbered(tap.deed)
    view = sitting.view

    def draw() -> tuple[Card, list[Region]]:
        if not (choices := sitting.choices(deed, tap.subject)):
            raise Refusal(_NOBODY)
        chosen = chosen_by(choices, deed, tap.picks)
        chooser = Chooser(sitting, choices, deed, tap.subject)
        if isinstance(tap, taps.ChooseDetail):
            return chooser.detail_card(deed.option_at(tap.option), chosen, tap.page), []
        return chooser.card(chosen, tap.page), homes_to_mark(view, deed, chosen)

    try:
        card, homes = await run_slow(draw)
    except Refusal as refusal:
        card = await _screen(interaction, sitting, way_back(deed, tap.subject))
        return card if has_notice else with_notice(card, refusal_notice(refusal))
    if not homes:
        return card
    marked = partial(with_homes, [region.id for region in homes])
    picture = await map_of(interaction.client.store, sitting.game, "nations", None, marked)
    return replace(with_best_homes(card, view, homes), picture=picture)


async def _screen(interaction: Interaction, sitting: Sitting, tap: taps.Play) -> Card:
    if tap.screen == Screen.MAP:
        return await _map(interaction, sitting, tap)
    if tap.screen == Screen.DESK:
        return await _desk(interaction, sitting)
    if tap.screen == Screen.HOME:
        return await _home(interaction, sitting)
    if tap.screen == Screen.WAITING:
        return await run_slow(all_waiting, sitting)
    if tap.screen == Screen.LAURELS:
        async with interaction.client.store.history(sitting.game.guild) as history:
            ranking = await ranking_of(history, sitting.game)
        return await run_slow(laurels, sitting, ranking)
    return await run_slow(tab, sitting, tap)


async def _home(interaction: Interaction, sitting: Sitting) -> Card:
    game, news = sitting.game, []
    async with interaction.client.store.history(game.guild) as history:
        ranking = await ranking_of(history, game)
        if nation := sitting.view.nation:
            told = await history.entries([EVERYONE], week=game.world.week - 1, thing=nation.id)
            news = [entry.event for entry in told]
    return await run_slow(home, sitting, ranking, news)


async def _map(interaction: Interaction, sitting: Sitting, tap: taps.Play) -> Card:
    """The player's own realm, unless they have none or the tap asks for the world."""
    store, game, view = interaction.client.store, sitting.game, sitting.view
    buttons = [
        Button(title(each), replace(tap, page=number), disabled=number == tap.page)
        for number, each in enumerate(LAYERS)
    ]
    if view.own_groups and tap.subject != _WHOLE_WORLD:
        picture = await map_of(store, game, LAYERS[tap.page], None, partial(own_realm, view))
        buttons.append(Button("The world", replace(tap, subject=_WHOLE_WORLD)))
        card = screen("Your realm", "-# Only you see your sealed orders.", buttons=[*buttons, HOME])
        return replace(card, picture=picture)
    if view.own_groups:
        buttons.append(Button("My realm", replace(tap, subject=0)))
    picture = await map_of(store, game, LAYERS[tap.page])
    return replace(screen("The world", "", buttons=[*buttons, HOME]), picture=picture)


async def _desk(interaction: Interaction, sitting: Sitting) -> Card:
    await require_gm(interaction)
    client, game = interaction.client, sitting.game
    async with client.store.history(game.guild) as history:
        recent = await undoable_changes(history, game, id_of(sitting.god), _RECENT)
    obstacle, failure = client.outbox.obstacle(game), client.scheduler.loop.failure(game.guild)
    status = gm_status(game, list(game.world.free_acts), obstacle, failure)
    return desk(game, status, recent, obstacle)


@pressed
async def _play(interaction: Interaction, tap: taps.Play) -> None:
    await show(interaction, tap)


@pressed
async def _choose(interaction: Interaction, tap: taps.Choose) -> None:
    await show(interaction, tap)


@pressed
async def _choose_detail(interaction: Interaction, tap: taps.ChooseDetail) -> None:
    await show(interaction, tap)


@pressed
async def _suggest(interaction: Interaction, tap: taps.Suggest) -> None:
    await show(interaction, tap)
