"""From an interaction to a character's action. A character belongs to a member, not to a god."""

from collections.abc import Callable
from contextlib import suppress
from typing import Annotated, Any, Concatenate, ParamSpec, TypeVar

from discord.app_commands import Choice

from bot.client import Interaction
from cogs.access import game_of, hand_of
from cogs.acting import Done, changing
from cogs.describing import shared
from cogs.options import Thing, matching
from rules.characters.players import Hand, check_unsworn, in_hand, own_characters
from rules.draft import Draft
from rules.events import GMS
from rules.refusal import Refusal
from rules.world import Character

P = ParamSpec("P")
T = TypeVar("T")


class _Own(Thing):
    async def autocomplete(self, interaction: Interaction, value: Any, /) -> list[Choice[Any]]:
        with suppress(Refusal):
            game = await game_of(interaction)
            hand = hand_of(interaction, game)
            offered = [
                *own_characters(game.world, hand),
                *(game.world.characters if hand.is_gm else ()),
            ]
            return matching(value, (character.name for character in offered))
        return []


AnyCharacter = Annotated[Character, Thing(Character)]
OwnCharacter = Annotated[Character, _Own(Character)]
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
