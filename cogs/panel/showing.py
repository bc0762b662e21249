"""Drawing a screen of the panel, in place of the last."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from bot.campaign.maps import LAYERS, map_of, void_map
from bot.campaign.standings import ranking_of
from bot.cards import Button, Card, Section, taps
from bot.chat.entry import pressed
from bot.chat.replies import answer, is_from_panel
from bot.client import Interaction
from bot.locales import tr, worded
from bot.maps.closeups import own_realm, with_homes
from bot.model.game import GENESIS
from bot.panel.actions import Screen, listing_numbered
from bot.panel.bargains import BEGUN_BY, bargain_card, opening
from bot.panel.calls import is_time_to_ask, with_question
from bot.panel.choosing import Chooser
from bot.panel.home import all_waiting, home
from bot.panel.homes import homes_to_mark, with_best_homes
from bot.panel.picks import chosen_by
from bot.panel.suggestions import suggestions
from bot.panel.tabs import laurels, tab
from bot.panel.user import HOME, PanelUser, screen, way_back
from bot.panel.ways_out import refusal_buttons, refusal_text
from bot.play.moves import sight_for
from bot.workers import run_slow
from cogs.shared.access import asker_of, game_of
from cogs.shared.desk import desk_of
from cogs.shared.mailbox import mail_notices, mailbox_of
from rules.base.names import called
from rules.base.phrases import phrase
from rules.base.refusal import Refusal
from rules.genesis.lands import lands_of
from rules.world import Region

_WHOLE_WORLD = 1
_NOBODY = phrase("You no longer have anyone who could do that.")


async def panel_user_of(interaction: Interaction) -> PanelUser:
    game = await game_of(interaction)
    return PanelUser(game, asker_of(interaction, game))


def refusal_notice(refusal: Refusal) -> str:
    return f"🚫 {refusal_text(refusal)}"


async def show_refusal(
    interaction: Interaction, tap: taps.Play | taps.Suggest, refusal: Refusal
) -> None:
    """A way out that leads to this very screen needs no button."""
    buttons = [button for button in refusal_buttons(refusal) if button.tap != tap]
    await show(interaction, tap, refusal_notice(refusal), buttons)


async def show(
    interaction: Interaction,
    tap: taps.Play | taps.Choose | taps.ChooseDetail | taps.Suggest | taps.Bargain,
    notice: str = "",
    buttons: Sequence[Button] = (),
) -> None:
    """The `notice` says what the last tap did, and goes first."""
    user = await panel_user_of(interaction)
    match tap:
        case taps.Choose() | taps.ChooseDetail():
            card = await _question(interaction, user, tap, has_notice=bool(notice))
        case taps.Bargain():
            card = await run_slow(bargain_card, user, tap)
        case taps.Suggest():
            card = await run_slow(suggestions, user, tap)
        case _:
            card = await _screen(interaction, user, tap)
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
    user: PanelUser,
    tap: taps.Choose | taps.ChooseDetail,
    *,
    has_notice: bool,
) -> Card:
    """One that the game has overtaken gives way to the screen before it."""
    listing = listing_numbered(tap.listing)
    view = user.view

    def draw() -> tuple[Card, list[Region]]:
        if not (choices := user.choices(listing, tap.subject)):
            raise Refusal(_NOBODY)
        if listing.action in BEGUN_BY and isinstance(tap, taps.Choose) and not tap.picks:
            return opening(user, listing, tap), []
        chosen = chosen_by(choices, listing, tap.picks)
        chooser = Chooser(user, choices, listing, tap.subject)
        if isinstance(tap, taps.ChooseDetail):
            return chooser.detail_card(listing.option_at(tap.option), chosen, tap.page), []
        return chooser.card(chosen, tap.page), homes_to_mark(view, listing, chosen)

    try:
        card, homes = await run_slow(draw)
    except Refusal as refusal:
        card = await _screen(interaction, user, way_back(listing, tap.subject))
        if has_notice:
            return card
        return with_notice(card, refusal_notice(refusal), refusal_buttons(refusal))
    if not homes:
        return card
    marked = partial(with_homes, [region.id for region in homes])
    picture = await map_of(interaction.client.store, user.game, "nations", None, marked)
    return replace(with_best_homes(card, view, homes), picture=picture)


async def _screen(interaction: Interaction, user: PanelUser, tap: taps.Play) -> Card:
    if tap.screen == Screen.MAP:
        return await _map(interaction, user, tap)
    if tap.screen == Screen.DESK:
        return await desk_of(interaction, tap.subject)
    if tap.screen == Screen.HOME:
        return await _home(interaction, user)
    if tap.screen == Screen.WAITING:
        return await run_slow(all_waiting, user)
    if tap.screen == Screen.LETTERS:
        async with interaction.client.store.history(user.game.guild) as history:
            return await mailbox_of(history, user, tap.page)
    if tap.screen == Screen.LAURELS:
        async with interaction.client.store.history(user.game.guild) as history:
            ranking = await ranking_of(history, user.game)
        return await run_slow(laurels, user, ranking)
    return await run_slow(tab, user, tap)


async def _home(interaction: Interaction, user: PanelUser) -> Card:
    game, news = user.game, []
    async with interaction.client.store.history(game.guild) as history:
        ranking = await ranking_of(history, game)
        is_a_fresh_start = game.world.week == game.world.campaign.fresh_since
        if (nation := user.view.nation) and not is_a_fresh_start:
            audiences = sight_for(game, user.asker).audiences
            told = await history.entries(audiences, week=game.world.week - 1, thing=nation.id)
            news = [entry.event for entry in told]
        mail = await mail_notices(history, user)
    card = await run_slow(home, user, ranking, news, mail)
    wishes = interaction.client.wishes
    if is_time_to_ask(user) and not wishes.has_answered(game.guild, interaction.user.id):
        card = with_question(card)
    if game.world.turn == GENESIS and user.god and lands_of(user.view, user.god):
        return replace(card, picture=await void_map(interaction.client.store, game, user.view))
    return card


async def _map(interaction: Interaction, user: PanelUser, tap: taps.Play) -> Card:
    """The player's own realm, unless they have none or the tap asks for the world."""
    store, game, view = interaction.client.store, user.game, user.view
    buttons = [
        Button(worded(called(each)), replace(tap, page=number), disabled=number == tap.page)
        for number, each in enumerate(LAYERS)
    ]
    draw = partial(map_of, store, game, LAYERS[tap.page], reader=sight_for(game, user.asker))
    if view.own_groups and tap.subject != _WHOLE_WORLD:
        picture = await draw(adapt=partial(own_realm, view))
        buttons.append(Button(tr("The world"), replace(tap, subject=_WHOLE_WORLD)))
        card = screen(
            tr("Your realm"), tr("-# Only you see your sealed orders."), buttons=[*buttons, HOME]
        )
        return replace(card, picture=picture)
    if view.own_groups:
        buttons.append(Button(tr("My realm"), replace(tap, subject=0)))
    picture = await draw()
    return replace(screen(tr("The world"), "", buttons=[*buttons, HOME]), picture=picture)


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
