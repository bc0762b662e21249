"""The options that name a character. It belongs to a member, not to a god."""

from typing import Annotated

from bot.client import Interaction
from bot.model.game import Game
from cogs.shared.access import game_of, hand_of
from cogs.shared.describing import shared
from cogs.shared.options import Asked, Thing
from rules.actions.hands import own_characters
from rules.world import Character


def _playable(interaction: Interaction, game: Game) -> list[str]:
    hand = hand_of(interaction, game)
    others = game.public.characters if hand.is_gm else ()
    return [character.name for character in (*own_characters(game.public, hand), *others)]


class _Playable(Asked):
    async def transform(self, interaction: Interaction, value: str, /) -> Character:
        return (await game_of(interaction)).public.characters.named(value)


AnyCharacter = Annotated[Character, Thing(Character)]
OwnCharacter = Annotated[Character, _Playable(_playable)]
which = shared(character="By default, your active one")
