"""Founding an ethos, and schism."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import astuple

from rules.actions.action import action
from rules.actions.candidates import own_regions, regions_of
from rules.actions.listings import Listing
from rules.actions.options import Key, Pick, Words
from rules.base.dice import Dice
from rules.base.event import EVERYONE, Intent, Public, Ref
from rules.base.names import called, mentioned, pick_key, title, unknown
from rules.base.phrases import phrase, plural_phrase
from rules.base.refusal import Refusal
from rules.core.orders import file_order, filed, resolve_orders
from rules.core.territory import group_in, own_group, ruled_nation
from rules.draft import Draft
from rules.ethos.conversion import mourn_ethoi
from rules.ethos.status import set_ethos, set_strengths
from rules.ruleset.ethos import EthosRules
from rules.view import View
from rules.world import Ethos, God, Group, Region, World
from rules.world.orders import Cost
from rules.world.table import id_of, ref_of

TRADITIONS = "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ"


class Creed(Struct, frozen=True):
    """An ethos before it exists."""

    name: str
    world_view: str
    ideals: tuple[str, ...]
    parent: int | None = None


class Found(Intent, frozen=True):
    creed: Creed
    region: Ref


class EthosFounded(Public, frozen=True):
    god: Ref
    ethos: Ref
    region: Ref
    parent: Ref | None


class EthosRevealed(Public, frozen=True):
    """In Genesis, before there is anybody to follow it."""

    god: Ref
    ethos: Ref


def checked_ideals(rules: EthosRules, typed: Sequence[str]) -> tuple[str, ...]:
    ideals = tuple(
        dict.fromkeys(pick_key(text, rules.ideals, mentioned("ideal")) for text in typed)
    )
    if not 1 <= len(ideals) <= 2:
        raise Refusal("An ethos has one or two ideals.")
    if rules.opposite(ideals[0]) in ideals:
        raise Refusal(
            "{one} and {other} exclude each other.", one=called(ideals[0]), other=called(ideals[1])
        )
    return ideals


def checked_creed(
    world: World,
    name: str,
    world_view: str,
    ideals: Sequence[str],
    parent: int | None = None,
) -> Creed:
    rules = world.rules.ethos
    view = pick_key(world_view, rules.world_views, mentioned("world_view"))
    name = world.ethoi.free_name(name)
    return Creed(name, view, checked_ideals(rules, ideals), parent)


def create_ethos(draft: Draft, creed: Creed) -> Ethos:
    """Its Tradition is a letter that no other ethos has, while there is one, and never its parent's."""
    ethoi, parent = draft.world.ethoi, draft.world.ethoi.get(creed.parent)
    allowed = [letter for letter in TRADITIONS if not parent or letter != parent.tradition]
    unused = [letter for letter in allowed if not ethoi.where("tradition", letter)]
    return draft.create(
        Ethos,
        name=ethoi.free_name(creed.name),
        world_view=creed.world_view,
        ideals=creed.ideals,
        tradition=draft.dice.choose(unused or allowed),
        founded=draft.world.week,
        parent=id_of(parent),
    )


def plant(draft: Draft, ethos: Ethos, group: Group) -> None:
    """Start an ethos in one region, with a new cult's zeal whatever its share."""
    before, zeal = draft.world, draft.rules.ethos.founding
    set_strengths(draft, set_ethos(draft, group, ethos), zeal.proselytize, zeal.conviction)
    mourn_ethoi(draft, before)


def _cradles(view: View) -> list[Region]:
    ethos = view.viewer.ethos if view.viewer else None
    faithful = view.groups.where("ethos", ethos) if ethos else ()
    return regions_of(view, faithful) or own_regions(view)


CRADLE = Pick(Region, among=_cradles, detail=True)
IDEAL = Key(mentioned("ideal"), lambda rules: rules.ethos.ideals)
_ANOTHER_IDEAL = IDEAL.as_detail()


@action(
    "ethos",
    listings=[
        Listing(
            phrase("Found an ethos"),
            "divine",
            prompts={
                "world_view": phrase("How does it see the world?"),
                "ideal": phrase("What does it hold dear?"),
            },
            unset={
                "second_ideal": phrase("none"),
                "region": phrase("your capital, or a region of your ethos"),
            },
        )
    ],
    options={
        "name": Words(),
        "world_view": Key(mentioned("world_view"), lambda rules: rules.ethos.world_views),
        "ideal": IDEAL,
        "second_ideal": _ANOTHER_IDEAL,
        "region": CRADLE,
    },
    costs=("ap",),
    sealed="after the first",
    turns=(None, "genesis"),
)
def found(
    draft: Draft,
    god: God,
    name: str,
    world_view: str,
    ideal: str,
    second_ideal: str | None = None,
    region: Region | None = None,
) -> None:
    ideals = [ideal, second_ideal] if second_ideal else [ideal]
    if draft.world.campaign.interlude == "genesis":
        _reveal_in_genesis(draft, god, checked_creed(draft.world, name, world_view, ideals))
        return
    group = _cradle(draft.world, god, region)
    _begin(draft, god, checked_creed(draft.world, name, world_view, ideals), group)


