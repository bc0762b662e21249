"""A god creates a people."""

from msgspec.structs import replace

from rules.actions.action import action
from rules.actions.listings import Listing
from rules.actions.options import Key, Pick, Words
from rules.base.event import EVERYONE, Intent, Public, Ref
from rules.base.names import clean_name, mentioned
from rules.base.phrases import phrase
from rules.base.refusal import Refusal
from rules.core.orders import file_order, filed, resolve_orders
from rules.core.promises import promises_to_spare
from rules.core.purse import pay, pay_first
from rules.core.races import race_called, race_of
from rules.core.territory import (
    NO_TRAIT,
    TRAIT_NOUNS,
    People,
    found_nation,
    hand_over,
    populate,
    ruled_nation,
    set_ruler,
)
from rules.draft import Draft
from rules.geography.borders import neighbours
from rules.gods.guide import converted_to
from rules.gods.windfalls import unearned
from rules.ruleset import Ruleset
from rules.ruleset.nations import TraitType
from rules.world import God, Group, Nation, Race, Region, World
from rules.world.orders import Cost
from rules.world.table import ref_of


class PeopleCreated(Public, frozen=True):
    god: Ref
    people: str
    region: Ref
    nation: Ref
    founded: bool
    adopted: bool = False
    """The region had unplayed people, and the god took them as its own."""


class NewPeople(Intent, frozen=True):
    region: Ref
    people: People
    ap: int
    """What it holds. The price is settled when it resolves, since an earlier order may not."""
    race: Ref | None = None
    """None for a species that is new to the world."""


def people_cost(world: World, god: God) -> Cost:
    if not world.groups_of(world.nation_of(god)):
        return _cost_after(world, 0)
    return _cost_after(world, god.peoples_created + len(filed(world, NewPeople, god)))


def _cost_after(world: World, peoples: int) -> Cost:
    return Cost(ap=world.rules.gods.people_ap + world.rules.gods.people_ap_step * peoples)


def _trait(trait_type: TraitType) -> Key:
    def traits(rules: Ruleset) -> list[str]:
        return rules.groups.traits_of(trait_type)

    return Key(TRAIT_NOUNS[trait_type], traits, none=NO_TRAIT, detail=True)


@action(
    listings=[
        Listing(
            phrase("Create a people"),
            "divine",
            used="often",
            prompts={
                "region": phrase("Where? A peopled region is taken from its nation"),
                "name": phrase("Their name"),
                "species": phrase("Their species, if not your own race"),
            },
        )
    ],
    options={
        "region": Pick(Region, among=lambda view: homes_for_people(view, view.viewer)),
        "name": Words(),
        "species": Words(detail=True),
        "lifestyle": _trait("lifestyle"),
        "regional": _trait("regional"),
        "social": _trait("social"),
    },
    costs=("ap",),
    sealed="after the first",
)
def create_people(
    draft: Draft,
    god: God,
    region: Region,
    name: str,
    species: str | None = None,
    lifestyle: str | None = None,
    regional: str | None = None,
    social: str | None = None,
) -> None:
    """A landless god's people appear at once, anywhere, and found its nation. Later ones are sealed."""
    # Only Statehood frees a people from having a lifestyle.
    people = People(name, species, None if lifestyle == NO_TRAIT else lifestyle, regional, social)
    if race := _race_meant(draft.world, god, species):
        people = people.born_of(race)
    if not draft.world.groups_of(draft.world.nation_of(god)):
        with unearned(draft, [god]):
            _first_people(draft, god, region, people)
        return
    _check_frontier(draft.world, god, region)
    if any(order.region.id == region.id for _, order in filed(draft.world, NewPeople, god)):
        raise Refusal("You are already creating a people in {region}.", region=region.name)
    people = replace(people, name=people.checked(draft.rules).name)
    cost = people_cost(draft.world, god)
    order = NewPeople(region.ref, people, cost.ap, ref_of(race))
    file_order(draft, god, order, cost, phrase("Another people"))


def _race_meant(world: World, god: God, species: str | None) -> Race | None:
    if not species:
        return race_of(world, god)
    name = clean_name(species, mentioned("species"))
    return world.races.named(name) if world.races.has_name(name) else None


