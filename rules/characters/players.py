"""Choosing the active character."""

from rules.actions.hands import Hand, own_characters
from rules.actions.options import Pick
from rules.characters.declaring import character_action
from rules.draft import Draft
from rules.refusal import Refusal
from rules.world import Character


@character_action(options={"character": Pick(Character)})
def use(draft: Draft, hand: Hand, character: Character) -> Character:
    if character not in own_characters(draft.world, hand) or hand.member is None:
        raise Refusal(f"{character.name} is not your character.")
    for other in draft.world.characters:
        if hand.member in other.used_by:
            draft.update(other, used_by=tuple(key for key in other.used_by if key != hand.member))
    return draft.update(character, used_by=(*draft.world.current(character).used_by, hand.member))
