"""The modifier of one proselytizing attack."""

from msgspec import Struct
from msgspec.structs import replace

from rules.core.domains import gift
from rules.ethos.congregations import Hearer
from rules.ethos.kinship import likeness
from rules.world import World


class Voice(Struct, frozen=True, cache_hash=True):
    """All about an attacker that its modifier depends on."""

    ethos: int | None
    species: str
    """In lower case."""
    armed: bool = False
    multiplier: int = 1
    """What the kind of attack makes of likeness: it may ignore or reverse it."""


def modifier_of(world: World, voice: Voice, hearer: Hearer) -> int:
    """No kind of attack reverses or ignores policy."""
    policy = _of_policy(world, voice, hearer)
    if _has_kinship(world, voice):
        policy, hearer = max(0, policy), replace(hearer, species=voice.species)
    return policy + voice.multiplier * _of_likeness(world, voice, hearer)


def _has_kinship(world: World, voice: Voice) -> bool:
    founders = world.gods.where("ethos", voice.ethos) if voice.ethos else ()
    return any(gift(world, god, "kinship") for god in founders)


def _of_policy(world: World, voice: Voice, hearer: Hearer) -> int:
    policy = world.rules.ethos.policies[hearer.policy]
    is_dogma = voice.ethos is not None and voice.ethos == hearer.dogma
    if is_dogma and policy.dogma_with_army is not None:
        return policy.dogma_with_army if voice.armed else 0
    return policy.attacks


def _of_likeness(world: World, voice: Voice, hearer: Hearer) -> int:
    if not (voice.multiplier and voice.ethos and hearer.ethos):
        return 0
    total = likeness(world.rules, world.ethoi[voice.ethos], world.ethoi[hearer.ethos])
    if voice.species != hearer.species:
        total += world.rules.spread.other_species
    return total
