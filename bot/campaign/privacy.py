"""Forgetting a member. All else knows them only by a key, so the game and its history go on."""

from msgspec.structs import replace

from bot.model.game import Member, PostKind
from bot.model.prose import StaleCopy
from bot.store import Store
from rules.gods.joining import leave_unknown

_PURPOSE = "privacy forget"


async def forget(store: Store, guild: int, discord_id: int) -> bool:
    """In the server's campaign and its archives. False if a reader has kept a copy on the disk."""
    await _forget(store, guild, discord_id)
    scrubbed = [await store.scrub(guild)]
    if numbers := store.archived(guild):
        async with store.archives(guild) as archives:
            for number in numbers:
                await _forget(archives, number, discord_id)
                await _take_over_copies(store, guild, archives, number)
                scrubbed.append(await archives.scrub(number))
    return all(scrubbed)


async def _forget(store: Store, guild: int, discord_id: int) -> None:
    async with store.change(guild, _PURPOSE) as change:
        if not (member := change.game.member(discord_id)):
            return
        written = await change.history.prose_by(member.id)
        for prose in written:
            change.revise(prose, None)
        change.keep_stale_copies(
            StaleCopy(post.subject, post.channel, is_post=True) for post in written if post.channel
        )
        change.play(leave_unknown, member.id)
        if change.reports:
            change.post(PostKind.NOTICE, change.number)
        members = change.game.members.changed([Member(member.id, None, "")])
        change.game = replace(change.game, members=members)


async def _take_over_copies(store: Store, guild: int, archives: Store, number: int) -> None:
    """No job runs for an archive, so the present campaign clears its messages."""
    archive = await archives.game(number)
    copies, quotations = archive.stale_copies, archive.quotations.where("stale", True)
    async with store.change(guild, _PURPOSE) as change:
        change.keep_stale_copies(copy.orphaned() for copy in copies)
        change.keep_quotations(each.orphaned() for each in quotations)
    async with archives.change(number, _PURPOSE) as change:
        for copy in copies:
            change.drop_stale_copy(copy)
        change.keep_quotations((), done=(each.id for each in quotations))
