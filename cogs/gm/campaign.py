"""`/gm campaign`: how the game ends."""

from discord import app_commands
from discord.ext import commands

from bot.campaign.setup import restart_campaign
from bot.campaign.timekeeping import announce_interlude, restart_clock
from bot.cards import Card, lines
from bot.chat.members import guild_id
from bot.chat.replies import answer
from bot.client import Interaction
from bot.locales import tr
from bot.model.game import PostKind
from bot.present.turn.paces import PACE_BUTTONS, pace_lines
from bot.store import Change
from cogs.shared.access import game_of
from cogs.shared.acting import run_gm_rule, run_gm_step
from cogs.shared.confirming import ask_first
from rules.gods.ending import end_now, set_end
from rules.start import WorldKind


class CampaignCommands(commands.Cog):
    campaign = app_commands.Group(name="campaign", description="Ending, and starting over")

    @campaign.command()
    async def goal(
        self, interaction: Interaction, week: int | None = None, glory: int | None = None
    ) -> None:
        """End the game after a final week, or at a winning Glory

        Args:
            week: The game ends when this week closes. 0 for no final week
            glory: The Glory that wins. 0 for none
        """

        def set_goal(change: Change) -> None:
            had_ended = change.world.campaign.ended
            change.play(set_end, week, glory)
            if had_ended:
                restart_clock(change)
                announce_interlude(change)

        done = await run_gm_step(interaction, set_goal)
        await done.show()

    @campaign.command()
    async def end(self, interaction: Interaction, confirm: bool = False) -> None:
        """End the game now, on the present standings

        Args:
            confirm: Skip the question
        """

        async def end(then: Interaction) -> None:
            done = await run_gm_rule(then, end_now)
            await done.show()

        question = Card(
            tr("End the game now?"), tr("The clock stops, and the chronicle stays open to read.")
        )
        await ask_first(interaction, question, end, confirmed=confirm)

    @campaign.command()
    async def restart(
        self,
        interaction: Interaction,
        world: WorldKind | None = None,
        regions: int | None = None,
        confirm: bool = False,
    ) -> None:
        """Archive this campaign, and begin another

        Args:
            world: A saga begins in the void, where the gods make the world. Otherwise, a generated one
            regions: The size of a generated world
            confirm: Skip the question
        """

        async def begin_again(then: Interaction) -> None:
            store, guild = then.client.store, guild_id(then)
            await restart_campaign(store, then.client.clock, guild, world, regions, then.user)
            text = tr(
                "`/gm export archive:{number}` gives you the old one.",
                number=str(store.archived(guild)[-1]),
            )
            card = Card(
                tr("A new campaign has begun"), lines(text, pace_lines()), buttons=PACE_BUTTONS
            )
            await answer(then, card, private=True)

        waiting = (await game_of(interaction)).posts.where("kind", PostKind.WEEK)
        text = lines(
            tr("This one is archived, with its house rules, and can be exported at any time."),
            tr("The new one keeps the preset, the systems and the server's settings."),
            tr("A week's post is still waiting, and would never be sent: see `/gm status`.")
            if waiting
            else None,
        )
        question = Card(tr("Begin a new campaign?"), text)
        await ask_first(interaction, question, begin_again, confirmed=confirm)
