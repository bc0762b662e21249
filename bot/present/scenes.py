"""Scenes."""

from collections.abc import Sequence

from bot.game import Game, Scene
from bot.present.cards import Button, Card, lines
from bot.present.text import mention, moment, plain
from rules.refusal import counted, listed


def _pings(game: Game, keys: Sequence[int]) -> list[int]:
    return [discord_id for key in keys if (discord_id := game.members[key].discord_id)]


def scene_opening(game: Game, scene: Scene) -> Card:
    return Card(
        plain(scene.title),
        lines(
            f"In turn: {listed(mention(game.members[key]) for key in scene.players)}.",
            "Write here as usual, or with `/say`. `/scene close` ends it.",
            f"After {counted(scene.hours, 'hour')} of silence, I nudge once."
            if scene.hours
            else None,
        ),
        buttons=[Button("Whose post?", "scenes", (scene.id,))],
        pings=_pings(game, scene.players),
    )


def nudge(game: Game, scene: Scene) -> Card:
    return Card(
        text=f"This scene awaits {mention(game.members[scene.awaited])}.",
        pings=_pings(game, [scene.awaited]),
    )


def scene_list(game: Game, scenes: Sequence[Scene]) -> Card:
    rows = (
        f"<#{s.id}> {plain(s.title)}{' (private)' * s.private} "
        f"· awaits {mention(game.members[s.awaited])} since {moment(s.last_post)}"
        for s in scenes
    )
    return Card(counted(len(scenes), "open scene"), lines(*rows) or "`/scene open` begins one.")
