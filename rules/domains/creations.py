"""A god makes something, at once."""

from collections.abc import Callable, Mapping

from rules.actions.action import action
from rules.actions.candidates import own_regions
from rules.actions.listings import Listing
from rules.actions.options import Key, Pick, Words
from rules.base.event import EVERYONE, Public, Ref
from rules.base.names import called, mentioned, pick_key
from rules.base.phrases import phrase, plural_phrase
from rules.base.refusal import Refusal
from rules.core.creations import avatars_in, power_of, rarest_likeness, stock_description
from rules.core.domains import first_domain
from rules.core.lines import Line
from rules.core.purse import pay
from rules.core.territory import kin_of, own_group, populate, ruled_nation, warn_of_rival_faith
from rules.draft import Draft
from rules.effects.kinds.land import reshape
from rules.geography.borders import join
from rules.geography.coasts import is_coast
from rules.relics.custody import move_relic
from rules.relics.leaders import create_leader, leaders_of
from rules.relics.making import check_can_make_relic
from rules.ruleset import Ruleset
from rules.ruleset.domains import KINDS, Kind, Power
from rules.ruleset.systems import System
from rules.view import View
from rules.world import Creation, God, Region, Relic, Shape, World
from rules.world.orders import Cost
from rules.world.table import id_of, ref_of

PLACED: tuple[Kind, ...] = ("landmark", "land", "creature")
"""The kinds that are made in, or beside, one of the god's regions."""
_NEEDS: Mapping[Kind, System] = {
    "creature": "relics",
    "order": "ethos",
    "artifact": "relics",
    "avatar": "relics",
}


class Created(Public, frozen=True):
    god: Ref
    creation: Ref
    kind: Kind
    power: str
    about: Line
    place: Ref | None
    written: str | None = None
    """Its description. It is members' writing, so it is never stored here, but added when read."""


def _made_afresh(world: World, god: God, kind: Kind) -> list[Creation]:
    """What outlasted a Turning raises no price."""
    made, since = world.creations.where("god", god.id), world.campaign.fresh_since
    return [each for each in made if each.kind == kind and each.born >= since]


def cost_of_making(world: World, god: God, kind: Kind) -> Cost:
    row, domain = world.rules.creations[kind], first_domain(world, god)
    before = len(_made_afresh(world, god, kind))
    discount = domain.discounts.get(kind, 0) if domain else 0
    return Cost(ap=max(0, row.ap + row.ap_step * before - discount))


def week_of_next(world: World, god: God, kind: Kind) -> int:
    apart, most = world.rules.creations[kind].weeks_apart, world.rules.divinity.creations_a_week
    weeks = [each.born + apart for each in _made_afresh(world, god, kind)]
    made_now = sum(each.born == world.week for each in world.creations.where("god", god.id))
    if most and made_now >= most:
        weeks.append(world.week + 1)
    return max(weeks, default=0)


def every_power(rules: Ruleset) -> list[str]:
    return [key for row in rules.creations.values() for key in row.powers]


def _powers(view: View, kind: Kind | None) -> list[str]:
    return list(view.rules.creations[kind].powers) if kind else every_power(view.rules)


def _sites(view: View, kind: Kind | None) -> list[Region | None]:
    return list(own_regions(view)) if kind is None or kind in PLACED else [None]


