"""Where a relic is. Every move goes through `move_relic`, so that it is only ever in one place."""

from typing import Literal, TypeAlias

from rules.actions.action import action
from rules.actions.listings import Listing
from rules.actions.options import Pick
from rules.base.event import EVERYONE, Event, Local, Ref
from rules.base.phrases import phrase
from rules.base.refusal import Refusal
from rules.core.ages import check_not_closing
from rules.core.giving import check_giving, note_giving
from rules.core.territory import ruled_nation
from rules.draft import Draft
from rules.gods.windfalls import unearned
from rules.relics.abilities import works_for
from rules.view import View
from rules.world import God, Leader, Nation, Region, Relic, World
from rules.world.dealings import Goods
from rules.world.relics import State
from rules.world.table import ref_of

How: TypeAlias = Literal[
    "given", "inherited", "captured", "lost", "morale", "destroyed", "stolen", "retrieved", "found",
    "unearthed", "offered", "unsold", "won", "hallowed", "traded", "decreed", "forged", "carved",
]  # fmt: skip

VAULT = phrase("Vault")


class RelicMoved(Local, frozen=True):
    """A line of the relic's story. It never names the place of a lost one."""

    SEEN_AT = ("relic", "near")

    relic: Ref
    how: How
    to: Ref | None = None
    """A leader or a nation."""
    near: Ref | None = None
    """Where it was last seen."""
    roll: int | None = None
    loser: Ref | None = None
    gainer: Ref | None = None
    """The nations that it left and came to. Both are None for a move within one nation."""

    def from_afar(self) -> Event | None:
        """Anybody may know that a relic is in nobody's hands, but not whose it was."""
        return None if self.to else RelicMoved(self.relic, self.how)


class RelicHarmed(Local, frozen=True):
    SEEN_AT = ("relic",)

    relic: Ref
    damaged: bool
    """False for a repair."""
    by: Ref | None = None
    roll: int | None = None


def move_relic(
    draft: Draft,
    relic: Relic,
    to: Leader | Nation | Region | State,
    how: How,
    *,
    near: Ref | None = None,
    roll: int | None = None,
) -> Relic:
    """To a leader's hands, a nation's vault, a region where it lies lost, or out of the world."""
    keeper = to.ref if isinstance(to, Leader | Nation) else None
    loser = owner_of(draft.world, draft.world.current(relic))
    gainer = draft.world.nations[to.nation] if isinstance(to, Leader) else to
    sides = ref_of(loser), gainer.ref if isinstance(gainer, Nation) else None
    if sides[0] == sides[1]:
        sides = None, None
    draft.tell(EVERYONE, RelicMoved(relic.ref, how, keeper, near, roll, *sides))
    draft.update(relic, holder=None, vault=None, site=None, known_to=())
    match to:
        case Leader():
            return draft.update(relic, state="held", holder=to.id)
        case Nation():
            return draft.update(relic, state="vault", vault=to.id)
        case Region():
            return draft.update(relic, state="lost", site=to.id)
    return draft.update(relic, state=to)


def owner_of(world: World, relic: Relic) -> Nation | None:
    return world.nations.get(world.keeper_of(relic))


def place_of(world: World, relic: Relic) -> Region | None:
    """Where a relic that is held, or in a vault, can be reached."""
    if relic.holder:
        return world.regions[world.leaders[relic.holder].place]
    return world.regions.get(world.nations[relic.vault].capital) if relic.vault else None


def check_owned(world: World, nation: Nation, relic: Relic) -> None:
    if owner_of(world, relic) != nation:
        raise Refusal("{relic} does not belong to {nation}.", relic=relic.name, nation=nation.name)


def _takers(view: View) -> list[Leader | None]:
    return [None, *(leader for leader in view.leaders if leader.is_free)]


OWN_RELIC = Pick(Relic, among=lambda view: view.relics_of(view.nation))


@action(
    "relics",
    listings=[Listing(phrase("Hand over a relic"), "leaders")],
    options={"relic": OWN_RELIC, "to": Pick(Leader, none=VAULT, among=_takers)},
    warns=True,
)
def give_relic(draft: Draft, god: God, relic: Relic, to: Leader | None) -> None:
    """From hand to hand, or to and from the vault, which is None. Both must be in one region."""
    world, nation = draft.world, ruled_nation(draft.world, god)
    check_owned(world, nation, relic)
    taker = to or nation
    if taker.id in (relic.holder, relic.vault):
        raise Refusal("{relic} is there already.", relic=relic.name)
    if isinstance(taker, Leader) and not taker.is_free:
        raise Refusal("{taker} is not at liberty to take it.", taker=taker.name)
    here = place_of(world, relic)
    there = world.regions[taker.place if isinstance(taker, Leader) else world.capital_of(nation).id]
    if here and here != there:
        raise Refusal(
            "{relic} is in {here}, not {there}. A leader must travel first.",
            relic=relic.name,
            here=here.name,
            there=there.name,
            way_out="move_leader",
        )
    if to and to.nation != nation.id:
        check_not_closing(world)
        other, gift = world.nations[to.nation], Goods(relics=(relic.ref,))
        check_giving(world, nation, other, gift)
        note_giving(draft, nation, other, gift)
        draft.warn(
            phrase(
                "{leader} serves {other}, so {relic} will be yours no longer.",
                leader=to.name,
                other=other.name,
                relic=relic.name,
            )
        )
    receiver = world.nations[to.nation] if to else nation
    with unearned(draft, [world.gods.get(receiver.ruler)] if receiver != nation else []):
        move_relic(draft, relic, taker, "given")


def empty_forsaken_vaults(draft: Draft) -> None:
    """Nobody can reach the vault of a nation with neither land nor ruler, so its relics wait to be found."""
    for nation in draft.world.nations.where("capital", None):
        for relic in () if nation.ruler else draft.world.relics.where("vault", nation.id):
            move_relic(draft, relic, "unfound", "unsold")


def swell_around_relics(draft: Draft) -> None:
    """A relic of Population lifts its own nation's region where it is held, a week at a time."""
    world, lifts = draft.world, dict[int, int]()
    for relic in world.relics.where("power", "population"):
        if (leader := world.leaders.get(relic.holder)) and works_for(relic, leader):
            group = world.groups.get(leader.place)
            if group and group.nation == leader.nation:
                lifts[group.id] = max(lifts.get(group.id, 0), relic.bonus)
    for region, ranks in lifts.items():
        draft.add(world.groups[region], swell=ranks)
