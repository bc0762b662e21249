"""Whose post a scene awaits."""

from datetime import datetime

from msgspec.structs import replace

from bot.store import Change


def note_post(change: Change, thread: int | None, member: int | None, at: datetime) -> None:
    """A player has posted, so the turn passes to the next."""
    scene = change.game.scenes.get(thread)
    if scene and member in scene.players and at >= scene.last_post:
        awaited = scene.players[(scene.players.index(member) + 1) % len(scene.players)]
        change.keep_scene(
            replace(scene, awaited=awaited, last_post=at, nudged=False, last_look=None)
        )
