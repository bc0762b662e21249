"""Guide Populace: a people with no Faith left takes a new patron."""

from functools import partial

from msgspec.structs import replace

from rules.actions.action import action
from rules.actions.candidates import regions_of
from rules.actions.listings import Listing
from rules.actions.options import Pick
from rules.base.event import EVERYONE, Hostile, Public, Ref
from rules.base.phrases import phrase
from rules.base.refusal import Refusal
from rules.core.hostility import (
    Victims,
    open_hostilities,
    ruler_and_patrons,
    warn_of_hostility,
)
from rules.core.orders import file_order, filed, resolve_orders
from rules.core.sanctuary import check_unprotected
from rules.core.stats import adjusted, improvements, stat
from rules.core.territory import group_in
from rules.draft import Draft
from rules.view import View
from rules.world import God, Group, Region, World
from rules.world.orders import Cost
from rules.world.table import ref_of


class Guide(Hostile, frozen=True):
    region: Ref
    faith: int
    """When the order was filed."""


class Guided(Public, frozen=True):
    god: Ref
    region: Ref
    forsaken: Ref | None
    torn_down: int


def _other_flocks(view: View) -> list[Region]:
    """The least faithful first."""
    others = [group for group in view.groups if not view.viewer or group.patron != view.viewer.id]
    return regions_of(view, sorted(others, key=lambda group: stat(view, group, "faith")))


@action(
    "gods",
    listings=[
        Listing(
            phrase("Guide a people"), "divine", note=phrase("Win a region that has no Faith left")
        )
    ],
    options={"region": Pick(Region, among=_other_flocks)},
    costs=("ap",),
    sealed="always",
    warns=True,
)
def guide(draft: Draft, god: God, region: Region) -> None:
    """It may be filed at any Faith, since a Smite resolves first."""
    group = _flock(draft.world, god, region)
    if any(order.region.id == region.id for _, order in filed(draft.world, Guide, god)):
        raise Refusal("You are already guiding {region}.", region=region.name, way_out="orders")
    betrays = warn_of_hostility(draft, god, _victims(draft.world, god, group), group.id)
    intent = Guide(region.ref, stat(draft.world, group, "faith"), betrays=betrays)
    file_order(draft, god, intent, Cost(ap=draft.rules.gods.guide_ap), phrase("Guide Populace"))


def _victims(world: World, god: God, group: Group) -> Victims:
    """In its own land a god wrongs nobody by this."""
    return [] if world.nations[group.nation].ruler == god.id else ruler_and_patrons(world, group)


def _flock(world: World, god: God, region: Region) -> Group:
    group = group_in(world, region)
    if group.patron == god.id:
        raise Refusal(
            "The people of {region} already revere {god}.", region=region.name, god=god.name
        )
    check_unprotected(world, god, group, worship=True)
    return group


def resolve_guiding(draft: Draft) -> None:
    """The shuffle decides between rivals."""
    resolve_orders(draft, Guide, partial(_convert, draft.world))


def _convert(before: World, draft: Draft, god: God, order: Guide) -> None:
    world = draft.world
    group = _flock(world, god, world.regions.require(order.region))
    forsaken = world.patron(group.patron)
    if forsaken and group.patron != before.current(group).patron:
        raise Refusal("{god} had guided it first.", god=forsaken.name)
    if faith := stat(world, group, "faith"):
        raise Refusal(
            "Its Faith was {faith}, and only a people at Faith 0 can be guided.", faith=faith
        )
    open_hostilities(draft, god, _victims(world, god, group), order, group.id)
    draft.put(converted_to(draft.world, draft.world.current(group), god))
    torn_down = improvements(world, group, "faith")
    draft.tell(EVERYONE, Guided(god.ref, order.region, ref_of(forsaken), torn_down))


def converted_to(world: World, group: Group, god: God) -> Group:
    """The group under a new patron, with a convert's Faith and its holy places torn down."""
    holy = {key for key, kind in world.rules.groups.improvements.items() if kind.stat == "faith"}
    converts = replace(
        group,
        patron=god.id,
        improvements={key: n for key, n in group.improvements.items() if key not in holy},
        progress={key: n for key, n in group.progress.items() if key not in holy},
    )
    return adjusted(world, converts, "faith", world.rules.gods.guided_faith)
