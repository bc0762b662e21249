"""Scenes."""

from collections.abc import Sequence

from bot.cards import Button, Card, lines, taps
from bot.cards.text import mention, moment, plain
from bot.locales import listed, tr, tr_plural
from bot.model.game import Game, Scene


def _pings(game: Game, keys: Sequence[int]) -> list[int]:
    return [discord_id for key in keys if (discord_id := game.members[key].discord_id)]


def scene_opening(game: Game, scene: Scene) -> Card:
    players = listed(mention(game.members[key]) for key in scene.players)
    text = lines(
        tr("In turn: {players}.", players=players),
        tr("Write here as usual, or with `/say`. `/scene close` ends it."),
        tr_plural(
            "After {count} hour of silence, I nudge once.",
            "After {count} hours of silence, I nudge once.",
            scene.hours,
        )
        if scene.hours
        else None,
    )
    buttons = [Button(tr("Whose post?"), taps.ShowScenes(scene.id))]
    return Card(plain(scene.title), text, buttons=buttons, pings=_pings(game, scene.players))


def nudge(game: Game, scene: Scene) -> Card:
    return Card(
        text=tr("This scene awaits {member}.", member=mention(game.members[scene.awaited])),
        pings=_pings(game, [scene.awaited]),
    )


def scene_list(game: Game, scenes: Sequence[Scene], troubles: Sequence[str]) -> Card:
    def line(scene: Scene) -> str:
        title = (
            tr("{title} (private)", title=plain(scene.title))
            if scene.private
            else plain(scene.title)
        )
        wait = tr(
            "awaits {member} since {time}",
            member=mention(game.members[scene.awaited]),
            time=moment(scene.last_post),
        )
        return f"<#{scene.id}> {title} · {wait}"

    text = lines(*map(line, scenes)) or tr("`/scene open` begins one.")
    return Card(
        tr_plural("{count} open scene", "{count} open scenes", len(scenes)), lines(text, *troubles)
    )
