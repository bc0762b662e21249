"""Forgetting a member. All else knows them only by a key, so the game and its history go on."""

from msgspec.structs import replace

from bot.model.game import Member
from bot.store import Store
from rules.draft import Draft


async def forget(store: Store, guild: int, discord_id: int) -> bool:
    """In the server's campaign and its archives. False if a reader has kept a copy on the disk."""
    await _forget(store, guild, discord_id)
    scrubbed = [await store.scrub(guild)]
    if numbers := store.archived(guild):
        async with store.archives(guild) as archives:
            for number in numbers:
                await _forget(archives, number, discord_id)
                scrubbed.append(await archives.scrub(number))
    return all(scrubbed)


async def _forget(store: Store, guild: int, discord_id: int) -> None:
    async with store.change(guild, "privacy forget") as change:
        if not (member := change.game.member(discord_id)):
            return
        change.prose += [(prose, None) for prose in await change.history.prose_by(member.id)]
        change.play(_unseat, member.id)
        for scene in change.game.scenes:
            players = tuple(key for key in scene.players if key != member.id)
            if len(players) < 2:
                change.drop_scene(scene)
            elif players != scene.players:
                change.keep_scene(replace(scene, players=players, awaited=players[0]))
        members = change.game.members.changed([Member(member.id, None, "")])
        change.game = replace(change.game, members=members)


def _unseat(draft: Draft, member: int) -> None:
    seats = draft.world.seats.where("id", member)
    applications = draft.world.applications.where("member", member)
    draft.remove(*seats, *applications)
