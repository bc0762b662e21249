"""From an interaction to a character's action. A character belongs to a member, not to a god."""

from collections.abc import Callable
from typing import Annotated, Concatenate, ParamSpec, TypeVar

from bot.client import Interaction
from bot.model.game import Game
from cogs.shared.access import game_of, hand_of
from cogs.shared.acting import Done, changing
from cogs.shared.describing import shared
from cogs.shared.options import Asked, Thing
from rules.characters.players import Hand, check_unsworn, in_hand, own_characters
from rules.draft import Draft
from rules.events import GMS
from rules.world import Character

P = ParamSpec("P")
T = TypeVar("T")


def _playable(interaction: Interaction, game: Game) -> list[str]:
    hand = hand_of(interaction, game)
    others = game.world.characters if hand.is_gm else ()
    return [character.name for character in (*own_characters(game.world, hand), *others)]


class _Playable(Asked):
    async def transform(self, interaction: Interaction, value: str, /) -> Character:
        return (await game_of(interaction)).world.characters.named(value)


AnyCharacter = Annotated[Character, Thing(Character)]
OwnCharacter = Annotated[Character, _Playable(_playable)]
which = shared(character="By default, your active one")


async def by_hand(
    interaction: Interaction,
    action: Callable[Concatenate[Draft, Hand, P], T],
    *args: P.args,
    **kwargs: P.kwargs,
) -> Done[T]:
    async with changing(interaction) as change:
        change.world.rules.systems.require("characters")
        result = change.play(action, hand_of(interaction, change.game), *args, **kwargs)
    # All that this change tells the GMs is the member's own secret roll.
    return Done(interaction, change, GMS, result)


async def as_character(
    interaction: Interaction,
    character: Character | None,
    action: Callable[[Draft, Hand, Character], T],
    *,
    guarded: bool = False,
) -> Done[T]:
    """A `guarded` action needs a GM while the character serves as a leader."""

    def checked(draft: Draft, hand: Hand) -> T:
        chosen = in_hand(draft.world, hand, character)
        if guarded:
            check_unsworn(draft.world, hand, chosen)
        return action(draft, hand, chosen)

    return await by_hand(interaction, checked)
