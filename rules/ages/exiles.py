"""The ways back: a free island for a latecomer or an exile, and a revolt of an exile's faithful."""

from rules.actions.action import action
from rules.actions.candidates import regions_of
from rules.actions.listings import Listing
from rules.actions.options import Pick, Words
from rules.ages.latecomers import is_latecomer
from rules.base.event import EVERYONE, Hostile, Public, Ref
from rules.base.phrases import phrase
from rules.base.refusal import Refusal
from rules.core.ages import renown_of
from rules.core.hostility import open_hostilities, warn_of_hostility
from rules.core.orders import file_order, filed, resolve_orders
from rules.core.territory import People, found_nation, group_in, kin_of, populate
from rules.domains.creations import raise_island
from rules.draft import Draft
from rules.effects.applying import apply_effects
from rules.effects.effect import Source
from rules.effects.kinds.figures import Modify
from rules.effects.marks import mark_of
from rules.events.unrest import can_revolt
from rules.geography.coasts import is_coast
from rules.gods.windfalls import unearned
from rules.ruleset.events import REVOLT
from rules.view import View
from rules.world import Creation, God, Group, Region, World
from rules.world.orders import Cost


class RefugeRaised(Public, frozen=True):
    god: Ref
    island: Ref
    coast: Ref


class Incite(Hostile, frozen=True):
    region: Ref


class Incited(Public, frozen=True):
    god: Ref
    region: Ref


def is_exile(world: World, god: God) -> bool:
    """One who came through a Turning with no land is a newcomer, until it has made a people."""
    nation = world.nation_of(god)
    is_newcomer = world.campaign.fresh_since > 1 and not god.peoples_created
    return nation is not None and nation.capital is None and not is_newcomer


def may_raise_refuge(world: World, god: God) -> bool:
    """Once in an age's length: for an exile, or for a latecomer within as long of its grant."""
    renown, weeks = renown_of(world, god), world.rules.ages.weeks
    if not world.rules.systems.all_on("ages", "domains"):
        return False
    if renown.refuge is not None and world.week - renown.refuge < weeks:
        return False
    is_fresh = renown.late is not None and world.week - renown.late < weeks and not renown.refuge
    return is_exile(world, god) or is_latecomer(world, god) or is_fresh


def _coasts(view: View) -> list[Region]:
    """Its own first, and then those of nobody's."""
    if view.viewer is None or not may_raise_refuge(view, view.viewer):
        return []

    def rank(region: Region) -> tuple[bool, bool, bool]:
        group = view.groups.get(region.id)
        ruler = view.nations[group.nation].ruler if group else None
        return group not in view.own_groups, bool(ruler), bool(group)

    return sorted((region for region in view.regions if is_coast(view, region.id)), key=rank)


@action(
    "ages",
    "domains",
    listings=[
        Listing(
            phrase("Raise a free island"),
            "divine",
            used="often",
            prompts={"coast": phrase("Off which coast?"), "name": phrase("Its name")},
        )
    ],
    options={"coast": Pick(Region, among=_coasts), "name": Words()},
)
def raise_refuge(draft: Draft, god: God, coast: Region, name: str) -> Region:
    world = draft.world
    if not may_raise_refuge(world, god):
        raise Refusal(
            "Only a latecomer, or a god who has lost all its land, has a free island, once an age."
        )
    power, row = next(iter(world.rules.creations["land"].powers.items()))
    with unearned(draft, [god]):
        island = raise_island(draft, coast, name, row.terrain or coast.terrain)
        _people(draft, god, island)
        called = world.creations.free_name(island.name)
        draft.create(
            Creation,
            name=called,
            god=god.id,
            kind="land",
            power=power,
            born=world.week,
            region=island.id,
        )
    draft.update(renown_of(draft.world, god), refuge=world.week)
    draft.tell(EVERYONE, RefugeRaised(god.ref, island.ref, coast.ref))
    return island


def _people(draft: Draft, god: God, island: Region) -> None:
    world = draft.world
    nation = world.nation_of(god) or found_nation(draft, world.nations.spare_name(island.name), god)
    kin = world.groups.get(nation.capital)
    populate(draft, island, kin_of(kin) if kin else People(nation.name), nation, god.id, god.ethos)


def _faithful(view: View) -> list[Region]:
    is_open = view.viewer is not None and is_exile(view, view.viewer)
    return regions_of(view, view.followers_of(view.viewer)) if view.viewer and is_open else []


@action(
    "ages",
    "events",
    listings=[
        Listing(
            phrase("Raise a revolt"),
            "divine",
            used="often",
            note=phrase("Among those who still revere you"),
        )
    ],
    options={"region": Pick(Region, among=_faithful)},
    costs=("ap",),
    sealed="always",
    warns=True,
)
def incite(draft: Draft, god: God, region: Region) -> None:
    world = draft.world
    if not is_exile(world, god):
        raise Refusal("Only a god who has lost all its land can raise a revolt this way.")
    if filed(world, Incite, god):
        raise Refusal(
            "An exile raises one revolt a week, and you have sealed yours.", way_out="orders"
        )
    ruler = world.nations[_flock(world, god, region).nation]
    betrays = warn_of_hostility(draft, god, [ruler], region.id)
    cost = Cost(ap=world.rules.ages.incite_ap)
    file_order(draft, god, Incite(region.ref, betrays=betrays), cost, phrase("Raising a revolt"))


def _flock(world: World, god: God, region: Region) -> Group:
    group = group_in(world, region)
    if group not in world.followers_of(god) or world.nations[group.nation].ruler == god.id:
        raise Refusal(
            "{region} is not a foreign region that reveres {god}.", region=region.name, god=god.name
        )
    if not can_revolt(world, group):
        raise Refusal("{region} is a capital, and a capital does not revolt.", region=region.name)
    if any(peril.card == REVOLT for peril in world.perils.where("region", group.id)):
        raise Refusal("{region} has risen already.", region=region.name)
    return group


def resolve_incitements(draft: Draft) -> None:
    resolve_orders(draft, Incite, _rouse)


def _rouse(draft: Draft, god: God, order: Incite) -> None:
    world, region = draft.world, draft.world.regions.require(order.region)
    world.rules.systems.require("events")
    group = _flock(world, god, region)
    open_hostilities(draft, god, [world.nations[group.nation]], order, region.id)
    draft.update(group, alienation=world.rules.unrest.revolt_at, agitator=god.id)
    fervour = Modify("unrest", world.rules.ages.incite_unrest, world.rules.cards[REVOLT].weeks + 1)
    apply_effects(draft, mark_of(draft.world, god, region), [fervour], Source("exiles_call"))
    draft.tell(EVERYONE, Incited(god.ref, region.ref))
