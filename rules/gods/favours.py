"""Swell and Bless: favours that last a week."""

from msgspec.structs import replace

from rules.actions.action import action
from rules.actions.candidates import OWN_REGION
from rules.actions.listings import Listing
from rules.actions.options import Amount, Flag, Key
from rules.base.event import EVERYONE, Event, Ref
from rules.base.names import mentioned, whole_number
from rules.base.phrases import phrase
from rules.base.refusal import Refusal
from rules.core.purse import pay
from rules.core.stats import shift_stat, stat
from rules.core.territory import own_group, warn_of_rival_faith
from rules.draft import Draft
from rules.ruleset.section import Stat
from rules.world import God, Group, Region
from rules.world.orders import Cost

BLESSINGS: tuple[Stat, ...] = ("production", "defense")


class Swelled(Event, frozen=True):
    god: Ref
    region: Ref
    ranks: int
    kept: bool


class SwellLapsed(Event, frozen=True):
    region: Ref
    ranks: int


class Blessed(Event, frozen=True):
    god: Ref
    region: Ref
    boon: Stat
    roll: int
    """For Faith, or 0 where only prayers grow it."""
    faith: int
    gained: int


@action(
    "gods",
    listings=[
        Listing(
            phrase("Swell a people"),
            "divine",
            note=phrase("More Population, until the week closes"),
            fixed={"keep": False},
            unset={"ranks": phrase("1")},
        ),
        Listing(
            phrase("Keep a Swell"),
            "divine",
            key="keep_swell",
            fixed={"keep": True},
            unset={"ranks": phrase("all that would lapse")},
        ),
    ],
    options={"region": OWN_REGION, "keep": Flag(), "ranks": Amount(detail=True)},
    costs=("ap",),
)
def swell(
    draft: Draft,
    god: God,
    region: Region | None = None,
    ranks: int | None = None,
    keep: bool = False,
) -> Region:
    """Lift Population until the week closes, or with `keep`, pay for a Swell to outlast it."""
    group = own_group(draft.world, god, region)
    region, lapsing = draft.world.regions[group.id], group.swell - group.swell_kept
    if keep and not lapsing:
        raise Refusal("{region} has no Swell that is about to lapse.", region=region.name)
    if ranks is None:
        ranks = lapsing if keep else 1
    whole_number(ranks, phrase("The number of ranks"), least=1, most=lapsing if keep else 1_000)
    pay(draft, god, Cost(ap=ranks * draft.rules.gods.swell_ap), phrase("That Swell"))
    draft.add(group, **{"swell_kept" if keep else "swell": ranks})
    draft.tell(EVERYONE, Swelled(god.ref, region.ref, ranks, keep))
    return region


def lapse_swells(draft: Draft) -> None:
    for group in draft.world.groups:
        if group.swell or group.swell_kept:
            kept = min(group.swell, group.swell_kept)
            draft.update(group, swell=kept, swell_kept=0)
            if lapsed := group.swell - kept:
                draft.tell(EVERYONE, SwellLapsed(draft.world.regions[group.id].ref, lapsed))


@action(
    "gods",
    listings=[Listing(phrase("Bless a region"), "divine", prompts={"boon": phrase("With what?")})],
    options={"region": OWN_REGION, "boon": Key(mentioned("blessing"), lambda _: BLESSINGS)},
    costs=("belief",),
    warns=True,
)
def bless(
    draft: Draft, god: God, boon: Stat = "production", region: Region | None = None
) -> Region:
    group, rules = own_group(draft.world, god, region), draft.rules.gods
    region = draft.world.regions[group.id]
    if group.next_blessing:
        raise Refusal("{region} has been blessed this week already.", region=region.name)
    pay(draft, god, Cost(belief=rules.bless_belief), phrase("A blessing"))
    draft.update(group, next_blessing=boon)
    faith, roll, gained = stat(draft.world, group, "faith"), 0, 0
    if not draft.rules.systems.on("domains"):
        warn_of_rival_faith(draft, god, region)
        roll, gained = roll_for_faith(draft, group)
    draft.tell(EVERYONE, Blessed(god.ref, region.ref, boon, roll, faith, gained))
    return region


def roll_for_faith(draft: Draft, group: Group) -> tuple[int, int]:
    """The roll, and the Faith gained."""
    roll = draft.dice.roll(draft.rules.gods.bless_die)
    beaten = roll > stat(draft.world, draft.world.current(group), "faith")
    return roll, shift_stat(draft, group, "faith", 1) if beaten else 0


def bring_blessings(draft: Draft) -> None:
    blessed = [group for group in draft.world.groups if group.blessing or group.next_blessing]
    draft.put(*(replace(g, blessing=g.next_blessing, next_blessing=None) for g in blessed))
