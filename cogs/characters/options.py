"""The options that name a character. It belongs to a member, not to a god."""

from typing import Annotated

from bot.client import Interaction
from bot.model.game import Game
from cogs.shared.access import asker_of, game_of
from cogs.shared.options import Asked, Thing, shared
from rules.actions.askers import own_characters
from rules.world import Character


def _playable(interaction: Interaction, game: Game) -> list[str]:
    asker = asker_of(interaction, game)
    others = game.public.characters if asker.is_gm else ()
    return [character.name for character in (*own_characters(game.public, asker), *others)]


class _Playable(Asked):
    async def transform(self, interaction: Interaction, value: str, /) -> Character:
        return (await game_of(interaction)).public.characters.named(value)


AnyCharacter = Annotated[Character, Thing(Character)]
OwnCharacter = Annotated[Character, _Playable(_playable)]
which = shared(character="By default, your active one")
