"""In a Turning, each god seals one free great change to the map."""

from collections.abc import Collection, Mapping
from contextlib import suppress

from msgspec.structs import replace

from rules.actions.action import action
from rules.actions.listings import Listing
from rules.actions.options import Key, Pick, Words
from rules.ages.staying import seat_of
from rules.base.event import EVERYONE, Intent, Public, Ref
from rules.base.phrases import phrase
from rules.base.refusal import Refusal
from rules.core.lines import Line, line_of
from rules.core.orders import file_order, filed, resolve_orders, withdraw_order
from rules.core.territory import keep_capital
from rules.domains.creations import raise_island
from rules.draft import Draft, rehearse
from rules.geography.borders import neighbours, regions_within, rings_around
from rules.geography.coasts import is_coast
from rules.geography.naming import coin_distinct_name, names_in_use
from rules.ruleset import Ruleset
from rules.ruleset.turning import GreatChange
from rules.view import View
from rules.world import God, Region, World
from rules.world.orders import Cost


class ChangeWorld(Intent, frozen=True):
    change: str
    region: Ref
    name: str | None = None
    """Of the island, if it raises one."""


class WorldChanged(Public, frozen=True):
    god: Ref
    change: str
    told: Line | None
    """Only for the first of its kind in a Turning, so that a post does not repeat itself."""
    terrain: str
    region: Ref
    lands: tuple[Ref, ...]
    """Those that it changed, which for an island is the island."""
    emptied: tuple[Ref, ...] = ()
    aimed_at: Ref | None = None
    """Set if it could not fall there, and moved."""


def changes_in(rules: Ruleset) -> list[str]:
    known = rules.great_changes.items()
    return [key for key, change in known if change.terrain in rules.groups.terrains]


def barred_land(world: World, god: God, change: GreatChange) -> Mapping[int, God]:
    """Each region that the change may not touch, with the god whose seat it is on or beside."""
    barred: dict[int, God] = {}
    for other in world.gods:
        if (seat := seat_of(world, other)) is None:
            continue
        if other.id != god.id:
            barred |= dict.fromkeys(regions_within(world, [seat.id], 1), other)
        elif change.lays_waste or change.floods:
            barred[seat.id] = god
    return barred


def lands_changed(
    world: World, change: GreatChange, region: Region, spared: Collection[int]
) -> list[Region]:
    around = regions_within(world, [region.id], change.reach)[1:]
    return [region, *(world.regions[each] for each in around if each not in spared)]


def _sites(view: View, change: str | None) -> list[Region]:
    """The nearest to the viewer's seat first."""
    if view.viewer is None:
        return []
    row = view.rules.great_changes[change] if change else None
    barred = barred_land(view, view.viewer, row) if row else {}
    seat = seat_of(view, view.viewer)
    near = [each for ring in rings_around(view, [seat.id] if seat else []) for each in ring]
    sites = dict.fromkeys([*near, *(region.id for region in view.regions)])
    needs_coast = row is not None and row.raises
    return [
        view.regions[each]
        for each in sites
        if each not in barred and (not needs_coast or is_coast(view, each))
    ]


@action(
    "ages",
    listings=[
        Listing(
            phrase("Change the world"),
            "laurels",
            used="often",
            note=phrase("One free great change to the map"),
            prompts={
                "change": phrase("What will you do to the land?"),
                "region": phrase("Where?"),
                "name": phrase("An island's name"),
            },
            unset={"name": phrase("one is found for it")},
            careful=True,
        )
    ],
    options={
        "change": Key(phrase("great change"), changes_in),
        "region": Pick(Region, among=_sites),
        "name": Words(detail=True),
    },
    sealed="always",
    turns=("turning",),
)
def change_world(
    draft: Draft, god: God, change: str, region: Region, name: str | None = None
) -> None:
    """A second takes the place of the first. Only an island takes the name."""
    world, row = draft.world, draft.rules.great_changes[change]
    _check_site(world, god, row, region)
    name = world.regions.free_name(name) if name and row.raises else None
    if row.raises:
        rehearse(world, raise_island, region, world.regions.spare_name(region.name), row.terrain)
    for order, _ in filed(world, ChangeWorld, god):
        withdraw_order(draft, order)
    file_order(draft, god, ChangeWorld(change, region.ref, name), Cost(), phrase("A great change"))