@action(
    "domains",
    listings=[
        Listing(
            phrase("Make a landmark"),
            "divine",
            key="make_landmark",
            note=phrase("A named feature, for good"),
            menu=phrase("Make something"),
            fixed={"kind": "landmark"},
            prompts={"power": phrase("What is it?"), "name": phrase("Its name")},
        ),
        Listing(
            phrase("Raise an island"),
            "divine",
            key="make_land",
            note=phrase("A new region, off your coast"),
            menu=phrase("Make something"),
            fixed={"kind": "land"},
            prompts={
                "power": phrase("What is it like?"),
                "name": phrase("Its name"),
                "region": phrase("Off which coast?"),
            },
        ),
        Listing(
            phrase("Make a creature"),
            "divine",
            key="make_creature",
            note=phrase("It guards you, or ravages a rival"),
            menu=phrase("Make something"),
            fixed={"kind": "creature"},
            prompts={"power": phrase("What is it?"), "name": phrase("Its name")},
        ),
        Listing(
            phrase("Found an order"),
            "divine",
            key="make_order",
            note=phrase("It works wherever your ethos lives"),
            menu=phrase("Make something"),
            fixed={"kind": "order", "region": None},
            prompts={"power": phrase("Who are they?"), "name": phrase("Its name")},
        ),
        Listing(
            phrase("Make an artifact"),
            "divine",
            key="make_artifact",
            note=phrase("A relic of your own"),
            menu=phrase("Make something"),
            fixed={"kind": "artifact", "region": None},
            prompts={"power": phrase("What is it?"), "name": phrase("Its name")},
        ),
        Listing(
            phrase("Send an avatar"),
            "divine",
            key="make_avatar",
            note=phrase("A mighty leader"),
            menu=phrase("Make something"),
            fixed={"kind": "avatar", "region": None},
            prompts={
                "power": phrase("In what guise?"),
                "name": phrase("A new name, or one of your leaders'"),
            },
        ),
    ],
    options={
        "kind": Key(phrase("kind of creation"), lambda _: KINDS),
        "power": Key(mentioned("power"), every_power, among=_powers),
        "region": Pick(Region, among=_sites),
        "name": Words(),
    },
    costs=("ap",),
    warns=True,
)
def make(
    draft: Draft,
    god: God,
    kind: Kind,
    name: str,
    region: Region | None = None,
    power: str | None = None,
) -> Creation:
    world = draft.world
    check_may_make(world, god, kind)
    creation = bring_forth(draft, god, kind, name, region, power)
    pay(draft, god, cost_of_making(world, god, kind), phrase("That {kind}", kind=mentioned(kind)))
    return creation


def check_may_make(world: World, god: God, kind: Kind) -> None:
    if (week := week_of_next(world, god, kind)) > world.week:
        raise Refusal(
            "Your next {kind} can be made in Week {week}.", kind=mentioned(kind), week=week
        )
    if kind == "artifact":
        check_can_make_relic(world, ruled_nation(world, god))


def bring_forth(
    draft: Draft,
    god: God,
    kind: Kind,
    name: str,
    region: Region | None,
    power: str | None,
    *,
    anywhere: bool = False,
) -> Creation:
    """At no cost, as for a GM."""
    world, start = draft.world, len(draft.reports)
    world.rules.systems.require("domains", _NEEDS.get(kind, "gods"))
    powers = world.rules.creations[kind].powers
    key = (
        pick_key(power, powers, phrase("{kind} power", kind=mentioned(kind)))
        if power
        else next(iter(powers))
    )
    site = region if kind in PLACED else None
    if kind in PLACED and not (site and anywhere):
        site = world.regions[own_group(world, god, region).id]
    if site:
        check_site(world, god.id, kind, powers[key], site)
    creation = draft.create(
        Creation,
        name=world.creations.free_name(name),
        god=god.id,
        kind=kind,
        power=key,
        born=world.week,
        likeness=rarest_likeness(world, kind, key),
        region=id_of(site),
    )
    if kind in _MAKERS:
        _MAKERS[kind](draft, god, creation)
    draft.update(god, made=True)
    about = stock_description(world, creation)
    draft.tell(EVERYONE, Created(god.ref, creation.ref, kind, key, about, ref_of(site)), at=start)
    return draft.world.current(creation)


def _site(world: World, creation: Creation) -> Region:
    assert creation.region
    return world.regions[creation.region]


def _landmark(draft: Draft, god: God, landmark: Creation) -> None:
    world = draft.world
    site, power = _site(world, landmark), power_of(world, landmark)
    if power.modifiers.get("faith", 0) > 0:
        warn_of_rival_faith(draft, god, site)
    if power.terrain and reshape(draft, site.id, power.terrain):
        draft.warn(
            phrase(
                "{region} is {old}, and would become {new}.",
                region=site.name,
                old=mentioned(site.terrain),
                new=mentioned(power.terrain),
            )
        )