def _first_people(draft: Draft, god: God, region: Region, people: People) -> None:
    world = draft.world
    natives = world.groups.get(region.id)
    if natives and (owner := world.nations[natives.nation]).ruler:
        raise Refusal(
            "{region} belongs to {nation}. Choose an empty or an unplayed region.",
            region=region.name,
            nation=owner.name,
        )
    pay(draft, god, people_cost(world, god), phrase("Creating a people"))
    nation = _home_nation(draft, god, people.checked(world.rules).name, natives)
    if natives:
        _adopt(draft, god, natives, people, nation)
    else:
        populate(draft, region, people, nation, god.id, god.ethos)
    draft.add(god, peoples_created=1)
    name = draft.world.groups[region.id].people
    draft.tell(EVERYONE, PeopleCreated(god.ref, name, region.ref, nation.ref, True, bool(natives)))


def _home_nation(draft: Draft, god: God, name: str, natives: Group | None) -> Nation:
    """The god's fallen nation, or the one-region nation that it takes over, or a new one."""
    world = draft.world
    nation = world.nation_of(god)
    if nation is None and natives and len(world.groups.where("nation", natives.nation)) == 1:
        nation = world.nations[natives.nation]
    if nation is None:
        return found_nation(draft, name, god)
    draft.update(nation, name=world.nations.free_name(name, nation.id))
    return set_ruler(draft, nation, god)


def _adopt(draft: Draft, god: God, natives: Group, people: People, nation: Nation) -> None:
    """The natives keep what they built, and whatever the god's description leaves out.

    Another patron's followers are converts, and bring none of their Faith.
    """
    if people.species:
        people = replace(people, race=race_called(draft, people.species).id)
    checked, followers = people.checked(draft.rules), draft.world.followers_of(god)
    described = ("race", "lifestyle", "regional", "social")
    changes = {field: getattr(checked, field) for field in described if getattr(people, field)}
    group = draft.update(natives, people=checked.name, patron=god.id, **changes)
    if natives.patron and natives not in followers:
        draft.put(converted_to(draft.world, group, god))
    hand_over(draft, natives, nation)


def homes_for_people(world: World, god: God | None) -> list[Region]:
    """Where the god could create a people: empty regions first."""
    if god and (frontier := world.groups_of(world.nation_of(god))):
        near = dict.fromkeys(other for group in frontier for other in neighbours(world, group.id))
        return [world.regions[other] for other in near if other not in world.groups]
    empty = [region for region in world.regions if region.id not in world.groups]
    unplayed = [g for nation in world.nations.where("ruler", None) for g in world.groups_of(nation)]
    return empty + [world.regions[group.id] for group in unplayed]


def resolve_peoples(draft: Draft) -> None:
    resolve_orders(draft, NewPeople, _later_people)


def _later_people(draft: Draft, god: God, order: NewPeople) -> None:
    region, nation = draft.world.regions.require(order.region), ruled_nation(draft.world, god)
    _check_frontier(draft.world, god, region)
    if order.race:
        draft.world.races.require(order.race)
    draft.add(god, ap=order.ap)
    pay_first(draft, god, _cost_after(draft.world, god.peoples_created), phrase("It"))
    group = populate(draft, region, order.people, nation, god.id, god.ethos)
    draft.add(god, peoples_created=1)
    draft.tell(EVERYONE, PeopleCreated(god.ref, group.people, region.ref, nation.ref, False))


def _check_frontier(world: World, god: God, region: Region) -> None:
    if region.id in world.groups:
        raise Refusal("People already live in {region}.", region=region.name)
    if promises := promises_to_spare(world, world.nation_of(god), region.id):
        raise Refusal(
            "You have promised {partner} to leave {region} alone. Break that promise first.",
            partner=world.nations[promises[0].taker].name,
            region=region.name,
            way_out="deals",
        )
    if region not in homes_for_people(world, god):
        nation = ruled_nation(world, god)
        raise Refusal(
            "{region} does not border {nation}. Every people after your first must border it.",
            region=region.name,
            nation=nation.name,
        )
