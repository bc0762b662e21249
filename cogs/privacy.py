"""`/privacy`: what is kept about a member, and forgetting it."""

import discord
import msgspec
from discord import app_commands
from discord.ext import commands

from bot.campaign.privacy import forget
from bot.cards import Card, File, lines
from bot.cards.text import names, plain
from bot.cards.zips import within
from bot.chat.members import require_gm
from bot.chat.replies import answer
from bot.client import DivineWeek, Interaction
from bot.locales import tr, tr_plural, worded
from cogs.shared.access import game_if_any, game_of
from cogs.shared.confirming import ask_first
from rules.base.phrases import phrase

_DONE = phrase("It is done. I am now clearing the writing from my messages.")
_NOT_YET = phrase(
    "It is gone from the game, but not yet from the host's disk, where another program is reading "
    "the game's file. Run this again in a few minutes to finish."
)


class Privacy(commands.GroupCog, name="privacy", description="What I keep about you"):
    @app_commands.command()
    async def show(self, interaction: Interaction) -> None:
        """All that this campaign keeps about you"""
        game = await game_if_any(interaction)
        member = game.member(interaction.user.id) if game else None
        if not (game and member):
            card = Card(text=tr("This campaign keeps nothing about you."))
            await answer(interaction, card, private=True)
            return
        async with interaction.client.store.history(game.guild) as history:
            written = await history.prose_by(member.id)
            changes = await history.journal.made_by(member.id)
        # The GMs' copy of a letter would tell its writer that it was reported.
        written = [each for each in written if each.kind != "reported"]
        god = game.god_played_by(interaction.user.id)
        played = [each for each in (god, *game.world.characters.where("player", member.id)) if each]
        times = [(change.at, change.purpose) for change in changes]
        kept = msgspec.json.encode({"member": member, "writing": written, "changes": times})
        discord_id = str(member.discord_id)
        changed = tr_plural("{count} change", "{count} changes", len(changes))
        text = lines(
            tr(
                "Your Discord id, {id}, and your name here, {name}.",
                id=discord_id,
                name=plain(member.name),
            )
            if member.name
            else tr("Your Discord id, {id}, and your name here, if you have acted.", id=discord_id),
            tr("That you play {played}.", played=names(played)) if played else None,
            tr_plural(
                "{count} piece of writing, and the times of {changes}.",
                "{count} pieces of writing, and the times of {changes}.",
                len(written),
                changes=changed,
            ),
            tr("The file has it all. `/privacy forget` removes it."),
        )
        file = within(File("you.json", msgspec.json.format(kept)), interaction.filesize_limit)
        await answer(
            interaction, Card(tr("What I keep about you"), text, files=[file]), private=True
        )

    @app_commands.command(name="forget")
    async def forget_(
        self, interaction: Interaction, confirm: bool = False, member: discord.User | None = None
    ) -> None:
        """Remove your id, name and writing for good

        Args:
            confirm: Skip the question
            member: GMs: someone else, such as a member who has left
        """
        game = await game_of(interaction)
        subject = member or interaction.user
        for_another = subject.id != interaction.user.id
        if for_another:
            await require_gm(interaction)

        async def erase(then: Interaction) -> None:
            left = await then.client.doorkeeper.show_out(await game_of(then), subject.id)
            then.client.wishes.note_forgetting(game.guild, subject.id)
            wholly = await forget(then.client.store, game.guild, subject.id)
            card = Card(text=lines(worded(_DONE if wholly else _NOT_YET), *left))
            await answer(then, card, private=True)

        text = tr(
            "The id, the name and all writing go, and no undo brings them back. "
            "I also clear that writing from my messages, and delete the `/say` posts. "
            "The god plays on, unplayed, and a new one will need a GM's approval."
        )
        question = Card(tr("Forget this member?") if for_another else tr("Forget you?"), text)
        await ask_first(interaction, question, erase, confirmed=confirm, gm_only=for_another)


async def setup(bot: DivineWeek) -> None:
    await bot.add_cog(Privacy())
