"""The GM's desk, for `/gm status` and the panel alike."""

from bot.campaign.logbook import undoable_changes
from bot.cards import Card
from bot.chat.members import require_gm
from bot.client import Interaction
from bot.panel import desk
from bot.panel.desk import Drawer
from cogs.shared.access import game_of
from cogs.shared.mailbox import report_notices
from rules.base.event import EVERYONE
from rules.week import WeekClosed
from rules.world.table import id_of

_RECENT = 15


async def desk_of(interaction: Interaction, drawer: int = Drawer.TOP) -> Card:
    await require_gm(interaction)
    client, game = interaction.client, await game_of(interaction)
    if drawer == Drawer.UNDO:
        god = id_of(game.god_played_by(interaction.user.id))
        async with client.store.history(game.guild) as history:
            recent = await undoable_changes(history, game, god, _RECENT)
            closes = await history.entries([EVERYONE], kind=WeekClosed)
        return desk.undo_drawer(recent, [close.week for close in reversed(closes[-_RECENT:])])
    obstacle = client.outbox.obstacle(game)
    if drawer == Drawer.SETTINGS:
        return desk.settings_drawer(game, obstacle)
    client.outbox.loop.retry_now(game.guild)
    async with client.store.history(game.guild) as history:
        reported = await report_notices(history)
    return desk.top(game, obstacle, client.scheduler.loop.failure(game.guild), reported)
