"""Joining the game, openly or by a GM's approval, and being counted absent."""

from rules.actions.action import EVERY_TURN, action
from rules.actions.askers import Asker, god_of
from rules.actions.listings import Listing
from rules.actions.options import Words
from rules.base import limits
from rules.base.event import EVERYONE, Public, Ref
from rules.base.names import clean_name, mentioned, whole_number
from rules.base.phrases import phrase, plural_phrase
from rules.base.refusal import Refusal
from rules.draft import Draft
from rules.gods.absence import take_seat
from rules.gods.seats import check_unseated, create_god, free_patron_name, played_gods, unready_gods
from rules.world import Application, God, World


class Applied(Public, frozen=True):
    name: str
    declined: bool = False


class JoiningSet(Public, frozen=True):
    by_approval: bool
    seats: int | None


class GodAbandoned(Public, frozen=True):
    god: Ref


@action(
    listings=[
        Listing(
            phrase("Create my god"),
            "divine",
            used="often",
            prompts={"name": phrase("Your god's name"), "domain": phrase("God of…")},
        )
    ],
    options={"name": Words(), "domain": Words(is_writing=True, detail=True)},
    timing="during a hold",
    turns=EVERY_TURN,
)
def join(draft: Draft, asker: Asker, name: str, domain: str | None = None) -> God | None:
    """The new god, or None while it waits for a GM."""
    world, member = draft.world, asker.member
    check_unseated(world, member)
    _check_room(world)
    if not world.campaign.by_approval:
        return create_god(draft, member, name, domain)
    draft.remove(*world.applications.where("member", member))
    name = free_patron_name(world, name)
    draft.create(
        Application,
        member=member,
        name=name,
        domain=clean_name(domain, mentioned("domain")) if domain else "",
    )
    draft.tell(EVERYONE, Applied(name))
    return None


def _check_room(world: World) -> None:
    if (most := world.campaign.most_players) and len(played_gods(world)) >= most:
        raise Refusal(
            plural_phrase(
                "The game is full, at {count} seat.", "The game is full, at {count} seats.", most
            ),
            way_out="gm_seats",
        )


def admit(draft: Draft, application_id: int, approve: bool) -> None:
    if not (application := draft.world.applications.get(application_id)):
        raise Refusal("That request has been answered already.")
    draft.remove(application)
    if approve and application.god:
        take_seat(draft, application.member, draft.world.gods[application.god])
    elif approve:
        _check_room(draft.world)
        create_god(draft, application.member, application.name, application.domain)
    else:
        draft.tell(EVERYONE, Applied(application.name, declined=True))


def leave_unknown(draft: Draft, member: int) -> None:
    """A member is forgotten, and so could come back as a stranger for one new god after another.

    Once a god has been left without a player in this way, a GM approves each new one.
    """
    world = draft.world
    draft.remove(*world.seats.where("id", member), *world.applications.where("member", member))
    god = god_of(world, member)
    if god and not draft.world.seats.where("god", god.id):
        draft.update(world.campaign, by_approval=True)
        draft.tell(EVERYONE, GodAbandoned(god.ref))


def set_joining(draft: Draft, by_approval: bool | None, seats: int | None) -> None:
    """None leaves a setting as it is, and 0 seats is no limit."""
    campaign = draft.world.campaign
    if by_approval is not None:
        campaign = draft.update(campaign, by_approval=by_approval)
    if seats is not None:
        most = whole_number(seats, phrase("Seats"), most=limits.ROWS["gods"])
        campaign = draft.update(campaign, most_players=most or None)
    draft.tell(EVERYONE, JoiningSet(campaign.by_approval, campaign.most_players))


def call_the_roll(draft: Draft) -> None:
    """Count a missed week for each god that neither acted nor said Ready."""
    absent = {god.id for god in unready_gods(draft.world) if not god.acted}
    for god in draft.world.gods:
        draft.update(god, ready=False, acted=False, missed=god.missed + (god.id in absent))
