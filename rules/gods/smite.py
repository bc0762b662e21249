"""Smite: a god's wrath against another's Faith."""

from fractions import Fraction
from itertools import islice

from rules.actions.action import action
from rules.actions.candidates import regions_of
from rules.actions.listings import Listing
from rules.actions.options import Key, Pick
from rules.base.event import EVERYONE, Hostile, Public, Ref
from rules.base.names import pick_key
from rules.base.phrases import phrase, plural_phrase
from rules.base.refusal import Refusal
from rules.core.domains import gift
from rules.core.hostility import (
    open_hostilities,
    ruler_and_patrons,
    warn_of_hostility,
)
from rules.core.modifiers import quality
from rules.core.orders import file_order, filed, resolve_orders
from rules.core.sanctuary import check_unprotected
from rules.core.stats import shift_stat, stat
from rules.core.territory import group_in
from rules.draft import Draft
from rules.geography.borders import rings_around
from rules.gods.conflict import Party, parties_of, settle_conflict
from rules.gods.spirit import band_of, highest_spirit
from rules.view import View
from rules.world import God, Group, Region, World
from rules.world.orders import Cost

_SCALE = phrase("scale of Smite")


class Smite(Hostile, frozen=True):
    region: Ref
    scale: str
    multiplier: int
    resistance: int
    """When the order was filed."""


class Smitten(Public, frozen=True):
    god: Ref
    region: Ref
    scale: str
    roll: int
    multiplier: int
    resistance: int
    lost: int

    @property
    def won(self) -> bool:
        return self.roll + self.multiplier > self.resistance


def _targets(view: View) -> list[Region]:
    return regions_of(view, within_wrath(view, view.viewer)) if view.viewer else []


@action(
    "gods",
    listings=[
        Listing(
            phrase("Smite"),
            "divine",
            note=phrase("Shake a region's Faith"),
            prompts={"scale": phrase("How hard?")},
        )
    ],
    options={
        "region": Pick(Region, among=_targets),
        "scale": Key(_SCALE, lambda rules: rules.smite.faith_loss),
    },
    costs=("belief",),
    sealed="always",
    warns=True,
)
def smite(draft: Draft, god: God, region: Region, scale: str | None = None) -> None:
    world, rules = draft.world, draft.rules.smite
    key = scale or next(iter(rules.faith_loss))
    if filed(world, Smite, god):
        raise Refusal("A god smites once a week, and you have sealed a Smite.", way_out="orders")
    target, _ = _target_and_witnesses(world, god, region)
    multiplier, resistance = world.rules.belief.scales[key].multiplier, _resistance(world, target)
    betrays = warn_of_hostility(draft, god, ruler_and_patrons(world, target), target.id)
    intent = Smite(region.ref, key, multiplier, resistance, betrays=betrays)
    cost = Cost(belief=rules.belief * multiplier)
    file_order(
        draft, god, intent, cost, phrase("That Smite"), chance_of_smiting(world, target, key)
    )


def chance_of_smiting(world: World, target: Group, scale: str) -> Fraction:
    die = world.rules.smite.die
    needed = _resistance(world, target) - world.rules.belief.scales[scale].multiplier
    return Fraction(max(0, min(die, die - needed)), die)


def _resistance(world: World, group: Group) -> int:
    return (
        world.rules.smite.resistance + stat(world, group, "faith") + quality(world, group, "ward")
    )


def _reach(world: World, god: God) -> int:
    return max(0, world.rules.smite.reach + gift(world, god, "wrath_reach"))


def within_wrath(world: World, god: God) -> list[Group]:
    """The groups that the god's followers are near enough to see smitten, nearest first."""
    rings = rings_around(world, (group.id for group in world.followers_of(god)))
    near = (region for ring in islice(rings, 1, _reach(world, god) + 1) for region in ring)
    return list(filter(None, map(world.groups.get, near)))


def _target_and_witnesses(world: World, god: God, region: Region) -> tuple[Group, list[Group]]:
    target, reach = group_in(world, region), _reach(world, god)
    followers = {group.id: group for group in world.followers_of(god)}
    if target.id in followers:
        raise Refusal(
            "The people of {region} are followers of {god}.", region=region.name, god=god.name
        )
    check_unprotected(world, god, target, worship=True)
    if not stat(world, target, "faith"):
        raise Refusal(
            "{region} has no Faith left to shake, so you can win it by guiding it.",
            region=region.name,
            way_out="guide",
        )
    for ring in islice(rings_around(world, [region.id]), reach + 1):
        if witnesses := [followers[near] for near in ring if near in followers]:
            return target, witnesses
    raise Refusal(
        plural_phrase(
            "{region} is more than {count} step from any follower of {god}.",
            "{region} is more than {count} steps from any follower of {god}.",
            reach,
            region=region.name,
            god=god.name,
        )
    )


def resolve_smiting(draft: Draft) -> None:
    resolve_orders(draft, Smite, _strike)


def _strike(draft: Draft, god: God, order: Smite) -> None:
    """Both sides' Spirit is as it was before the blow."""
    world, rules = draft.world, draft.rules.smite
    pick_key(order.scale, rules.faith_loss, _SCALE)
    target, witnesses = _target_and_witnesses(world, god, world.regions.require(order.region))
    open_hostilities(draft, god, ruler_and_patrons(world, target), order, target.id)
    ours = [Party(god, highest_spirit(world, [band_of(world, group) for group in witnesses]))]
    theirs = parties_of(world, [target])
    roll, resistance = draft.dice.roll(rules.die), _resistance(world, target)
    won = roll + order.multiplier > resistance
    lost = -shift_stat(draft, target, "faith", -rules.faith_loss[order.scale]) if won else 0
    event = Smitten(god.ref, order.region, order.scale, roll, order.multiplier, resistance, lost)
    draft.tell(EVERYONE, event)
    winners, losers = (ours, theirs) if won else (theirs, ours)
    settle_conflict(draft, order.scale, winners, losers, place=order.region)