def _reveal_in_genesis(draft: Draft, god: God, creed: Creed) -> None:
    """The god's first people will wake believing it."""
    if revealed := draft.world.ethoi.get(god.ethos):
        raise Refusal(
            "{god} has revealed {ethos}. Another can be founded once Week 1 opens.",
            god=god.name,
            ethos=revealed.name,
        )
    ethos = create_ethos(draft, creed)
    draft.update(god, ethos=ethos.id)
    draft.tell(EVERYONE, EthosRevealed(god.ref, ethos.ref))


@action(
    "ethos",
    listings=[
        Listing(
            phrase("Split an ethos"),
            "divine",
            used="seldom",
            unset={
                "region": phrase("your capital, or a region of your ethos"),
                "drop": phrase("none"),
                "adopt": phrase("none"),
            },
        )
    ],
    options={"name": Words(), "region": CRADLE, "drop": _ANOTHER_IDEAL, "adopt": _ANOTHER_IDEAL},
    costs=("ap",),
    sealed="after the first",
)
def schism(
    draft: Draft,
    god: God,
    name: str,
    drop: str | None = None,
    adopt: str | None = None,
    region: Region | None = None,
) -> None:
    """Split from the region's ethos. One ideal may be dropped, added, or swapped for another."""
    world, group = draft.world, _cradle(draft.world, god, region)
    if not (parent := world.ethoi.get(group.ethos)):
        raise Refusal(
            "{region} has no ethos to split from.",
            region=world.regions[group.id].name,
            way_out="found",
        )
    if drop and drop not in parent.ideals:
        raise unknown(
            title(drop), map(title, parent.ideals), phrase("ideal of {parent}", parent=parent.name)
        )
    dropped = world.rules.ethos.opposite(adopt) if adopt and not drop else drop
    ideals = [ideal for ideal in (*parent.ideals, adopt) if ideal and ideal != dropped]
    _begin(draft, god, checked_creed(world, name, parent.world_view, ideals, parent.id), group)


def _cradle(world: World, god: God, region: Region | None) -> Group:
    """A region of the god's present ethos or, if that has none, one that the god rules."""
    ethos = world.ethoi.get(god.ethos)
    if not ethos or not (faithful := world.groups.where("ethos", ethos.id)):
        return (
            own_group(world, god, region) if region else world.capital_of(ruled_nation(world, god))
        )
    if region is None:
        return max(faithful, key=lambda group: world.nations[group.nation].ruler == god.id)
    if (group := group_in(world, region)) not in faithful:
        raise Refusal(
            "{region} does not follow {ethos}. A new ethos must begin in a region that does.",
            region=region.name,
            ethos=ethos.name,
        )
    return group


def _begin(draft: Draft, god: God, creed: Creed, group: Group) -> None:
    """A god's first is free and immediate."""
    world, rules = draft.world, draft.rules.ethos
    if god.ethos is None:
        _reveal(draft, god, creed, group)
        return
    check_may_found_again(world, god)
    intent = Found(creed, world.regions[group.id].ref)
    file_order(draft, god, intent, Cost(ap=rules.founding_ap), phrase("A new ethos"))


def check_may_found_again(world: World, god: God) -> None:
    rules = world.rules.ethos
    if filed(world, Found, god):
        raise Refusal("You are already founding an ethos.", way_out="orders")
    if god.last_founding and world.week < (next_week := god.last_founding + rules.founding_weeks):
        raise Refusal(
            plural_phrase(
                "A god founds one ethos in {count} week. You may again in Week {week}.",
                "A god founds one ethos in {count} weeks. You may again in Week {week}.",
                rules.founding_weeks,
                week=next_week,
            )
        )


def resolve_foundings(draft: Draft) -> None:
    resolve_orders(draft, Found, _resolve)


def _resolve(draft: Draft, god: God, order: Found) -> None:
    name, view, ideals, parent = astuple(order.creed)
    creed = checked_creed(draft.world, name, view, ideals, parent)
    _reveal(draft, god, creed, _cradle(draft.world, god, draft.world.regions.require(order.region)))
    draft.update(god, last_founding=draft.world.week)


def _reveal(draft: Draft, god: God, creed: Creed, group: Group) -> None:
    ethos, parent = create_ethos(draft, creed), draft.world.ethoi.get(creed.parent)
    draft.update(god, ethos=ethos.id)
    region = draft.world.regions[group.id].ref
    draft.tell(EVERYONE, EthosFounded(god.ref, ethos.ref, region, ref_of(parent)))
    plant(draft, ethos, group)


def random_creed(rules: EthosRules, dice: Dice, name: str) -> Creed:
    pairs = dice.shuffled(rules.opposed_ideals)[: dice.choose((1, 2, 2))]
    return Creed(name, dice.choose(rules.world_views), tuple(dice.choose(pair) for pair in pairs))
