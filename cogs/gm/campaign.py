"""`/gm campaign`: how the game ends."""

from discord import app_commands

from bot.client import Interaction
from bot.store import Change
from bot.timekeeping import restart_clock
from cogs.access import GMOnly
from cogs.acting import manage
from rules.ending import set_end


class CampaignCommands(GMOnly):
    campaign = app_commands.Group(name="campaign", description="How the game ends")

    @campaign.command()
    async def goal(
        self, interaction: Interaction, week: int | None = None, glory: int | None = None
    ) -> None:
        """End the game after a final week, or at a winning Glory

        Args:
            week: The last week to be played. 0 for none
            glory: The Glory that wins. 0 for none
        """

        def set_goal(change: Change) -> None:
            had_ended = change.world.campaign.ended
            change.play(set_end, week, glory)
            if had_ended:
                restart_clock(change)

        await (await manage(interaction, set_goal)).show()
