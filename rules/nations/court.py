"""What a ruler may change about their own nation, at no cost."""

from rules.actions.action import action
from rules.actions.candidates import OWN_REGION
from rules.actions.listings import Listing
from rules.actions.options import Key, Words
from rules.base.event import EVERYONE, Public, Ref
from rules.base.names import fold, mentioned
from rules.base.phrases import phrase
from rules.base.refusal import Refusal
from rules.core.colours import COLOURS, choose_colour, free_colours
from rules.core.territory import CapitalMoved, own_group, ruled_nation
from rules.draft import Draft
from rules.world import God, Nation, Region


class NationRenamed(Public, frozen=True):
    was: str
    nation: Ref


class RegionRenamed(Public, frozen=True):
    was: str
    region: Ref
    god: Ref


COLOUR = Key(mentioned("colour"), lambda _: COLOURS, among=free_colours)


@action(
    listings=[
        Listing(
            phrase("Move the capital"),
            "regions",
            key="move_capital",
            used="seldom",
            ask=("capital",),
            omit=("name", "colour"),
        ),
        Listing(
            phrase("Rename the nation"),
            "regions",
            key="rename_nation",
            used="seldom",
            ask=("name",),
            omit=("capital", "colour"),
        ),
        Listing(
            phrase("Choose the nation's colour"),
            "regions",
            key="choose_colour",
            used="seldom",
            ask=("colour",),
            omit=("name", "capital"),
        ),
    ],
    options={"capital": OWN_REGION, "name": Words(detail=True), "colour": COLOUR},
)
def edit_own_nation(
    draft: Draft,
    god: God,
    name: str | None = None,
    capital: Region | None = None,
    colour: str | None = None,
) -> Nation:
    before = nation = ruled_nation(draft.world, god)
    if name is not None and name != nation.name:
        nation = draft.update(nation, name=draft.world.nations.free_name(name, nation.id))
        draft.tell(EVERYONE, NationRenamed(before.name, nation.ref))
    if capital and capital.id != nation.capital:
        # The vault goes with it, so it must not be a way to carry relics to and fro.
        if nation.capital_moved == draft.world.week:
            raise Refusal("A capital can be moved once a week.")
        nation = draft.update(
            nation, capital=own_group(draft.world, god, capital).id, capital_moved=draft.world.week
        )
        draft.tell(EVERYONE, CapitalMoved(nation.ref, capital.ref))
    if colour and colour != nation.colour:
        nation = choose_colour(draft, nation, colour)
    if nation == before:
        raise Refusal("That changes nothing. Give a new name, capital or colour.")
    return nation


@action(
    listings=[
        Listing(
            phrase("Rename a region"),
            "regions",
            used="seldom",
            note=phrase("The book remembers its old name"),
            prompts={"region": phrase("Which region?"), "name": phrase("Its new name")},
        )
    ],
    options={"region": OWN_REGION, "name": Words(is_writing=True)},
)
def rename_region(draft: Draft, god: God, region: Region, name: str) -> Region:
    world = draft.world
    nation = own_group(world, god, region).nation
    name = world.regions.free_name(name, region.id)
    if name == region.name:
        raise Refusal("{region} is called that already.", region=region.name)
    is_its_own = fold(name) in map(fold, (region.name, *region.former_names))
    if not is_its_own and any(
        each.id != nation and fold(each.name) == fold(name) for each in world.nations
    ):
        raise Refusal("Another nation is called “{name}”. Choose another name.", name=name)
    if region.renamed == world.week:
        raise Refusal("A region can be renamed once a week.")
    former = tuple(each for each in (*region.former_names, region.name) if fold(each) != fold(name))
    renamed = draft.update(region, name=name, former_names=former, renamed=world.week)
    draft.tell(EVERYONE, RegionRenamed(region.name, renamed.ref, god.ref))
    return renamed
