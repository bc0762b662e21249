"""What a ruler may change about their own nation, at no cost."""

from rules.actions.action import action
from rules.actions.candidates import OWN_REGION
from rules.actions.listings import Listing
from rules.actions.options import Key, Words
from rules.base.event import EVERYONE, Event, Ref
from rules.base.names import mentioned
from rules.base.phrases import phrase
from rules.base.refusal import Refusal
from rules.core.colours import COLOURS, choose_colour, free_colours
from rules.core.territory import CapitalMoved, own_group, ruled_nation
from rules.draft import Draft
from rules.world import God, Nation, Region


class NationRenamed(Event, frozen=True):
    was: str
    nation: Ref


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
