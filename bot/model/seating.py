"""What follows when a god or a character changes hands, however that came about."""

from collections.abc import Iterable

from msgspec.structs import replace

from bot.model.game import Game, Scene
from bot.model.scenes import Part


def seats_may_differ(before: Game, after: Game) -> bool:
    return (
        before.world.seats is not after.world.seats
        or before.world.characters is not after.world.characters
        or before.members is not after.members
    )


def players_of(game: Game, parts: Iterable[Part]) -> tuple[int, ...]:
    keys = dict.fromkeys(key for part in parts for key in part.players(game.world))
    return tuple(key for key in keys if game.members[key].discord_id)


def reseated(game: Game) -> Game:
    """The game with every scene in the hands of its present players."""
    game = _without_the_forgotten(game)
    casts, scenes = game.casts, game.scenes
    for cast in game.casts:
        players = players_of(game, cast.parts)
        if players == cast.players:
            continue
        casts = casts.changed([replace(cast, players=players)])
        if cast.id in scenes and players:
            scenes = scenes.changed([_recast(scenes[cast.id], players)])
        elif cast.id in scenes:
            scenes = scenes.changed(remove=[cast.id])
    return replace(game, casts=casts, scenes=scenes)


def _without_the_forgotten(game: Game) -> Game:
    """An undo can bring back the seat of a member who has been forgotten since."""
    world, members = game.world, game.members
    seats = [seat for seat in world.seats if not members[seat.id].discord_id]
    requests = [each for each in world.applications if not members[each.member].discord_id]
    return replace(game, world=world.without(*seats, *requests)) if seats or requests else game


def _recast(scene: Scene, players: tuple[int, ...]) -> Scene:
    """If the awaited player has gone, the turn passes to whoever has their place in the order."""
    if scene.awaited in players:
        return replace(scene, players=players)
    place = scene.players.index(scene.awaited) % len(players)
    return replace(scene, players=players, awaited=players[place], nudged=False)
