"""A god raises a land out of the dark."""

from collections.abc import Sequence

from rules.actions.action import action
from rules.actions.listings import Listing
from rules.actions.options import Key, Pick, Words
from rules.base.event import EVERYONE, Public, Ref
from rules.base.names import mentioned
from rules.base.phrases import phrase
from rules.base.refusal import Refusal
from rules.draft import Draft
from rules.geography.borders import join
from rules.world import God, Region, Shape, World
from rules.world.table import ref_of

MOST_LANDS = 3
MOST_FOUNDERS = 24
QUARTERS = ("north", "east", "south", "west")


class LandRaised(Public, frozen=True):
    god: Ref
    region: Ref
    terrain: str
    near: Ref | None = None
    """The land that it was asked to be beside, if there was room there."""
    quarter: str | None = None


def founders(world: World) -> list[God]:
    """The gods who make the world. Players have their places before computers."""
    gods = world.gods.where("retired", False)
    by_claim = sorted(gods, key=lambda god: (not world.seats.where("god", god.id), god.id))
    return by_claim[:MOST_FOUNDERS]


def check_founder(world: World, god: God) -> None:
    if all(each.id != god.id for each in founders(world)):
        raise Refusal(
            "Genesis has room for {most} gods. {god} joins the world in Week 1.",
            most=MOST_FOUNDERS,
            god=god.name,
        )


def lands_of(world: World, god: God) -> Sequence[Region]:
    """Those that it raised, the first first."""
    return sorted(world.regions.where("raised_by", god.id), key=lambda land: land.id)


@action(
    listings=[
        Listing(
            phrase("Raise a land"),
            "divine",
            used="often",
            prompts={
                "terrain": phrase("What kind of land?"),
                "near": phrase("Beside which land?"),
                "quarter": phrase("In which quarter of the dark?"),
                "name": phrase("Its name"),
            },
            unset={"near": phrase("your first land"), "quarter": phrase("wherever there is room")},
        )
    ],
    options={
        "terrain": Key(mentioned("terrain"), lambda rules: rules.groups.terrains),
        "name": Words(),
        "near": Pick(Region, detail=True),
        "quarter": Key(phrase("quarter of the dark"), lambda _: QUARTERS, detail=True),
    },
    turns=("genesis",),
)
def raise_land(
    draft: Draft,
    god: God,
    name: str,
    terrain: str,
    near: Region | None = None,
    quarter: str | None = None,
) -> Region:
    """With no place named it rises beside the god's first land, or wherever there is room."""
    world = draft.world
    check_founder(world, god)
    if len(lands_of(world, god)) >= MOST_LANDS:
        raise Refusal(
            "{god} has raised {most} lands, which is all that a god may.",
            god=god.name,
            most=MOST_LANDS,
        )
    if near and quarter:
        raise Refusal("Choose a land to be beside or a quarter of the dark, but not both.")
    name = world.regions.free_name(name)
    land = draft.create(Region, name=name, terrain=terrain, raised_by=god.id)
    touched = draw_land(draft, land, near, quarter)
    beside = near if near and near.id in touched else None
    draft.tell(EVERYONE, LandRaised(god.ref, land.ref, terrain, ref_of(beside), quarter))
    return land


def draw_land(
    draft: Draft, land: Region, near: Region | None = None, quarter: str | None = None
) -> list[int]:
    """Give it a shape out of the dark, and borders with the regions that it returns."""
    # The geometry libraries are slow to load, and most processes never need them.
    from rules.geography.void import place_for, places_of, void_of

    world, void = draft.world, void_of(draft.world.campaign.void_seed)
    place = place_for(world, void, land.raised_by, near, quarter)
    draft.put(Shape(land.id, void.outlines[place]))
    touched = [each for each, at in places_of(world, void).items() if at in void.graph[place]]
    for other in touched:
        join(draft, land, world.regions[other])
    return touched
