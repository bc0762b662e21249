"""Attacks that are never rolled."""

from rules.base.event import EVERYONE, Public, Ref
from rules.draft import Draft
from rules.world import Blow


class BlowCalledOff(Public, frozen=True):
    attacker: Ref
    defender: Ref


def withdraw_blows(draft: Draft, *blows: Blow) -> None:
    """However that comes about, the attacker has its Ego back."""
    for blow in blows:
        attacker, defender = (draft.world.characters[key] for key in (blow.attacker, blow.defender))
        draft.remove(blow)
        draft.update(attacker, ego_spent=max(0, attacker.ego_spent - blow.ego))
        draft.tell(EVERYONE, BlowCalledOff(attacker.ref, defender.ref))
