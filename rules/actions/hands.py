"""Who is asking, and whose god or character is whose."""

from typing import NamedTuple

from rules.refusal import Refusal, listed
from rules.world import Character, God, World
from rules.world.table import id_of


class Hand(NamedTuple):
    """Whoever is asking."""

    member: int | None
    is_gm: bool = False


def own_characters(world: World, hand: Hand) -> list[Character]:
    """A GM's include the non-player ones."""
    own = world.characters.where("player", hand.member) if hand.member else ()
    return [*own, *(world.characters.where("player", None) if hand.is_gm else ())]


def active_character(world: World, hand: Hand) -> Character:
    own = own_characters(world, hand)
    for character in own:
        if hand.member in character.used_by or len(own) == 1:
            return character
    if not own:
        raise Refusal(
            "You have no character yet. `/character create` makes one, and `/character new` guides you."
        )
    raise Refusal(
        f"Say which character, or choose with `/character use`: {listed((c.name for c in own[:12]), 'or')}."
    )


def in_hand(world: World, hand: Hand, character: Character | None) -> Character:
    """The character named, if it is this member's to play, or else their active one."""
    if character is None:
        return active_character(world, hand)
    if not hand.is_gm and (hand.member is None or character.player != hand.member):
        raise Refusal(f"{character.name} is not your character.")
    return world.current(character)


def serves_as_leader(world: World, character: Character) -> bool:
    return any(not leader.dead for leader in world.leaders.where("character", character.id))


def check_unsworn(world: World, hand: Hand, character: Character) -> None:
    """A leader's sheet bears on other players."""
    if serves_as_leader(world, character) and not hand.is_gm:
        raise Refusal(f"{character.name} serves as a leader, so that needs a GM.")


def god_of(world: World, member: int | None) -> God | None:
    seat = world.seats.get(member)
    return world.gods[seat.god] if seat else None


def plays(world: World, hand: Hand, god: God) -> bool:
    """False for a GM who acts for another's god. Anybody else is refused."""
    if id_of(god_of(world, hand.member)) == god.id:
        return True
    if not hand.is_gm:
        raise Refusal("Only a GM can act as another player.")
    return False
