"""Gods entering the game, and the members who play them."""

from rules.actions.action import EVERY_TURN, action
from rules.actions.askers import god_of
from rules.actions.listings import Listing
from rules.actions.options import Compound, Flag
from rules.base.event import EVERYONE, Public, Ref
from rules.base.names import clean_name, mentioned
from rules.base.phrases import phrase
from rules.base.refusal import Refusal
from rules.draft import Draft
from rules.world import God, Seat, Turn, World


class GodAwoke(Public, frozen=True):
    god: Ref
    domain: str


def played_gods(world: World) -> list[God]:
    return [god for god in world.gods if world.seats.where("god", god.id)]


def unready_gods(world: World) -> list[God]:
    """Nobody waits for the computer."""
    return [god for god in played_gods(world) if not god.ready and god.id not in world.computers]


def awaited_gods(world: World) -> list[God]:
    """The unready gods that an early close waits for.

    It does not wait for one that is leaving, or for a landless one whose player missed last week.
    """
    unready = unready_gods(world)
    return [god for god in unready if not (is_leaving(world, god) or _has_left(world, god))]


def is_leaving(world: World, god: God) -> bool:
    """Whether it has players, and every one of them has said that they leave."""
    seats = world.seats.where("god", god.id)
    return bool(seats) and all(seat.stays is False for seat in seats)


def _has_left(world: World, god: God) -> bool:
    needs_land = world.rules.systems.on("nations")
    return needs_land and god.absent > 0 and not world.groups_of(world.nation_of(god))


def free_patron_name(world: World, text: str, keeper: int | None = None) -> str:
    """Gods and pantheons are typed into the same options, so they share their names."""
    return world.pantheons.free_name(world.gods.free_name(text, keeper), keeper)


def create_god(draft: Draft, member: int | None, name: str, domain: str | None = None) -> God:
    """A new god, played by this member or by nobody."""
    check_unseated(draft.world, member)
    god = draft.create(
        God,
        name=free_patron_name(draft.world, name),
        domain=clean_name(domain, mentioned("domain")) if domain else "",
        belief=draft.rules.belief.start,
        ap=draft.rules.gods.starting_ap,
        born=draft.world.week,
    )
    seat_player(draft, god, member)
    draft.tell(EVERYONE, GodAwoke(god.ref, god.domain))
    return god


def seat_player(draft: Draft, god: God, member: int | None) -> None:
    """Make this member the god's only player, or leave it unplayed."""
    draft.remove(*draft.world.seats.where("god", god.id))
    if member is not None:
        add_seat(draft, god, member)


def add_seat(draft: Draft, god: God, member: int) -> None:
    check_unseated(draft.world, member)
    if not draft.world.seats.where("god", god.id):
        # Being ready, and being away, were said of whoever played it before.
        draft.update(god, ready=False, missed=0)
    requests = draft.world.applications
    draft.remove(*(each for each in requests if member == each.member or god.id == each.god))
    # Whoever sits down between two ages has come to play the next.
    draft.put(Seat(member, god.id, True if draft.world.campaign.interlude == "turning" else None))
    draft.update(god, retired=False, absent=0)


def check_unseated(world: World, member: int | None) -> None:
    if played := god_of(world, member):
        raise Refusal(
            "A member can play only one god, and this member already plays {god}.", god=played.name
        )


@action(
    listings=[
        Listing(phrase("Say Ready"), "orders", fixed={"ready": True}, omit=("turn",)),
        Listing(
            phrase("Take back Ready"),
            "orders",
            key="unready",
            fixed={"ready": False},
            omit=("turn",),
        ),
    ],
    options={"ready": Flag(), "turn": Compound(Turn, among=lambda view: [view.turn], detail=True)},
    turns=EVERY_TURN,
)
def set_ready(draft: Draft, god: God, ready: bool, turn: Turn | None = None) -> None:
    """Say that the god is done for this turn. `turn` guards against an old button."""
    if turn and turn != draft.world.turn:
        raise Refusal(
            "That button was for {then}, and it is now {now}.",
            then=turn.name,
            now=draft.world.turn.name,
            way_out="panel",
        )
    draft.update(god, ready=ready)
