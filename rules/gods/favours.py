"""Swell and Bless: favours that last a week."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.actions.action import action
from rules.actions.candidates import OWN_REGION, own_regions
from rules.actions.listings import Listing
from rules.actions.options import Amount, Flag, Key, Pick
from rules.base.event import EVERYONE, Public, Ref
from rules.base.names import mentioned, whole_number
from rules.base.phrases import phrase
from rules.base.refusal import Refusal
from rules.core.purse import pay
from rules.core.stats import shift_stat, stat
from rules.core.territory import own_group, ruled_nation, warn_of_rival_faith
from rules.draft import Draft
from rules.ruleset.section import Stat
from rules.view import View
from rules.world import God, Group, Nation, Region, World
from rules.world.orders import Cost

BLESSINGS: tuple[Stat, ...] = ("production", "defense")


class Swelled(Public, frozen=True):
    god: Ref
    region: Ref
    ranks: int
    kept: bool


class SwellLapsed(Public, frozen=True):
    region: Ref
    ranks: int


class Blessed(Public, frozen=True):
    god: Ref
    region: Ref
    boon: Stat
    roll: int
    """For Faith, or 0 if none was rolled."""
    faith: int
    gained: int


class RealmBlessed(Public, frozen=True):
    god: Ref
    nation: Ref
    boon: Stat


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


def blesses_realms(world: World) -> bool:
    """With domains, prayers grow Faith, so a blessing has no roll to make in each region."""
    return world.rules.systems.on("domains")


def _blessable(view: View) -> Sequence[Region | None]:
    return [None] if blesses_realms(view) else own_regions(view)


@action(
    "gods",
    listings=[Listing(phrase("Bless your land"), "divine", prompts={"boon": phrase("With what?")})],
    options={
        "region": Pick(Region, none=phrase("Your whole realm"), among=_blessable),
        "boon": Key(mentioned("blessing"), lambda _: BLESSINGS),
    },
    costs=("belief",),
    warns=True,
)
def bless(
    draft: Draft, god: God, boon: Stat = "production", region: Region | None = None
) -> Region | Nation:
    if blesses_realms(draft.world):
        if region:
            own_group(draft.world, god, region)
        return _bless_realm(draft, god, boon)
    group, rules = own_group(draft.world, god, region), draft.rules.gods
    region = draft.world.regions[group.id]
    if group.next_blessing:
        raise Refusal("{region} has been blessed this week already.", region=region.name)
    pay(draft, god, Cost(belief=rules.bless_belief), phrase("A blessing"))
    draft.update(group, next_blessing=boon)
    warn_of_rival_faith(draft, god, region)
    faith = stat(draft.world, group, "faith")
    roll, gained = roll_for_faith(draft, group)
    draft.tell(EVERYONE, Blessed(god.ref, region.ref, boon, roll, faith, gained))
    return region


def _bless_realm(draft: Draft, god: God, boon: Stat) -> Nation:
    nation = ruled_nation(draft.world, god)
    unblessed = [group for group in draft.world.groups_of(nation) if not group.next_blessing]
    if not unblessed:
        raise Refusal("{nation} has been blessed this week already.", nation=nation.name)
    pay(draft, god, Cost(belief=draft.rules.gods.bless_belief), phrase("A blessing"))
    draft.put(*(replace(group, next_blessing=boon) for group in unblessed))
    draft.tell(EVERYONE, RealmBlessed(god.ref, nation.ref, boon))
    return nation


def roll_for_faith(draft: Draft, group: Group) -> tuple[int, int]:
    """The roll, and the Faith gained."""
    roll = draft.dice.roll(draft.rules.gods.bless_die)
    beaten = roll > stat(draft.world, draft.world.current(group), "faith")
    return roll, shift_stat(draft, group, "faith", 1) if beaten else 0


def bring_blessings(draft: Draft) -> None:
    blessed = [group for group in draft.world.groups if group.blessing or group.next_blessing]
    draft.put(*(replace(g, blessing=g.next_blessing, next_blessing=None) for g in blessed))
