"""Whose post a scene awaits, and its end."""

from datetime import datetime

from msgspec.structs import replace

from bot.store import Change, Store


def note_post(change: Change, thread: int | None, member: int | None, at: datetime) -> None:
    """A player has posted, so the turn passes to the next."""
    scene = change.game.scenes.get(thread)
    if scene and member in scene.players and at >= scene.last_post:
        awaited = scene.players[(scene.players.index(member) + 1) % len(scene.players)]
        change.keep_scene(
            replace(scene, awaited=awaited, last_post=at, nudged=False, last_look=None)
        )


async def forget_thread(store: Store, guild: int, thread: int) -> None:
    """It has been deleted, and its scene ends with it."""
    game = await store.find(guild)
    if not (game and (thread in game.scenes or thread in game.casts)):
        return
    async with store.change(guild, "scene") as change:
        if scene := change.game.scenes.get(thread):
            change.drop_scene(scene)
        if cast := change.game.casts.get(thread):
            change.drop_cast(cast)
