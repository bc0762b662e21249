"""Divine acts that change the land, at once."""

from rules.actions.action import action
from rules.actions.candidates import OWN_REGION, own_regions
from rules.actions.listings import Listing
from rules.actions.options import Key, Pick
from rules.base.event import EVERYONE, Public, Ref
from rules.base.names import called, mentioned
from rules.base.phrases import phrase, plural_phrase
from rules.base.refusal import Refusal
from rules.core.purse import pay
from rules.core.territory import own_group, warn_of_rival_faith
from rules.draft import Draft
from rules.ruleset.section import Stat
from rules.view import View
from rules.world import God, Region, World
from rules.world.orders import Cost

SHAPEABLE: tuple[Stat, ...] = ("population", "production", "culture", "faith", "defense")


class MonolithRaised(Public, frozen=True):
    god: Ref
    region: Ref


class LandShaped(Public, frozen=True):
    god: Ref
    region: Ref
    stat: Stat


def shapeable(world: World) -> list[Stat]:
    prayers = world.rules.systems.on("domains")
    return [stat for stat in SHAPEABLE if not (prayers and stat == "faith")]


def has_room_for_feature(world: World, region: Region, stat: Stat) -> bool:
    return region.features.get(stat, 0) < world.rules.gods.most_features


def has_room_for_monolith(region: Region) -> bool:
    return not region.monolith


def _own_or_empty(view: View) -> list[Region]:
    return [*own_regions(view), *(each for each in view.regions if each.id not in view.groups)]


@action(
    "gods",
    listings=[
        Listing(phrase("Shape the land"), "divine", prompts={"stat": phrase("To raise what?")})
    ],
    options={
        "stat": Key(mentioned("stat"), lambda _: SHAPEABLE, among=shapeable),
        "region": Pick(Region, among=_own_or_empty),
    },
    costs=("ap",),
    warns=True,
)
def shape_land(draft: Draft, god: God, stat: Stat, region: Region | None = None) -> Region:
    world, rules = draft.world, draft.rules.gods
    if region is None or region.id in world.groups:
        region = world.regions[own_group(world, god, region).id]
    if stat not in shapeable(world):
        raise Refusal("Here Faith grows from answered prayers, and cannot be shaped.")
    count = region.features.get(stat, 0)
    if not has_room_for_feature(world, region, stat):
        raise Refusal(
            plural_phrase(
                "{region} already has {count} {stat} feature, the most it can.",
                "{region} already has {count} {stat} features, the most it can.",
                count,
                region=region.name,
                stat=called(stat),
            )
        )
    pay(draft, god, Cost(ap=rules.shape_ap), phrase("Shaping the land"))
    if stat == "faith":
        warn_of_rival_faith(draft, god, region)
    draft.tell(EVERYONE, LandShaped(god.ref, region.ref, stat))
    return draft.update(region, features={**region.features, stat: count + 1})


@action(
    "gods",
    listings=[
        Listing(
            phrase("Raise a Monolith"),
            "divine",
            used="often",
            note=phrase("More Population, Culture and Faith, for good"),
        )
    ],
    options={"region": OWN_REGION},
    costs=("ap",),
    warns=True,
)
def raise_monolith(draft: Draft, god: God, region: Region | None = None) -> Region:
    region = draft.world.regions[own_group(draft.world, god, region).id]
    if not has_room_for_monolith(region):
        raise Refusal(
            "{region} already has a Monolith, and a region holds only one.", region=region.name
        )
    pay(draft, god, Cost(ap=draft.rules.gods.monolith_ap), phrase("A Monolith"))
    warn_of_rival_faith(draft, god, region)
    draft.tell(EVERYONE, MonolithRaised(god.ref, region.ref))
    return draft.update(region, monolith=True, monolith_god=god.id)
