"""Sending a creature to guard or to ravage."""

from msgspec.structs import replace

from rules.actions.action import action
from rules.actions.candidates import one_of
from rules.actions.listings import Listing
from rules.actions.options import Pick
from rules.base.event import EVERYONE, Hostile, Public, Ref
from rules.base.phrases import phrase, plural_phrase
from rules.base.refusal import Refusal
from rules.core.creations import is_ravaging, living_creatures, modifiers_of, power_of
from rules.core.hostility import (
    open_hostilities,
    warn_of_hostility,
)
from rules.core.orders import file_order, filed, resolve_orders
from rules.core.sanctuary import check_unprotected
from rules.core.territory import group_in
from rules.domains.creations import check_habitat
from rules.draft import Draft
from rules.geography.borders import regions_within
from rules.geography.coasts import is_coast
from rules.view import View
from rules.world import Creation, God, Nation, Region, World
from rules.world.orders import Cost


class SendCreature(Hostile, frozen=True):
    creature: Ref
    region: Ref
    ravages: bool


class CreatureCame(Public, frozen=True):
    creature: Ref
    region: Ref
    ravages: bool
    changes: tuple[tuple[str, int], ...] = ()
    """What it does to the region's figures for as long as it stays."""


def creatures_of(world: World, god: God | None) -> list[Creation]:
    return [each for each in living_creatures(world) if god and each.god == god.id]


def range_of(world: World, creature: Creation) -> list[Region]:
    """The peopled regions that it can reach in a week, the nearest first."""
    aquatic, places = power_of(world, creature).aquatic, []
    if creature.region:
        places = regions_within(world, [creature.region], world.rules.divinity.creature_steps)
    if aquatic or not creature.region:
        places += [group.id for group in world.groups]
    peopled = [each for each in dict.fromkeys(places) if each in world.groups]
    return [world.regions[each] for each in peopled if not aquatic or is_coast(world, each)]


def _destinations(view: View, creature: Creation | None) -> list[Region]:
    creatures = [creature] if creature else creatures_of(view, view.viewer)
    return list(
        {region.id: region for each in creatures for region in range_of(view, each)}.values()
    )


@action(
    "domains",
    listings=[Listing(phrase("Send a creature"), "divine", careful=True)],
    options={
        "creature": Pick(Creation, among=lambda view: creatures_of(view, view.viewer)),
        "region": Pick(Region, among=_destinations),
    },
    costs=("belief",),
    sealed="always",
    warns=True,
)
def send_creature(draft: Draft, god: God, region: Region, creature: Creation | None = None) -> None:
    world = draft.world
    creature = _own_creature(world, god, creature)
    if any(order.creature.id == creature.id for _, order in filed(world, SendCreature, god)):
        raise Refusal(
            "{creature} has this week's order already.", creature=creature.name, way_out="orders"
        )
    ravages = check_journey(world, god, creature, region)
    betrays = ravages and warn_of_hostility(draft, god, [_host_nation(world, region.id)], region.id)
    intent = SendCreature(creature.ref, region.ref, ravages, betrays=betrays)
    file_order(
        draft, god, intent, Cost(belief=world.rules.divinity.sending_belief), phrase("Sending it")
    )


def _host_nation(world: World, region: int) -> Nation:
    return world.nations[world.groups[region].nation]


def _own_creature(world: World, god: God, creature: Creation | None) -> Creation:
    own = creatures_of(world, god)
    if not own:
        raise Refusal("You have no living creature.", way_out="make_creature")
    return one_of(own, creature, "creature", "send")


def check_journey(world: World, god: God, creature: Creation, region: Region) -> bool:
    """Returns whether it would ravage there."""
    group = group_in(world, region)
    if creature.region == region.id:
        raise Refusal(
            "{creature} is in {region} already.", creature=creature.name, region=region.name
        )
    check_habitat(world, creature, region)
    if region not in range_of(world, creature):
        steps = world.rules.divinity.creature_steps
        raise Refusal(
            plural_phrase(
                "{region} is more than {count} step from {creature}.",
                "{region} is more than {count} steps from {creature}.",
                steps,
                region=region.name,
                creature=creature.name,
            )
        )
    ravages = is_ravaging(world, replace(creature, region=region.id))
    if ravages:
        check_unprotected(world, god, group)
    return ravages


def resolve_sendings(draft: Draft) -> None:
    resolve_orders(draft, SendCreature, _arrive)


def _arrive(draft: Draft, god: God, order: SendCreature) -> None:
    world = draft.world
    creature = _own_creature(world, god, world.creations.require(order.creature))
    ravages = check_journey(world, god, creature, world.regions.require(order.region))
    if ravages:
        open_hostilities(draft, god, [_host_nation(world, order.region.id)], order, order.region.id)
    creature = draft.update(creature, region=order.region.id)
    changes = tuple(modifiers_of(draft.world, creature).items())
    draft.tell(EVERYONE, CreatureCame(creature.ref, order.region, ravages, changes))
