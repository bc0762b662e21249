"""What follows when a god's players miss weeks in a row, and offering their seat to the table."""

from typing import NamedTuple

from rules.base.event import EVERYONE, Public, Ref
from rules.base.names import whole_number
from rules.base.phrases import phrase
from rules.base.refusal import Refusal
from rules.draft import Draft
from rules.gods.seats import check_unseated, seat_player
from rules.world import Application, God, World

LONGEST_ABSENCE = 52


class Patience(NamedTuple):
    """The weeks missed in a row before each step. 0 is never, and None leaves a step as it is."""

    word: int | None = None
    stand_in: int | None = None
    offer: int | None = None


USUAL_PATIENCE = Patience(word=1, stand_in=2, offer=4)


class PatienceSet(Public, frozen=True):
    word: int | None
    stand_in: int | None
    offer: int | None


class SeatTaken(Public, frozen=True):
    god: Ref


class SeatAskedFor(Public, frozen=True):
    god: Ref


def patience_of(world: World) -> PatienceSet:
    campaign = world.campaign
    return PatienceSet(campaign.word_after, campaign.stand_in_after, campaign.offer_after)


def adopt_patience(draft: Draft, patience: Patience) -> None:
    """Weeks that were missed under other terms are forgiven, unless a stand-in has come of them."""
    steps = zip(("word_after", "stand_in_after", "offer_after"), patience, strict=True)
    given = {
        step: whole_number(weeks, phrase("The number of weeks"), most=LONGEST_ABSENCE) or None
        for step, weeks in steps
        if weeks is not None
    }
    before = patience_of(draft.world)
    draft.update(draft.world.campaign, patience_chosen=True, **given)
    if patience_of(draft.world) != before:
        for god in draft.world.gods:
            if god.id not in draft.world.computers:
                draft.update(god, absent=0)


def set_patience(draft: Draft, patience: Patience) -> None:
    adopt_patience(draft, patience)
    draft.tell(EVERYONE, patience_of(draft.world))


def answer_new_defaults(draft: Draft, wanted: bool) -> None:
    """For a campaign that began before they were the defaults. A GM's own figure is kept."""
    campaign = draft.world.campaign
    if campaign.patience_chosen:
        raise Refusal("That has been answered already.")
    if wanted:
        stand_in = campaign.stand_in_after or USUAL_PATIENCE.stand_in
        set_patience(draft, USUAL_PATIENCE._replace(stand_in=stand_in))
    else:
        adopt_patience(draft, Patience())


def is_present(world: World, god: God) -> bool:
    """Whether any of its players has been heard from in this turn."""
    has_answered = any(seat.stays is not None for seat in world.seats.where("god", god.id))
    return god.acted or has_answered or (god.ready and god.id not in world.computers)


def is_excused(world: World, god: God) -> bool:
    """Its player said that they would be away, or a GM gave it to the computer."""
    computer = world.computers.get(god.id)
    return computer is not None and not (computer.stand_in and computer.until is None)


def weeks_absent(world: World, god: God) -> int:
    """0 from the moment that a player returns."""
    is_played = bool(world.seats.where("god", god.id))
    return god.absent if is_played and not (is_present(world, god) or is_excused(world, god)) else 0


def absent_since(world: World, god: God) -> int | None:
    """The first week of its present absence, which tells that absence from any other."""
    weeks = weeks_absent(world, god)
    return world.week - weeks if weeks else None


def may_be_offered(world: World, god: God) -> bool:
    after = world.campaign.offer_after
    return after is not None and weeks_absent(world, god) >= after and not world.campaign.ended


def ask_for_seat(draft: Draft, member: int, god: God, since: int) -> bool:
    """Whether the member has it now. If not, they wait for a GM."""
    world = draft.world
    if member in world.seats and world.seats[member].god == god.id:
        raise Refusal(
            "{god} is yours. Act or say Ready, and it stays so.", god=god.name, way_out="panel"
        )
    check_unseated(world, member)
    if absent_since(world, god) != since or not may_be_offered(world, god):
        raise _not_on_offer(god)
    if not world.campaign.by_approval:
        take_seat(draft, member, god)
        return True
    draft.remove(*world.applications.where("member", member))
    draft.create(Application, member=member, name=god.name, domain="", god=god.id)
    draft.tell(EVERYONE, SeatAskedFor(god.ref))
    return False


def take_seat(draft: Draft, member: int, god: God) -> None:
    """All of its absent players give way. What its stand-in has sealed stands."""
    if not may_be_offered(draft.world, god):
        raise _not_on_offer(god)
    seat_player(draft, god, member)
    draft.remove(*draft.world.computers.where("id", god.id))
    draft.update(god, acted=True)
    draft.tell(EVERYONE, SeatTaken(god.ref))


def _not_on_offer(god: God) -> Refusal:
    return Refusal("The seat of {god} is no longer on offer.", god=god.name, way_out="join")


def drop_lapsed_requests(draft: Draft) -> None:
    world = draft.world
    for request in world.applications:
        if request.god and not may_be_offered(world, world.gods[request.god]):
            draft.remove(request)
