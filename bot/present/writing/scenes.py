"""Scenes."""

from collections.abc import Sequence

from bot.cards import Button, Card, lines, taps
from bot.cards.text import mention, moment, plain
from bot.model.game import Game, Scene
from rules.base.refusal import counted, listed


def _pings(game: Game, keys: Sequence[int]) -> list[int]:
    return [discord_id for key in keys if (discord_id := game.members[key].discord_id)]


def scene_opening(game: Game, scene: Scene) -> Card:
    players = listed(mention(game.members[key]) for key in scene.players)
    text = lines(
        f"In turn: {players}.",
        "Write here as usual, or with `/say`. `/scene close` ends it.",
        f"After {counted(scene.hours, 'hour')} of silence, I nudge once." if scene.hours else None,
    )
    buttons = [Button("Whose post?", taps.ShowScenes(scene.id))]
    return Card(plain(scene.title), text, buttons=buttons, pings=_pings(game, scene.players))


def nudge(game: Game, scene: Scene) -> Card:
    return Card(
        text=f"This scene awaits {mention(game.members[scene.awaited])}.",
        pings=_pings(game, [scene.awaited]),
    )


def scene_list(game: Game, scenes: Sequence[Scene], troubles: Sequence[str]) -> Card:
    def line(scene: Scene) -> str:
        private = " (private)" if scene.private else ""
        wait = f"awaits {mention(game.members[scene.awaited])} since {moment(scene.last_post)}"
        return f"<#{scene.id}> {plain(scene.title)}{private} · {wait}"

    text = lines(*map(line, scenes)) or "`/scene open` begins one."
    return Card(counted(len(scenes), "open scene"), lines(text, *troubles))
