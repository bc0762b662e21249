"""Who is asking, and whose god or character is whose."""

from typing import NamedTuple

from rules.base.phrases import joined
from rules.base.refusal import Refusal
from rules.world import Character, God, World
from rules.world.table import id_of


class Asker(NamedTuple):
    """Whoever is asking."""

    member: int | None
    is_gm: bool = False


def own_characters(world: World, asker: Asker) -> list[Character]:
    """A GM's include the non-player ones."""
    own = world.characters.where("player", asker.member) if asker.member else ()
    return [*own, *(world.characters.where("player", None) if asker.is_gm else ())]


def active_character(world: World, asker: Asker) -> Character:
    own = own_characters(world, asker)
    for character in own:
        if asker.member in character.used_by or len(own) == 1:
            return character
    if not own:
        raise Refusal("You have no character yet.", way_out="create_character")
    raise Refusal(
        "Say which character, or switch to one: {names}.",
        names=joined((each.name for each in own[:12]), "or"),
        way_out="use",
    )


def character_for(world: World, asker: Asker, character: Character | None) -> Character:
    """The character named, if it is this member's to play, or else their active one."""
    if character is None:
        return active_character(world, asker)
    if not asker.is_gm and (asker.member is None or character.player != asker.member):
        raise Refusal("{character} is not your character.", character=character.name)
    return world.require(character)


def serves_as_leader(world: World, character: Character) -> bool:
    return any(not leader.dead for leader in world.leaders.where("character", character.id))


def check_unsworn(world: World, asker: Asker, character: Character) -> None:
    """Refuse a player's change to a character who serves as a leader, since it affects others."""
    if serves_as_leader(world, character) and not asker.is_gm:
        raise Refusal(
            "{character} serves as a leader, so that needs a GM.", character=character.name
        )


def god_of(world: World, member: int | None) -> God | None:
    seat = world.seats.get(member)
    return world.gods[seat.god] if seat else None


def plays(world: World, asker: Asker, god: God) -> bool:
    """False for a GM who acts for another's god. Anybody else is refused."""
    if id_of(god_of(world, asker.member)) == god.id:
        return True
    if not asker.is_gm:
        raise Refusal("Only a GM can act as another player.")
    return False