def _check_site(world: World, god: God, change: GreatChange, region: Region) -> None:
    keeper = barred_land(world, god, change).get(region.id)
    if keeper and keeper.id == god.id:
        raise Refusal("{region} is your seat, and you cannot lay it waste.", region=region.name)
    if keeper:
        raise Refusal(
            "{region} is on or beside the seat of {god}, where no other god may change the land.",
            region=region.name,
            god=keeper.name,
        )


def resolve_great_changes(draft: Draft) -> None:
    """No land is changed twice, and none that a god aimed at is taken by another's spreading."""
    known, offered = draft.rules.great_changes, changes_in(draft.rules)
    orders = [order for _, order in filed(draft.world, ChangeWorld) if order.change in offered]
    aimed = {order.region.id for order in orders if not known[order.change].raises}
    changed: set[int] = set()
    told: set[str] = set()

    def resolve(draft: Draft, god: God, order: ChangeWorld) -> None:
        start = len(draft.reports)
        event = _fall(draft, god, order, aimed, changed)
        changed.update(land.id for land in event.lands)
        draft.tell(EVERYONE, replace(event, told=None) if order.change in told else event, at=start)
        told.add(order.change)

    # One that house rules have dropped since is left for `drop_orders`.
    resolve_orders(draft, ChangeWorld, resolve, only=lambda order: order.change in offered)


def _fall(
    draft: Draft, god: God, order: ChangeWorld, aimed: set[int], changed: set[int]
) -> WorldChanged:
    """Where it was aimed, or else on the nearest land that is free."""
    world, change = draft.world, draft.rules.great_changes[order.change]
    target, barred = world.regions.require(order.region), set(barred_land(world, god, change))
    if not change.raises:
        barred |= changed | (aimed - {target.id})
    for site in regions_within(world, [target.id], world.rules.turning.change_drift):
        if site in barred:
            continue
        # A coast may have no open water left.
        with suppress(Refusal), draft.attempt():
            region = world.regions[site]
            if change.raises:
                lands = [raise_island(draft, region, _island_name(draft, order), change.terrain)]
            else:
                lands = lands_changed(world, change, region, barred)
            for land in lands:
                _alter(draft, change, land)
            emptied = [land for land in lands if change.floods and land.id in world.groups]
            return WorldChanged(
                god.ref,
                order.change,
                line_of(world.rules, "great_changes", order.change, "told"),
                change.terrain,
                region.ref,
                tuple(land.ref for land in lands),
                tuple(land.ref for land in emptied),
                None if site == target.id else target.ref,
            )
    raise Refusal("No land near {region} was left free to change.", region=target.name)


def _island_name(draft: Draft, order: ChangeWorld) -> str:
    wish = order.name or coin_distinct_name(draft.dice, names_in_use(draft.world))
    return draft.world.regions.spare_name(wish)


def _alter(draft: Draft, change: GreatChange, land: Region) -> None:
    """No border is taken away and no outline is touched, so the map stays whole."""
    world, features = draft.world, {} if change.lays_waste else dict(land.features)
    for which, more in change.features.items():
        had = features.get(which, 0)
        features[which] = max(had, min(had + more, world.rules.gods.most_features))
    draft.update(land, terrain=change.terrain, features={k: n for k, n in features.items() if n})
    if change.floods and (group := world.groups.get(land.id)):
        draft.remove(group)
        keep_capital(draft, world.nations[group.nation])
    for border in neighbours(world, land.id).values() if change.floods else ():
        draft.update(border, sea=True)