def raise_island(draft: Draft, coast: Region, name: str, terrain: str) -> Region:
    world = draft.world
    _check_coast(world, coast)
    island = draft.create(Region, name=world.regions.free_name(name), terrain=terrain)
    if coast.id in world.shapes:
        # The geometry libraries are slow to load, and most processes never need them.
        from rules.geography.islands import island_off

        if not (outlines := island_off(world, coast.id)):
            raise Refusal(
                "There is no open water off {coast}. Choose another coast.", coast=coast.name
            )
        draft.put(Shape(island.id, outlines))
    join(draft, coast, island, sea=True)
    return island


def _land(draft: Draft, god: God, land: Creation) -> None:
    world, coast = draft.world, _site(draft.world, land)
    island = raise_island(draft, coast, land.name, power_of(world, land).terrain or coast.terrain)
    draft.update(land, region=island.id)
    # A GM can raise it off a coast where the god has nobody to send.
    settlers = world.groups.get(coast.id)
    if settlers and (nation := world.nations[settlers.nation]).ruler == god.id:
        populate(draft, island, kin_of(settlers), nation, god.id, settlers.ethos)


def _check_coast(world: World, region: Region) -> None:
    if not is_coast(world, region.id):
        raise Refusal("{region} is inland, and that needs a coast.", region=region.name)


def check_site(
    world: World,
    god: int | None,
    kind: Kind,
    power: Power,
    region: Region,
    itself: int | None = None,
) -> None:
    """Refuse a region that cannot take such a creation of this god's."""
    if kind == "land" or (kind == "creature" and power.aquatic):
        _check_coast(world, region)
    for other in world.creations.where("region", region.id):
        if other.kind != kind or other.id == itself:
            continue
        if kind == "landmark":
            raise Refusal(
                "{region} has {creation}, and a region holds one landmark.",
                region=region.name,
                creation=other.name,
            )
        if kind == "creature" and other.god == god:
            raise Refusal(
                "{creation} is in {region}, and two of your creatures cannot share a region.",
                creation=other.name,
                region=region.name,
            )


def check_habitat(world: World, creature: Creation, region: Region) -> None:
    check_site(world, creature.god, "creature", power_of(world, creature), region, creature.id)


def _order(draft: Draft, god: God, order: Creation) -> None:
    if god.ethos is None:
        raise Refusal(
            "An order lives where your ethos does, and you have no ethos yet.", way_out="found"
        )
    for other in draft.world.creations.where("god", god.id):
        if (other.kind, other.power) == ("order", order.power) and other.id != order.id:
            raise Refusal(
                "You have your {power} already: {creation}.",
                power=called(order.power),
                creation=other.name,
            )


def _artifact(draft: Draft, god: God, artifact: Creation) -> None:
    world, power = draft.world, power_of(draft.world, artifact)
    name = world.relics.free_name(artifact.name)
    relic = draft.create(Relic, name=name, power=power.relic, bonus=power.might)
    draft.update(artifact, body=relic.id)
    move_relic(draft, relic, ruled_nation(world, god), "forged")


def _avatar(draft: Draft, god: God, avatar: Creation) -> None:
    """The name of one of the god's leaders exalts that one."""
    world, nation = draft.world, ruled_nation(draft.world, god)
    own, most = leaders_of(world, nation), world.rules.leaders.most
    named = world.leaders.named(avatar.name) if world.leaders.has_name(avatar.name) else None
    if named and named in own:
        if avatars_in(world, named):
            raise Refusal("{leader} is an avatar already.", leader=named.name)
        draft.update(avatar, name=named.name, body=named.id)
    elif len(own) >= most:
        raise Refusal(
            plural_phrase(
                "{nation} has {count} leader, the most. Give the name of one to exalt it.",
                "{nation} has {count} leaders, the most. Give the name of one to exalt it.",
                most,
                nation=nation.name,
            )
        )
    else:
        draft.update(avatar, body=create_leader(draft, nation, avatar.name).id)


_MAKERS: Mapping[Kind, Callable[[Draft, God, Creation], None]] = {
    "landmark": _landmark,
    "land": _land,
    "order": _order,
    "artifact": _artifact,
    "avatar": _avatar,
}
