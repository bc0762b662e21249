"""A leader hunts a god's creature."""

from rules.base import limits
from rules.base.event import EVERYONE, Local, Ref
from rules.base.refusal import Refusal
from rules.core.creations import is_ravaging, power_of
from rules.core.domains import gift
from rules.core.sanctuary import check_unprotected
from rules.draft import Draft
from rules.gods.conflict import party_of, settle_conflict
from rules.relics.abilities import Trial, put_to_test, score
from rules.relics.custody import move_relic
from rules.relics.fate import suffer_fate
from rules.relics.making import can_make_relic
from rules.world import Creation, Leader, Region, Relic, World


class Hunted(Local, frozen=True):
    SEEN_AT = ("place",)

    creature: Ref
    place: Ref
    trial: Trial
    nation: Ref | None = None
    """The hunter's."""


def might_of(world: World, creature: Creation) -> int:
    """What it takes from a hunter's Combat."""
    might = power_of(world, creature).might
    might += gift(world, world.gods.get(creature.god), "creature_might")
    return might if is_ravaging(world, creature) else might + world.rules.divinity.lair_might


def hunting_modifier(world: World, leader: Leader, creature: Creation) -> int:
    """No creature is beyond a lucky blow."""
    return max(-might_of(world, creature), 1 - score(world, leader, "combat"))


def check_quarry(world: World, leader: Leader, creature: Creation) -> Region:
    """Returns where it is."""
    world.rules.systems.require("domains")
    if creature.kind != "creature":
        raise Refusal("{creature} is no creature, so it cannot be hunted.", creature=creature.name)
    if creature.slain:
        raise Refusal("{creature} has been slain already.", creature=creature.name)
    if creature.region is None:
        raise Refusal("{creature} is nowhere to be found.", creature=creature.name)
    hunter = world.gods.get(world.nations[leader.nation].ruler)
    if hunter and hunter.id == creature.god:
        raise Refusal("{creature} is your own creature.", creature=creature.name)
    if hunter and not is_ravaging(world, creature) and creature.region in world.groups:
        check_unprotected(world, hunter, world.groups[creature.region])
    return world.regions[creature.region]


def hunt(draft: Draft, leader: Leader, creature: Creation) -> None:
    world = draft.world
    place, maker = world.regions[leader.place].ref, world.gods.get(creature.god)
    trial = put_to_test(
        world, draft.dice, leader, "combat", hunting_modifier(world, leader, creature)
    )
    draft.tell(EVERYONE, Hunted(creature.ref, place, trial, world.nations[leader.nation].ref))
    ours = party_of(world, world.gods.get(world.nations[leader.nation].ruler))
    theirs = party_of(world, maker)
    winners, losers = (ours, theirs) if trial.passed else (theirs, ours)
    settle_conflict(draft, world.rules.divinity.hunt_scale, winners, losers, place=place)
    if trial.passed and can_make_relic(draft.world, world.nations[leader.nation]):
        _carve(draft, leader, creature)
    elif trial.passed:
        draft.update(creature, slain=True, region=None)
    else:
        suffer_fate(draft, leader, world.nation_of(maker))


def _carve(draft: Draft, leader: Leader, creature: Creation) -> None:
    power = power_of(draft.world, creature)
    name = draft.world.relics.spare_name(f"The Remains of {creature.name}"[: limits.NAME_LENGTH])
    bonus = max(draft.rules.relics.bonus, power.might)
    remains = draft.create(Relic, name=name, power=power.relic or "combat", bonus=bonus)
    draft.update(creature, slain=True, region=None, body=remains.id)
    move_relic(draft, remains, leader, "carved", near=creature.ref)
