"""Taking an offered seat, and catching up on a god."""

from bot.cards import Card, taps
from bot.chat.entry import pressed
from bot.chat.replies import answer, is_from_panel, retire_buttons
from bot.client import Interaction
from bot.locales import tr
from bot.model.game import PostKind
from bot.panel.user import PanelUser
from bot.report.catching_up import weeks_away
from bot.workers import run_slow
from cogs.shared.access import acting_god, asker_of, game_of
from cogs.shared.acting import changing
from rules.gods.absence import ask_for_seat


@pressed
async def _take_seat(interaction: Interaction, tap: taps.TakeSeat) -> None:
    async with changing(interaction) as change:
        member, god = change.key(interaction.user), change.world.gods.require(tap.god)
        if is_seated := change.play(ask_for_seat, member, god, tap.since):
            change.post(PostKind.SEAT, member)
        else:
            change.post(PostKind.NOTICE, change.number)
    if is_seated:
        await _catch_up(interaction, taps.CatchUp())
        await retire_buttons(interaction)
    else:
        card = Card(text=tr("A GM must approve. You will be told in the game's channel."))
        await answer(interaction, card, private=True)


@pressed
async def _catch_up(interaction: Interaction, _: taps.CatchUp) -> None:
    game = await game_of(interaction)
    user, god = PanelUser(game, asker_of(interaction, game)), acting_god(interaction, game)
    async with interaction.client.store.history(game.guild) as history:
        weeks = await weeks_away(history, user, god)
    card = await run_slow(weeks.card)
    await answer(interaction, card, private=True, in_place=is_from_panel(interaction))
