"""Who plays on after an age, and from which region."""

from rules.actions.action import action
from rules.actions.askers import Asker
from rules.actions.listings import Listing
from rules.actions.options import Flag, Pick
from rules.base.event import EVERYONE, Public, Ref
from rules.base.phrases import phrase
from rules.base.refusal import Refusal
from rules.core.ages import ages_in_a_saga
from rules.draft import Draft
from rules.view import View
from rules.world import God, Region, World


class StayAnswered(Public, frozen=True):
    god: Ref
    stays: bool


class SeatChosen(Public, frozen=True):
    god: Ref
    region: Ref


class TableRose(Public, frozen=True):
    """Nobody stayed after a crowning, so the campaign is over."""


def seat_of(world: World, god: God) -> Region | None:
    """The region that the god keeps through a Turning. A landless god has none."""
    nation = world.nation_of(god)
    if nation is None or nation.capital is None:
        return None
    chosen = world.groups.get(nation.next_seat)
    return world.regions[chosen.id if chosen and chosen.nation == nation.id else nation.capital]


def needs_a_stay(world: World) -> bool:
    """Whether this turn's close ends the campaign unless somebody stays."""
    campaign = world.campaign
    follows_a_crowning = campaign.age % ages_in_a_saga(world) == 0
    return campaign.interlude == "turning" and follows_a_crowning and not campaign.final_week


def would_end(world: World) -> bool:
    """Whether the campaign ends, if this turn closes as it stands."""
    return needs_a_stay(world) and not any(seat.stays for seat in world.seats)


@action(
    "ages",
    listings=[
        Listing(phrase("Stay for the next age"), "laurels", key="stay", fixed={"stay": True}),
        Listing(phrase("Leave the table"), "laurels", key="leave", fixed={"stay": False}),
    ],
    options={"stay": Flag()},
    timing="during a hold",
    turns=("turning",),
)
def answer_stay(draft: Draft, asker: Asker, stay: bool) -> None:
    """Each player answers for themselves, and may think again until the close."""
    if (seat := draft.world.seats.get(asker.member)) is None:
        raise Refusal("You play no god. Create one to join the next age.", way_out="join")
    draft.update(seat, stays=stay)
    draft.tell(EVERYONE, StayAnswered(draft.world.gods[seat.god].ref, stay))


def _ruled(view: View) -> list[Region]:
    return [view.regions[group.id] for group in view.own_groups]


@action(
    "ages",
    "nations",
    listings=[
        Listing(
            phrase("Choose my seat"),
            "laurels",
            note=phrase("The one region that you carry into the next age"),
            prompts={"region": phrase("Where will the next age begin for you?")},
        )
    ],
    options={"region": Pick(Region, among=_ruled)},
    turns=("turning",),
)
def choose_seat(draft: Draft, god: God, region: Region) -> None:
    nation, group = draft.world.nation_of(god), draft.world.groups.get(region.id)
    if not (nation and group and group.nation == nation.id):
        raise Refusal(
            "A seat is a region that you rule, and you do not rule {region}.", region=region.name
        )
    draft.update(nation, next_seat=region.id)
    draft.tell(EVERYONE, SeatChosen(god.ref, region.ref))


def forget_answers(draft: Draft) -> None:
    for seat in draft.world.seats:
        draft.update(seat, stays=None)
    for nation in draft.world.nations:
        draft.update(nation, next_seat=None)
